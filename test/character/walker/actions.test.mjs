// What an action game asks of a walker: impulses, moves, dashes, air jumps, crouches and errands.
import { Vec3 } from 'playcanvas';
import { DiverController, OrbitCamera } from 'playcanvas-fathom';
import { changes, largest } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { addExplorer, addRamp, addStairs, addWalker, createWalker, highest, level } from './support.mjs';

const GRAVITY = 24;

async function createStanding({ rigged, ...options } = {}) {
  const stage = await createWalker(options);
  const model = rigged ? await addExplorer(stage) : null;
  const heard = [];
  for (const name of ['hit', 'dash', 'airjump', 'crouch', 'stand'])
    stage.walker.on(name, (...values) => heard.push([name, ...values]));
  stage.play({}, 0.5);
  return { ...stage, model, heard: (name) => heard.filter(([it]) => it === name).map((it) => it.slice(1)) };
}

describe.each([false, true])('with root motion: %s', (rigged) => {
  test.each([
    [10, 0.5],
    [100, 0.5],
    [10, 2],
  ])('a sideways impulse of %i m/s dies away in %f s', async (speed, knockbackTime) => {
    const { walker, play, at } = await createStanding({ rigged, properties: { motion: { knockbackTime } } });
    walker.addImpulse(new Vec3(speed, 0, 0));
    play({}, knockbackTime / 2);
    expect(walker.velocity.x / speed).toBeCloseTo(0.5, 1);
    play({}, knockbackTime / 2 + 0.05);
    expect(walker.velocity.length()).toBe(0);
    expect(at().x).toBeCloseTo((speed * knockbackTime) / 2, 2);
    expect(walker.grounded).toBe(true);
  });

  test('a dash covers its distance in its time, the way of the stick or else ahead', async () => {
    const { play, at, heard, walker } = await createStanding({ rigged });
    play({ dash: true }, 0.1);
    expect(walker.dashing).toBe(true);
    play({}, 1);
    expect(at().toArray()).toEqual([0, 0, -4].map((it) => expect.closeTo(it, 1)));
    play({ x: 1, dash: true }, 0.2);
    play({}, 1);
    expect(at().x).toBeGreaterThan(3.99);
    expect(at().x).toBeLessThan(4.5);
    expect(heard('dash')).toHaveLength(2);
  });

  test('a crouched walker goes at the speed of a crouch, even with sprint held', async () => {
    const { play, at } = await createStanding({ rigged });
    play({ y: 1, crouch: true, sprint: true }, 1);
    const { z } = at();
    play({ y: 1, crouch: true, sprint: true }, 2);
    expect((z - at().z) / 2).toBeCloseTo(2, 1);
  });

  test('moveTo arrives, and stays there', async () => {
    const { walker, play, at } = await createStanding({ rigged });
    const arrival = walker.moveTo(new Vec3(5, 0, 6));
    play({ y: 1, jump: true }, 1);
    play({}, 3);
    await expect(arrival).resolves.toBe(true);
    expect(at().distance(new Vec3(5, 0, 6))).toBeLessThan(0.1);
  });

  test('30 and 144 Hz agree through impulses, dashes and crouches', async () => {
    const ends = [];
    for (const hz of [30, 144]) {
      const { game, walker, play, at } = await createStanding({ rigged });
      addStairs(game, { rise: 0.18, tread: 0.3, count: 8, z: -6 });
      game.box('Wall', [6, 3, 0], [0.2, 3, 60], { rotation: [0, 10, 0] });
      const path = [];
      for (const [input, impulse] of [
        [{}, [30, 0, -30]],
        [{ y: 1, crouch: true }],
        [{ x: -1, dash: true }],
        [{ y: -1 }, [0, 9, 4]],
        [{ y: 1 }],
        [{ y: 1, dash: true }, [-8, 0, 0]],
        [{}],
      ]) {
        if (impulse) walker.addImpulse(new Vec3(impulse));
        play(input, 1, { hz });
        path.push(at());
      }
      ends.push(path);
    }
    expect(largest(ends[0].map((it, i) => it.distance(ends[1][i])))).toBeLessThan(0.02);
  });
});

