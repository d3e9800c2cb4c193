import { Vec3 } from 'playcanvas';
import { DiverController } from 'playcanvas-fathom';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { addDiver, angleBetween, createDiver, distanceTo, headingOf } from './support.mjs';

describe("the diver's entity", () => {
  test('starts from its pose under a moved, turned and scaled parent', async () => {
    const game = await createGame();
    const parent = game.add('Rig', { position: [10, 5, 0], rotation: [0, 90, 0], scale: [2, 2, 2] });
    const { entity, diver, target } = addDiver(game, { parent, position: [0, 0, -1] });
    expect(diver.predictedYaw).toBeCloseTo(90, 3);
    game.run(0.5);
    expect(entity.getPosition().distance(new Vec3(8, 5, 0))).toBeLessThan(1e-4);
    diver.setInput({ swim: 1 });
    game.run(1);
    expect(entity.getPosition().x).toBeLessThan(6);
    expect(entity.getPosition().z).toBeCloseTo(0, 3);
    expect(target().position.distance(entity.getPosition())).toBeLessThan(1e-4);
    expect(target().teleports).toBe(0);
  });

  test.each([60, 240])('can be put somewhere or turned by the game, at %i Hz', async (hz) => {
    const { game, entity, diver, target } = await createDiver();
    diver.setInput({ swim: 1, steer: 1 });
    game.run(1.01, { hz });
    diver.setInput({});
    entity.setPosition(500, 20, 0);
    game.step(1 / hz);
    expect(entity.getPosition().distance(new Vec3(500, 20, 0))).toBeLessThan(1e-3);
    expect(target().teleports).toBe(1);
    entity.setEulerAngles(0, 135, 0);
    game.run(1, { hz });
    expect(headingOf(entity)).toBeCloseTo(135, 2);
    expect(diver.predictedYaw).toBeCloseTo(135, 2);
    expect(target().teleports).toBe(2);
  });

  test('can be put somewhere by a listener for boost', async () => {
    const { game, entity, diver } = await createDiver();
    diver.on('boost', () => entity.setPosition(0, 50, 0));
    diver.setInput({ boost: true });
    game.run(0.1);
    expect(entity.getPosition().y).toBeCloseTo(50, 3);
  });

  test('is carried by a moving parent, which is no teleport', async () => {
    const game = await createGame();
    const parent = game.add('Ship');
    const { entity, target } = addDiver(game, { parent, position: [3, 0, 0] });
    const before = (time) => {
      parent.setPosition(2 * time, 0, 0);
      parent.setEulerAngles(0, 30 * time, 0);
    };
    game.step();
    game.run(2, { hz: 144, before });
    expect(entity.getLocalPosition().distance(new Vec3(3, 0, 0))).toBeLessThan(0.01);
    expect(angleBetween(entity.getRotation(), parent.getRotation())).toBeLessThan(0.2);
    expect(target().teleports).toBe(0);
  });
});

describe('the script', () => {
  test('stops while disabled, and keeps its input until setInput(null)', async () => {
    const { game, entity, diver, target } = await createDiver();
    diver.setInput({ swim: 1 });
    diver.enabled = false;
    game.run(1);
    expect(entity.getPosition().z).toBe(0);
    expect(target()).toBeUndefined();
    diver.enabled = true;
    game.run(2);
    expect(diver.velocity.z).toBeLessThan(-3.9);
    diver.setInput(null);
    game.run(4);
    expect(diver.velocity.length()).toBeLessThan(0.02);
  });

  test('keeps its input and one body through a hot reload', async () => {
    const { game, entity, diver } = await createDiver();
    diver.setInput({ swim: 1 });
    game.run(0.5);
    game.app.scripts.add(DiverController);
    entity.script.swap(DiverController.scriptName);
    game.run(2);
    const reloaded = entity.script.get(DiverController.scriptName);
    expect(reloaded).not.toBe(diver);
    expect(reloaded.velocity.z).toBeLessThan(-3.9);
    expect(entity.findComponents('render')).toHaveLength(1);
  });

  test('takes edits while it runs, zero times among them', async () => {
    const { game, entity, diver } = await createDiver();
    diver.setInput({ swim: 1, steer: -1 });
    game.run(0.5);
    diver.speed = 7;
    diver.steering.drift = diver.stroke.accelerationTime = diver.corrections.levelTime = 0;
    game.step();
    expect(diver.velocity.length()).toBeCloseTo(7, 3);
    expect(headingOf(entity)).toBeCloseTo(diver.predictedYaw, 3);
  });
});

