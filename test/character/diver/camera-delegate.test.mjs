import { Random } from '../../../src/math/random.ts';
import { Dice } from '../../judge/dice.mjs';
import { Geometry } from '../../judge/geometry.mjs';
import { makeLevel } from '../../judge/levels.mjs';
import { addSolid } from '../../judge/play.mjs';
import { drawnLens, View } from '../../judge/view.mjs';
import { createGame } from '../../support/game.mjs';
import { range, turnBetween } from '../../support/numbers.mjs';
import { addCamera, addDiver, addWater, createDiver, headingOf, swim, tap } from './support.mjs';

/** A diver with a camera, and a record of every frame that `after` is given. */
async function createFilm({ camera: options, ...rest } = {}) {
  const stage = await createDiver(rest);
  const { camera, rig } = addCamera(stage.game, options);
  const frames = [];
  const after = () => {
    const view = new View(camera);
    const at = stage.entity.getPosition();
    const offset = Math.max(...view.project(at.toArray()).map(Math.abs));
    frames.push({
      ...view,
      offset,
      distance: camera.getPosition().distance(at),
      fov: drawnLens(camera.camera).fov,
    });
    expect(view.roll).toBeLessThan(0.01);
  };
  const film = (input, seconds) => (swim(stage, input, seconds, { after }), frames.splice(0));
  return { ...stage, camera, rig, film };
}

test("the camera leads any turn, and comes to rest on the diver's heading with no overshoot", async () => {
  const { film, diver, entity, rig } = await createFilm();
  const random = new Random(1);
  for (let trial = 0; trial < 25; trial++) {
    const way = random.next() < 0.5 ? -1 : 1;
    film({ swim: random.next(), steer: random.range(-1, 1) }, random.range(0, 1));
    film({ swim: random.next(), steer: way * random.range(0.3, 1) }, random.range(0.1, 2));
    const predicted = diver.predictedYaw;
    const side = Math.sign(turnBetween(rig.yaw, predicted));
    const frames = film({}, 3);
    expect(Math.max(...frames.map((it) => side * turnBetween(predicted, it.yaw)))).toBeLessThan(2);
    expect(Math.abs(turnBetween(predicted, rig.yaw))).toBeLessThan(0.5);
    expect(Math.abs(turnBetween(predicted, headingOf(entity)))).toBeLessThan(0.5);
  }
  film({ swim: 1, steer: 1 }, 2);
  // Right is negative.
  expect(turnBetween(headingOf(entity), rig.yaw)).toBeLessThan(0);
});

test.each([
  [1, false],
  [-1, false],
  [1, true],
])('three held loops, pitch %i, boost %s: it holds still, dollies out and returns', async (pitch, boost) => {
  const { film } = await createFilm();
  const before = film({ swim: 1 }, 4).at(-1);
  const loops = film({ swim: 1, pitch, boost }, 10.8);
  const after = film({ swim: 1 }, 5);
  expect(range([...loops, ...after].map((it) => it.yaw))).toBeLessThan(1);
  expect(range(loops.slice(200).map((it) => it.pitch))).toBeLessThan(2);
  expect(loops.reduce((sum, it) => sum + it.distance / loops.length, 0)).toBeGreaterThan(
    1.3 * before.distance,
  );
  expect(Math.max(...loops.map((it) => it.offset))).toBeLessThan(0.8);
  expect(after.at(-1).distance).toBeCloseTo(before.distance, 1);
});

test('after half a loop it comes round behind the diver, one way and at a bearable pace', async () => {
  const { film, entity, rig } = await createFilm();
  film({ swim: 1 }, 1);
  const frames = [...film({ swim: 1, pitch: 1 }, 1.8), ...film({ swim: 1 }, 5)];
  const turns = frames.slice(1).map((it, i) => turnBetween(frames[i].yaw, it.yaw) * 60);
  expect(Math.abs(turnBetween(rig.yaw, headingOf(entity)))).toBeLessThan(1);
  expect(Math.max(...turns.map(Math.abs))).toBeLessThan(181);
  expect(turns.reduce((sum, it) => sum + Math.abs(it) / 60, 0)).toBeLessThan(185);
});

test.each([1.3, 1.8, 2.4].flatMap((seconds) => [1, -1].map((pitch) => [seconds, pitch])))(
  'out of %s s of a loop with pitch %i, right never turns the diver left on screen',
  async (seconds, pitch) => {
    const { game, diver, film, rig } = await createFilm();
    film({ swim: 1 }, 1);
    film({ swim: 1, pitch }, seconds);
    film({ swim: 1 }, 0.05);
    diver.setInput({ swim: 1, steer: 1 });
    let [last, right, left] = [diver.predictedYaw, 0, 0];
    game.run(2, {
      after() {
        const turn = -turnBetween(last, diver.predictedYaw);
        last = diver.predictedYaw;
        if (Math.abs(turnBetween(rig.yaw, last)) > 90) left += turn;
        else right += turn;
      },
    });
    expect(Math.abs(left)).toBeLessThan(2);
    expect(right).toBeGreaterThan(80);
  },
);

