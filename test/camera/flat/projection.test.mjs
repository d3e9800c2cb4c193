import { PROJECTION_ORTHOGRAPHIC, PROJECTION_PERSPECTIVE, Vec3 } from 'playcanvas';
import { CameraShot } from 'playcanvas-fathom';
import { changes, largest, RADIANS } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { addMode } from '../modes/support.mjs';
import { addBlock, createStage, opacityOf } from '../support.mjs';
import { CORNERS, drawnAt, halfHeightOf, isOrthographic, rayThrough } from './support.mjs';

const MARKS = [new Vec3(2, 0, -6), new Vec3(-1, 1, 1), new Vec3(0, 3, 0)];
const ORTHOGRAPHIC = { projection: PROJECTION_ORTHOGRAPHIC, orthoHeight: 6 };
const { abs, tan } = Math;

/** Blends to an orthographic view and back. */
async function blend(hz, each) {
  const stage = await createStage({ rotation: [-30, 0, 0] });
  const mode = addMode(stage, { projection: 'orthographic', blendIn: 1, blendOut: 1 });
  stage.stand(0.5, { hz });
  for (const act of ['play', 'stop']) {
    mode[act]();
    stage.game.run(1.5, { hz, after: () => each(stage) });
    expect(isOrthographic(stage.camera)).toBe(act === 'play');
  }
  return stage;
}

test('a blend between the projections moves nothing on screen by a step, or with a step in its speed', async () => {
  const jolts = [];
  for (const hz of [60, 120]) {
    const frames = [];
    await blend(hz, ({ camera }) => frames.push(MARKS.map((it) => drawnAt(camera, it))));
    const paths = MARKS.flatMap((_, i) => ['x', 'y'].map((axis) => frames.map((it) => it[i][axis])));
    expect(largest(paths.flatMap((it) => changes(it)))).toBeLessThan(1 / hz);
    jolts.push(largest(paths.flatMap((it) => changes(changes(it)))) * hz);
  }
  expect(jolts[1]).toBeLessThan(jolts[0] * 0.6);
});

test('through it the eye stays, the target keeps its size, and picking agrees with the picture', async () => {
  await blend(30, ({ camera, pivot, distance }) => {
    expect(distance).toBeCloseTo(5);
    expect(drawnAt(camera, pivot.clone().add(camera.up)).y).toBeCloseTo(1 / 5 / tan(30 * RADIANS), 3);
    camera.camera.onAppPrerender();
    for (const mark of MARKS) {
      const drawn = drawnAt(camera, mark);
      const { x, y } = camera.camera.worldToScreen(mark, undefined, 1920, 1080);
      expect(abs(x - 960 * (1 + drawn.x)) + abs(y - 540 * (1 - drawn.y))).toBeLessThan(0.1);
      const [from, to] = [0.1, 100].map((z) => camera.camera.screenToWorld(x, y, z, undefined, 1920, 1080));
      const way = to.sub(from).normalize();
      expect(new Vec3().cross(way, mark.clone().sub(from)).length()).toBeLessThan(0.002);
      expect(drawnAt(camera, from).z).toBeLessThan(-0.999);
    }
  });
});

test("the component's values stay the game's, and what it sets meanwhile holds", async () => {
  const stage = await createStage({ lens: { orthoHeight: 3 } });
  const { camera } = stage.camera;
  addMode(stage, { preset: 'isometric', playOnStart: true });
  stage.stand(2, { before: () => (camera.orthoHeight += (4 - camera.orthoHeight) / 2) });
  const own = { projection: PROJECTION_PERSPECTIVE, orthoHeight: 4, fov: 60, nearClip: 0.1 };
  const read = ({ projection, orthoHeight, fov, nearClip }) => ({ projection, orthoHeight, fov, nearClip });
  expect(isOrthographic(stage.camera)).toBe(true);
  expect(read(camera)).toEqual(own);
  const clone = stage.camera.clone();
  expect(read(clone.camera)).toEqual(own);
  clone.destroy();
  stage.rig.enabled = false;
  expect(read(camera.camera)).toEqual(own);
  expect(isOrthographic(stage.camera)).toBe(false);
  expect(stage.game.app.scene.hasEvent('prerender:layer')).toBe(false);
});

