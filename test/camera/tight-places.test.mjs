// With no room behind it, the camera finds some, and the player keeps the character in sight and the view in hand.
import { ShaderMaterial, Vec3 } from 'playcanvas';
import { LockOnTarget, WaterVolume } from 'playcanvas-fathom';
import { box } from '../judge/course.mjs';
import {
  CROWDED,
  longestShudder,
  Measures,
  missedBars,
  missedInTightPlaces,
  reversalsOf,
} from '../judge/measures.mjs';
import { passingScenario, THINGS } from '../judge/passing.mjs';
import { playWithStick, restlessScenario } from '../judge/player.mjs';
import { KINDS, times } from '../judge/levels.mjs';
import { changes, largest, RADIANS, range, wrap } from '../support/numbers.mjs';
import { addWalker } from '../character/walker/support.mjs';
import { createStage, moves } from './support.mjs';

async function playLevels(kinds, seeds, options) {
  const runs = [];
  for (const kind of kinds) {
    for (let seed = 0; seed < seeds; seed++)
      runs.push((await playWithStick(restlessScenario(kind, seed, options))).measures);
  }
  return Measures.total(runs);
}

describe('with a restless stick and some look input', () => {
  test.each([
    ['open passages', ['passages'], 6, 0.01],
    ['passages under a ceiling', ['lowPassages'], 6, 0.05],
    ['the random levels, many of which have ceilings', KINDS, 3, 0.03],
  ])('the walker stays in view in %s', async (_, kinds, seeds, mostCrowded) => {
    const total = await playLevels(kinds, seeds, { seconds: 12 });
    expect([...missedBars(total), ...missedInTightPlaces(total, mostCrowded)]).toEqual([]);
    expect(total.fastPitching).toBe(0);
  });

  test('an eye that has fallen behind at a corner steps aside once, and does not shudder', async () => {
    for (const seed of [9, 12, 15]) {
      const states = [];
      await playWithStick(restlessScenario('doors', seed, { seconds: 12 }), {
        watch: (it) => states.push(it),
      });
      expect(longestShudder(states)).toBeLessThanOrEqual(2);
    }
  });

  test('the diver stays in view in caves', async () => {
    const total = await playLevels(['caves'], 6, { character: 'diver', seconds: 12 });
    expect([...missedBars(total), ...missedInTightPlaces(total, 0.05)]).toEqual([]);
  });

  test.each([{ autoFollow: false }, { collision: { craneDistance: 0 } }])(
    'with %j the boom only pulls in',
    async (properties) => {
      const lifts = [];
      const { measures } = await playWithStick(restlessScenario('passages', 0), {
        properties,
        watch: ({ pitch, yaw }, { rig }) => lifts.push(rig.pitch - pitch, wrap(rig.yaw - yaw)),
      });
      expect(largest(lifts)).toBeLessThan(0.01);
      expect(measures.crowdedShare).toBeGreaterThan(0.05);
      expect(measures.fadedOut).toBe(0);
    },
  );
});

describe.each([Infinity, 2.6, 2.2])('crossing a corridor ten times, with a ceiling at %f m', (ceiling) => {
  const solids = [
    box('floor', [0, -0.5, 0], [60, 0.5, 60]),
    ...[-1.7, 1.7].map((x) => box('wall', [x, 2.5, 0], [0.5, 2.5, 50])),
    ...(ceiling < Infinity ? [box('ceiling', [0, ceiling + 0.25, 0], [3, 0.25, 50])] : []),
  ];

  test.each([25, 50, 90].flatMap((yaw) => [0.5, 0.9, 1.7].map((crossing) => [yaw, crossing])))(
    'seen from %i° and in %f s each, the view neither bobs nor turns fast',
    async (yaw, crossing) => {
      const states = [];
      const stick = (time, { rig }) => {
        const angle = (rig.yaw + (Math.floor(time / crossing) % 2 ? -90 : 90)) * RADIANS;
        return { x: Math.sin(angle), y: Math.cos(angle) };
      };
      const seconds = 10 * crossing;
      const scenario = { solids, position: [0, 0, 0], seconds, stick, look: () => [yaw, -15] };
      // With no lag, the character moves across the screen only as the camera slides.
      await playWithStick(scenario, { properties: { follow: { lag: 0 } }, watch: (it) => states.push(it) });
      const rate = (read, least) => reversalsOf(states.map(read), least) / seconds;
      expect(rate((it) => it.pitch, 2)).toBeLessThanOrEqual(1);
      expect(rate((it) => it.yaw, 2)).toBeLessThanOrEqual(1);
      expect(rate((it) => it.eye[1], 0.1)).toBeLessThanOrEqual(1);
      expect(rate((it) => it.chestOnScreen[0], 0.1)).toBeLessThanOrEqual(1);
      const speeds = changes(states.map((it) => it.pitch)).map((it) => it * 60);
      expect(largest(speeds)).toBeLessThanOrEqual(180);
      expect(largest(changes(speeds)) * 60).toBeLessThanOrEqual(600);
    },
  );
});

