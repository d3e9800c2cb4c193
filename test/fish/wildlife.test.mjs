import { Color, LAYERID_UI, Vec3 } from 'playcanvas';
import { DiverController, WaterVolume } from 'playcanvas-fathom';
import { CreatureSearch, creaturesOf } from '../../src/core/records/creatures.ts';
import { Fish } from '../../src/fish/layout.ts';
import { createGame } from '../support/game.mjs';
import { mean } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addSchool, box, centreOf, nearestDistances, positionsOf, vectorsOf } from './support.mjs';
import { drawnIn } from '../debug/support.mjs';

const spreadOf = (school, from = centreOf(positionsOf(school))) =>
  mean(positionsOf(school).map((it) => it.distance(from)));

async function settled(properties, collision = box(12, 5, 12)) {
  const game = await createGame();
  const school = addSchool(game, { count: 200, ...properties }, { collision });
  game.run(5);
  return { game, school };
}

function speedsOf(game, school) {
  const before = positionsOf(school);
  game.step();
  return positionsOf(school).map((it, index) => it.distance(before[index]) * 60);
}

describe('threats', () => {
  async function charge(speed, tags) {
    const { game, school } = await settled({ flocking: { swirl: 1 } }, box(5, 3, 5));
    const shark = game.add('shark', { tags });
    const [centre, calm] = [centreOf(positionsOf(school)), spreadOf(school)];
    let [fastest, nearest] = [0, Infinity];
    for (let z = 8; z > -8; z -= speed / 60) {
      shark.setPosition(centre.x, centre.y, centre.z + z);
      fastest = Math.max(fastest, mean(speedsOf(game, school)));
      nearest = Math.min(nearest, nearestDistances([shark.getPosition()], positionsOf(school))[0]);
    }
    shark.destroy();
    game.run(12);
    return { fastest, nearest, regrouped: spreadOf(school) / calm };
  }

  test('fish scatter from a tagged entity, more from a fast one, and regroup', async () => {
    const threat = ['fathom-threat'];
    const [ignored, slow, fast] = [await charge(3, []), await charge(0.7, threat), await charge(4, threat)];
    expect(Math.min(slow.nearest, fast.nearest)).toBeGreaterThan(Math.max(0.5, 2 * ignored.nearest));
    expect(fast.fastest).toBeGreaterThan(slow.fastest * 1.3);
    expect(fast.regrouped).toBeLessThan(1.3);
  });

  /** Flies a camera through a bait ball, and counts the fish within a metre of it in each frame. */
  async function film(speed, cameraClearance, camera = {}) {
    const { game, school } = await settled(
      { count: 800, lod: false, flocking: { swirl: 1 }, motion: { cameraClearance } },
      box(6, 4, 6),
    );
    const centre = centreOf(positionsOf(school));
    const lens = game.add('camera', { camera });
    const near = [];
    for (let z = 7; z > -4; z -= speed / 60) {
      lens.setPosition(centre.x + 1, centre.y, centre.z + z);
      game.step();
      near.push(school.findNear(lens.getPosition(), 1).length);
    }
    return { crowd: mean(near), fish: positionsOf(school) };
  }

  test.each([1, 4])('cameraClearance keeps fish out of a lens that moves at %d m/s', async (speed) => {
    const [ignored, avoided] = [await film(speed, 0), await film(speed, 1)];
    expect(ignored.crowd).toBeGreaterThan(2);
    expect(avoided.crowd).toBeLessThan(ignored.crowd / 20);
  });

  test('fish ignore a camera at a clearance of 0, and always one that is off or does not draw them', async () => {
    const { fish } = await film(4, 1, { enabled: false });
    expect((await film(4, 0)).fish).toEqual(fish);
    expect((await film(4, 1, { layers: [LAYERID_UI] })).fish).toEqual(fish);
  });

  test('code can find, scare and attract them', async () => {
    const { game, school } = await settled();
    const centre = centreOf(positionsOf(school));
    const expected = positionsOf(school).flatMap((it, index) => (it.distance(centre) <= 1 ? index : []));
    expect(expected.length).toBeGreaterThan(10);
    expect(school.findNear(centre, 1)).toEqual(expected);
    const calm = spreadOf(school);
    school.scare(centre, 5, 1);
    game.run(1.5);
    expect(spreadOf(school)).toBeGreaterThan(1.5 * calm);
    const food = new Vec3(-Math.sign(centre.x) * 6, 0, 0);
    school.attract(food, 40, 20);
    game.run(20);
    expect(spreadOf(school, food)).toBeLessThan(2);
    expect(mean(nearestDistances(positionsOf(school)))).toBeGreaterThan(0.2);
  });

  test('senseless arguments warn once and do nothing', async () => {
    const { game, school } = await settled();
    for (let twice = 0; twice < 2; twice++) {
      school.scare(new Vec3(NaN, 0, 0));
      school.setHealth(0, NaN);
      expect(school.findNear(null, 1)).toEqual([]);
    }
    expect(takeWarnings()).toHaveLength(3);
    expect(speedsOf(game, school).every(Number.isFinite)).toBe(true);
  });
});

