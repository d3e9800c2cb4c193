import { Vec3 } from 'playcanvas';
import { OrbitCamera } from 'playcanvas-fathom';
import { createWalker, highest, level } from '../character/walker/support.mjs';
import { addZone } from './support.mjs';

test.each([
  ['straight up', { height: 30 }],
  ['up to a ledge', { landing: [0, 30, -8] }],
  ['up on an updraught', { mode: 'push', speed: 30, blendDistance: 40 }],
  ['ahead', { landing: [0, 0, -30] }],
  ['aside', { landing: [30, 0, 0] }],
  ['aside and low', { landing: [30, 0, 0], height: 1 }],
  ['at the camera', { landing: [0, 0, 30] }],
  ['at the camera and low', { landing: [0, 0, 30], height: 1 }],
])('the default camera keeps the whole walker on screen through 30 m %s', async (_, properties) => {
  const { game, camera, play, entity } = await createWalker();
  game.box('Ledge', [0, 29.9, -8], [1, 0.1, 1]).enabled = properties.landing?.[1] === 30;
  game.attach(camera, OrbitCamera);
  play({}, 1);
  const { zone } = addZone(game, [0, 0, 0], [1, 0.1, 1], properties);
  zone.once('leave', () => (zone.enabled = zone.mode === 'push'));
  let furthest = 0;
  const path = play({}, 4, {
    after() {
      const toView = camera.getWorldTransform().clone().invert();
      const half = Math.tan((camera.camera.fov * Math.PI) / 360);
      for (const rise of [0, 1.8]) {
        const { x, y, z } = toView.transformPoint(new Vec3(0, rise, 0).add(entity.getPosition()));
        furthest = Math.max(
          furthest,
          Math.max(Math.abs(x) * (9 / 16), Math.abs(y)) / Math.max(-z * half, 1e-6),
        );
      }
    },
  });
  expect(Math.max(highest(path), level(path.at(-1)))).toBeGreaterThan(29.9);
  expect(furthest).toBeLessThan(1);
});
