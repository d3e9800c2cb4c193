import { changes, largest, last, range } from '../../support/numbers.mjs';
import { createStage, moves } from '../support.mjs';
import { addMode, apart, jolt } from './support.mjs';

async function framed(properties, options) {
  const stage = await createStage(options);
  addMode(stage, { autoFollow: 'off', playOnStart: true, ...properties });
  stage.stand(0.1);
  return stage;
}

describe('zones', () => {
  const zones = { deadWidth: 0.45, deadHeight: 0.3, softWidth: 0.6, softHeight: 0.5 };
  const view = { zones, distance: 10, follow: { lag: 0.4 } };

  test.each([
    ['across a level view', 0, [3, 0, 0], 'x', 0.45],
    ['up a level view', 0, [0, 1.2, 0], 'y', 0.3],
    ['up a view from above', -55, [0, 0, -1.5], 'y', 0.3],
    ['down a view from above', -55, [0, 0, 1.5], 'y', -0.3],
  ])(
    'going %s, the camera is still until the edge, by which the target comes to rest',
    async (_, pitch, velocity, axis, edge) => {
      const stage = await framed({ ...view, pitch });
      expect(largest(moves(stage.move(velocity, 1)))).toBeLessThan(1e-6);
      stage.move(velocity, 3);
      const share = last(stage.stand(3)).screen[axis] / edge;
      expect(share).toBeGreaterThan(0.9);
      expect(share).toBeLessThan(1.001);
    },
  );

  test('no speed takes the target out of the soft zone, or lets it run from the camera', async () => {
    const stage = await framed(view);
    const frames = stage.move((time) => [30 * Math.sin(time * 2), 0, -20 * Math.sin(time)], 6);
    expect(largest(frames.map((it) => it.screen.x))).toBeGreaterThan(0.55);
    expect(largest(frames.map((it) => it.screen.x))).toBeLessThan(0.6001);
    expect(largest(frames.map((it) => it.distance))).toBeLessThan(17);
  });

  test('the edge has no step in velocity, and 30 and 144 Hz agree', async () => {
    const velocity = (time) => [6 * Math.sin(time), 0, 4 * Math.sin(time * 1.3)];
    const run = async (hz) => (await framed({ ...view, pitch: -55 })).move(velocity, 6, { hz });
    const [slow, fast, fastest] = [await run(30), await run(144), await run(288)];
    expect(apart(slow, fast)).toBeLessThan(0.02);
    expect(jolt(fastest, 288)).toBeLessThan(jolt(fast, 144) * 0.6);
  });
});

test('the distance and the height vary smoothly with the pitch', async () => {
  const byPitch = { downDistance: 2, upDistance: 0.4, upHeight: 0.2 };
  const stage = await framed({ byPitch }, { floor: false });
  expect(stage.distance).toBeCloseTo(5, 6);
  stage.rig.rotate(0, -90);
  expect(last(stage.stand(0.5)).distance).toBeCloseTo(10, 4);
  const frames = stage.stand(3, { before: () => stage.rig.rotate(0, 1) });
  expect(largest(changes(changes(frames.map((it) => it.distance))))).toBeLessThan(0.01);
  expect(stage.distance).toBeCloseTo(Math.hypot(2, 0.2), 4);
  expect(stage.screen().y).toBeLessThan(-0.1);
});

describe('handheld', () => {
  const handheld = { amount: 1 };

  test('it sways for ever within its amount, alike at any rate, and never moves the eye or the orbit', async () => {
    const stage = await framed({ handheld });
    const frames = stage.stand(20, { hz: 30 });
    expect(range(frames.slice(-150).map((it) => it.yaw))).toBeGreaterThan(0.5);
    expect(largest(frames.flatMap((it) => [it.yaw, it.pitch]))).toBeLessThan(1);
    expect([largest(moves(frames)), stage.rig.yaw]).toEqual([0, 0]);
    expect(last((await framed({ handheld })).stand(20, { hz: 144 })).yaw).toBeCloseTo(stage.yaw, 6);
  });

  test('reduced motion stills it', async () => {
    const stage = await framed({ handheld }, { rig: { reducedMotion: 'on' } });
    expect(largest(stage.stand(3).map((it) => it.yaw))).toBe(0);
  });
});