describe('a mistake gives one warning', () => {
  test.each([
    [{ steer: NaN, swim: 1 }, 'steer'],
    [{ swim: 50 }, 'swim'],
    [{ swim: 1, pitch: 'up' }, 'pitch'],
  ])('input %j', async (input, field) => {
    const { game, diver } = await createDiver();
    game.run(3, { before: () => diver.setInput(input) });
    expect(diver.velocity.z).toBeCloseTo(-diver.speed, 1);
    expect(takeWarnings()).toEqual([expect.stringMatching(`"Diver": setInput got ${field}`)]);
  });

  test('a position that is not a number', async () => {
    const { game, entity } = await createDiver({ position: [1, 2, 3] });
    game.step();
    entity.setPosition(NaN, 0, 0);
    game.run(0.2);
    expect(entity.getPosition()).toEqual(new Vec3(1, 2, 3));
    expect(takeWarnings()).toEqual([expect.stringContaining('not a number')]);
  });

  test.each(PHYSICS)('a spawn deep in a heap of rocks, %s', async (_, ammo) => {
    const game = await createGame({ ammo });
    const rocks = [-3, 0, 3].map((x) => game.box('Rock', [x, 0, 0], [2, 6, 6]));
    const { entity } = addDiver(game, { position: [1.4, 0.5, 0] });
    game.step();
    for (const rock of rocks) expect(distanceTo(rock, entity.getPosition())).toBeGreaterThan(0.499);
    expect(entity.getPosition().length()).toBeLessThan(10);
    game.run(1);
    expect(takeWarnings()).toEqual([expect.stringContaining('position is inside a solid')]);
  });

  test.each(PHYSICS)('a dynamic rigidbody, %s', async (_, ammo) => {
    const body = { collision: { type: 'sphere' }, rigidbody: { type: 'dynamic' } };
    const { game, entity, diver, target } = await createDiver({ ammo, ...body });
    diver.setInput({ swim: 1 });
    game.run(2);
    expect(entity.getPosition().y).toBeCloseTo(0, 1);
    expect(entity.getPosition().z).toBeLessThan(-6);
    expect(target().teleports).toBe(0);
    diver.enabled = false;
    expect(entity.rigidbody.type).toBe('dynamic');
    expect(takeWarnings()).toEqual([expect.stringContaining('rigidbody is dynamic')]);
  });

  test('but a spawn on the sand gives none', async () => {
    const game = await createGame();
    game.box('Sand', [0, -1, 0], [9, 1, 9]);
    const { entity } = addDiver(game);
    game.step();
    expect(entity.getPosition().y).toBeCloseTo(0.51, 2);
  });
});

describe('the built-in body', () => {
  const renders = (entity) => entity.findComponents('render');

  test('gives way to a model that arrives late, and returns when that goes', async () => {
    const { game, entity } = await createDiver();
    game.step();
    expect(renders(entity)).toHaveLength(1);
    const model = game.add('Model', {
      parent: game.add('Holder', { parent: entity }),
      render: { type: 'box' },
    });
    game.step();
    expect(renders(entity).map((it) => it.entity.name)).toEqual(['Model']);
    model.destroy();
    game.step();
    expect(renders(entity).map((it) => it.entity.name)).toEqual(['Diver body']);
  });

  test('is not doubled by clone(), and leaves nothing behind', async () => {
    const game = await createGame();
    const device = game.app.graphicsDevice;
    const vram = () => ({ buffers: device.buffers.size, textureBytes: device._vram.tex });
    const before = vram();
    const { entity, diver } = addDiver(game);
    game.step();
    game.app.scripts.add(DiverController);
    const twin = entity.clone();
    game.app.root.addChild(twin);
    game.step();
    expect(renders(twin)).toHaveLength(1);
    expect(vram()).not.toEqual(before);
    twin.destroy();
    diver.enabled = false;
    expect(entity.children).toEqual([]);
    expect(vram()).toEqual(before);
    expect(game.app.scene.layers.getLayerByName('World').meshInstances).toEqual([]);
  });

  test('kicks when the diver swims, trails when it glides and curves into a turn', async () => {
    const { game, entity, diver } = await createDiver();
    const finTips = (input, seconds) => {
      diver.setInput(input);
      game.run(seconds);
      const fin = renders(entity)[0].meshInstances[0].skinInstance.bones[7];
      const local = () => entity.getWorldTransform().clone().invert().transformPoint(fin.getPosition());
      const tips = [];
      game.run(0.8, { after: () => tips.push(local()) });
      return tips;
    };
    const swing = (tips) => Math.max(...tips.map((it) => it.y)) - Math.min(...tips.map((it) => it.y));
    diver.stroke.glideTime = 10;
    expect(swing(finTips({ swim: 1 }, 1))).toBeGreaterThan(0.4);
    expect(swing(finTips({}, 1))).toBeLessThan(0.15);
    expect(finTips({ swim: 1, steer: -1 }, 1)[0].x).toBeLessThan(-0.2);
  });
});
