import {
  BoxGeometry,
  Mesh,
  MeshInstance,
  PlaneGeometry,
  SphereGeometry,
  StandardMaterial,
  Vec3,
} from 'playcanvas';
import { WaterVolume } from 'playcanvas-fathom';
import { Random } from '../../src/math/random.ts';
import { createGame, PHYSICS } from '../support/game.mjs';
import { mean } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addSchool, box, positionsOf } from './support.mjs';

function addMesh(game, geometry, place) {
  const mesh = Mesh.fromGeometry(game.app.graphicsDevice, geometry);
  const render = { meshInstances: [new MeshInstance(mesh, new StandardMaterial())] };
  return game.add('mesh', { render, tags: ['fathom-solid'], ...place });
}

/** Whether a line meets a box that lies along the axes. */
function crosses(from, to, centre, half) {
  if (Math.min(from.x, to.x) > centre.x + half.x || Math.max(from.x, to.x) < centre.x - half.x) return false;
  let [enter, leave] = [0, 1];
  for (const axis of ['x', 'y', 'z']) {
    const [start, way] = [from[axis] - centre[axis], to[axis] - from[axis] || 1e-12];
    const [a, b] = [(-half[axis] - start) / way, (half[axis] - start) / way];
    enter = Math.max(enter, Math.min(a, b));
    leave = Math.min(leave, Math.max(a, b));
    if (enter > leave) return false;
  }
  return true;
}

/** Plays with a hitch each second. Returns the share of fish that ever stayed within a body length for 2 s. */
function play(game, school, seconds, check) {
  const [place, before, anchors] = [new Vec3(), positionsOf(school), positionsOf(school)];
  const since = before.map(() => game.time);
  const { fishLength } = school;
  const { boids } = school.runtime;
  const stalled = new Set();
  for (let frame = 0, end = game.time + seconds; game.time < end; frame++) {
    const hitch = frame % 60 === 59;
    game.step(hitch ? 0.25 : 1 / 60);
    for (let index = 0; index < before.length; index++) {
      boids.getPosition(index, place);
      // Over a hitch a fish may really have gone round a corner.
      check(place, hitch ? place : before[index]);
      before[index].copy(place);
      if (place.distance(anchors[index]) > fishLength) {
        anchors[index].copy(place);
        since[index] = game.time;
      } else if (game.time - since[index] > 2) stalled.add(index);
    }
  }
  return stalled.size / school.count;
}

test('no path crosses a solid: 10,000 fish led into it for 30 s, with hitches', async () => {
  const game = await createGame();
  const [wall, ball] = [new Vec3(3, 0, 0), new Vec3(-5, 0, 0)];
  const thin = new Vec3(0.005, 4, 5);
  game.box('sheet', wall.toArray(), thin.toArray());
  game.solid('ball', { type: 'sphere', radius: 2.5 }, { position: ball.toArray() });
  const leader = game.add('leader', { position: wall.toArray() });
  const school = addSchool(
    game,
    { count: 10_000, maxFlockSize: 10_000, leader },
    { collision: box(12, 6, 12) },
  );
  let [faults, touches] = [0, 0];
  const check = (place, before) => {
    if (place.distance(ball) < 2.5 || crosses(before, place, wall, thin)) faults++;
    if (place.distance(ball) < 2.9) touches++;
  };
  const stalls = [play(game, school, 15, check)];
  leader.setPosition(ball);
  stalls.push(play(game, school, 15, check));
  expect(faults).toBe(0);
  expect(touches).toBeGreaterThan(1000);
  expect(Math.max(...stalls)).toBeLessThan(0.001);
}, 120_000);

