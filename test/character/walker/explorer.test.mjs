import { Vec3 } from 'playcanvas';
import { takeWarnings } from '../../support/warnings.mjs';
import { addExplorer, createWalker, highest, level } from './support.mjs';

async function createExplorer(options) {
  const her = await createWalker(options);
  const model = await addExplorer(her);
  her.play({}, 0.5);
  return { ...her, model, state: () => model.anim.baseLayer.activeState };
}

/** The furthest that an ankle moves while it is as low as it is at rest, and how many times it was planted. */
function watchFeet(ankles, play) {
  const floor = ankles[0].getPosition().y;
  const planted = ankles.map(() => null);
  const seen = { slide: 0, plants: 0 };
  play(0.8, {});
  play(4, {
    hz: 144,
    after: () =>
      ankles.forEach((ankle, i) => {
        const at = ankle.getPosition().clone();
        if (at.y > floor + 0.002) return (planted[i] = null);
        if (!planted[i]) seen.plants++;
        seen.slide = Math.max(seen.slide, level(at.clone().sub((planted[i] ??= at))));
      }),
  });
  return seen;
}

test.each([
  ['Walk', { y: 0.3 }, 1.35],
  ['Run', { y: 0.7 }, 3.15],
  ['Run', { y: 1 }, 4.5],
  ['Sprint', { y: 1, sprint: true }, 7.5],
])('in %s with %j she goes at %d m/s, and a planted foot stays put', async (state, input, speed) => {
  const her = await createExplorer();
  const ankles = ['LeftFoot', 'RightFoot'].map((it) => her.model.findByName(it));
  const { slide, plants } = watchFeet(ankles, (seconds, options) => her.play(input, seconds, options));
  expect(her.state()).toBe(state);
  expect(her.walker.velocity.distance(new Vec3(0, 0, -speed))).toBeLessThan(0.01);
  expect(plants).toBeGreaterThan(6);
  expect(slide).toBeLessThan(0.02);
  expect(Math.abs(her.fired('step').length - plants * 1.2)).toBeLessThan(3);
  expect(level(her.model.findByName('Root').getLocalPosition())).toBeLessThan(1e-4);
});

test('she jumps, falls and runs on through her graph', async () => {
  const her = await createExplorer();
  her.play({ y: 1 }, 1);
  const states = [];
  const speeds = [];
  const after = () => {
    if (states.at(-1) !== her.state()) states.push(her.state());
    speeds.push(level(her.walker.velocity));
  };
  expect(highest(her.play({ y: 1, jump: true }, 1.5, { after }))).toBeCloseTo(1.2, 2);
  expect(states).toEqual(['Jump', 'Fall', 'Run']);
  expect(Math.min(...speeds)).toBeGreaterThan(4.4);
  expect(Math.max(...speeds)).toBeLessThan(4.6);
});

test('the same timed input ends in the same place at any frame rate', async () => {
  const ends = [];
  for (const hz of [30, 60, 144, 240]) {
    const her = await createWalker();
    await addExplorer(her);
    const inputs = [
      { y: 1 },
      { x: 1, y: 1, sprint: true },
      { y: 1, jump: true },
      { x: -0.4 },
      { y: -1, sprint: true },
    ];
    for (const input of inputs) her.play(input, 1, { hz });
    ends.push(her.at());
  }
  expect(Math.max(...ends.flatMap((a) => ends.map((b) => a.distance(b))))).toBeLessThan(0.02);
});

test.each([
  ['turning from her first frame', [[30, { x: 1, y: -0.5, sprint: true }]], 0.01],
  [
    'jumping out of six sharp turns',
    Array.from({ length: 6 }, (_, i) => [
      [3, { y: 1, jump: true }],
      [1, { y: 1 }],
      [1, { x: i % 2 ? 1 : 0.5, y: -0.3 }],
    ]).flat(),
    0.05,
  ],
  [
    'landing in five turns',
    Array.from({ length: 5 }, (_, i) => [
      [3, { y: 1, jump: true }],
      [3, { x: 1, y: -0.2 * i }],
    ]).flat(),
    0.02,
  ],
])('%s, she ends in the same place at any frame rate', async (_, plan, metres) => {
  const ends = [];
  for (const hz of [30, 60, 144, 240]) {
    const her = await createWalker();
    const model = await addExplorer(her);
    for (const [sixths, input] of plan) her.play(input, sixths / 6, { hz });
    expect(model.anim.speed).toBe(1);
    ends.push(her.at());
  }
  expect(Math.max(...ends.flatMap((a) => ends.map((b) => a.distance(b))))).toBeLessThan(metres);
});

test('she runs on while her model is hidden, and by the clips of the one that shows', async () => {
  const her = await createExplorer();
  her.walker.runSpeed = 3;
  const speed = (frames) => level(her.at().sub(her.play({ y: 1 }, frames / 60).at(-1))) / (frames / 60);
  her.play({ y: 1 }, 1);
  her.model.enabled = false;
  her.play({ y: 1 }, 0.5);
  expect(speed(33)).toBeCloseTo(3, 2);
  her.model.enabled = true;
  expect(speed(2)).toBeCloseTo(4.5, 1);
  her.model.enabled = false;
  await addExplorer(her);
  her.play({ y: 1 }, 1);
  expect(speed(30)).toBeCloseTo(4.5, 2);
});

test('a rig that has lost its anim component is reported', async () => {
  const her = await createExplorer();
  her.model.removeComponent('anim');
  her.play({ y: 1 }, 2);
  expect(her.walker.velocity.z).toBeCloseTo(-4.5, 3);
  expect(takeWarnings()).toEqual([expect.stringMatching(/finds no anim component/)]);
});
