import { Vec3 } from 'playcanvas';
import { LockOnTarget } from 'playcanvas-fathom';
import { camerasOf } from '../../../src/camera/entity/cameras.ts';
import { changes, largest, range, wrap } from '../../support/numbers.mjs';
import { addMode } from '../modes/support.mjs';
import { addBlock, createStage, moves, opacityOf } from '../support.mjs';
import { createWalk, drawnAt, halfHeightOf, isOrthographic } from './support.mjs';

const PRESETS = ['topDown', 'isometric', 'sideOn'];

describe.each(PRESETS)('%s', (preset) => {
  test('keeps its angle and its distance past a wall 3 m high, which fades', async () => {
    const stage = await createStage({ at: [-12, 0, 0], rotation: [-15, 70, 0] });
    const wall = addBlock(stage.game, [0, 1.5, 0.7], [4, 1.5, 0.25]);
    addMode(stage, { preset, playOnStart: true });
    stage.stand(0.2);
    let least = 1;
    const frames = stage.move([4, 0, 0], 6, { before: () => (least = Math.min(least, opacityOf(wall))) });
    for (const name of ['yaw', 'pitch']) expect(range(frames.map((it) => it[name]))).toBeLessThan(1e-3);
    expect(range(frames.map((it) => it.eye.y))).toBeLessThan(0.2);
    expect([least < 0.1, opacityOf(wall), stage.cuts]).toEqual([true, 1, []]);
    expect(isOrthographic(stage.camera)).toBe(preset === 'isometric');
  });

  test('moves the walker the way that the stick points on screen, and shows more of the way ahead', async () => {
    const { camera, player, hold } = await createWalk(() => ({ preset, holdDepth: false }), { yaw: 100 });
    expect(hold(1, 0, 2).dot(camera.right)).toBeGreaterThan(0.999);
    expect(drawnAt(camera, player.getPosition()).x).toBeLessThan(-0.03);
    expect(hold(0, 1, 1).dot(new Vec3().cross(Vec3.UP, camera.right))).toBeGreaterThan(0.999);
  });

  test('agrees at 30 and 144 Hz, through both blends', async () => {
    const ends = [];
    for (const hz of [30, 144]) {
      const stage = await createStage({ rotation: [-15, 60, 0], rig: { autoFollow: false } });
      const mode = addMode(stage, { preset });
      stage.stand(0.5, { hz });
      ends.push(
        ['play', 'play', 'play', 'stop', 'stop'].map((act, i) => {
          if (mode.playing !== (act === 'play')) mode[act]();
          stage.move((time) => [5 * Math.sin(time + i / 2), 0, 2], 0.5, { hz });
          return stage.eye;
        }),
      );
    }
    ends[0].forEach((eye, i) => expect(eye.distance(ends[1][i])).toBeLessThan(0.02));
  });

  test('ends behind a wall with no cut: the eye comes in through it, and the wall returns', async () => {
    const stage = await createStage({ rotation: [-15, 0, 0] });
    const wall = addBlock(stage.game, [0, 4, 2.5], [10, 4, 0.25]);
    const mode = addMode(stage, { preset });
    stage.stand(2);
    const { eye } = stage;
    mode.play();
    const frames = stage.stand(2);
    mode.stop();
    frames.push(...stage.stand(4));
    expect(stage.cuts).toEqual([]);
    expect(largest(changes(moves(frames)))).toBeLessThan(0.1);
    expect(stage.eye.distance(eye)).toBeLessThan(0.1);
    expect(opacityOf(wall)).toBe(1);
  });
});

test('isometric turns by quarters when the player may step, and zooms', async () => {
  const stage = await createStage();
  addMode(stage, { preset: 'isometric', look: { freedom: 'steps' }, playOnStart: true });
  stage.stand(1);
  const size = halfHeightOf(stage.camera);
  stage.rig.rotate(30, 10);
  camerasOf(stage.game.app)[0].requests.yawSteps = 1;
  stage.rig.zoom(0.5);
  stage.stand(2);
  expect(wrap(stage.yaw)).toBeCloseTo(135, 1);
  expect(halfHeightOf(stage.camera)).toBeCloseTo(size / 2, 2);
});

