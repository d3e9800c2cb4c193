// The page that the browser test looks at: a sea over sand and rocks, with a diver, its camera and a mount.
import * as pc from 'playcanvas';
import { DiverController, OrbitCamera, WaterVolume } from 'playcanvas-fathom';
import { createApp, drawn, propsFor, startByHand } from '../browser/stage.mjs';

window.openLagoon = async (deviceType) => {
  const app = await createApp(deviceType);
  const { add, block } = propsFor(app);
  app.scene.ambientLight = new pc.Color(0.55, 0.62, 0.7);
  add([0, 0, 0], { light: {} }).setEulerAngles(-55, 20, 0);
  block([0, -13, 0], [600, 2, 600], [0.8, 0.72, 0.52]);
  block([-9, -5, -22], [6, 17, 6], [0.62, 0.42, 0.36]).setEulerAngles(6, 30, 8);
  block([11, -9, -16], [5, 8, 4], [0.45, 0.4, 0.5]).setEulerAngles(-10, 50, 5);
  const ray = add([30, -6, 0], { render: drawn('sphere', [0.2, 0.25, 0.45]) });
  ray.setLocalScale(3.6, 0.6, 2.6);
  ray.tags.add('fathom-mount');

  const water = add([0, 0, 0], { script: {} }).script.create(WaterVolume);
  const diver = add([0, -5, 0], { script: {} }).script.create(DiverController);
  const camera = add([0, 0, 0], { camera: { clearColor: new pc.Color(0.66, 0.86, 1), fov: 55 }, script: {} });
  camera.setEulerAngles(-12, 0, 0);
  const rig = camera.script.create(OrbitCamera);

  Object.assign(window, { pc, app, add, drawn, water, diver, camera, rig }, startByHand(app));
  return app.graphicsDevice.deviceType;
};
