import { LAYERID_WORLD, StandardMaterial, Vec3 } from 'playcanvas';
import { OrbitCamera } from 'playcanvas-fathom';
import { PHYSICS } from '../support/game.mjs';
import { addBlock, createStage, opacityOf } from './support.mjs';

const tags = ['fathom-fade'];
const WALL = [
  [0, 2, 2.5],
  [2, 2, 0.25],
];

describe.each(PHYSICS)('a solid tagged fathom-fade, %s', (_, ammo) => {
  test('fades while it hides the target, never pushes the camera, and gets its material back', async () => {
    const stage = await createStage({
      ammo,
      at: [-6, 0, 0],
      rig: { autoFollow: false, collisionSource: ammo ? 'ammo' : 'scene' },
    });
    const material = new StandardMaterial();
    const wall = addBlock(stage.game, ...WALL, { tags, material });
    const twin = addBlock(stage.game, [0, 2, -4], WALL[1], { tags, material });
    const seen = [];
    const frames = stage.move([3, 0, 0], 4.5, { before: () => seen.push(opacityOf(wall)) });
    for (const { distance } of frames) expect(distance).toBeGreaterThan(4.99);
    expect(seen[120]).toBeLessThan(0.1);
    // It takes a moment, and goes each way once.
    const steps = seen.slice(1).flatMap((it, i) => it - seen[i] || []);
    expect(Math.max(...steps.map(Math.abs))).toBeLessThan(0.2);
    expect(steps.filter((it, i) => it * steps[i - 1] < 0)).toHaveLength(1);
    expect([material.opacity, material.opacityDither, opacityOf(twin)]).toEqual([1, 'none', 1]);
    expect(wall.render.meshInstances[0].material).toBe(material);
    expect(stage.cuts).toEqual([]);
  });
});

test('several fade at once, with their meshes on a child, on the parent or beside the collider', async () => {
  const { game, ...stage } = await createStage();
  const render = { type: 'box' };
  const size = [2, 2, 0.2];
  const child = game.add('Mesh', { render, parent: game.box('A', [0, 2, 1], size, { tags }) });
  const parent = game.add('B', { render, tags });
  game.box('Collider', [0, 2, 2], size, { parent });
  const group = game.add('C', { tags });
  game.box('Collider', [0, 2, 3], size, { parent: group });
  const sibling = game.add('Mesh', { render, parent: group });
  game.run(0.5);
  for (const it of [child, parent, sibling]) expect(opacityOf(it)).toBeLessThan(0.1);
  expect(stage.camera.getPosition().z).toBeCloseTo(5);
});

test('a solid below another that fades gets its own material back, whichever clears first', async () => {
  const stage = await createStage({ rig: { autoFollow: false } });
  const parent = addBlock(stage.game, [0, 2, 2], [1, 2, 0.2], { tags });
  const child = addBlock(stage.game, [2, 2, 3], [3, 2, 0.2]);
  const place = child.getPosition().clone();
  child.reparent(parent);
  child.setPosition(place);
  const { material } = child.render.meshInstances[0];
  stage.stand(0.5);
  stage.move([3, 0, 0], 1.3);
  expect(opacityOf(parent)).toBe(1);
  expect(opacityOf(child)).toBeLessThan(0.1);
  stage.move([3, 0, 0], 2);
  expect(child.render.meshInstances[0].material).toBe(material);
});

test('it does not flicker as the target fidgets at its edge', async () => {
  const stage = await createStage({ at: [2.25, 0, 0], rig: { autoFollow: false } });
  const wall = addBlock(stage.game, ...WALL, { tags });
  const fidget = (time) => [3 * Math.cos(time * 20), 0, 0];
  stage.move(fidget, 3, { before: (time) => time > 1 && expect(opacityOf(wall)).toBeLessThan(0.1) });
});

test('it is wholly gone by the time that the near plane reaches it', async () => {
  const stage = await createStage({ at: [-5, 0, 0], rig: { autoFollow: false } });
  const block = addBlock(stage.game, [0, 2, 5], [1, 2, 1], { tags });
  let inside = 0;
  stage.stand(0.1);
  const before = () => {
    if (Math.abs(stage.eye.x) > 1.1) return;
    inside++;
    expect(opacityOf(block)).toBe(0);
  };
  stage.move([8, 0, 0], 1.5, { before });
  expect(inside).toBeGreaterThan(10);
});

test('floor tiles, and a solid as broad as a level, stay whole and stop the camera', async () => {
  const stage = await createStage({ floor: false, rotation: [50, 0, 0] });
  const tiles = [0, 2, 4].map((z) => addBlock(stage.game, [0, -0.5, z], [1, 0.5, 1], { tags }));
  stage.stand(1);
  expect(stage.eye.y).toBeGreaterThan(0.05);
  const level = addBlock(stage.game, [0, 0, 3], [40, 40, 0.5], { tags });
  stage.rig.rotateTo(0, 0);
  stage.stand(1);
  expect(stage.eye.z).toBeLessThan(2.5);
  expect([...tiles, level].map(opacityOf)).toEqual([1, 1, 1, 1]);
});

test('another camera draws it whole', async () => {
  const { game, player, camera } = await createStage();
  const other = game.add('Other', { rotation: [0, 180, 0], camera: {} });
  game.attach(other, OrbitCamera, { target: player, pivotOffset: new Vec3(0, 1.5, 0) });
  const wall = addBlock(game, ...WALL, { tags });
  game.run(0.5);
  const drawnBy = (it) => (game.app.scene.fire('prerender', it.camera), opacityOf(wall));
  expect(drawnBy(other)).toBe(1);
  expect(drawnBy(camera)).toBeLessThan(0.1);
});

test('a batched mesh is drawn by itself, and all is as it was once the camera stops', async () => {
  const { game, rig } = await createStage();
  const { id } = game.app.batcher.addGroup('Walls', false, 100);
  const wall = addBlock(game, ...WALL, { tags });
  const [instance] = wall.render.meshInstances;
  const { material } = instance;
  const listened = game.app.scene.hasEvent('precull');
  const isDrawn = () => {
    game.app.batcher.updateAll();
    return game.app.scene.layers.getLayerById(LAYERID_WORLD).meshInstances.includes(instance);
  };
  wall.render.batchGroupId = id;
  expect(isDrawn()).toBe(false);
  game.run(0.5);
  expect(isDrawn()).toBe(true);
  expect(opacityOf(wall)).toBeLessThan(0.1);
  rig.enabled = false;
  expect(isDrawn()).toBe(false);
  expect(instance.material).toBe(material);
  expect(game.app.scene.hasEvent('precull')).toBe(listened);
});

test('one that is cloned or destroyed in mid-fade leaves nothing faded', async () => {
  const { game } = await createStage();
  const wall = addBlock(game, ...WALL, { tags });
  const { material } = wall.render.meshInstances[0];
  game.run(0.5);
  expect(wall.clone().render.meshInstances[0].material).toBe(material);
  wall.destroy();
  game.run(1);
  expect(game.app.scene.hasEvent('postcull')).toBe(false);
});