test('a camera that the game made orthographic keeps its size at a run, and zooms', async () => {
  const stage = await createStage({ lens: ORTHOGRAPHIC, rotation: [-40, 0, 0] });
  addMode(stage);
  stage.move([0, 0, -8], 3);
  expect(halfHeightOf(stage.camera)).toBeCloseTo(6, 3);
  stage.rig.zoom(2);
  stage.stand(3);
  expect(halfHeightOf(stage.camera)).toBeCloseTo(12, 2);
  expect(stage.camera.camera.orthoHeight).toBe(6);
  expect(takeWarnings()).toEqual([]);
});

test.each([
  [{ preset: 'topDown' }, true],
  [{ projection: 'perspective' }, false],
])('with the mode %j, it being orthographic at its own size is %s', async (properties, flat) => {
  const stage = await createStage({ lens: ORTHOGRAPHIC });
  addMode(stage, { ...properties, playOnStart: true });
  stage.stand(2);
  expect(isOrthographic(stage.camera)).toBe(flat);
  expect(halfHeightOf(stage.camera)).toBeCloseTo(flat ? 6 : tan(30 * RADIANS), 3);
});

test('a shot takes an orthographic mode smoothly to its own perspective', async () => {
  const stage = await createStage();
  addMode(stage, { preset: 'isometric', playOnStart: true });
  const place = stage.game.add('Shot', { position: [0, 3, 9] });
  const shot = stage.game.attach(place, CameraShot, { watchSubject: true, blendIn: 1 });
  stage.stand(2);
  shot.play();
  const heights = [];
  stage.stand(1.5, { before: () => heights.push(drawnAt(stage.camera, MARKS[0]).y) });
  expect(largest(changes(heights))).toBeLessThan(0.04);
  expect(isOrthographic(stage.camera)).toBe(false);
});

test.each([-10, -35, -90])('at a pitch of %i the near plane is above the floor', async (pitch) => {
  const stage = await createStage();
  addMode(stage, { preset: 'isometric', pitch, distance: 4, fov: 90, playOnStart: true });
  stage.stand(2);
  for (const corner of CORNERS) expect(rayThrough(stage.camera, ...corner).from.y).toBeGreaterThan(0);
});

test.each([
  [{}, false],
  [{ headroom: 40 }, true],
])('from above with %j, what is behind the camera being drawn is %s', async (properties, drawn) => {
  const stage = await createStage();
  addMode(stage, { preset: 'topDown', projection: 'orthographic', playOnStart: true, ...properties });
  stage.stand(2);
  const depthAt = (metres) => drawnAt(stage.camera, stage.eye.addScaled(stage.camera.forward, metres)).z;
  expect([depthAt(-2) > -1, depthAt(1) > -1]).toEqual([drawn, true]);
});

test.each([-90, -50])(
  'at a pitch of %i, the aim ray runs through the middle of the picture',
  async (pitch) => {
    const stage = await createStage();
    addMode(stage, { preset: 'isometric', pitch, frame: { shoulder: 2 }, playOnStart: true });
    stage.move([3, 0, 1], 2);
    const { origin, direction } = stage.rig.getAimRay();
    for (const metres of [0, 20]) {
      const { x, y, z } = drawnAt(stage.camera, origin.clone().addScaled(direction, metres));
      expect([Math.hypot(x, y) < 1e-4, abs(z) < 1]).toEqual([true, true]);
    }
  },
);

test('a tower that the near plane would cut is gone first, and a lower one is whole', async () => {
  const stage = await createStage({ at: [-30, 0, 0] });
  const tower = addBlock(stage.game, [0, 40, 20], [1, 40, 12]);
  const house = addBlock(stage.game, [-6, 4, 3], [1, 4, 1]);
  addMode(stage, { preset: 'isometric', yaw: 0, playOnStart: true });
  stage.stand(2);
  let cut = 0;
  const before = () => {
    if (rayThrough(stage.camera, 1, 0).from.x < -1) return;
    cut++;
    expect([opacityOf(tower), opacityOf(house)]).toEqual([0, 1]);
  };
  stage.move([6, 0, 0], 3.5, { before });
  expect(cut).toBeGreaterThan(30);
});
