import { Vec3 } from 'playcanvas';
import { ForceZone, WaterVolume } from 'playcanvas-fathom';
import { Fish } from '../../src/fish/layout.ts';
import { createGame } from '../support/game.mjs';
import { mean } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addSchool, box, positionsOf } from './support.mjs';

/** Each gull's state, five times a second. */
async function fly(build = () => {}, properties = {}, collision = box(40, 10, 40)) {
  const game = await createGame();
  build(game);
  const school = addSchool(game, { species: 'gull', lod: false, ...properties }, { collision });
  const { boids } = school.runtime;
  const states = [];
  const after = () => {
    for (let index = 0; index < school.count; index++) {
      const position = boids.read(index, Fish.X, new Vec3());
      const velocity = boids.read(index, Fish.LastX, new Vec3()).sub(position).mulScalar(-60);
      states.push({
        position,
        velocity,
        speed: velocity.length(),
        flaps: boids.get(index, Fish.Effort) > 0.2,
      });
    }
  };
  game.run(60, { hz: 5, after });
  return { game, school, states };
}

const addSea = (game, level, properties) =>
  game.attach(game.add('sea', { position: [0, level, 0] }), WaterVolume, properties);
const share = (states, test) => mean(states.map((it) => Number(test(it))));

test('gulls flap when they climb or are slow, and otherwise glide', async () => {
  const { states } = await fly();
  const flapping = (test) => share(states.filter(test), (it) => it.flaps);
  expect(flapping((it) => it.velocity.y > 1)).toBeGreaterThan(0.95);
  expect(flapping((it) => it.speed < 5.5 && it.velocity.y > 0)).toBeGreaterThan(0.95);
  expect(flapping((it) => it.speed > 6.3 && it.velocity.y < 0)).toBeLessThan(0.05);
  expect(flapping(() => true)).toBeLessThan(0.6);
});

test.each([
  ['in the open', () => {}],
  ['when told to idle, and sick', () => {}, { health: 0, motion: { idleness: 1 }, flocking: { swirl: 1 } }],
  ['in a small volume', () => {}, {}, box(10, 4, 10)],
  ['by a cliff', (game) => game.box('cliff', [20, 0, 0], [5, 20, 15])],
  [
    'in a wind as fast as they are',
    (game) => {
      const wind = { mode: 'push', direction: Vec3.RIGHT, speed: 6 };
      game.attach(game.add('wind', { collision: box(50, 50, 50) }), ForceZone, wind);
    },
  ],
])('they never hover %s', async (_, ...setUp) => {
  const { states } = await fly(...setUp);
  expect(share(states, (it) => it.speed < 1.5)).toBeLessThan(0.001);
});

test.each([-4, 2, 7])('their wings stay over a sea at %d m, whose current they ignore', async (level) => {
  const waves = { height: 1 };
  const { states, school } = await fly((game) => addSea(game, level, { waves, current: new Vec3(5, 0, 0) }));
  const heights = states.map((it) => it.position.y);
  expect(Math.min(...heights)).toBeGreaterThan(level + 0.5 + 0.6);
  expect(Math.max(...heights)).toBeLessThan(10);
  const still = await fly((game) => addSea(game, level, { waves }));
  expect(positionsOf(school)[0]).toEqual(positionsOf(still.school)[0]);
});

test('they keep over a pool that is off to one side, but not over one outside their volume', async () => {
  const lowest = async (x) => {
    const addPool = (game) =>
      game.attach(game.add('pool', { position: [x, 0, 0], collision: box(5, 3, 5) }), WaterVolume);
    return Math.min(...(await fly(addPool)).states.map((it) => it.position.y));
  };
  expect(await lowest(30)).toBeGreaterThan(3);
  expect(await lowest(60)).toBeLessThan(0);
});

test('fish that become gulls are in the air at once, and back', async () => {
  const { game, school } = await fly((it) => addSea(it, 0), { species: 'grouper' });
  for (const [species, side] of [
    ['gull', 1],
    ['grouper', -1],
  ]) {
    school.species = species;
    expect(positionsOf(school).filter((it) => it.y * side < 0)).toEqual([]);
    game.step();
  }
});

test('a volume of gulls that is all under water gets one warning', async () => {
  await fly((game) => addSea(game, 30), { count: 1 });
  expect(takeWarnings()).toEqual([expect.stringMatching(/collision is wholly under water.*Move it/)]);
});