describe('with its back to a wall', () => {
  async function createCorner({ rig, settle = 2.5 } = {}) {
    const stage = await createStage({ rig, rotation: [-15, 0, 0] });
    stage.game.box('Wall', [0, 4, 2.5], [30, 4, 0.5]);
    stage.move([0, 0, 3.4], 0.5);
    stage.stand(settle);
    return stage;
  }
  const chestOf = ({ player }) =>
    player
      .getPosition()
      .clone()
      .add(new Vec3(0, 1.3, 0));

  test('the camera looks down on the character from above, and comes to rest', async () => {
    const stage = await createCorner({ settle: 3 });
    expect(stage.eye.distance(chestOf(stage))).toBeGreaterThan(1.4);
    expect(stage.screen(chestOf(stage)).extent).toBeLessThan(0.6);
    expect([stage.rig.yaw, stage.rig.pitch, stage.yaw]).toEqual(
      [0, -15, 0].map((it) => expect.closeTo(it, 3)),
    );
    const frames = stage.stand(6);
    expect(largest(moves(frames))).toBeLessThan(1e-4);
    expect(range(frames.map((it) => it.pitch))).toBeLessThan(1e-3);
    expect(stage.cuts).toEqual([]);
  });

  test('it comes back when there is room', async () => {
    const stage = await createCorner();
    expect(stage.move([0, 0, -4], 1.3).at(-1).pitch).toBeGreaterThan(-25);
    stage.move([0, 0, -4], 0.7);
    stage.stand(1.5);
    expect(stage.pitch).toBeCloseTo(-15, 0);
    expect(stage.distance).toBeCloseTo(5, 0);
    expect(stage.rig.fov).toBeCloseTo(60, 0);
  });

  test('a snap puts it there at once', async () => {
    const stage = await createCorner({ settle: 0 });
    stage.rig.snap();
    expect(stage.stand(1 / 60)[0].distance).toBeGreaterThan(1.3);
  });

  test.each([
    [3, 0],
    [-3, 0],
    [0, 3],
    [0, -3],
  ])('a look of %i°, %i° shows in the same frame, and is not taken back', async (yaw, pitch) => {
    const stage = await createCorner();
    const before = [stage.yaw, stage.pitch];
    const turned = () => [stage.yaw - before[0], stage.pitch - before[1]];
    stage.rig.rotate(yaw, pitch);
    stage.stand(1 / 60);
    expect(turned()).toEqual([expect.closeTo(yaw, 0), expect.closeTo(pitch, 0)]);
    stage.stand(3);
    expect(turned()[yaw ? 0 : 1] / (yaw || pitch)).toBeGreaterThan(0.8);
  });

  test('a player who looks up sees the sky, and the view never turns against the hand', async () => {
    const stage = await createCorner();
    const frames = stage.stand(1, { before: () => stage.rig.rotate(0, 1) });
    expect(Math.min(...changes(frames.map((it) => it.pitch)))).toBeGreaterThan(0.99);
    stage.stand(1.5);
    expect(stage.pitch).toBeCloseTo(45, 0);
  });

  test('pitching most of the way up, but not past the horizon, does not cost the room for good', async () => {
    const stage = await createCorner();
    stage.rig.rotateTo(0, -50);
    stage.stand(1);
    stage.stand(0.5, { before: () => stage.rig.rotate(0, 4 / 3) });
    stage.stand(2);
    expect(stage.eye.distance(chestOf(stage))).toBeGreaterThan(0.9);
    stage.rig.snap();
    expect(stage.stand(1 / 60)[0].distance).toBeGreaterThan(1.3);
  });

  test('a look in a pause does not drop the crane', async () => {
    const stage = await createCorner();
    stage.move([0, 0, -5], 0.3);
    const { pitch } = stage;
    stage.rig.rotate(0.1, 0);
    stage.game.step(0);
    expect(stage.pitch).toBeCloseTo(pitch, 0);
  });

  test('switched off while it is up, it comes down smoothly', async () => {
    const stage = await createCorner();
    stage.move([0, 0, -5], 0.3);
    stage.rig.collision.craneDistance = 0;
    const frames = stage.stand(2.5);
    expect(Math.min(...frames.map((it) => it.distance))).toBeGreaterThan(1.4);
    expect(frames.at(-1).pitch).toBeCloseTo(-15, 0);
  });

  test('with reduced motion, looking up at it widens the lens only a little', async () => {
    const stage = await createCorner({ rig: { reducedMotion: 'on' } });
    const frames = stage.stand(2, { before: (time) => time < 0.6 && stage.rig.rotate(0, 1) });
    expect(largest(frames.map((it) => it.fov))).toBeLessThan(80);
  });

  test('a target that dives and surfaces there makes no jump in the view', async () => {
    const stage = await createStage({
      floor: false,
      at: [0, 1, 0],
      rotation: [-15, 0, 0],
      rig: { pivotOffset: new Vec3(0, 0.3, 0) },
    });
    stage.game.attach(stage.game.add('Water'), WaterVolume);
    stage.game.box('Wall', [0, 0, 0.8], [30, 30, 0.5]);
    stage.stand(2);
    const frames = [...stage.move([0, -1, 0], 4), ...stage.stand(1), ...stage.move([0, 1, 0], 4)];
    expect(largest(changes(frames.map((it) => it.pitch)))).toBeLessThan(6);
    expect(stage.cuts).toEqual([]);
  });

  test('a slide along the wall keeps the heading and the horizon', async () => {
    const stage = await createCorner({ settle: 0 });
    stage.rig.rotateTo(70, -15);
    stage.stand(5);
    expect(stage.eye.distance(chestOf(stage))).toBeGreaterThan(1.3);
    expect(stage.yaw).toBeCloseTo(70, 1);
    expect(stage.pitch).toBeGreaterThan(-30);
  });

  test('it cranes along the up of a twist', async () => {
    const stage = await createStage({ floor: false });
    stage.rig.twistTo(new Vec3(1, 0, 0), 0);
    stage.game.box('Floor', [-0.5, 0, 0], [0.5, 30, 30]);
    stage.game.box('Wall', [0, 0, 0.8], [30, 30, 0.5]);
    stage.stand(3);
    expect(stage.eye.x).toBeGreaterThan(2.7);
    expect(stage.screen(new Vec3(1.3, 0, 0)).extent).toBeLessThan(0.6);
  });

  test('a locked target stays on screen', async () => {
    const stage = await createCorner();
    const enemy = stage.game.add('Enemy', { position: [0, 1.2, -5] });
    stage.game.attach(enemy, LockOnTarget);
    stage.stand(0.1);
    stage.rig.lockOn(enemy);
    stage.stand(3);
    expect(stage.screen(enemy.getPosition()).extent).toBeLessThan(1);
  });

  test('the fade leaves a trace, and does not hide a custom shader', async () => {
    const stage = await createStage({ rig: { autoFollow: false } });
    const [plain, custom] = [undefined, new ShaderMaterial()].map((material) => {
      const render = { type: 'capsule', ...(material && { material }) };
      return stage.game.add('Body', { parent: stage.player, render }).render.meshInstances[0];
    });
    stage.game.box('Wall', [0, 4, 0.8], [30, 4, 0.5]);
    stage.stand(1);
    expect(plain.material.opacity).toBeCloseTo(0.3, 2);
    expect(custom.visible).toBe(true);
  });
});

