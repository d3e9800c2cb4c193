import { Vec3 } from 'playcanvas';
import { TwistZone } from 'playcanvas-fathom';
import { Random } from '../../src/math/random.ts';
import { addExplorer, addWalker, createWalker, highest } from '../character/walker/support.mjs';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addZone, playUntilLanded, push } from './support.mjs';

const PAD = [1, 0.1, 1];

describe('a pad with a landing', () => {
  test('lands the walker there from any entry, with the stick held, above or below, at any frame rate', async () => {
    const random = new Random(1);
    for (let i = 0; i < 16; i++) {
      const properties = {
        runSpeed: random.range(2, 20),
        sprintSpeed: 20,
        jumping: { gravity: random.range(10, 40) },
      };
      const position = [random.range(-0.9, 0.9), 0, 3];
      const { game, walker } = await createWalker({ floor: false, position, properties, ammo: i % 4 === 0 });
      const goal = [random.range(-30, 30), random.range(-80, 20), random.range(-40, -20)];
      game.box('Floor', [0, -0.5, 1], [1.2, 0.5, 3]);
      game.box('Island', [goal[0], goal[1] - 0.1, goal[2]], [0.5, 0.1, 0.5]);
      const { heard } = addZone(game, [0, 0, 0], PAD, { landing: goal, height: random.range(2, 10) });
      game.step();
      walker.setInput({ y: 1, jump: false });
      const at = playUntilLanded(game, walker, [30, 60, 144][i % 3]);
      expect(at.distance(new Vec3(goal))).toBeLessThan(0.1);
      expect(heard).toEqual(['enter Walker', 'launch Walker', 'leave Walker']);
      game.destroy();
    }
  });

  test.each([
    ['a marker in the air', (game) => game.add('Mark', { position: [0, 3, -20] }), 0],
    ['the platform itself', (game) => game.box('Platform', [0, 1, -20], [1, 1, 1]), 2],
  ])('takes %s for the ground there', async (_, addLanding, top) => {
    const { game, walker, play } = await createWalker();
    play({}, 0.1);
    addZone(game, [0, 0, 0], PAD, { landing: addLanding(game) });
    expect(playUntilLanded(game, walker).distance(new Vec3(0, top, -20))).toBeLessThan(0.03);
  });

  test.each([30, 144])('lands a walker with root motion at %i Hz', async (hz) => {
    const stage = await createWalker();
    await addExplorer(stage);
    stage.play({}, 0.1);
    addZone(stage.game, [0, 0, -5], PAD, { landing: [12, 0, -9] });
    stage.walker.setInput({ y: 1, sprint: true });
    expect(playUntilLanded(stage.game, stage.walker, hz).distance(new Vec3(12, 0, -9))).toBeLessThan(0.2);
  });

  test('aims along a twisted up', async () => {
    const game = await createGame();
    game.box('Wall', [0.5, 0, 0], [0.5, 50, 50]);
    const room = game.add('Room', { rotation: [0, 0, 90], collision: { halfExtents: new Vec3(50, 50, 50) } });
    game.attach(room, TwistZone);
    const { walker, play } = addWalker(game, { position: [-1, 0, 0] });
    play({}, 1);
    addZone(game, [0, 0, 0], [1, 2, 2], { landing: [0, 14, -9] });
    expect(playUntilLanded(game, walker).distance(new Vec3(0, 14, -9))).toBeLessThan(0.03);
  });

  test('aims from a moving platform, and through an origin shift', async () => {
    const { game, walker, entity, play } = await createWalker({ position: [0, 1, 0] });
    const lift = game.box('Lift', [0, 0.5, 0], [2, 0.5, 2], { type: 'kinematic' });
    play({}, 0.5, { before: (_, dt) => lift.translate(4 * dt, dt, 0) });
    const { zone } = addZone(game, entity.getPosition().toArray(), PAD, { landing: [0, 0, -20] });
    play({}, 0.3, { before: (_, dt) => lift.translate(4 * dt, dt, 0) });
    for (const it of game.app.root.children) it.translate(500, 0, 0);
    expect(playUntilLanded(game, walker).distance(zone.landing.getPosition())).toBeLessThan(0.03);
  });

  test.each([
    ['a wall', ({ game }) => game.box('Wall', [0, 10, -5.5], [20, 10, 0.05]), {}],
    ['an air jump', () => {}, { jump: true }],
    ['a dash', () => {}, { dash: true }],
  ])('gives the stick back after %s', async (_, build, press) => {
    const stage = await createWalker({ properties: { jumping: { airJumps: 1 } } });
    build(stage);
    addZone(stage.game, [0, 0, 0], PAD, { landing: [0, 0, -20], height: 12 });
    stage.play({}, 0.6);
    stage.play(press, 0.3);
    stage.play({ x: 1 }, 0.6);
    expect(stage.walker.grounded).toBe(false);
    expect(stage.at().x).toBeGreaterThan(1);
  });

  test('is never skipped, however thin it is and fast the walker', async () => {
    const { game, walker, play } = await createWalker();
    play({}, 0.1);
    addZone(game, [7.3, 1.5, 0], [0.005, 0.005, 1], { landing: [0, 0, -10] });
    walker.addImpulse(new Vec3(300, 0, 0));
    expect(playUntilLanded(game, walker, 30).distance(new Vec3(0, 0, -10))).toBeLessThan(0.03);
  });
});