test('a lock leaves a top-down view and its stick as they are', async () => {
  const { game, rig, camera, hold } = await createWalk(() => ({ preset: 'topDown' }));
  const enemy = game.add('Enemy', { position: [-5, 1, 2] });
  game.attach(enemy, LockOnTarget, { breakDistance: 60 });
  game.run(0.5);
  const before = camera.forward.clone();
  rig.lockOn(enemy);
  expect(hold(0, 1, 2).z).toBeLessThan(-0.999);
  expect(rig.lockTarget).toBe(enemy);
  expect(camera.forward.distance(before)).toBeLessThan(1e-4);
});

test('a twisted view from above looks down the new up, and an origin shift moves nothing on screen', async () => {
  const stage = await createStage({ floor: false });
  addMode(stage, { preset: 'isometric', playOnStart: true });
  stage.rig.twistTo(Vec3.RIGHT, 0);
  stage.move([0, 0, 3], 3);
  expect(stage.camera.forward.x).toBeCloseTo(-Math.sqrt(1 / 3), 3);
  const place = drawnAt(stage.camera, stage.player.getPosition());
  for (const it of stage.game.app.root.children) it.translate(0, 0, -500);
  stage.move([0, 0, 3], 1 / 60);
  expect(drawnAt(stage.camera, stage.player.getPosition()).distance(place)).toBeLessThan(0.002);
});

test('a mesh that is the whole level gets a hole, and is never faded whole', async () => {
  const stage = await createStage();
  const level = stage.game.add('Level', { scale: [60, 6, 60], render: { type: 'box' } });
  stage.game.box('Collider', [0, 1.5, 0.7], [4, 1.5, 0.25]);
  const { material } = level.render.meshInstances[0];
  addMode(stage, { preset: 'topDown', playOnStart: true });
  stage.stand(1);
  const worn = level.render.meshInstances[0].material;
  expect([worn.opacity, worn.getParameter('fathomOpening').data > 0.9]).toEqual([1, true]);
  stage.move([0, 0, -4], 2);
  expect(level.render.meshInstances[0].material).toBe(material);
});

