// Characters block each other, softly.
import { Vec3 } from 'playcanvas';
import { OrbitCamera } from 'playcanvas-fathom';
import { Dice } from '../../judge/dice.mjs';
import { reversalsOf } from '../../judge/measures.mjs';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { changes, largest } from '../../support/numbers.mjs';
import { addDiver } from '../diver/support.mjs';
import { addExplorer, addWalker, level } from '../walker/support.mjs';

async function createYard(options) {
  const game = await createGame(options);
  game.box('Floor', [0, -0.5, 0], [200, 0.5, 200]);
  const add = (x, z, { motion, ...properties } = {}, y = 0) =>
    addWalker(game, {
      position: [x, y, z],
      properties: { motion: { worldAxes: true, ...motion }, ...properties },
    });
  return { game, add };
}

const gapOf = (a, b) => level(a.at().sub(b.at()));

function nearestIn(game, seconds, a, b, options) {
  let nearest = Infinity;
  game.run(seconds, { ...options, after: () => (nearest = Math.min(nearest, gapOf(a, b))) });
  return nearest;
}

const addCapsule = ({ entity }) => {
  entity.addComponent('collision', {
    type: 'capsule',
    radius: 0.3,
    height: 1.8,
    linearOffset: new Vec3(0, 0.9, 0),
  });
  entity.addComponent('rigidbody', { type: 'kinematic' });
};

describe('one walker that goes at another', () => {
  test.each([
    ['at a run', (it) => it.walker.setInput({ y: 1 })],
    ['with root motion', async (it) => (await addExplorer(it)) && it.walker.setInput({ y: 1, sprint: true })],
    ['in a dash', (it) => it.walker.setInput({ dash: true })],
    ['at 100 m/s', (it) => it.walker.addImpulse(new Vec3(0, 0, -100))],
  ])('%s is stopped, with one hit, and shoves it only slowly', async (_, go) => {
    const { game, add } = await createYard();
    const [runner, other] = [add(0, 3), add(0, 0)];
    const hits = [];
    runner.walker.on('hit', (entity, normal, speed) =>
      hits.push([entity === other.entity, normal.z, speed > 4]),
    );
    await go(runner);
    expect(nearestIn(game, 2, runner, other, { hz: 30 })).toBeGreaterThan(0.5);
    expect(runner.at().z).toBeGreaterThan(other.at().z);
    expect(other.at().length()).toBeLessThan(0.5);
    expect(hits).toEqual([[true, expect.closeTo(1), true]]);
  });

  test('barely moves a heavy one', async () => {
    const { game, add } = await createYard();
    const [runner, other] = [add(0, 3), add(0, 0, { motion: { mass: 5000 } })];
    runner.walker.setInput({ y: 1 });
    game.run(4);
    expect(other.at().length()).toBeLessThan(0.01);
  });

  test.each([0, 1])('passes through if number %i does not block, colliders or none', async (ghost) => {
    const { game, add } = await createYard();
    const walkers = [3, 0].map((z, i) => add(0, z, { blocksCharacters: i !== ghost }));
    walkers.forEach(addCapsule);
    walkers[0].walker.setInput({ y: 1 });
    game.run(2);
    expect(walkers[0].at().z).toBeLessThan(-5);
    expect([walkers[0].at().x, walkers[1].at().length()]).toEqual([0, expect.closeTo(0, 5)]);
  });

  test('is not turned aside at 100 m/s by one that it misses', async () => {
    const { game, add } = await createYard();
    const [runner] = [add(0, 6), add(0.7, 0)];
    runner.walker.addImpulse(new Vec3(0, 0, -100));
    game.run(1);
    expect(runner.at().toArray()).toEqual([0, 0, -19].map((it) => expect.closeTo(it, 2)));
  });

  test('never presses it into a wall', async () => {
    const { game, add } = await createYard();
    game.box('Wall', [0, 2, -0.51], [0.5, 2, 0.01]);
    for (const x of [-0.35, 0.35]) game.box('Side', [x, 2, 0], [0.01, 2, 9]);
    const [runner, other] = [add(0, 3, { motion: { mass: 1e4 } }), add(0, 0)];
    runner.walker.setInput({ y: 1, sprint: true });
    expect(nearestIn(game, 4, runner, other)).toBeGreaterThan(0.5);
    expect(other.at().z).toBeCloseTo(-0.19, 2);
  });

  test('jumps over a crouched one, and slides off the head of one that it lands on', async () => {
    const { game, add } = await createYard();
    const [jumper, low, faller, under] = [
      add(0, 2.2, { jumpHeight: 2 }),
      add(0, 0),
      add(20, 0, {}, 4),
      add(20, 0),
    ];
    low.walker.crouching = true;
    jumper.walker.setInput({ y: 1 });
    game.run(0.2);
    jumper.walker.setInput({ y: 1, jump: true });
    game.run(2);
    expect([jumper.at().z < -5, low.at().length() < 0.01]).toEqual([true, true]);
    expect([faller.at().y, gapOf(faller, under)]).toEqual([expect.closeTo(0), expect.closeTo(0.6, 1)]);
  });

  test('is stopped in a move, which names the other', async () => {
    const { game, add } = await createYard();
    const [runner, other] = [add(0, 30), add(0.2, 0)];
    game.run(0.1);
    expect(runner.walker.move(new Vec3(0, 0, -60)).entity === other.entity).toBe(true);
    expect(gapOf(runner, other)).toBeCloseTo(0.6, 1);
    expect(runner.walker.move(new Vec3(0, 0, 5))).toBeNull();
  });
});