test('a slip of the thumb at the top of a loop does not turn the view round', async () => {
  const { film, rig } = await createFilm();
  film({ swim: 1 }, 1);
  const frames = [
    ...film({ swim: 1, pitch: 1 }, 1.8),
    ...film({ swim: 1 }, 0.05),
    ...film({ swim: 1, pitch: 1 }, 1.8),
  ];
  film({ swim: 1 }, 3);
  expect(range(frames.map((it) => it.yaw))).toBeLessThan(10);
  expect(Math.abs(rig.yaw)).toBeLessThan(10);
});

test('it stands back for a flip, a leap and a ride, and widens for a chain', async () => {
  const stage = await createFilm({ position: [0, -30, 0] });
  const { film, game, entity } = stage;
  addWater(game);
  const furthest = (frames) => Math.max(...frames.map((it) => it.distance));
  const still = film({}, 2).at(-1);
  const flip = film({ flip: true }, 2);
  expect(furthest(flip)).toBeGreaterThan(1.2 * still.distance);
  expect(range(flip.map((it) => it.yaw)) + range(flip.map((it) => it.pitch))).toBeLessThan(0.1);

  const single = film({ boost: true }, 3).at(-1);
  for (let i = 0; i < 4; i++) (film({}, 0.05), film({ boost: true }, 0.6));
  expect(film({ boost: true }, 0.2).at(-1).fov).toBeGreaterThan(single.fov + 7);

  const cruise = film({ swim: 1 }, 5).at(-1);
  const position = entity.getPosition().clone().add(entity.forward).addScaled(entity.up, -1.2).toArray();
  game.box('Ray', position, [2, 0.4, 3], { type: 'kinematic', tags: ['fathom-mount'] });
  tap(stage, 'grab');
  expect(film({ swim: 1 }, 3).at(-1).distance).toBeGreaterThan(1.35 * cruise.distance);
  tap(stage, 'grab');

  entity.setPosition(0, -14, 0);
  entity.setEulerAngles(65, 0, 0);
  const climb = film({ boost: true }, 1.8).at(-1);
  const leap = film({ boost: true }, 1.6);
  expect(furthest(leap)).toBeGreaterThan(1.1 * climb.distance);
  expect(Math.max(...leap.map((it) => it.offset))).toBeLessThan(0.8);
});

test("with autoFollow off, the diver's moves leave the camera alone", async () => {
  const { film } = await createFilm({ camera: { autoFollow: false, follow: { lag: 0 } } });
  const frames = film({ swim: 1, pitch: 1, flip: true }, 4);
  expect(range(frames.map((it) => it.distance))).toBeLessThan(1e-3);
});

// A frame of 250 ms takes the eye metres past the rock that it was squeezed against.
test.each([
  { seed: 1, seconds: 600, hitches: 0.03, lens: {} },
  { seed: 58, seconds: 30, hitches: 0.3, lens: { fov: 70 } },
])(
  '$seconds s of random input at full boost in a mesh cave, with hitches',
  async ({ seed, seconds, hitches, lens }) => {
    const game = await createGame();
    const level = makeLevel('caves', new Dice(seed));
    for (const solid of level.solids) addSolid(game, solid);
    const geometry = new Geometry(level.solids);
    let start;
    do start = level.spawn().map((it, i) => it + (i === 1 ? 1.2 : 0));
    while (geometry.holding(start) || geometry.clearance(start, 1) < 0.6);
    const { entity, diver, target } = addDiver(game, { position: start });
    const { camera, rig } = addCamera(game, { lens });
    const random = new Random(seed);
    const faults = [];
    let [lastEye, cut, touches, frames] = [null, false, 0, 0];
    let [anchor, anchoredAt] = [entity.getPosition().clone(), 0];
    rig.on('cut', () => (cut = true));
    for (let nextInput = 0; game.time < seconds; cut = false, frames++) {
      if (game.time >= nextInput) {
        const any = () => (random.next() < 0.3 ? 0 : random.range(-1, 1));
        diver.setInput({});
        diver.setInput({ steer: any(), pitch: any(), swim: 1, boost: true, flip: random.next() < 0.05 });
        nextInput = game.time + random.range(0.2, 1.2);
      }
      // Random input can hold the diver's nose in a hollow for any time. With the stick let go, it must swim out.
      if (game.time - anchoredAt > 2) diver.setInput({ swim: 1, boost: true });
      game.step(random.next() < hitches ? 0.25 : random.range(1 / 70, 1 / 25));
      const at = entity.getPosition().toArray();
      const view = new View(camera);
      const room = geometry.clearance(at, 0.6) - diver.radius;
      if (room < 0.02) touches++;
      if (entity.getPosition().distance(anchor) > 1)
        [anchor, anchoredAt] = [entity.getPosition().clone(), game.time];
      const checks = {
        inside: room < 0,
        outside: geometry.holding(at),
        stuck: game.time - anchoredAt > 6,
        notClear: !view.finite || geometry.holding(view.eye) || geometry.touching(...view.nearPlane()),
        crossing: lastEye && !cut && geometry.crossed(lastEye, view.eye),
      };
      for (const name in checks) if (checks[name]) faults.push(`${name} at ${game.time.toFixed(2)} s`);
      lastEye = view.eye;
    }
    expect(faults.slice(0, 5)).toEqual([]);
    expect(touches / frames).toBeGreaterThan(1 / 6);
    expect(target().teleports).toBe(0);
  },
  120_000,
);