describe('an impulse', () => {
  test('upward leaves the ground, and letting go of jump does not cut it short', async () => {
    const { walker, play, fired } = await createStanding();
    play({ jump: true }, 1 / 60);
    const speed = walker.velocity.y + 12;
    walker.addImpulse(new Vec3(0, 12, 0));
    expect(highest(play({}, 3))).toBeCloseTo(0.12 + speed ** 2 / (2 * GRAVITY), 1);
    walker.addImpulse(new Vec3(0, 12, 0));
    play({}, 1 / 60);
    expect(highest(play({ jump: true }, 0.9))).toBeCloseTo(3, 1);
    expect(fired('fall')).toEqual([]);
  });

  test('slides along a wall, and fires one hit with the wall, its normal and the speed', async () => {
    const { game, walker, play, at, heard } = await createStanding({
      properties: { motion: { knockbackTime: 2 } },
    });
    const wall = game.box('Wall', [1.5, 2, 0], [0.5, 2, 80]);
    walker.addImpulse(new Vec3(20, 0, -10));
    play({}, 2.5);
    expect([at().x, at().z]).toEqual([expect.closeTo(0.69, 1), expect.closeTo(-10, 1)]);
    const [[entity, normal, speed], ...more] = heard('hit');
    expect([entity === wall, normal.x, more]).toEqual([true, expect.closeTo(-1), []]);
    expect(speed).toBeCloseTo(19.6, 0);
  });

  test('takes the walker up stairs, with no hit', async () => {
    const { game, walker, play, at, heard } = await createStanding();
    addStairs(game, { rise: 0.2, tread: 0.3, count: 10 });
    walker.addImpulse(new Vec3(0, 0, -40));
    play({}, 1);
    expect(at().y).toBeCloseTo(2, 1);
    expect(heard('hit')).toEqual([]);
  });

  test('is kept by a walker that was just put somewhere, or is yet to start', async () => {
    const { walker, entity, play, at } = await createWalker();
    walker.addImpulse(new Vec3(8, 0, 0));
    play({}, 1);
    expect(at().x).toBeCloseTo(2, 1);
    entity.setPosition(50, 0, 0);
    walker.addImpulse(new Vec3(0, 12, 0));
    expect(highest(play({}, 1))).toBeCloseTo(3, 1);
  });

  test('reaches the walker through the diver of the same entity', async () => {
    const { game, entity, play } = await createStanding();
    const diver = game.attach(entity, DiverController);
    play({}, 0.2);
    diver.addImpulse(new Vec3(0, 12, 0));
    expect(highest(play({}, 1))).toBeCloseTo(3, 1);
  });

  test.each([[new Vec3(NaN, 0, 0)], [new Vec3(0, 1e4, 0)], [[0, 5, 0]], [undefined]])(
    'of %j is refused',
    async (bad) => {
      const { walker, play, at } = await createStanding();
      walker.addImpulse(bad);
      expect(walker.move(bad)).toBeNull();
      play({}, 0.3);
      expect(at().length()).toBeLessThan(1e-3);
      expect(takeWarnings()).toEqual([
        expect.stringContaining('addImpulse()'),
        expect.stringContaining('move()'),
      ]);
    },
  );
});

