import { Vec3 } from 'playcanvas';
import { CameraHint, CameraTunnel, ZoomZone } from 'playcanvas-fathom';
import { createStage } from './support.mjs';

/** A camera that stands in one zone, with `count` volumes of every kind far from it. */
async function crowded(count) {
  const stage = await createStage({ rig: { autoFollow: false } });
  stage.volume(ZoomZone, { maxDistance: 4 });
  const kinds = [[ZoomZone], [CameraHint, { aim: 'none' }], [CameraTunnel]];
  const far = Array.from({ length: count }, (_, i) => {
    const [Script, properties] = kinds[i % 3];
    return stage.volume(Script, properties, { position: [50 + (i % 20) * 12, 0, Math.floor(i / 20) * 12] });
  });
  stage.game.run(0.1);
  return { stage, game: stage.game, far };
}

/** How often Fathom looks at the volumes' colliders and places in a second. */
function countReads(game, volumes) {
  let reads = 0;
  for (const { entity } of volumes) {
    for (const name of ['collision', '_aabbVer']) {
      const value = entity[name];
      Object.defineProperty(entity, name, { get: () => (reads++, value), set() {} });
    }
  }
  game.run(1);
  return reads;
}

test('ten times the far volumes are no more work', async () => {
  const [few, many] = [await crowded(60), await crowded(600)].map(({ game, far }) => countReads(game, far));
  expect(few).toBeGreaterThan(0);
  expect(many).toBeLessThan(few * 1.05);
});

test.each([
  ['is moved', ({ entity }) => entity.setPosition(0, 0, 0)],
  ['is carried', ({ entity }) => entity.parent.setPosition(-50, 0, 0)],
  ['grows', ({ entity }) => (entity.collision.halfExtents = new Vec3(60, 5, 5))],
  ['is offset', ({ entity }) => (entity.collision.linearOffset = new Vec3(-50, 0, 0))],
])('among hundreds, a far volume that %s onto the target is entered in that frame', async (_, change) => {
  const { game, far } = await crowded(300);
  const [zone] = far;
  zone.entity.reparent(game.add('Carrier'));
  game.step();
  const entered = jest.fn();
  zone.on('enter', entered);
  change(zone);
  game.step();
  expect(entered).toHaveBeenCalledTimes(1);
});

test('among hundreds, a far volume acts at once when its blend distance comes to reach the target', async () => {
  const { stage, far } = await crowded(300);
  Object.assign(far[0], { maxDistance: 1, priority: 1, blendDistance: 1e300 });
  expect(stage.stand(1.5).at(-1).distance).toBeLessThan(1.1);
});

test('a part of a far compound brings its volume along', async () => {
  const { stage, game } = await crowded(300);
  const zone = stage.volume(ZoomZone, {}, { position: [-80, 0, 0], collision: { type: 'compound' } });
  const part = game.add('Part', { parent: zone.entity, collision: { type: 'sphere', radius: 3 } });
  game.step();
  const entered = jest.fn();
  zone.on('enter', entered);
  part.setPosition(0, 0, 0);
  game.step();
  expect(entered).toHaveBeenCalledTimes(1);
});
