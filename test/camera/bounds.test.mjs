import { PROJECTION_ORTHOGRAPHIC, Vec3 } from 'playcanvas';
import { CameraBounds } from 'playcanvas-fathom';
import { changes, largest } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { cornersOn, drawnAt } from './flat/support.mjs';
import { addMode } from './modes/support.mjs';
import { createStage, moves, turns } from './support.mjs';

const { abs, hypot, max } = Math;
const extentOf = ({ camera, pivot }) => {
  const { x, y } = drawnAt(camera, pivot);
  return max(abs(x), abs(y));
};
const farthest = (points, axis) => largest(points.map((it) => it[axis]));
const ORTHOGRAPHIC = { projection: PROJECTION_ORTHOGRAPHIC, orthoHeight: 4 };

test.each([
  ['box', { halfExtents: new Vec3(8, 8, 8) }, ({ x, y, z }) => max(abs(x), abs(y), abs(z)) - 8],
  ['sphere', { radius: 8 }, (it) => it.length() - 8],
  ['cylinder', { radius: 8, height: 16 }, ({ x, y, z }) => max(hypot(x, z), abs(y)) - 8],
  ['cone', { radius: 16, height: 32 }, ({ x, y, z }) => hypot(x, z) - (16 - y) / 2],
])(
  'the eye stays in a %s and over the floor as the target leaves, and watches it',
  async (type, size, outside) => {
    for (const way of [
      [0.3, 0, 3],
      [3, 0, 1],
      [0, 0, -3],
    ]) {
      const stage = await createStage({ rotation: [-20, 0, 0], rig: { autoFollow: false } });
      stage.game.attach(stage.game.add('Bounds', { collision: { type, ...size } }), CameraBounds);
      stage.stand(0.1);
      const frames = stage.move(way, 6, { before: () => expect(extentOf(stage)).toBeLessThan(1) });
      for (const { eye } of frames) expect(max(outside(eye), 0.1 - eye.y)).toBeLessThan(0);
      expect(max(...moves(frames))).toBeLessThan(0.15);
      expect(stage.cuts).toEqual([]);
    }
  },
);

test.each([
  [0.01, 2, 180],
  [0.3, 4, 180],
  [-1.5, 6, 180],
  [0.01, 8, 240],
])(
  'for a target that leaves under the eye at %d, %d m/s, it turns round at under %i° a second',
  async (x, z, most) => {
    const stage = await createStage({ at: [0, 0, -6], rotation: [-20, 0, 0], rig: { autoFollow: false } });
    stage.volume(CameraBounds, {}, { size: [8, 8, 8] });
    stage.stand(0.1);
    const frames = stage.move([x, 0, z], 28 / z);
    expect(largest(turns(frames)) * 60).toBeLessThan(most);
    expect(largest(frames.map((it) => it.screen.extent))).toBeLessThan(1);
    expect(largest(frames.map((it) => it.eye.z))).toBeLessThan(8);
    expect(abs(stage.yaw)).toBeGreaterThan(140);
  },
);

test('well inside it changes nothing, it slows the eye with no jolt, and the view comes back', async () => {
  const stage = await createStage({ rotation: [-20, 0, 0], rig: { autoFollow: false } });
  stage.stand(0.1);
  const { eye } = stage;
  stage.volume(CameraBounds, {}, { size: [8, 8, 8] });
  stage.stand(1);
  expect(stage.eye.distance(eye)).toBeLessThan(1e-4);
  const frames = stage.move([0, 0, 2], 2.2).slice(30);
  expect(largest(changes(moves(frames))) * 60 * 60).toBeLessThan(4);
  stage.move([0, 0, -2], 2.2);
  stage.stand(2);
  expect(stage.eye.distance(eye)).toBeLessThan(1e-3);
  expect(stage.pitch).toBeCloseTo(-20, 3);
});

test('bounds that lie in the floor or behind a wall do not take the eye there', async () => {
  const stage = await createStage();
  stage.game.box('Wall', [0, 3, 3], [20, 3, 0.5]);
  stage.volume(CameraBounds, {}, { position: [0, -3, 6], size: [2, 2, 2] });
  for (const { eye } of stage.stand(2)) expect([eye.y > 0.1, eye.z < 2.5]).toEqual([true, true]);
});

test('without holdOutside it lets go as the target leaves, as it does when it is switched off', async () => {
  for (const leaves of [true, false]) {
    const stage = await createStage({ rig: { autoFollow: false } });
    const bounds = stage.volume(CameraBounds, { holdOutside: !leaves }, { size: [3, 6, 3] });
    stage.stand(0.5);
    expect(stage.eye.z).toBeLessThan(3);
    bounds.enabled = leaves;
    expect(max(...moves(stage.move([leaves ? 3 : 0, 0, 0], 3)))).toBeLessThan(0.15);
    expect(stage.eye.z).toBeCloseTo(5, 2);
  }
});