describe('with its back to the wall of a low tunnel', () => {
  /** Turns the view over 0.6 s from along the tunnel to `yaw`, where 90° has the wall straight behind. */
  async function play({
    yaw = 90,
    pitch = -15,
    ceiling = 2.2,
    fov = 55,
    seconds = 5,
    properties,
    more,
    stick,
  } = {}) {
    const solids = [
      box('floor', [0, -0.5, 0], [60, 0.5, 60]),
      ...[-1.7, 1.7].map((x) => box('wall', [x, 2.5, 0], [0.5, 2.5, 50])),
      box('ceiling', [0, ceiling + 0.25, 0], [3, 0.25, 50]),
    ];
    const look = (time) => [Math.min(1, time / 0.6) * yaw + (more?.(time) ?? 0), pitch];
    const states = [];
    const { measures } = await playWithStick(
      { solids, position: [0.89, 0, 0], seconds, look, stick: stick ?? (() => ({})) },
      { lens: { fov }, properties, watch: (it, { rig }) => states.push({ ...it, ownYaw: rig.yaw }) },
    );
    return { states, measures, last: states.at(-1) };
  }

  test.each(
    [2, 2.2].flatMap((ceiling) => [45, 60].flatMap((fov) => [70, 90, 97].map((yaw) => [ceiling, fov, yaw]))),
  )(
    '%f m high, with a lens of %i° and a yaw of %i°, the view swings along it and shows the whole character',
    async (ceiling, fov, yaw) => {
      const { states, measures, last } = await play({ ceiling, fov, yaw, seconds: 6 });
      expect(last.chestGap).toBeGreaterThan(1.2);
      expect(last.opacity).toBe(1);
      const overhead = states[40].chestGap;
      expect(Math.min(...states.slice(40).map((it) => it.chestGap))).toBeGreaterThan(overhead * 0.8);
      expect(last.pitch).toBeGreaterThan(-45);
      expect(last.move).toBeLessThan(1e-4);
      expect(last.ownYaw).toBeCloseTo(yaw, 3);
      expect([...missedBars(measures), measures.chestOffScreen, measures.cuts]).toEqual([0, 0]);
      expect(states.findLast((it) => it.chestGap < CROWDED)?.time ?? 0).toBeLessThan(2);
      const yaws = states.slice(37).map((it) => it.yaw);
      expect(reversalsOf(yaws, 3)).toBe(0);
      const speeds = changes(yaws).map((it) => it * 60);
      expect(largest(speeds)).toBeLessThanOrEqual(180);
      expect(largest(changes(speeds)) * 60).toBeLessThanOrEqual(600);
    },
  );

  test('forward is still where the player pointed the view, which comes back once there is room', async () => {
    const { states, last } = await play({
      seconds: 8,
      stick: (time) => ({ y: Number(time > 3 && time < 4) }),
    });
    expect(Math.abs(states[175].yaw - 90)).toBeGreaterThan(30);
    expect(last.position[0]).toBeLessThan(-0.8);
    expect(Math.abs(last.position[2])).toBeLessThan(0.02);
    expect(last.yaw).toBeCloseTo(90, 0);
  });

  test.each([90, -90])('the view never goes against a hand that turns it at %i° a second', async (rate) => {
    const { states } = await play({ seconds: 4, more: (time) => rate * Math.max(0, time - 3) });
    const turns = changes(states.slice(180).map((it) => it.yaw)).map((it) => (wrap(it) * 60) / rate);
    expect(Math.min(...turns)).toBeGreaterThan(0.45);
  });

  test.each([
    ['there is height for the crane', { ceiling: 2.8 }],
    ['the player looks up', { pitch: 20 }],
    ['autoFollow is off', { properties: { autoFollow: false } }],
    ['the yaw has limits', { properties: { limits: { minYaw: 0, maxYaw: 100 } } }],
  ])('the heading stays if %s', async (_, options) => {
    const { last } = await play({ seconds: 3, ...options });
    expect(last.yaw).toBeCloseTo(90, 1);
  });
});

