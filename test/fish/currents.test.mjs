import { Vec3 } from 'playcanvas';
import { ForceZone, WaterVolume } from 'playcanvas-fathom';
import { Fish } from '../../src/fish/layout.ts';
import { createGame } from '../support/game.mjs';
import { mean } from '../support/numbers.mjs';
import { addSchool, box, centreOf, nearestDistances, positionsOf, vectorsOf } from './support.mjs';

const headingOf = (school) => centreOf(vectorsOf(school.runtime.boids, Fish.HeadingX));

async function inSea(current, properties = {}, { collision = box(14, 5, 10), level = 10 } = {}) {
  const game = await createGame();
  const sea = game.add('sea', { position: [0, level, 0] });
  const water = game.attach(sea, WaterVolume, { current: new Vec3(current) });
  const school = addSchool(game, { count: 100, lod: false, ...properties }, { collision });
  game.step();
  return { game, school, water };
}

describe('in a current', () => {
  test('fish are carried at its speed until they turn', async () => {
    const moves = [];
    for (const speed of [0, 0.8]) {
      const { game, school, water } = await inSea([0, 0, 0]);
      game.run(2);
      water.current = new Vec3(0, 0, speed);
      game.run(0.15);
      moves.push(centreOf(positionsOf(school)).z);
    }
    expect((moves[1] - moves[0]) / 0.15).toBeGreaterThan(0.6);
  });

  test.each([1, 2, 3])('they face it, keep their spacing and live downstream, with seed %d', async (seed) => {
    const { game, school, water } = await inSea([0.8, 0, 0], { seed });
    game.run(70);
    expect(headingOf(school).x).toBeLessThan(-0.8);
    expect(centreOf(positionsOf(school)).x).toBeGreaterThan(0);
    expect(mean(nearestDistances(positionsOf(school)))).toBeGreaterThan(school.fishLength);
    water.current = new Vec3(0, 0, -0.8);
    game.run(4);
    expect(headingOf(school).z).toBeGreaterThan(0.8);
  });

  test.each([
    ['the end of their volume', 14],
    ['a wall', 8],
  ])('one too strong for them leaves a school, not a sheet, before %s', async (_, end) => {
    const { game, school } = await inSea([8, 0, 0], { count: 300, flocking: { swirl: 1 } });
    if (end < 14) game.box('wall', [end, 0, 0], [0.02, 9, 20]);
    game.run(15);
    const positions = positionsOf(school);
    const places = positions.map((it) => it.x).sort((a, b) => a - b);
    expect(places[0]).toBeGreaterThan(end - 4);
    expect(places[299]).toBeLessThan(end);
    expect(places[270] - places[30]).toBeGreaterThan(1.5 * school.fishLength);
    expect(mean(nearestDistances(positions))).toBeGreaterThan(0.9 * school.fishLength);
    expect(headingOf(school).x).toBeLessThan(-0.8);
  });

  test.each([[[3, 2, 1]], [[-30, 30, 0]], [[0, -6, 0]], [[1e30, 0, 0]]])(
    'of %j, no fish enters a rock or leaves the volume or the water',
    async (current) => {
      const collision = { type: 'sphere', radius: 6 };
      const { game, school } = await inSea(current, {}, { collision, level: 2 });
      const rock = new Vec3(3, 0, 1);
      game.solid('rock', { type: 'sphere', radius: 1.5 }, { position: rock.toArray() });
      game.run(0.1);
      let strays = 0;
      const isSafe = (it) => it.length() <= 6 && it.y < 1.8 && it.distance(rock) > 1.5;
      game.run(8, {
        hz: 20,
        after: () => (strays += positionsOf(school).filter((it) => !isSafe(it)).length),
      });
      expect(strays).toBe(0);
    },
  );

  test('only the fish in a local one feel it', async () => {
    const { game, school } = await inSea([0, 0, 0], { maxFlockSize: 1 });
    const stream = game.add('stream', { position: [0, 0, 10], collision: box(30, 8, 10) });
    game.attach(stream, WaterVolume, { current: new Vec3(1, 0, 0) });
    game.run(5);
    const headings = vectorsOf(school.runtime.boids, Fish.HeadingX);
    const positions = positionsOf(school);
    const facing = (side) => mean(headings.filter((_, i) => positions[i].z * side > 2).map((it) => it.x));
    expect(facing(1)).toBeLessThan(-0.8);
    expect(Math.abs(facing(-1))).toBeLessThan(0.4);
  });

  test("they swim the same in a force zone's as in the water's, and at any frame rate", async () => {
    const sea = await inSea([1, 0, 0], { count: 20 });
    const { game, school } = await inSea([0, 0, 0], { count: 20 });
    game.attach(game.add('zone', { collision: box(50, 50, 50) }), ForceZone, {
      mode: 'push',
      direction: Vec3.RIGHT,
      speed: 1,
    });
    sea.game.run(4, { hz: 144 });
    game.run(4, { hz: 30 });
    expect(centreOf(positionsOf(school)).distance(centreOf(positionsOf(sea.school)))).toBeLessThan(0.1);
  });
});

describe('a bait ball', () => {
  test.each([
    [60, 0],
    [1000, 0],
    [300, 0.3],
    [300, 1],
  ])("of %d keeps to its volume's centre in a current of %d", async (count, speed) => {
    const { game, school } = await inSea([speed, 0, 0], { count, flocking: { swirl: 1 } });
    let furthest = 0;
    game.run(40, {
      hz: 4,
      after: () => (furthest = Math.max(furthest, centreOf(positionsOf(school)).length())),
    });
    expect(furthest).toBeLessThan(speed > 0 ? 1.5 : 0.75);
  });

  test('gathers there from wherever it was roaming, follows its entity, and re-forms after a scare', async () => {
    const { game, school } = await inSea([0, 0, 0], { count: 200 });
    const offset = () => centreOf(positionsOf(school)).distance(school.entity.getPosition());
    game.run(5);
    school.flocking.swirl = 1;
    game.run(40);
    expect(offset()).toBeLessThan(0.75);
    game.run(10, { before: (time) => school.entity.setPosition(0.4 * time, 0, 0) });
    school.scare(school.entity.getPosition(), 6, 1);
    game.run(25);
    expect(offset()).toBeLessThan(0.75);
  });

  test('of several flocks keeps each where it began', async () => {
    const { game, school } = await inSea([0, 0, 0], { count: 120, maxFlockSize: 60, flocking: { swirl: 1 } });
    const centres = () => [0, 60].map((first) => centreOf(positionsOf(school).slice(first, first + 60)));
    const before = centres();
    game.run(40);
    centres().forEach((it, flock) => expect(it.distance(before[flock])).toBeLessThan(1));
  });
});
