import fc from 'fast-check';
import { ControlState } from '../../src/input/control-state.ts';
import { shapeStick } from '../../src/input/stick.ts';

function shape(x, y, settings) {
  const state = new ControlState();
  const out = new Float64Array(4);
  state.setStick(0, [x, y]);
  shapeStick(state.levels, 0, settings, out);
  return [out[1] - out[0], out[3] - out[2]];
}

const within = (min, max) => fc.double({ min, max, noNaN: true });

test('a stick keeps its direction, answers alike all round, and grows with its tilt to no more than 1', () => {
  const settings = fc.record({ deadZone: within(0, 0.9), responseCurve: within(0.2, 5) });
  fc.assert(
    fc.property(settings, within(0.01, 1.4), within(0, 2 * Math.PI), (it, tilt, angle) => {
      const [length] = shape(tilt, 0, it);
      const [x, y] = shape(tilt * Math.cos(angle), tilt * Math.sin(angle), it);
      expect(Math.hypot(x - length * Math.cos(angle), y - length * Math.sin(angle))).toBeLessThan(0.002);
      expect(length === 0).toBe(tilt <= it.deadZone);
      expect(length).toBeLessThanOrEqual(1 + 1e-12);
      expect(shape(tilt + 0.01, 0, it)[0]).toBeGreaterThanOrEqual(length - 1e-12);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the answer leaves the dead zone with no step, bends with the curve and reaches 1', () => {
  const answer = (tilt, responseCurve) => shape(tilt, 0, { deadZone: 0.2, responseCurve })[0];
  expect(answer(0.201, 1)).toBeLessThan(0.002);
  expect(answer(0.6, 2)).toBeCloseTo(answer(0.6, 1) ** 2);
  expect(answer(0.98, 2)).toBeCloseTo(1, 9);
});