describe('hit', () => {
  test.each([
    ['at the gait speeds', {}],
    ['with root motion', { rigged: true }],
    ['with no acceleration', { properties: { motion: { accelerationTime: 0 } } }],
  ])('fires once for a walker that runs into a wall and keeps pushing, %s', async (_, options) => {
    const { game, play, heard } = await createStanding(options);
    game.box('Wall', [0, 2, -4], [9, 2, 0.5]);
    play({ y: 1 }, 3);
    expect(heard('hit').map(([, , speed]) => speed)).toEqual([expect.closeTo(4.5, 0)]);
  });

  test('fires for a head against a ceiling, and not for slopes, stairs or landings', async () => {
    const { game, play, heard, entity } = await createStanding();
    addRamp(game, 35, { length: 4 });
    addStairs(game, { rise: 0.3, tread: 0.3, count: 5, z: -10 });
    play({ y: 1, sprint: true }, 3);
    play({ jump: true }, 1);
    expect(heard('hit')).toEqual([]);
    entity.setPosition(0, 0, 20);
    game.box('Ceiling', [0, 2.7, 20], [3, 0.3, 3]);
    play({}, 0.2);
    play({ jump: true }, 1);
    expect(heard('hit').map(([it, normal]) => [it.name, normal.y])).toEqual([
      ['Ceiling', expect.closeTo(-1)],
    ]);
  });
});

describe('move', () => {
  test('goes all the way at once over stairs, and keeps the velocity', async () => {
    const { game, walker, at, play } = await createStanding();
    addStairs(game, { rise: 0.2, tread: 0.3, count: 5 });
    play({ x: 1 }, 0.5);
    const { x } = at();
    expect(walker.move(new Vec3(0, 0, -6))).toBeNull();
    expect(at().toArray()).toEqual([x, 1, -6].map((it) => expect.closeTo(it, 0)));
    play({ x: 1 }, 0.5);
    expect(at().toArray()).toEqual([x + 2.25, 1, -6].map((it) => expect.closeTo(it, 1)));
  });

  test.each([
    ['Wall', [0, 0, -300], [0, 0, 1], 2.64],
    ['Ceiling', [0, 50, 0], [0, -1, 0], 2.18],
    ['Floor', [0, -50, 0], [0, 1, 0], 0],
  ])(
    'reports the %s that stops it, though that was only just made',
    async (name, offset, normal, distance) => {
      const { game, walker, at, play, heard, target } = await createStanding();
      game.box('Wall', [0, 2, -3], [9, 2, 0.05]);
      game.box('Ceiling', [0, 4.05, 0], [9, 0.05, 9]);
      const hit = walker.move(new Vec3(offset));
      expect([hit.entity.name, ...hit.normal.toArray()]).toEqual([
        name,
        ...normal.map((it) => expect.closeTo(it)),
      ]);
      expect([hit.distance, at().length()]).toEqual([
        expect.closeTo(distance, 1),
        expect.closeTo(distance, 1),
      ]);
      play({}, 0.1);
      expect([heard('hit'), target().teleports]).toEqual([[], 0]);
    },
  );

  test('made in every frame, it is the same at any frame rate, and rides a platform', async () => {
    for (const hz of [30, 144]) {
      const { game, walker, play, at } = await createWalker({ floor: false });
      const platform = game.box('Platform', [0, -0.5, 0], [20, 0.5, 20], { type: 'kinematic' });
      play({}, 0.5);
      const before = () => {
        platform.translate(0, 0, 2 / hz);
        walker.move(new Vec3(3 / hz, 0, 0));
      };
      play({}, 2, { hz, before });
      expect([at().x, at().z]).toEqual([expect.closeTo(6, 2), expect.closeTo(4, 1)]);
    }
  });
});

describe('a dash', () => {
  test('crosses a gap without sinking, and has one go in the air', async () => {
    const { play, heard, at } = await createStanding({
      properties: { jumpHeight: 8, dash: { cooldown: 0 } },
    });
    play({ jump: true }, 0.5);
    play({ jump: true, dash: true }, 1 / 60);
    const path = play({ jump: true }, 0.2);
    expect(largest(changes(path.map((it) => it.y)))).toBeLessThan(1e-6);
    play({}, 0.1);
    play({ dash: true }, 0.3);
    expect(heard('dash')).toHaveLength(1);
    play({}, 2);
    play({ dash: true }, 0.3);
    expect(at().z).toBeCloseTo(-8, 1);
  });

  test('waits for its cooldown, however the button is hammered', async () => {
    const { game, walker, heard } = await createStanding({
      properties: { dash: { time: 0.2, cooldown: 0.8 } },
    });
    let frame = 0;
    game.run(2.9, { before: () => walker.setInput({ dash: frame++ % 2 === 0 }) });
    expect(heard('dash')).toHaveLength(3);
  });

  test('stops at a thin wall, with a hit', async () => {
    const { game, play, at, heard } = await createStanding({
      properties: { dash: { distance: 50, time: 0.05 } },
    });
    game.box('Wall', [0, 2, -3], [9, 2, 0.01]);
    play({ dash: true }, 1);
    expect(at().z).toBeCloseTo(-2.68, 1);
    expect(heard('hit')).toHaveLength(1);
  });
});

