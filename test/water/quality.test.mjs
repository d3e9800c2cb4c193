import { QualityGovernor } from '../../src/water/gpu/quality.ts';

/** Plays for a minute on a device whose frame time, in milliseconds, depends on the quality and the frame. */
function settle(frameTime) {
  const governor = new QualityGovernor();
  const levels = [governor.level];
  for (let frame = 0, time = 0; time < 60_000; frame++) {
    const taken = frameTime(governor.level, frame);
    time += taken;
    governor.frame(taken);
    if (governor.level !== levels.at(-1)) levels.push(governor.level);
  }
  return levels;
}

test.each([
  [
    'a fast device keeps full quality through hitches and a hidden tab',
    (_, frame) => (frame === 900 ? 20_000 : frame % 50 === 0 ? 400 : 16.7),
    [1],
  ],
  ['a slow device drops no further than it must', (level) => 10 + 22 * level, [1, 0.6]],
  ['a very slow device stays at the lowest quality', (level) => 90 + 300 * level, [1, 0.6, 0.3]],
  ['a display held to 30 frames a second gets its full quality back, once', () => 33.3, [1, 0.6, 0.3, 1]],
])('%s', (_, frameTime, levels) => {
  expect(settle(frameTime)).toEqual(levels);
});