describe('two that meet head on', () => {
  async function meet(width, speed = 0) {
    const { game, add } = await createYard();
    for (const side of [-1, 1]) game.box('Wall', [side * (width / 2 + 0.5), 2, 0], [0.5, 2, 50]);
    const walkers = [1, -1].map((y) => add(0, 3 * y));
    walkers.forEach(({ walker }, i) => walker.setInput({ y: 1 - 2 * i }));
    walkers.forEach(({ walker }, i) => walker.addImpulse(new Vec3(0, 0, speed * (2 * i - 1))));
    return { nearest: nearestIn(game, 3, ...walkers), passed: walkers[0].at().z < walkers[1].at().z };
  }

  test.each([
    [1.5, 0, true],
    [0.8, 0, false],
    [0.8, 100, false],
  ])('in a passage %f m wide, thrown at %i m/s, get past: %s', async (width, speed, passes) => {
    const { nearest, passed } = await meet(width, speed);
    expect(passed).toBe(passes);
    expect(nearest).toBeGreaterThan(0.5);
  });
});

test('twenty that start in one place spread out and come to rest', async () => {
  const { game, add } = await createYard();
  const walkers = Array.from({ length: 20 }, () => add(0, 0));
  game.run(8);
  const places = walkers.map((it) => it.at());
  const gaps = places.flatMap((a, i) => places.slice(i + 1).map((b) => a.distance(b)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.57);
  game.run(1);
  expect(largest(walkers.map((it, i) => it.at().distance(places[i])))).toBeLessThan(0.005);
});

describe.each(PHYSICS)('fifty walkers and one door, %s', (_, ammo) => {
  test.each(
    [
      [0.8, 1, 0],
      [1, 1, 1],
      [1.15, 1, 2],
      [1.2, 2, 4],
    ].filter((_, i) => !ammo || i === 1),
  )('%f m wide, from %i side(s), all get through without a jitter', async (width, sides, seed) => {
    const dice = new Dice(`door ${seed}`);
    const { game, add } = await createYard({ ammo });
    for (const side of [-1, 1]) game.box('Wall', [side * (width / 2 + 10), 2, 0], [10, 2, 0.15]);
    const walkers = Array.from({ length: 50 }, (_, i) => {
      const side = sides === 2 && i % 2 ? -1 : 1;
      const stage = add(((i % 10) - 4.5) * 0.9 + dice.about(0.1), side * (2 + Math.floor(i / 10)));
      if (ammo) addCapsule(stage);
      return { ...stage, side, path: [] };
    });
    const isThrough = (it) => it.at().z * it.side < -3;
    let [nearest, clearance] = [Infinity, Infinity];
    while (game.time < 60 && !walkers.every(isThrough)) {
      for (const { walker, at, side, path } of walkers) {
        const { x, z } = at();
        const way = z * side > 0 ? new Vec3(-x, 0, -0.3 * side - z).normalize() : new Vec3(0, 0, -side);
        walker.setInput({ x: way.x, y: -way.z });
        path.push([x, z]);
        clearance = Math.min(
          clearance,
          Math.hypot(Math.max(0, width / 2 - Math.abs(x)), Math.max(0, Math.abs(z) - 0.15)),
        );
      }
      game.step();
      if (walkers[0].path.length % 5 > 0) continue;
      const places = walkers.map((it) => it.at());
      for (const one of places)
        for (const other of places)
          if (one !== other && one.distance(other) < nearest) nearest = one.distance(other);
    }
    const shakes = walkers.flatMap(({ path }) =>
      [0, 1].map(
        (axis) =>
          reversalsOf(
            path.map((it) => it[axis]),
            0.01,
          ) / game.time,
      ),
    );
    expect(walkers.filter((it) => !isThrough(it))).toHaveLength(0);
    expect(clearance).toBeGreaterThan(0.299);
    expect(nearest).toBeGreaterThan(0.3);
    expect(largest(shakes)).toBeLessThan(3);
  });
});

describe('walkers that moveTo one point 5 m beyond a door', () => {
  /** Plays until every errand has ended, or for `seconds`. */
  async function send(count, width, seconds, options) {
    const { game, add } = await createYard();
    for (const side of [-1, 1]) game.box('Wall', [side * (width / 2 + 10), 2, 0], [10, 2, 0.15]);
    const walkers = Array.from({ length: count }, (_, i) =>
      add(((i % 7) - 3) * 0.7, 1.5 + 0.7 * Math.floor(i / 7)),
    );
    const results = [];
    for (const { walker } of walkers)
      walker.moveTo(new Vec3(0, 0, -5), options).then((it) => results.push(it));
    while (results.length < count && game.time < seconds) await game.run(0.5);
    expect(results).toHaveLength(count);
    return { game, walkers, results, behind: walkers.filter((it) => it.at().z > 0).length };
  }

  test.each([1, 1.6])('queue for it when it is %f m wide, and all fifty come to rest', async (width) => {
    const { game, walkers, results, behind } = await send(50, width, 30, { within: 1 });
    expect([behind, results.includes(true)]).toEqual([0, true]);
    game.run(3);
    const places = walkers.map((it) => it.at());
    game.run(0.5);
    expect(largest(walkers.map((it, i) => it.at().distance(places[i])))).toBeLessThan(0.03);
  });

  test('soon give up when it is shut', async () => {
    const { results } = await send(14, 0, 8);
    expect(results).not.toContain(true);
  });

  test('slide round the doorpost, even at a stroll', async () => {
    expect((await send(4, 0.9, 20, { speed: 1.5 })).behind).toBe(0);
  });
});

test('moveTo does not shove a bystander down a passage', async () => {
  const { game, add } = await createYard();
  for (const x of [-0.5, 0.5]) game.box('Wall', [x, 2, 0], [0.1, 2, 20]);
  const [{ walker }, bystander] = [add(0, 2), add(0, 0)];
  const errand = walker.moveTo(new Vec3(0, 0, -9));
  game.run(5);
  expect(bystander.at().z).toBeGreaterThan(-1);
  expect(await errand).toBe(false);
});

test('a jostle ends the same at 30 and 144 Hz', async () => {
  const ends = [];
  for (const hz of [30, 144]) {
    const { game, add } = await createYard();
    const walkers = Array.from({ length: 9 }, (_, i) => add(3 * Math.cos(i), 3 * Math.sin(i)));
    walkers.forEach(({ walker }, i) => walker.setInput({ x: -Math.cos(i), y: Math.sin(i) }));
    game.run(3, { hz });
    ends.push(walkers.map((it) => it.at()));
  }
  expect(largest(ends[0].map((it, i) => it.distance(ends[1][i])))).toBeLessThan(0.02);
});

test('divers block each other', async () => {
  const game = await createGame();
  const [swimmer, other] = [4, 0].map((z) => addDiver(game, { position: [0, 0, z] }));
  let nearest = Infinity;
  swimmer.diver.setInput({ swim: 1, boost: true });
  game.run(3, {
    after: () =>
      (nearest = Math.min(nearest, swimmer.entity.getPosition().distance(other.entity.getPosition()))),
  });
  expect(nearest / (2 * other.diver.radius)).toBeCloseTo(0.92, 1);
});

test('a character with a collider that crosses the view leaves the camera where it is', async () => {
  const { game, add } = await createYard();
  const [player, other] = [add(0, 0), add(-4, 2)];
  addCapsule(other);
  const camera = game.add('Camera', { camera: {} });
  game.attach(camera, OrbitCamera, { target: player.entity });
  game.run(1);
  const depths = [];
  other.walker.setInput({ x: 0.5 });
  game.run(4, { after: () => depths.push(camera.getPosition().z) });
  expect(largest(changes(depths))).toBeLessThan(1e-4);
});