describe('air jumps', () => {
  async function hammer(properties, presses) {
    const stage = await createStanding({ properties });
    const path = [];
    for (let i = 0; i < presses; i++)
      path.push(...stage.play({ jump: true }, 0.3), ...stage.play({}, 1 / 60));
    return { ...stage, top: highest([...path, ...stage.play({}, 0.3)]) };
  }

  test.each([0, 1, 2])(
    '%i of them lift the walker that many jumps higher, and landing brings them back',
    async (airJumps) => {
      const { top, heard, play } = await hammer({ jumping: { airJumps, bufferTime: 0 } }, airJumps + 2);
      expect(top).toBeCloseTo(1.2 * (airJumps + 1), 1);
      expect(heard('airjump').map(([count]) => count)).toEqual([1, 2].slice(0, airJumps));
      play({}, 1);
      for (const jump of [true, false, true]) play({ jump }, 0.15);
      expect(heard('airjump')).toHaveLength(airJumps + Math.sign(airJumps));
    },
  );

  test('come before flight', async () => {
    const properties = { jumping: { airJumps: 1 }, flight: { enabled: true } };
    expect((await hammer(properties, 2)).walker.flying).toBe(false);
    expect((await hammer(properties, 3)).walker.flying).toBe(true);
  });

  test('never slow a launch', async () => {
    const { walker, play } = await createStanding({ properties: { jumping: { airJumps: 1 } } });
    walker.addImpulse(new Vec3(0, 24, 0));
    play({}, 0.1);
    expect(highest(play({ jump: true }, 2))).toBeGreaterThan(11.9);
  });
});

describe('a crouch', () => {
  test('gets under a low ceiling, stays down there, and stands when there is room', async () => {
    const { game, walker, play, at, heard } = await createStanding();
    game.box('Ceiling', [0, 2.2, -4], [9, 1, 2]);
    play({ y: 1 }, 1);
    expect(at().z).toBeGreaterThan(-2);
    const path = [...play({ y: 1, crouch: true }, 1), ...play({}, 0.5), ...play({ jump: true }, 0.5)];
    expect([walker.crouching, at().z < -3]).toEqual([true, true]);
    expect(highest(path)).toBeLessThan(0.12);
    play({ y: 1 }, 2);
    expect([walker.crouching, at().z < -7]).toEqual([false, true]);
    expect([heard('crouch').length, heard('stand').length]).toEqual([1, 1]);
  });

  test("takes the camera's pivot down and up smoothly, and leaves the feet where they are", async () => {
    const { game, camera, walker, play } = await createStanding();
    game.attach(camera, OrbitCamera);
    play({}, 1);
    const heights = [camera.getPosition().y];
    const after = () => heights.push(camera.getPosition().y);
    walker.crouching = true;
    const path = play({}, 1.5, { after });
    expect(heights[0] - heights.at(-1)).toBeCloseTo(0.6, 1);
    walker.crouching = false;
    path.push(...play({}, 1.5, { after }));
    expect(heights.at(-1)).toBeCloseTo(heights[0], 1);
    expect(largest(changes(heights))).toBeLessThan(0.05);
    expect(largest(path.map((it) => it.length()))).toBeLessThan(1e-3);
  });

  test("keeps the explorer's head under the top of the capsule", async () => {
    const { play, model } = await createStanding({ rigged: true });
    play({ crouch: true }, 0.5);
    const heights = [];
    play({ crouch: true, y: 1 }, 2, { after: () => heights.push(model.findByName('Head').getPosition().y) });
    expect(largest(heights)).toBeLessThan(1.08 - 0.2);
  });
});

