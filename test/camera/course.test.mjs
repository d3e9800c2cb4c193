import { box, keyed, playCourse, RIG } from '../judge/course.mjs';
import { Dice } from '../judge/dice.mjs';
import { divergence } from '../judge/frame-rate.mjs';
import { times } from '../judge/levels.mjs';
import { COURSE_MOVE, missedBars } from '../judge/measures.mjs';
import { orbitCamera } from '../judge/orbit-driver.mjs';
import { play } from '../judge/play.mjs';
import { angleBetween, boomOf, gap, raised } from '../judge/vectors.mjs';
import { View } from '../judge/view.mjs';
import { PHYSICS } from '../support/game.mjs';

const FLOOR = box('floor', [0, -0.5, 0], [200, 0.5, 200]);
const LOOKS = [
  ['rotateTo', true],
  ['rotate', false],
];
const WANDER = [
  [0, 0, 1, 0, 0, -20],
  [1, 0, 1, -5, 0, -20],
  [2, 4, 1, -9, 120, -35],
  [3, 4, 1, -9, 60, -10],
  [6, -14, 1, -12, 60, -10],
  [7, -14, 1, -12, 60, -10],
];

async function statesOf(keys, options) {
  const states = [];
  await play(keyed(keys, options), orbitCamera(), { watch: (it) => states.push(it) });
  return states;
}

describe.each(PHYSICS)('the course, %s', (_, ammo) => {
  test.each(LOOKS)('meets every bar when turned by %s', async (_, absolute) => {
    const { total, routes } = await playCourse(orbitCamera({ absolute }), { ammo });
    expect(total.frames).toBe(1860);
    expect(missedBars(total)).toEqual([]);
    expect(total.largestMove).toBeLessThanOrEqual(COURSE_MOVE);
    expect({ cuts: total.cuts, pops: routes.pillars.measures.pops }).toEqual({ cuts: 0, pops: 0 });
    expect(Math.max(total.yawError, total.pitchError)).toBeLessThan(0.5);
  });
});

test.each([30, 144, 240])('the course is clear, in sight, framed and uncut at %i Hz', async (hz) => {
  const { total } = await playCourse(orbitCamera({ absolute: true }), { hz });
  expect(missedBars(total)).toEqual([]);
  expect(total.cuts).toBe(0);
});

test.each([1, 2, 3])('the camera does not pump along rough wall %i', async (seed) => {
  const dice = new Dice(`rough ${seed}`);
  const stones = times(60, (i) =>
    box('stone', [i * 0.8 - 4, 3, 4 + dice.about(0.3)], [0.45, 3, 1], [0, dice.about(15), 0]),
  );
  const keys = [
    [0, 0, 1, 0, 0, -15],
    [8, 12 * seed, 1, 0, 0, -15],
  ];
  const { measures } = await play(keyed(keys, { solids: [FLOOR, ...stones] }), orbitCamera());
  expect(measures.reversalRate).toBeLessThanOrEqual(1);
  expect(missedBars(measures)).toEqual([]);
});

describe.each([false, true])('in the open, with autoFollow %s', (autoFollow) => {
  const open = { solids: [FLOOR], rig: { ...RIG, autoFollow } };

  test.each([
    ['across the view', 100, 0],
    ['away', 0, -100],
  ])('a target at 10 m/s %s holds still on uneven frames', async (_, x, z) => {
    const dice = new Dice('uneven');
    const keys = [
      [0, 0, 1, 0, 0, -20],
      [10, x, 1, z, 0, -20],
    ];
    const pixels = [];
    const watch = ({ time, position }, { camera }) => {
      const [right, up] = new View(camera).project(raised(position, RIG.chest));
      if (time > 8 && time < 10) pixels.push([right * 960, up * 540, 0]);
    };
    await play(keyed(keys, { ...open, nextDt: () => dice.range(0.008, 0.033) }), orbitCamera(), { watch });
    expect(Math.max(...pixels.slice(1).map((it, i) => gap(it, pixels[i])))).toBeLessThanOrEqual(0.5);
  });

  test('the camera is at rest 3 s after everything stops', async () => {
    const states = await statesOf([...WANDER.slice(0, -1), [9, ...WANDER.at(-1).slice(1)]], open);
    const [before, after] = states.slice(-2);
    expect(gap(before.eye, after.eye)).toBeLessThan(1e-4);
    expect(angleBetween(boomOf(before.yaw, before.pitch), boomOf(after.yaw, after.pitch))).toBeLessThan(
      0.001,
    );
  });
});

test.each([false, true])(
  'in the open, with autoFollow %s, the view is the same at 30 to 240 Hz',
  async (autoFollow) => {
    const open = { solids: [FLOOR], rig: { ...RIG, autoFollow } };
    const runs = [];
    for (const hz of [30, 60, 144, 240]) runs.push(await statesOf(WANDER, { ...open, hz }));
    const apart = runs.flatMap((run, i) => runs.slice(i + 1).map((other) => divergence(run, other)));
    expect(Math.max(...apart.map((it) => it.metres))).toBeLessThanOrEqual(0.02);
    expect(Math.max(...apart.map((it) => it.degrees))).toBeLessThanOrEqual(0.5);
  },
);