describe('a pad with nothing set', () => {
  test('throws the walker up by its height, again and again, whatever the jump button does', async () => {
    const { game, play } = await createWalker();
    const { heard } = addZone(game, [0, 0, 0], [1, 5, 1]);
    expect(highest(play({ jump: true }, 0.1).concat(play({}, 1)))).toBeCloseTo(4, 0);
    expect(highest(play({}, 2))).toBeCloseTo(4, 1);
    expect(heard).toEqual(['enter Walker', 'launch Walker', 'launch Walker', 'launch Walker']);
  });

  test('keeps the run, and lets the player steer', async () => {
    const { game, play, at, walker } = await createWalker();
    addZone(game, [0, 0, -4], PAD);
    play({ y: 1 }, 1);
    expect(walker.grounded).toBe(false);
    expect(walker.velocity.z).toBeCloseTo(-4.5, 2);
    play({ x: 1 }, 0.7);
    expect(at().x).toBeGreaterThan(1);
  });

  test.each([
    [45, 8],
    [90, 3.46],
  ])('tilted by %i degrees, sends the walker %f m', async (degrees, metres) => {
    const { game, play, at } = await createWalker();
    addZone(game, [0, 0, 0], [0.2, 0.2, 0.2], { rotation: [-degrees, 0, 0] });
    play({}, 2);
    expect(Math.abs(at().z + metres)).toBeLessThan(0.2);
  });

  test('does not catch a walker that teleports across it', async () => {
    const { game, play, entity } = await createWalker();
    const { heard } = addZone(game, [3, 0, 0], PAD);
    play({}, 0.1);
    entity.setPosition(6, 0, 0);
    play({}, 0.1);
    expect(heard).toEqual([]);
  });
});

describe('a push', () => {
  test('is a wind that carries the walker, can be walked against, and stops at a wall', async () => {
    const { game, play, walker, at } = await createWalker();
    game.box('Wall', [12, 2, 0], [0.05, 2, 20]);
    const { zone } = addZone(game, [0, 2, 0], [30, 2, 30], push([2, 0, 0], 3));
    play({}, 2);
    expect(walker.velocity.x).toBeCloseTo(3, 1);
    expect(highest(play({ jump: true, x: -1 }, 1.5))).toBeCloseTo(1.2, 1);
    expect(walker.velocity.x).toBeCloseTo(-1.5, 1);
    play({}, 4);
    expect(at().x).toBeCloseTo(11.65, 1);
    expect(walker.velocity.length()).toBeLessThan(0.01);
    zone.direction = new Vec3(-1, 0, 0);
    play({}, 1);
    zone.enabled = false;
    play({}, 2);
    expect(walker.velocity.length()).toBe(0);
  });

  test.each([
    [1, 1],
    [6, 1],
    [6, 4],
    [15, 0.5],
    [30, 1],
  ])(
    'is an updraught of %i m/s, fading over %f m, on which the walker comes to rest',
    async (speed, blendDistance) => {
      const { game, play, walker, fired } = await createWalker();
      addZone(game, [0, 3, 0], [2, 3, 2], push([0, 1, 0], speed, { blendDistance }));
      play({}, 9);
      const heights = play({}, 1).map((it) => it.y);
      expect(Math.min(...heights)).toBeGreaterThan(5.9);
      expect(Math.max(...heights)).toBeLessThan(6 + blendDistance);
      expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(0.01);
      expect(walker.velocity.length()).toBeLessThan(0.02);
      play({ x: 1 }, 4);
      expect([fired('fall').length, fired('land').length]).toEqual([0, 1]);
    },
  );

  test('carries a walker with root motion alike at 30 and 144 Hz', async () => {
    const ends = [];
    for (const hz of [30, 144]) {
      const stage = await createWalker();
      await addExplorer(stage);
      stage.play({}, 0.5);
      addZone(stage.game, [0, 2, 0], [30, 2, 30], push([1, 0, 0], 3));
      ends.push(stage.play({ y: 1 }, 3, { hz }).at(-1));
    }
    expect(ends[0].x).toBeGreaterThan(8);
    expect(ends[0].distance(ends[1])).toBeLessThan(0.02);
  });

  test('lifts nobody when it is a wind that is a little off the level', async () => {
    const { game, play } = await createWalker();
    addZone(game, [0, 0, 0], [50, 20, 50], push([1, 0.15, 0], 10));
    expect(highest(play({}, 2))).toBeLessThan(0.01);
  });
});

