// A red ball behind a vast green wall, in blue fog. It runs in Chromium.
import * as pc from 'playcanvas';
import { CameraMode, OrbitCamera } from 'playcanvas-fathom';
import { createApp, drawn, propsFor, startByHand } from '../../browser/stage.mjs';

function glowing({ render }, color) {
  render.material.emissive.set(...color);
  render.material.update();
}

/** The mean colour of the middle and of the left edge: in perspective, half-way, and orthographic. */
window.colours = async (deviceType) => {
  const app = await createApp(deviceType);
  const { add, block } = propsFor(app);
  Object.assign(app.scene.fog, { type: pc.FOG_LINEAR, start: 0, end: 30, color: pc.Color.BLUE });
  const target = add([0, 0, 0], { render: drawn('sphere', [0, 0, 0]) });
  target.setLocalScale(2.6, 4, 0.1);
  glowing(target, [1, 0, 0]);
  glowing(block([0, 0, 1], [60, 60, 0.5], [0, 0, 0]), [0, 1, 0]);
  const { script } = add([0, 0, 0], { camera: {}, script: {} });
  script.create(OrbitCamera, { properties: { target, pivotOffset: new pc.Vec3(0, 1, 0) } });
  script.create(CameraMode, { properties: { preset: 'sideOn', frame: { height: 0 } } });
  const flat = add([0, 0, 0], { script: {} }).script.create(CameraMode, {
    properties: { projection: 'orthographic', blendIn: 1, playOnStart: false },
  });
  const { play, picture } = startByHand(app);
  play(1.5);
  flat.play();
  return [0, 0.5, 0.6].map((seconds) => {
    play(seconds);
    picture();
    const { data, width, height } = picture();
    return [width / 2 - 2, 2].map((left) =>
      [0, 1, 2].map((channel) => {
        let sum = 0;
        for (let i = 0; i < 16; i++)
          sum += data[4 * ((height / 2 - 2 + (i >> 2)) * width + left + (i % 4)) + channel];
        return sum / 16;
      }),
    );
  });
};
