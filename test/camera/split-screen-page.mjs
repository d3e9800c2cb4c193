// Two views of one red ball: on the left from so near that it fades, on the right from afar. It runs in Chromium.
import * as pc from 'playcanvas';
import { OrbitCamera } from 'playcanvas-fathom';
import { createApp, drawn, propsFor, startByHand } from '../browser/stage.mjs';

/** The share of the middle of each half that is red. */
window.redShares = async (deviceType) => {
  const app = await createApp(deviceType);
  const { add } = propsFor(app);
  const render = drawn('sphere', [0, 0, 0]);
  render.material.emissive.set(1, 0, 0);
  render.material.update();
  const target = add([0, 0, 0], { render });
  [0.72, 1.5].forEach((distance, side) => {
    const camera = { rect: new pc.Vec4(side / 2, 0, 0.5, 1), priority: side, clearColor: pc.Color.BLACK };
    const properties = { target, distance, pivotOffset: new pc.Vec3() };
    add([0, 0, 0], { camera, script: {} }).script.create(OrbitCamera, { properties });
  });
  const { play, picture } = startByHand(app);
  play(0.2);
  picture();
  const { data, width, height } = picture();
  return [1, 3].map((quarter) => {
    let red = 0;
    for (let i = 0; i < 256; i++) {
      const [x, y] = [(quarter * width) / 4 - 8 + (i % 16), height / 2 - 8 + (i >> 4)];
      red += data[4 * (y * width + x)] > 128;
    }
    return red / 256;
  });
};