test('30 and 144 Hz agree along a course of wind, pads and an updraught', async () => {
  const paths = [];
  for (const hz of [30, 144]) {
    const { game, play } = await createWalker();
    addZone(game, [0, 1, -4], [5, 2, 1], push([1, 0, 0], 2));
    addZone(game, [0, 0, -9], [5, 0.1, 0.5]);
    addZone(game, [0, 2, -17], [5, 2, 1], push([0, 1, 0], 6));
    const { heard } = addZone(game, [0, 0, -27], [5, 0.1, 0.5], { landing: [20, 0, -40] });
    paths.push(play({ y: 1 }, 9, { hz }).filter((_, i) => (i + 1) % (hz / 6) === 0));
    expect(heard).toContain('launch Walker');
  }
  expect(Math.max(...paths[0].map((it, i) => it.distance(paths[1][i])))).toBeLessThan(0.02);
});

test('no mix of zones takes a walker out of a room with thin walls', async () => {
  const random = new Random(2);
  const within = (...half) => half.map((it) => random.range(-it, it));
  for (let i = 0; i < 12; i++) {
    const { game, play } = await createWalker({ floor: false });
    for (const side of [-4, 4]) {
      game.box('Wall', [side, 0, 0], [0.02, 5, 5]);
      game.box('Wall', [0, side, 0], [5, 0.02, 5]);
      game.box('Wall', [0, 0, side], [5, 5, 0.02]);
    }
    for (let j = 0; j < 3; j++) {
      addZone(game, within(4, 4, 4), [2, 2, 2], push(within(1, 1, 1), random.range(1, 100)));
      addZone(game, within(4, 4, 4), [1, 1, 1], { landing: within(90, 90, 90) });
      addZone(game, within(4, 4, 4), [1, 1, 1], { rotation: within(180, 180, 180), height: 200 });
    }
    for (const { x, y, z } of play({ x: random.range(-1, 1), y: 1 }, 5, { hz: i % 2 ? 30 : 144 }))
      expect(Math.max(Math.abs(x) + 0.3, Math.abs(z) + 0.3, Math.abs(y + 0.9) + 0.9)).toBeLessThan(3.99);
    game.destroy();
  }
});

describe('the script', () => {
  test('leaves alone what it is told to', async () => {
    const { game, play } = await createWalker();
    const { heard } = addZone(game, [0, 0, 0], PAD, { affects: { characters: false } });
    expect(highest(play({}, 0.5))).toBeLessThan(0.01);
    expect(heard).toEqual([]);
  });

  test('is cloned with its landing', async () => {
    const { game, walker } = await createWalker();
    const { entity, zone } = addZone(game, [50, 0, 0], PAD, { landing: [0, 0, -9] });
    zone.landing.reparent(entity);
    const copy = entity.clone();
    copy.setPosition(0, 0, 0);
    game.app.root.addChild(copy);
    expect(playUntilLanded(game, walker).distance(new Vec3(0, 0, -9))).toBeLessThan(0.03);
  });

  test('may be destroyed by its listener, and the launch goes on', async () => {
    const { game, walker, play } = await createWalker();
    play({}, 0.1);
    const { zone, entity, heard } = addZone(game, [0, 0, 0], PAD, { landing: [9, 0, 0] });
    zone.on('launch', () => entity.destroy());
    expect(playUntilLanded(game, walker).x).toBeCloseTo(9, 1);
    expect(heard).toEqual(['enter Walker', 'launch Walker', 'leave Walker']);
  });

  test('says that a destroyed visitor has left, and nothing while paused', async () => {
    const { game, play, entity } = await createWalker();
    const { heard } = addZone(game, [0, 0, 0], PAD, push([1, 0, 0], 0));
    play({}, 0.1);
    for (let i = 0; i < 5; i++) game.step(0);
    expect(heard).toEqual(['enter Walker']);
    entity.destroy();
    game.run(0.1);
    expect(heard).toEqual(['enter Walker', 'leave Walker']);
  });

  test.each([
    [/direction is zero/, ({ zone }) => (zone.direction = new Vec3())],
    [/landing is the zone itself/, ({ zone, entity }) => (zone.landing = entity)],
    [
      /landing is not within/,
      ({ zone }, game) => (zone.landing = game.add('Far', { position: [1e5, 0, 0] })),
    ],
  ])('warns once that %s, and launches straight up', async (warning, spoil) => {
    const { game, play } = await createWalker();
    spoil(addZone(game, [0, 0, 0], PAD), game);
    expect(highest(play({}, 1))).toBeCloseTo(4, 1);
    expect(takeWarnings()).toEqual([expect.stringMatching(warning)]);
  });
});