describe('things that the eye can pass behind', () => {
  test.each(Object.keys(THINGS))(
    'a %s causes no cut or lurch, and the walker ends up framed',
    async (kind) => {
      for (const seed of times(10, (i) => i)) {
        let last;
        const { measures } = await playWithStick(passingScenario(kind, seed), { watch: (it) => (last = it) });
        const faults = missedBars(measures).filter((it) => !it.startsWith('distanceShare'));
        expect({ seed, faults, cuts: measures.cuts }).toEqual({ seed, faults: [], cuts: 0 });
        expect(measures.largestMove).toBeLessThanOrEqual(0.5);
        expect(Math.abs(last.chestOnScreen[0])).toBeLessThan(0.3);
        expect(last.move).toBeLessThan(1e-4);
      }
    },
  );

  test('the view turns to a walker who rests behind a post, and forward stays where it was', async () => {
    const stage = await createStage({ rig: { target: null } });
    const { walker, at } = addWalker(stage.game);
    stage.game.box('Post', [0, 3, 0.7], [0.14, 3, 0.14]);
    stage.game.run(0.1);
    stage.rig.snap();
    stage.game.run(4);
    expect(Math.abs(stage.yaw)).toBeGreaterThan(5);
    expect(Math.abs(stage.screen(new Vec3(0, 1.3, 0)).x)).toBeLessThan(0.1);
    for (const turn of [2, -2]) {
      const { yaw } = stage;
      stage.rig.rotate(turn, 0);
      stage.game.run(0.4);
      expect((stage.yaw - yaw) / turn).toBeGreaterThan(0.45);
    }
    walker.setInput({ y: 1 });
    stage.game.run(0.5);
    expect(Math.abs(at().x / at().z)).toBeLessThan(0.01);
    expect(stage.rig.yaw).toBeCloseTo(0, 1);
  });
});
