import { Vec3 } from 'playcanvas';
import { takeWarnings } from '../../../support/warnings.mjs';
import { addExplorer, createWalker, highest, level } from '../support.mjs';

async function createExplorer(options) {
  const stage = await createWalker(options);
  const model = await addExplorer(stage);
  stage.play({}, 0.5);
  return { ...stage, model, state: () => model.anim.baseLayer.activeState };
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
])('in %s with %j the walker goes at %d m/s, and a planted foot stays put', async (state, input, speed) => {
  const stage = await createExplorer();
  const ankles = ['LeftFoot', 'RightFoot'].map((it) => stage.model.findByName(it));
  const { slide, plants } = watchFeet(ankles, (seconds, options) => stage.play(input, seconds, options));
  expect(stage.state()).toBe(state);
  expect(stage.walker.velocity.distance(new Vec3(0, 0, -speed))).toBeLessThan(0.01);
  expect(plants).toBeGreaterThan(6);
  expect(slide).toBeLessThan(0.02);
  expect(Math.abs(stage.fired('step').length - plants * 1.2)).toBeLessThan(3);
  expect(level(stage.model.findByName('Root').getLocalPosition())).toBeLessThan(1e-4);
});

test('the walker jumps, falls and runs on through its graph', async () => {
  const stage = await createExplorer();
  stage.play({ y: 1 }, 1);
  const states = [];
  const speeds = [];
  const after = () => {
    if (states.at(-1) !== stage.state()) states.push(stage.state());
    speeds.push(level(stage.walker.velocity));
  };
  expect(highest(stage.play({ y: 1, jump: true }, 1.5, { after }))).toBeCloseTo(1.2, 2);
  expect(states).toEqual(['Jump', 'Fall', 'Run']);
  expect(Math.min(...speeds)).toBeGreaterThan(4.4);
  expect(Math.max(...speeds)).toBeLessThan(4.6);
});

test('the same timed input ends in the same place at any frame rate', async () => {
  const ends = [];
  for (const hz of [30, 60, 144, 240]) {
    const stage = await createWalker();
    await addExplorer(stage);
    const inputs = [
      { y: 1 },
      { x: 1, y: 1, sprint: true },
      { y: 1, jump: true },
      { x: -0.4 },
      { y: -1, sprint: true },
    ];
    for (const input of inputs) stage.play(input, 1, { hz });
    ends.push(stage.at());
  }
  expect(Math.max(...ends.flatMap((a) => ends.map((b) => a.distance(b))))).toBeLessThan(0.02);
});

test.each([
  ["turning from the walker's first frame", [[30, { x: 1, y: -0.5, sprint: true }]], 0.01],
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
])('%s, the walker ends in the same place at any frame rate', async (_, plan, metres) => {
  const ends = [];
  for (const hz of [30, 60, 144, 240]) {
    const stage = await createWalker();
    const model = await addExplorer(stage);
    for (const [sixths, input] of plan) stage.play(input, sixths / 6, { hz });
    expect(model.anim.speed).toBe(1);
    ends.push(stage.at());
  }
  expect(Math.max(...ends.flatMap((a) => ends.map((b) => a.distance(b))))).toBeLessThan(metres);
});

test('the walker runs on while its model is hidden, and by the clips of the one that shows', async () => {
  const stage = await createExplorer();
  stage.walker.runSpeed = 3;
  const speed = (frames) => level(stage.at().sub(stage.play({ y: 1 }, frames / 60).at(-1))) / (frames / 60);
  stage.play({ y: 1 }, 1);
  stage.model.enabled = false;
  stage.play({ y: 1 }, 0.5);
  expect(speed(33)).toBeCloseTo(3, 2);
  stage.model.enabled = true;
  expect(speed(2)).toBeCloseTo(4.5, 1);
  stage.model.enabled = false;
  await addExplorer(stage);
  stage.play({ y: 1 }, 1);
  expect(speed(30)).toBeCloseTo(4.5, 2);
});

test('a rig that has lost its anim component is reported', async () => {
  const stage = await createExplorer();
  stage.model.removeComponent('anim');
  stage.play({ y: 1 }, 2);
  expect(stage.walker.velocity.z).toBeCloseTo(-4.5, 3);
  expect(takeWarnings()).toEqual([expect.stringMatching(/finds no anim component/)]);
});