describe.each(PHYSICS)('%s', (_, ammo) => {
  test('fish led at the corner of a glass tank neither escape nor stall', async () => {
    const game = await createGame({ ammo });
    const leader = game.add('leader', { position: [9, 0, 9] });
    const school = addSchool(game, { count: 300, leader }, { collision: box(2, 1.5, 2) });
    game.step();
    for (const side of [-1, 1]) {
      game.box('glass', [side * 2.5, 0, 0], [0.01, 9, 2.6], { tags: ['fathom-camera-ignore'] });
      game.box('glass', [0, 0, side * 2.5], [2.6, 9, 0.01]);
    }
    school.entity.collision.halfExtents = new Vec3(12, 1.5, 12);
    let escapes = 0;
    const stalls = play(
      game,
      school,
      20,
      ({ x, z }) => (escapes += Math.max(Math.abs(x), Math.abs(z)) > 2.49),
    );
    expect([escapes, stalls]).toEqual([0, 0]);
  });
});

test('fish turn before they touch, among rocks of every shape', async () => {
  const game = await createGame();
  const random = new Random(3);
  const rocks = Array.from({ length: 25 }, (_, index) => {
    const type = ['sphere', 'capsule', 'cylinder', 'cone', 'box'][index % 5];
    const position = [random.range(-8, 8), random.range(-3, 3), random.range(-8, 8)];
    const shape = { type, radius: 1, height: 3, halfExtents: new Vec3(1, 1, 1) };
    return game.solid(type, shape, { position, rotation: [index * 40, index * 25, 0] });
  });
  const school = addSchool(game, { count: 400, maxFlockSize: 50 }, { collision: box(9, 4, 9) });
  const balls = rocks.filter((it) => it.name === 'sphere').map((it) => it.getPosition());
  const gaps = [];
  const stalls = play(game, school, 20, (place) => {
    for (const ball of balls) if (place.distance(ball) < 2) gaps.push(place.distance(ball) - 1);
  });
  expect(stalls).toBe(0);
  expect(Math.min(...gaps)).toBeGreaterThan(0);
  expect(mean(gaps.map((it) => Number(it < 0.08)))).toBeLessThan(0.02);
});

test.each([1, -1])(
  'fish start and stay outside a mesh rock and above a mesh floor, mirrored by %d',
  async (mirror) => {
    const game = await createGame();
    addMesh(game, new SphereGeometry({ radius: 3 }), { scale: [mirror, 1, 1] });
    addMesh(game, new PlaneGeometry(), { position: [0, -1, 0], scale: [40 * mirror, 1, 40] });
    const school = addSchool(game, { count: 300, maxFlockSize: 20 }, { collision: box(6, 5, 6) });
    let faults = 0;
    const stalls = play(game, school, 10, (place) => (faults += place.length() < 2.9 || place.y < -1));
    expect([faults, stalls]).toEqual([0, 0]);
  },
);

test('a volume inside a tank made of one mesh has its fish', async () => {
  const game = await createGame();
  addMesh(game, new BoxGeometry(), { scale: [8, 8, 8] });
  const school = addSchool(game, { count: 50 }, { collision: box(3.9, 3.9, 3.9) });
  expect(play(game, school, 3, () => {})).toBe(0);
});

test('a moving solid pushes through a school, and one that lands on it leaves no fish inside', async () => {
  const game = await createGame();
  const ball = game.solid(
    'ball',
    { type: 'sphere', radius: 1.2 },
    { type: 'kinematic', position: [6, 0, 0] },
  );
  const school = addSchool(game, { count: 600 }, { collision: box(4, 2, 4) });
  let [inside, near] = [0, 0];
  const after = () => {
    for (const place of positionsOf(school)) {
      inside += place.distance(ball.getPosition()) < 1.2;
      near += place.distance(ball.getPosition()) < 2;
    }
  };
  game.run(8, { before: (time) => ball.setPosition(6 * Math.cos(time), 0, 0), after });
  expect(inside).toBe(0);
  expect(near).toBeGreaterThan(500);

  const centre = school.getPosition(0);
  addMesh(game, new SphereGeometry({ radius: 1.5 }), { position: centre.toArray() });
  game.run(2 / 60);
  expect(Math.min(...positionsOf(school).map((it) => it.distance(centre)))).toBeGreaterThan(1.4);
});

