// What a force zone does to divers, fish and dynamic bodies.
import { Vec3 } from 'playcanvas';
import { DiverController, FishSchool, WaterVolume } from 'playcanvas-fathom';
import { createGame } from '../support/game.mjs';
import { addZone, playUntilLanded, push } from './support.mjs';

describe('a diver', () => {
  async function createDiver(position, surface) {
    const game = await createGame();
    game.box('Floor', [0, -0.5, 0], [200, 0.5, 200]);
    game.attach(game.add('Sea', { position: [0, surface, 0] }), WaterVolume);
    const entity = game.add('Diver', { position });
    const diver = game.attach(entity, DiverController);
    game.run(1);
    return { game, diver, entity };
  }

  test('goes with a current, alike at 30 and 144 Hz', async () => {
    const ends = [];
    for (const hz of [30, 144]) {
      const { game, diver, entity } = await createDiver([0, 10, 0], 30);
      addZone(game, [0, 10, 0], [30, 5, 5], push([1, 0, 0], 3));
      game.run(5, { hz });
      expect(diver.velocity.x).toBeCloseTo(3, 1);
      ends.push(entity.getPosition().clone());
    }
    expect(ends[0].distance(ends[1])).toBeLessThan(0.02);
  });

  test('glides to a landing under water', async () => {
    const { game, entity } = await createDiver([0, 10, 0], 30);
    addZone(game, [0, 10, 0], [1, 1, 1], { landing: [8, 14, -5] });
    game.run(6);
    expect(entity.getPosition().distance(new Vec3(8, 14, -5))).toBeLessThan(0.2);
  });

  test.each([
    ['the shore', [0, 1, 0], -5, 0],
    ['the surface', [0, 5, 0], 5, 8],
  ])('is thrown from %s to a landing', async (_, start, surface, top) => {
    const { game, diver } = await createDiver(start, surface);
    game.box('Rock', [15, top - 0.5, 0], [1, 0.5, 1]);
    addZone(game, [0, Math.max(0, surface), 0], [1, 0.1, 1], { landing: [15, top, 0] });
    const { x, y, z } = playUntilLanded(game, diver);
    expect(Math.hypot(x - 15, z)).toBeLessThan(0.2);
    expect(y).toBeGreaterThan(top);
  });

  test.each([
    ['the shore', [0, 1, 0], -5],
    ['the surface', [0, 3, 0], 3],
  ])('hovers on an updraught from %s', async (_, start, surface) => {
    const { game, entity } = await createDiver(start, surface);
    addZone(game, [0, 4, 0], [2, 4, 2], push([0, 1, 0], 6));
    game.run(6);
    const { y } = entity.getPosition();
    game.run(1, { after: () => expect(entity.getPosition().y).toBeCloseTo(y, 2) });
    expect(y).toBeGreaterThan(8);
  });
});

describe('fish', () => {
  async function swim(properties, build = () => {}) {
    const game = await createGame();
    const tank = game.add('School', { collision: { halfExtents: new Vec3(20, 4, 4) } });
    const school = game.attach(tank, FishSchool, { count: 60 });
    build(game);
    const places = () => Array.from({ length: 60 }, (_, i) => school.getPosition(i, new Vec3()));
    game.step();
    const before = places();
    if (properties) addZone(game, [0, 0, 0], [40, 9, 9], properties);
    game.run(8);
    return { before, after: places() };
  }

  test.each([
    ['a current', push([1, 0, 0], 12)],
    ['a pad', { direction: Vec3.RIGHT, height: 8 }],
  ])('are swept by %s to the end of their volume, and no further', async (_, properties) => {
    const { after } = await swim(properties);
    expect(Math.min(...after.map((it) => it.x))).toBeGreaterThan(18);
    expect(Math.max(...after.map((it) => it.x))).toBeLessThan(20);
  });

  test('are never swept through a thin wall', async () => {
    const { before, after } = await swim(push([1, 0, 0], 40), (game) =>
      game.box('Wall', [15, 0, 0], [0.02, 9, 9]),
    );
    expect(before.filter((it) => it.x < 14).length).toBeGreaterThan(20);
    expect(after.map((it) => it.x < 15)).toEqual(before.map((it) => it.x < 15));
  });

  test('swim as ever in a zone that does not affect them', async () => {
    expect(await swim(push([1, 0, 0], 12, { affects: { fish: false } }))).toEqual(await swim(null));
  });
});

describe('a dynamic body', () => {
  async function createCrate(position, rigidbody = {}) {
    const game = await createGame({ ammo: true });
    game.box('Floor', [0, -0.5, 0], [200, 0.5, 200]);
    const collision = { halfExtents: new Vec3(0.4, 0.4, 0.4) };
    const crate = game.add('Crate', { position, collision, rigidbody: { type: 'dynamic', ...rigidbody } });
    return { game, crate };
  }

  test.each([
    [30, {}],
    [144, {}],
    [60, { mass: 500, linearDamping: 0.4 }],
  ])('that drops on a pad at %i Hz, with %j, comes down on the landing', async (hz, rigidbody) => {
    const { game, crate } = await createCrate([0.5, 6, 0], rigidbody);
    const { heard } = addZone(game, [0, 2, 0], [1, 0.01, 1], { landing: [14, 0, -6] });
    let down = null;
    const last = new Vec3();
    game.run(5, {
      hz,
      after() {
        const now = crate.getPosition();
        // Where its last line of flight meets the floor.
        if (!down && now.x > 5 && now.y < 0.8)
          down = new Vec3().lerp(last, now, (last.y - 0.4) / (last.y - now.y));
        last.copy(now);
      },
    });
    expect(down.distance(new Vec3(14, 0.4, -6))).toBeLessThan(0.2);
    expect(heard).toEqual(['enter Crate', 'launch Crate', 'leave Crate']);
  });

  test.each([30, 144])('wakes, and comes to rest on an updraught at %i Hz', async (hz) => {
    const { game, crate } = await createCrate([0, 0.4, 0]);
    game.run(3);
    addZone(game, [0, 3, 0], [2, 3, 2], push([0, 1, 0], 6));
    game.run(8, { hz });
    const { y } = crate.getPosition();
    game.run(3, { hz, after: () => expect(Math.abs(crate.getPosition().y - y)).toBeLessThan(0.02) });
    expect(y).toBeGreaterThan(6.4);
  });

  test('is blown along, unless the zone leaves bodies alone', async () => {
    const { game, crate } = await createCrate([0, 0.4, 0]);
    const { zone } = addZone(game, [0, 2, 0], [50, 2, 5], push([1, 0, 0], 6, { affects: { bodies: false } }));
    game.run(1);
    expect(crate.getPosition().x).toBeCloseTo(0, 2);
    zone.affects.bodies = true;
    game.run(3);
    expect(crate.rigidbody.linearVelocity.x).toBeGreaterThan(4);
    expect(crate.rigidbody.linearVelocity.x).toBeLessThan(6.01);
  });
});