test("bounds that lie along a room's wall leave the view against that wall as it is", async () => {
  const eyes = [];
  for (const bounded of [false, true]) {
    const stage = await createStage({ rotation: [-15, 0, 0] });
    stage.game.box('Wall', [0, 4, 2.3], [20, 4, 0.3]);
    if (bounded) stage.volume(CameraBounds, {}, { position: [0, 0, -7.7], size: [20, 8, 10] });
    stage.stand(3);
    eyes.push(stage.eye);
  }
  expect(eyes[0].distance(eyes[1])).toBeLessThan(0.01);
});

describe('an orthographic view', () => {
  test("on a slant shows the target's head at the far edge", async () => {
    const stage = await createStage({ at: [0, 0, -9.7], lens: ORTHOGRAPHIC, rotation: [-50, 0, 0] });
    stage.volume(CameraBounds, {}, { size: [20, 3, 10] });
    stage.stand(1);
    const { y } = drawnAt(stage.camera, new Vec3(0, 1.9, -9.7));
    expect(y).toBeLessThan(1);
    expect(y).toBeGreaterThan(0.9);
  });

  test.each([
    ['from the side', 0, 'z', [20, 6, 1], [5, 1, 0], 'y'],
    ['from above', -90, 'y', [20, 3, 10], [5, 0, 2.4], 'z'],
    ['on a slant', -50, 'y', [20, 3, 10], [-5, 0, 2.3], 'z'],
  ])('%s keeps its edges inside, and reaches them', async (_, pitch, flat, size, way, other) => {
    const rig = { autoFollow: false, limits: { minPitch: -90 } };
    const stage = await createStage({ lens: ORTHOGRAPHIC, rotation: [pitch, 0, 0], rig });
    stage.volume(CameraBounds, {}, { size });
    stage.stand(0.1);
    const corners = [];
    stage.move(way, 3.9, { before: () => corners.push(...cornersOn(stage.camera, flat)) });
    expect(farthest(corners, 'x')).toBeCloseTo(20, 2);
    expect(farthest(corners, other)).toBeCloseTo(size[other === 'y' ? 1 : 2], 2);
    expect(abs(drawnAt(stage.camera, stage.player.getPosition()).x)).toBeLessThan(1);
    expect(takeWarnings()).toEqual([]);
  });

  test.each([false, true])('that is too wide is centred, or fitted if zoomToFit is %s', async (zoomToFit) => {
    const stage = await createStage({
      at: [2, 0, 0],
      lens: ORTHOGRAPHIC,
      rotation: [-60, 0, 0],
      rig: { autoFollow: false },
    });
    stage.volume(CameraBounds, { zoomToFit }, { size: [3, 3, 30] });
    stage.move([-1, 0, 0], 1);
    const across = cornersOn(stage.camera, 'y').map((it) => it.x);
    const half = zoomToFit ? 3 : (4 * 16) / 9;
    expect(max(...across)).toBeCloseTo(half, 2);
    expect(Math.min(...across)).toBeCloseTo(-half, 2);
  });

  test('that is askew to its box still shows a target in the corner', async () => {
    const stage = await createStage({ at: [19, 0, 19] });
    addMode(stage, { preset: 'isometric', playOnStart: true });
    stage.volume(CameraBounds, {}, { size: [20, 3, 20] });
    stage.move([0, 0, -6], 6, { before: (time) => time > 0.1 && expect(extentOf(stage)).toBeLessThan(1) });
  });

  test('goes from one room to the next with no jolt, alike at 30 and 144 Hz', async () => {
    const runs = [];
    for (const hz of [30, 144]) {
      const stage = await createStage({ at: [-4, 0, 0] });
      addMode(stage, { preset: 'topDown', projection: 'orthographic', distance: 7, playOnStart: true });
      for (const x of [-8, 8]) stage.volume(CameraBounds, {}, { position: [x, 0, 0], size: [8, 3, 8] });
      stage.stand(0.5, { hz });
      expect(max(...cornersOn(stage.camera, 'y').map((it) => it.x))).toBeLessThan(0.001);
      const frames = stage.move([3, 0, 0], 4, { hz });
      expect(Math.min(...cornersOn(stage.camera, 'y').map((it) => it.x))).toBeGreaterThan(-0.01);
      expect(stage.cuts).toEqual([]);
      runs.push({
        frames: frames.filter((_, i) => ((i + 1) * 6) % hz === 0),
        jolt: largest(changes(moves(frames))) * hz,
      });
    }
    runs[0].frames.forEach(({ eye }, i) => expect(eye.distance(runs[1].frames[i].eye)).toBeLessThan(0.02));
    expect(runs[1].jolt).toBeLessThan(runs[0].jolt / 3);
  });
});
