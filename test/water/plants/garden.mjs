// The page that the browser test looks at: sand under a sun, and ways to plant it.
import * as pc from 'playcanvas';
import { DiverController, PlantPatch, WalkerController, WaterVolume } from 'playcanvas-fathom';
import { createApp, drawn, propsFor, startByHand } from '../../browser/stage.mjs';

window.openGarden = async (deviceType) => {
  const app = await createApp(deviceType);
  const { add, block } = propsFor(app);
  app.scene.ambientLight = new pc.Color(0.55, 0.62, 0.7);
  const sun = add([0, 0, 0], {
    light: { castShadows: true, shadowDistance: 40, normalOffsetBias: 0.05, shadowBias: 0.2 },
  });
  sun.setEulerAngles(35, 30, 0);
  const sand = block([0, -1, 0], [200, 2, 200], [0.8, 0.72, 0.52]);
  const camera = add([0, 2, 9], { camera: { clearColor: new pc.Color(0.66, 0.86, 1), fov: 55 } });
  const attach = (Script, position, properties) =>
    add(position, { script: {} }).script.create(Script, { properties });
  const scripts = { DiverController, PlantPatch, WalkerController, WaterVolume };
  Object.assign(window, { pc, app, add, block, drawn, attach, sun, sand, camera }, scripts, startByHand(app));
  return app.graphicsDevice.deviceType;
};