test('the explorer has a state for each move', async () => {
  const { play, model } = await createStanding({ rigged: true, properties: { jumping: { airJumps: 1 } } });
  const states = [
    { crouch: true },
    { crouch: true, y: 1 },
    { dash: true },
    {},
    { jump: true },
    {},
    { jump: true },
  ].map((input) => play(input, 0.2) && model.anim.baseLayer.activeState);
  expect(states).toEqual(['Crouch', 'CrouchWalk', 'Dash', 'Idle', 'Jump', 'Fall', 'AirJump']);
});

test("a game's own crouching parameter is left alone", async () => {
  const { play, model } = await createStanding({ rigged: true });
  model.anim.setBoolean('crouching', true);
  play({ y: 1 }, 0.5);
  expect(model.anim.baseLayer.activeState).toBe('CrouchWalk');
});

describe('moveTo', () => {
  test('goes over stairs at the speed that is asked, at any frame rate', async () => {
    const times = [];
    for (const hz of [30, 144]) {
      const { game, walker, play, at } = await createStanding();
      addStairs(game, { rise: 0.2, tread: 0.3, count: 5 });
      const arrival = walker.moveTo(new Vec3(0, 1, -9), { speed: 1.5 });
      times.push(play({}, 8, { hz }).findIndex((it) => it.z < -8.9) / hz);
      await expect(arrival).resolves.toBe(true);
      expect(at().z).toBeCloseTo(-9, 0);
    }
    expect(times).toEqual([expect.closeTo(6.2, 0), expect.closeTo(times[0], 1)]);
  });

  test.each([
    ['a wall', (game) => game.box('Wall', [0, 2, -3], [9, 2, 0.2]), [2, 0, -8]],
    ['a floor overhead', (game) => game.box('Balcony', [0, 4, -5], [2, 0.1, 2]), [0, 4.1, -5]],
  ])('resolves to false when %s keeps it from the goal', async (_, build, goal) => {
    const { game, walker, play } = await createStanding();
    build(game);
    const arrival = walker.moveTo(new Vec3(goal));
    play({}, 4);
    await expect(arrival).resolves.toBe(false);
    expect(walker.velocity.length()).toBe(0);
  });

  test('reaches a solid entity by touching it, and stops short of a character that walks off', async () => {
    const { game, walker, play, at } = await createStanding();
    const first = walker.moveTo(game.box('Chest', [4, 0.5, 0], [0.5, 0.5, 0.5]));
    play({}, 2);
    await expect(first).resolves.toBe(true);
    const other = addWalker(game, { position: [0, 0, -6] });
    other.walker.setInput({ y: 0.3 });
    const second = walker.moveTo(other.entity);
    play({}, 2);
    other.walker.setInput({});
    play({}, 3);
    await expect(second).resolves.toBe(true);
    expect(level(at().sub(other.at()))).toBeGreaterThan(0.8);
    expect(level(at().sub(other.at()))).toBeLessThan(2);
  });

  test.each([
    ['null', ({ walker }) => walker.moveTo(null)],
    ['a teleport', ({ entity }) => entity.setPosition(30, 0, 0)],
    ['disabling the script', ({ walker }) => (walker.enabled = false)],
    ['destroying the goal', (_, goal) => goal.destroy()],
  ])('is stopped by %s', async (_, stop) => {
    const stage = await createStanding();
    const goal = stage.game.add('Goal', { position: [0, 0, -20] });
    const arrival = stage.walker.moveTo(goal);
    stage.play({}, 0.5);
    stop(stage, goal);
    stage.play({}, 1);
    await expect(arrival).resolves.toBe(false);
    expect(stage.at().z).toBeGreaterThan(-3);
  });
});