describe('sideOn', () => {
  const RADIUS = 12;
  /** Half a circle, seen from outside. */
  const curved = (game) => ({
    preset: 'sideOn',
    waypoints: [-1, 0, 1, 2, 3, 4, 5, 6, 7].map((it) =>
      game.add('Point', { position: [Math.sin(it / 2) * RADIUS, 0, Math.cos(it / 2) * RADIUS] }),
    ),
  });

  test('holding right runs round a curve and back, square to the view', async () => {
    const { camera, player, hold } = await createWalk(curved, { at: [0, 0, RADIUS] });
    const after = () => {
      const { x, z } = player.getPosition();
      expect(Math.abs(Math.hypot(x, z) - RADIUS)).toBeLessThan(0.3);
      expect(new Vec3(x, 0, z).normalize().dot(camera.forward)).toBeLessThan(-0.97);
    };
    hold(0, 0, 0.2);
    expect(hold(1, 0, 6, { after }).dot(camera.right)).toBeGreaterThan(0.97);
    expect(player.getPosition().z).toBeLessThan(0);
    expect(hold(-1, 0, 5, { after }).dot(camera.right)).toBeLessThan(-0.97);
  });

  /** Pushes the stick all round, and rocks it from side to side. */
  function fumble(hold, after) {
    for (let i = 0; i < 24; i++) hold(Math.sin(i * 2.4), Math.cos(i * 2.4), 0.4, { after });
    for (let i = 0; i < 12; i++) hold(i % 2 ? 1 : -1, 1, 0.3, { after });
  }

  test.each([0, 130])(
    'at a yaw of %i the walker keeps to its plane, whatever the stick does',
    async (yaw) => {
      const { game, rig, walker, camera, player, hold } = await createWalk(() => ({ preset: 'sideOn', yaw }));
      hold(0, 0, 0.2);
      const toEye = new Vec3().cross(camera.right, Vec3.UP);
      const depth = () => Math.abs(player.getPosition().dot(toEye));
      hold(0, 1, 1);
      expect(player.getPosition().length()).toBeLessThan(0.05);
      expect(rig.getMoveDirection(0, 1).length()).toBe(0);
      fumble(hold, () => expect(depth()).toBeLessThan(0.05));
      walker.addImpulse(toEye.clone().mulScalar(6));
      game.run(0.3);
      expect(depth()).toBeGreaterThan(0.3);
      expect(hold(1, 1, 3).dot(camera.right)).toBeGreaterThan(0.999);
      expect(depth()).toBeLessThan(0.05);
    },
  );

  test.each([0, 180])('seen at a yaw of %i it joins its curve, and keeps to it', async (yaw) => {
    const { player, hold } = await createWalk((game) => ({ ...curved(game), yaw }), {
      at: [0, 0, RADIUS + 1],
    });
    hold(0, 0, 0.2);
    hold(yaw ? -1 : 1, 0, 3);
    fumble(hold, () => expect(Math.abs(player.getPosition().length() - RADIUS)).toBeLessThan(0.2));
  });

  test('a run goes on through both blends, while the thumb rolls round to match the screen', async () => {
    const { mode, hold, player } = await createWalk(() => ({
      preset: 'sideOn',
      yaw: 90,
      playOnStart: false,
    }));
    hold(0, 1, 1);
    mode.play();
    const after = () => expect(Math.abs(player.getPosition().x)).toBeLessThan(0.1);
    const roll = [
      [0, 1],
      [0.7, 0.7],
      [1, 0],
    ];
    for (const stick of roll) expect(hold(...stick, 1.2, { after }).z).toBeLessThan(-0.999);
    mode.stop();
    for (const stick of roll.reverse()) expect(hold(...stick, 1.2, { after }).z).toBeLessThan(-0.999);
  });

  test('a stick that is pushed right as the blend starts ends up moving right', async () => {
    const { mode, hold, camera } = await createWalk(() => ({
      preset: 'sideOn',
      yaw: 90,
      playOnStart: false,
    }));
    hold(0, 0, 0.5);
    mode.play();
    expect(hold(1, 0, 2.5).dot(camera.right)).toBeGreaterThan(0.999);
  });

  test('the view keeps to its plane, stays level in a jump, and keeps its lead at a stop', async () => {
    const { game, walker, camera, player, hold } = await createWalk(() => ({
      preset: 'sideOn',
      holdDepth: false,
    }));
    hold(0, 0, 0.5);
    const start = camera.getPosition().clone();
    hold(0, 1, 0.3);
    hold(0, 0, 1);
    expect(player.getPosition().z).toBeLessThan(-1);
    expect(camera.getPosition().z).toBeCloseTo(start.z, 1);
    const heights = [];
    walker.setInput({ jump: true });
    game.run(1, { after: () => heights.push([camera.getPosition().y, player.getPosition().y]) });
    expect(range(heights.map((it) => it[0]))).toBeLessThan(range(heights.map((it) => it[1])) / 2);
    hold(1, 0, 2);
    hold(0, 0, 3);
    expect(camera.getPosition().x - player.getPosition().x).toBeGreaterThan(1);
  });
});

test('an isometric view stays orthographic, at its angle, as it changes target across a wall', async () => {
  const stage = await createStage();
  const wall = addBlock(stage.game, [6, 10, 0], [0.5, 10, 10]);
  const other = stage.game.add('Other', { position: [14, 0, 0] });
  addMode(stage, { preset: 'isometric', playOnStart: true });
  stage.stand(2);
  stage.rig.switchTarget(other, 1);
  const frames = stage.stand(2.5, { before: () => expect(isOrthographic(stage.camera)).toBe(true) });
  for (const name of ['yaw', 'pitch']) expect(range(frames.map((it) => it[name]))).toBeLessThan(0.1);
  expect(Math.abs(drawnAt(stage.camera, other.getPosition()).x)).toBeLessThan(0.01);
  expect([stage.cuts, opacityOf(wall)]).toEqual([[], 1]);
});