test('a sick fish is slow, and recovers', async () => {
  const { game, school } = await settled({ count: 20, maxFlockSize: 1, flocking: { swirl: 0 } });
  const share = () => {
    game.run(3);
    const speeds = speedsOf(game, school);
    return mean(speeds.slice(0, 10)) / mean(speeds.slice(10));
  };
  for (let index = 0; index < 10; index++) school.setHealth(index, -5);
  expect([school.getHealth(0), school.getHealth(10)]).toEqual([0, 1]);
  expect(share()).toBeLessThan(0.65);
  for (let index = 0; index < 10; index++) school.setHealth(index, 1);
  expect(share()).toBeGreaterThan(0.8);
});

test("a school's health is every fish's, and other edits leave alone the health that code gave one", async () => {
  const { school } = await settled({ count: 2, health: 0.25 });
  const healths = () => [0, 1, 2].map((index) => school.getHealth(index));
  school.setHealth(1, 1);
  school.count = 3;
  expect(healths()).toEqual([0.25, 1, 0.25]);
  school.health = 0.5;
  expect(healths()).toEqual([0.5, 0.5, 0.5]);
});

describe('a target', () => {
  test('follows a leader', async () => {
    const { game, school } = await settled({ count: 60 });
    const leader = (school.leader = game.add('leader'));
    const circle = (time) => leader.setPosition(7 * Math.cos(time / 10), 0, 7 * Math.sin(time / 10));
    game.run(40, { before: circle });
    expect(spreadOf(school, leader.getPosition())).toBeLessThan(2.5);
  });

  test('goes round its waypoints in order', async () => {
    const { game, school } = await settled({ count: 60 });
    const corners = [
      [6, 2, 6],
      [6, -2, -6],
      [-6, 0, -6],
      [-6, 0, 6],
    ];
    school.waypoints = corners.map((position) => game.add('mark', { position }));
    const visits = [];
    const after = () => {
      const centre = centreOf(positionsOf(school));
      const at = corners.findIndex((it) => centre.distance(new Vec3(it)) < 2);
      if (at >= 0 && at !== visits.at(-1)) visits.push(at);
    };
    game.run(110, { hz: 10, after });
    expect(visits.length).toBeGreaterThan(7);
    expect(visits).toEqual(visits.map((_, index) => (visits[0] + index) % 4));
  });
});

describe('a grouper', () => {
  async function reef(camera) {
    const game = await createGame();
    if (camera) game.add('camera', { position: camera, camera: {} });
    const collision = box(6, 2, 6);
    const snappers = addSchool(game, { species: 'snapper', count: 80 }, { collision });
    const grouper = addSchool(game, { species: 'grouper', count: 1 }, { collision });
    const bites = [];
    grouper.on('bite', (bite) =>
      bites.push({ ...bite, time: game.time, reach: bite.position.distance(grouper.getPosition(0)) }),
    );
    return { game, snappers, grouper, bites };
  }

  test('idles, takes a snapper in one quick bite, and rests; the prey returns', async () => {
    const { game, snappers, grouper, bites } = await reef();
    const [speeds, eaten] = [[], []];
    snappers.on('eaten', ({ prey }) =>
      eaten.push(snappers.isEaten(prey) && !snappers.findNear(Vec3.ZERO, 99).includes(prey)),
    );
    while (game.time < 90) speeds.push(speedsOf(game, grouper)[0]);
    expect(bites.length).toBeGreaterThan(1);
    expect(eaten).toEqual(bites.map(() => true));
    expect(bites[0]).toMatchObject({ predator: 0 });
    expect(bites[0].preySchool === snappers && bites[0].predatorSchool === grouper).toBe(true);
    expect(Math.max(...bites.map((it) => it.reach))).toBeLessThan(1.4);
    expect(Math.min(...bites.slice(1).map((it, index) => it.time - bites[index].time))).toBeGreaterThan(8);
    expect(speeds.toSorted((a, b) => a - b)[speeds.length >> 1]).toBeLessThan(0.4);
    expect(Math.max(...speeds)).toBeGreaterThan(3);
    grouper.enabled = false;
    game.run(11);
    expect(snappers.findNear(Vec3.ZERO, 99)).toHaveLength(80);
  });

  test('leaves prey away for as long as its return would be seen', async () => {
    const { game, snappers, grouper, bites } = await reef([0, 0, 30]);
    // A listener may do anything.
    grouper.once('bite', () => grouper.entity.destroy());
    while (bites.length === 0 && game.time < 90) game.step();
    game.run(30);
    expect(snappers.isEaten(bites[0].prey)).toBe(true);
    game.app.root.findByName('camera').setEulerAngles(0, 180, 0);
    game.run(0.1);
    expect(snappers.isEaten(bites[0].prey)).toBe(false);
  });
});

