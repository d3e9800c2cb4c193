import { Curve, CURVE_LINEAR, Vec3 } from 'playcanvas';
import { CameraShake } from 'playcanvas-fathom';
import { createStage } from './support.mjs';
import { box } from '../judge/course.mjs';
import { Geometry } from '../judge/geometry.mjs';
import { addSolid } from '../judge/play.mjs';
import { largest } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addShot, film, isClear } from './shots/support.mjs';

/** How far the eye strays in each frame after `start`. */
async function strays(start, { seconds = 1, hz, ...options } = {}) {
  const stage = await createStage(options);
  stage.stand(1);
  const rest = stage.eye;
  start(stage);
  return film(stage, seconds, { hz }).map((it) => it.eye.clone().sub(rest));
}
const peak = (offsets) => largest(offsets.map((it) => it.length()));
const addSource = ({ game }, position, properties) =>
  game.attach(game.add('Source', { position }), CameraShake, properties);

test('a shake stays within its amplitude, and leaves no trace in a camera that follows', async () => {
  const runs = [];
  for (const amplitude of [0, 0.4]) {
    const stage = await createStage();
    const script = { 0.5: () => stage.rig.shake({ amplitude, duration: 1 }) };
    runs.push(film(stage, 2, { script, velocity: [3, 0, -2] }));
  }
  const gaps = runs[0].map((it, i) => it.eye.distance(runs[1][i].eye));
  expect(largest(gaps)).toBeGreaterThan(0.15);
  expect(largest(gaps)).toBeLessThanOrEqual(0.4);
  expect(runs[1].slice(90)).toEqual(runs[0].slice(90));
});

test('it is the same at any frame rate, and calmer with reduced motion', async () => {
  const shake = ({ rig }) => rig.shake({ amplitude: 0.3, duration: 1 });
  const [slow, fast] = [await strays(shake, { hz: 30 }), await strays(shake, { hz: 240 })];
  expect(largest(slow.map((it, i) => it.distance(fast[i * 8])))).toBeLessThan(1e-4);
  expect(peak(await strays(shake, { rig: { reducedMotion: 'on' } }))).toBeLessThan(peak(fast) / 3);
});

test('curves drive the view exactly, and add up', async () => {
  const curve = new Curve([0, 0, 0.25, 1, 0.75, -0.5, 1, 0]);
  curve.type = CURVE_LINEAR;
  const offsets = await strays(({ rig }) => {
    for (const amplitude of [0.2, 0.1]) rig.shake({ amplitude, duration: 1, frequency: 0, curve });
  });
  expect([15, 30, 45, 60].map((frame) => Number(offsets[frame].y.toFixed(4)))).toEqual([
    0.3, 0.075, -0.15, 0,
  ]);
});

test.each(['the orbit', 'a shot'])('it never takes %s into a wall', async (view) => {
  const solids = [
    box('left', [-0.75, 2, 0], [0.5, 2, 9]),
    box('right', [0.5, 2, 0], [0.02, 2, 9]),
    box('back', [0, 2, 3], [2, 2, 0.1]),
  ];
  const stage = await createStage();
  for (const solid of solids) addSolid(stage.game, solid);
  if (view === 'a shot') addShot(stage, [0.42, 2, 2.7], { blendIn: 0 }).play();
  stage.stand(0.5);
  stage.rig.shake({ amplitude: 2, duration: 2 });
  const frames = film(stage, 2);
  const geometry = new Geometry(solids);
  expect(frames.every((it) => isClear(geometry, it.view) && Math.abs(it.eye.x) < 0.48)).toBe(true);
  expect(largest(frames.map((it) => it.eye.distance(frames[0].eye)))).toBeGreaterThan(0.2);
});

test('senseless options are reported, and replaced', async () => {
  const offsets = await strays(({ rig }) => rig.shake({ amplitude: NaN, duration: 0.3, curve: 5 }));
  expect(peak(offsets)).toBeGreaterThan(0.02);
  expect(peak(offsets)).toBeLessThan(0.15);
  expect(takeWarnings()).toEqual([expect.stringMatching(/amplitude/), expect.stringMatching(/curve/)]);
});

describe('CameraShake', () => {
  test('falls off with distance, and outlives its entity', async () => {
    const peaks = [];
    for (const distance of [5, 25, 41]) {
      const explode = (stage) => {
        const source = addSource(stage, [distance, 1.5, 5]);
        source.play();
        source.entity.destroy();
      };
      peaks.push(peak(await strays(explode)));
    }
    expect(peaks[0]).toBeGreaterThan(0.05);
    expect(peaks[1] / peaks[0]).toBeCloseTo(0.5, 2);
    expect(peaks[2]).toBeLessThan(1e-6);
  });

  test('is fired by an event, and by a trigger', async () => {
    const byEvent = (stage) => (addSource(stage, [0, 0, 0], { event: 'boom' }), stage.game.app.fire('boom'));
    const byTrigger = (x) => (stage) => {
      const trigger = stage.game.add('Trigger', {
        position: [x, 0, 0],
        collision: { type: 'sphere', radius: 1 },
      });
      addSource(stage, [0, 0, 0], { trigger });
    };
    expect(peak(await strays(byEvent))).toBeGreaterThan(0.05);
    expect(peak(await strays(byTrigger(0)))).toBeGreaterThan(0.05);
    expect(peak(await strays(byTrigger(3)))).toBeLessThan(1e-6);
  });

  test.each([true, 'sync'])(
    'is fired by an impact, by its speed, and not by resting (Ammo: %s)',
    async (ammo) => {
      const drop =
        (height) =>
        ({ game }) => {
          const collision = { type: 'box', halfExtents: new Vec3(0.5, 0.5, 0.5) };
          const crate = game.add('Crate', {
            position: [4, height + 0.5, 5],
            collision,
            rigidbody: { type: 'dynamic', mass: 80 },
          });
          game.attach(crate, CameraShake, { onImpact: true });
        };
      const [hard, soft] = [
        await strays(drop(4), { ammo, seconds: 3 }),
        await strays(drop(0.4), { ammo, seconds: 3 }),
      ];
      expect(peak(hard.slice(0, 50))).toBeLessThan(1e-6);
      expect(peak(soft)).toBeGreaterThan(0.01);
      expect(peak(hard)).toBeGreaterThan(2 * peak(soft));
      expect(peak(hard.slice(130))).toBeLessThan(1e-6);
    },
  );

  test('warns when it cannot feel impacts', async () => {
    await strays((stage) => addSource(stage, [0, 0, 0], { onImpact: true }));
    expect(takeWarnings()).toEqual([expect.stringMatching(/onImpact needs a physical body/)]);
  });
});

test('a shake and a zoom that are asked for before the camera has started are not lost', async () => {
  const [{ game, camera }, other] = [
    await createStage({ start: false }),
    await createStage({ start: false }),
  ];
  const curve = new Curve([0, 1, 1, 1]);
  game.attach(game.add('Source'), CameraShake, { amplitude: 0.3, frequency: 0, curve }).play();
  game.app.start();
  game.run(0.25);
  expect(camera.getPosition().y).toBeCloseTo(1.8, 3);
  other.rig.zoom(2);
  other.game.app.start();
  other.game.run(1);
  expect(other.distance).toBeCloseTo(10, 1);
});
