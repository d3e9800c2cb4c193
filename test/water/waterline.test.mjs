import { Vec3 } from 'playcanvas';
import { Random } from '../../src/math/random.ts';
import { addCamera, addDiver, addWater, listen, swim } from '../character/diver/support.mjs';
import { Geometry } from '../judge/geometry.mjs';
import { addSolid } from '../judge/play.mjs';
import { View } from '../judge/view.mjs';
import { createGame } from '../support/game.mjs';

/** Watches which side of the surface the eye and the near plane's corners are on. */
function watch(camera, water) {
  const seen = { sides: [], cutFrames: 0, largestMove: 0, fastestTilt: 0 };
  let last = null;
  seen.after = (_, dt) => {
    const view = new View(camera);
    const [centre, u, v] = view.nearPlane().map((it) => new Vec3(it));
    const corners = [-1, 1].flatMap((a) =>
      [-1, 1].map((b) => centre.clone().addScaled(u, a).addScaled(v, b)),
    );
    const sides = [camera.getPosition(), ...corners].map((it) =>
      it.y > water.heightAt(it) ? 'above' : 'below',
    );
    if (new Set(sides).size > 1) seen.cutFrames++;
    if (seen.sides.at(-1) !== sides[0]) seen.sides.push(sides[0]);
    if (last) {
      seen.largestMove = Math.max(seen.largestMove, camera.getPosition().distance(new Vec3(last.eye)));
      seen.fastestTilt = Math.max(seen.fastestTilt, Math.abs(view.pitch - last.pitch) / dt);
    }
    last = view;
  };
  return seen;
}

describe.each([0, -20, 15])('with the view pitched by %i°', (pitch) => {
  test.each([30, 60, 240])(
    '30 s afloat on waves and then a dive change its side once, at %i Hz',
    async (hz) => {
      const game = await createGame();
      const water = addWater(game, { waves: { height: 0.6 } });
      const stage = addDiver(game);
      const { camera } = addCamera(game, { rotation: [pitch, 0, 0] });
      const heard = listen(water, ['cameraenter', 'cameraleave']);
      const seen = watch(camera, water);
      swim(stage, {}, hz > 60 ? 5 : 30, { hz, after: seen.after });
      swim(stage, { swim: 1, pitch: -1 }, 0.5, { hz, after: seen.after });
      swim(stage, { swim: 1 }, 4, { hz, after: seen.after });
      expect(seen).toMatchObject({ sides: ['above', 'below'], cutFrames: 0 });
      expect(seen.largestMove).toBeLessThan(0.75);
      expect(seen.fastestTilt).toBeLessThan(180);
      expect(heard).toEqual(['cameraenter']);
    },
  );
});

test('a target that is no diver gets the same, with a wide lens too', async () => {
  const game = await createGame();
  const water = addWater(game, { waves: { height: 0.6 } });
  const target = game.add('Swimmer');
  const { camera } = addCamera(game, {
    target,
    rotation: [0, 0, 0],
    pivotOffset: new Vec3(),
    lens: { nearClip: 0.3, fov: 70 },
  });
  const seen = watch(camera, water);
  game.run(30, { before: (time) => target.setPosition(0, 0.3 * Math.sin(2 * time), 0), after: seen.after });
  game.run(4, { before: (_, dt) => target.translate(0, -dt, 0), after: seen.after });
  expect(seen).toMatchObject({ sides: ['above', 'below'], cutFrames: 0 });
});

test('the player cannot turn the view through the surface, and turning back answers at once', async () => {
  const game = await createGame();
  const water = addWater(game);
  addDiver(game);
  const { camera, rig } = addCamera(game);
  const seen = watch(camera, water);
  game.run(0.5);
  game.run(2, { before: () => rig.rotate(0, 4), after: seen.after });
  const { pitch } = new View(camera);
  rig.rotate(0, -5);
  game.step();
  expect(new View(camera).pitch).toBeCloseTo(pitch - 5, 0);
  expect(seen).toMatchObject({ sides: ['above'], cutFrames: 0 });
});

test.each([3, 5, 8, 10])(
  'at play among rocks that break the surface, it is clear and crosses only after the diver: %i',
  async (seed) => {
    const game = await createGame();
    const random = new Random(seed);
    const solids = [{ type: 'box', position: [0, -7, 0], halfExtents: [90, 1, 90] }];
    for (let i = 0; i < 40; i++) {
      const position = [random.range(-25, 25), random.range(-3, 1), random.range(-25, 25)];
      const [halfExtents, rotation] = [
        [0.3, 2.5],
        [0, 90],
      ].map((it) => [0, 0, 0].map(() => random.range(...it)));
      if (Math.hypot(...position) > 6) solids.push({ type: 'box', position, halfExtents, rotation });
    }
    for (const solid of solids) addSolid(game, { name: 'Rock', ...solid });
    const geometry = new Geometry(solids);
    const water = addWater(game);
    const playArea = game.add('Area', { collision: { halfExtents: new Vec3(28, 20, 28) } });
    const stage = addDiver(game, { position: [0, -2, 0], properties: { playArea } });
    const { camera, rig } = addCamera(game);
    const seen = watch(camera, water);
    let [lastEye, cut, faults, submerged, crossings] = [null, false, 0, true, 0];
    rig.on('cut', () => (cut = true));
    const after = (time, dt) => {
      const view = new View(camera);
      const changes = seen.sides.length;
      seen.after(time, dt);
      const diverSide = stage.target().submerged ? 'below' : 'above';
      if (seen.sides.length > changes && seen.sides.at(-1) !== diverSide) faults++;
      if (geometry.holding(view.eye) || geometry.touching(...view.nearPlane())) faults++;
      if (lastEye && !cut && geometry.crossed(lastEye, view.eye)) faults++;
      if (stage.target().submerged !== submerged) crossings++;
      [lastEye, cut, submerged] = [view.eye, false, stage.target().submerged];
    };
    for (let burst = 0; burst < 100; burst++) {
      const pitch = random.next() < 0.4 ? 0 : random.range(-0.7, 0.9);
      swim(stage, { swim: 1, steer: random.range(-1, 1), pitch, boost: random.next() < 0.4 }, 0.6, { after });
    }
    expect(faults).toBe(0);
    expect(crossings).toBeGreaterThan(8);
    expect(seen.sides.length - 1).toBeLessThanOrEqual(crossings);
    expect(seen.cutFrames).toBe(0);
  },
);