test('a volume wholly inside rock warns once, and fills when the rock goes', async () => {
  const game = await createGame();
  const rock = game.box('rock', [0, 0, 0], [20, 20, 20]);
  const school = addSchool(game);
  game.run(0.5);
  expect(takeWarnings()).toEqual([expect.stringMatching(/collision is wholly inside solids.*Move/)]);
  expect(school.getFlock(0)).toBe(-1);
  rock.destroy();
  game.run(0.1);
  expect(school.getFlock(499)).toBe(0);
});

test('fish stay under the water in a volume that sticks out of it', async () => {
  const game = await createGame();
  game.attach(game.add('sea', { position: [0, -10, 0], collision: box(50, 10, 50) }), WaterVolume);
  const leader = game.add('gull', { position: [0, 4, 0] });
  const school = addSchool(game, { count: 200, leader });
  game.step();
  let highest = -Infinity;
  expect(play(game, school, 15, ({ y }) => (highest = Math.max(highest, y)))).toBe(0);
  expect(highest).toBeLessThan(-0.1);
  expect(highest).toBeGreaterThan(-1.5);
});

test('among solids, the same seed gives the same school at any frame rate', async () => {
  const runs = [];
  for (const hz of [30, 60, 144]) {
    const game = await createGame();
    for (const x of [-3, 0, 3]) game.box('pillar', [x, 0, x / 2], [0.5, 6, 0.5]);
    const school = addSchool(game, { count: 100, lod: false }, { collision: box(5, 2, 5) });
    game.run(5, { hz });
    runs.push(positionsOf(school));
  }
  for (const run of runs) expect(Math.max(...run.map((it, i) => it.distance(runs[0][i])))).toBeLessThan(1e-5);
});

test('a solid that comes from far off, after all has long been still, has no fish inside', async () => {
  const game = await createGame();
  game.box('rock', [0, -2, 0], [1, 1, 1]);
  const ball = game.solid(
    'ball',
    { type: 'sphere', radius: 1.2 },
    { type: 'kinematic', position: [20, 0, 0] },
  );
  const school = addSchool(game, { count: 400 }, { collision: box(3, 2, 3) });
  let [inside, near] = [0, 0];
  const after = () => {
    for (const place of positionsOf(school)) {
      inside += place.distance(ball.getPosition()) < 1.2;
      near += place.distance(ball.getPosition()) < 2;
    }
  };
  game.run(6, { before: (time) => ball.setPosition(20 - 4 * time, 0, 0), after });
  expect(inside).toBe(0);
  expect(near).toBeGreaterThan(100);
});

test.each([
  ['a turned box', box(5, 1.5, 2), (p) => Math.abs(p.x) < 5 && Math.abs(p.z) < 2],
  ['a cylinder', { type: 'cylinder', radius: 3, height: 3 }, (p) => Math.hypot(p.x, p.z) < 3],
])('fish keep within the sides and bottom of a pool that is %s', async (_, collision, covers) => {
  const game = await createGame();
  const pool = game.add('pool', { position: [1, 0, 0], rotation: [0, 30, 0], collision });
  game.attach(pool, WaterVolume);
  const school = addSchool(game, { count: 150, maxFlockSize: 30 });
  game.step();
  const [toPool, local] = [pool.getWorldTransform().clone().invert(), new Vec3()];
  let strays = 0;
  const stalls = play(game, school, 20, (place) => {
    strays += !covers(toPool.transformPoint(place, local)) || Math.abs(place.y) > 1.5;
  });
  expect([strays, stalls]).toEqual([0, 0]);
});

test('fish swim from one pool on into another that it meets', async () => {
  const game = await createGame();
  for (const x of [-1, 11])
    game.attach(game.add('pool', { position: [x, 0, 0], collision: box(6, 6, 13) }), WaterVolume);
  const school = addSchool(game, { count: 50, leader: game.add('leader', { position: [9, 0, 0] }) });
  game.run(20);
  expect(mean(positionsOf(school).map((it) => it.x))).toBeGreaterThan(7);
});