describe('riding', () => {
  test('only large fish are mounts, though all slow a diver', async () => {
    const { game, school } = await settled();
    const search = Object.assign(new CreatureSearch(), { distance: 3 });
    school.getPosition(0, search.point);
    expect(creaturesOf(game.app).findMount(search)).toBeNull();
    creaturesOf(game.app).findNearest(search);
    expect(search.distance).toBeLessThan(0.05);
  });

  test.each([0, 3])(
    'a diver rides a ray out of its volume, and it swims home without a jump, against a current of %d',
    async (speed) => {
      const { game, school } = await settled({ species: 'eagleRay', count: 1 }, box(10, 4, 10));
      const entity = game.add('diver', { position: school.getPosition(0).add(Vec3.UP).toArray() });
      const diver = game.attach(entity, DiverController);
      diver.setInput({ grab: true, swim: 1 });
      game.run(14);
      expect(school.getPosition(0).distance(entity.getPosition())).toBeLessThan(1.5);
      expect(school.getPosition(0).length()).toBeGreaterThan(18);
      entity.destroy();
      const current = school.getPosition(0).normalize().mulScalar(speed);
      game.attach(game.add('sea', { position: [0, 100, 0] }), WaterVolume, { current });
      let fastest = 0;
      for (let frame = 0; frame < 3600; frame++) fastest = Math.max(fastest, speedsOf(game, school)[0]);
      expect(fastest).toBeLessThan(8);
      expect(school.getPosition(0).length()).toBeLessThan(14.2);
    },
  );
});

describe('a species', () => {
  test('gives its values to the attributes that were left alone, also when it is changed', async () => {
    const { game, school } = await settled({ species: 'barb', speed: 0.7, look: { finColor: Color.GREEN } });
    expect([school.fishLength, school.maxFlockSize, school.speed]).toEqual([0.14, 12, 0.7]);
    school.maxFlockSize = 2000;
    school.species = 'snapper';
    game.step();
    expect([school.fishLength, school.maxFlockSize, school.speed]).toEqual([0.55, 2000, 0.7]);
    expect(school.look.finColor).toEqual(Color.GREEN);
    school.species = 'sardine';
    game.step();
    expect([school.fishLength, school.motion.turnRate]).toEqual([0.3, 150]);
  });

  test.each(['sardine', 'barb', 'snapper', 'grouper', 'eagleRay'])(
    '%s swims with no other edit',
    async (species) => {
      const game = await createGame();
      const school = addSchool(game, { species });
      const start = positionsOf(school);
      game.run(15);
      expect(mean(positionsOf(school).map((it, index) => it.distance(start[index])))).toBeGreaterThan(
        school.fishLength / 2,
      );
      expect(mean(nearestDistances(positionsOf(school)))).toBeGreaterThan(school.fishLength * 0.7);
    },
  );
});

test('in shallow water a flock spreads out instead of scraping the floor and ceiling', async () => {
  const { game, school } = await settled({ count: 1500 }, box(20, 0.6, 20));
  game.run(15);
  expect(mean(positionsOf(school).map(({ y }) => Number(Math.abs(y) > 0.449)))).toBeLessThan(0.05);
});

test('showForces draws each rule in its colour, and the nose rays', async () => {
  const { game, school } = await settled({}, box(3, 2, 3));
  game.box('rock', [0, 0, 0], [1, 3, 1]);
  game.run(59 / 60);
  expect(drawnIn(game)).toEqual([]);
  school.showForces = true;
  const ends = Array.from({ length: 12 }, () => drawnIn(game)).flat();
  expect(new Set(ends.map((it) => it.color)).size).toBe(6);
});

test.each([0, 1, 2, 3])(
  'every fish answers a scare in the next step, %d steps into a round',
  async (steps) => {
    const game = await createGame();
    game.add('camera', { position: [0, 0, 300], camera: {} });
    const school = addSchool(game, { count: 50 });
    game.run((60 + steps) / 60);
    const { boids } = school.runtime;
    const speeds = () => vectorsOf(boids, Fish.Speed).map((it) => it.x);
    const before = speeds();
    school.scare(centreOf(positionsOf(school)), 20);
    game.step();
    expect(Math.min(...speeds().map((it, index) => it / before[index]))).toBeGreaterThan(1.04);
  },
);
