import { Vec3 } from 'playcanvas';
import {
  DiverController,
  LockOnTarget,
  OrbitCamera,
  TwistZone,
  WalkerController,
  WaterVolume,
} from 'playcanvas-fathom';
import { headingOf } from '../diver/support.mjs';
import { createGame } from '../../support/game.mjs';
import { addExplorer, addRamp, createWalker, moves } from './support.mjs';

describe.each([
  ['built-in', false],
  ['rigged', true],
])('the %s walker', (_, rigged) => {
  test('circles a locked target and faces it, then faces its way again', async () => {
    const stage = await createWalker();
    const model = rigged && (await addExplorer(stage));
    const camera = stage.game.attach(stage.camera, OrbitCamera);
    const foe = stage.game.add('Foe', { position: [0, 1, -6] });
    stage.game.attach(foe, LockOnTarget);
    stage.play({}, 0.1);
    camera.lockOn(foe);
    stage.play({}, 1);
    stage.play({ x: 1 }, 2);
    const toFoe = foe.getPosition().clone().sub(stage.at());
    toFoe.y = 0;
    expect(stage.entity.forward.dot(toFoe.normalize())).toBeGreaterThan(0.999);
    expect(stage.walker.velocity.dot(stage.entity.right)).toBeGreaterThan(4);
    if (model) expect(model.anim.baseLayer.activeState).toBe('StrafeRight');
    camera.unlock();
    stage.play({ x: 1 }, 1);
    expect(stage.walker.velocity.dot(stage.entity.forward)).toBeGreaterThan(4.4);
  });

  test('falls onto a wall when up is twisted, and runs and jumps there', async () => {
    const stage = await createWalker({ position: [0, 0, 0] });
    if (rigged) await addExplorer(stage);
    stage.game.attach(stage.camera, OrbitCamera);
    stage.game.box('Wall', [3.5, 20, 0], [0.5, 20, 40]);
    stage.play({}, 0.2);
    const collision = { type: 'box', halfExtents: new Vec3(50, 50, 50) };
    stage.game.attach(stage.game.add('Twist', { rotation: [0, 0, 90], collision }), TwistZone);
    stage.play({}, 3);
    expect(stage.entity.up.x).toBeCloseTo(-1, 4);
    expect(stage.at().x).toBeCloseTo(3, 3);
    stage.play({ x: 1 }, 0.6);
    expect(stage.walker.velocity.y).toBeGreaterThan(4);
    expect(Math.min(...stage.play({ y: 1, jump: true }, 1).map((it) => it.x))).toBeCloseTo(1.8, 2);
    expect(stage.walker.grounded).toBe(true);
  });
});

describe.each([
  ['the walker', [WalkerController, DiverController]],
  ['the diver', [DiverController, WalkerController]],
])('with both controllers, %s first', (_, order) => {
  /** A beach that rises toward -Z, out of a sea whose surface is at 4 m. */
  async function createBeach(position, rotation = [0, 180, 0]) {
    const game = await createGame();
    game.box('Seabed', [0, -0.5, 0], [50, 0.5, 100]);
    addRamp(game, 12, { z: 0, length: 60 });
    const collision = { type: 'box', halfExtents: new Vec3(100, 5, 100) };
    game.attach(game.add('Sea', { position: [0, -1, 0], collision }), WaterVolume);
    const entity = game.add('Player', { position, rotation });
    for (const Script of order) game.attach(entity, Script);
    const camera = game.add('Camera', { rotation: [-15, 180, 0], camera: {} });
    game.attach(camera, OrbitCamera);
    const { fathomWalkerController: walker, fathomDiverController: diver } = entity.script;
    walker.motion.worldAxes = true;
    return { game, entity, camera, walker, diver };
  }

  test.each([false, true])(
    'the walker walks into the sea, swims, and wades out; rigged: %s',
    async (rigged) => {
      const beach = await createBeach([0, 25 * Math.tan((12 * Math.PI) / 180), -25]);
      const { game, entity, camera, walker, diver } = beach;
      const model = rigged && (await addExplorer(beach));
      const [manners, eyes, heads, states] = [[], [], [], new Set()];
      const after = () => {
        const manner = walker.grounded ? 'walks' : walker.velocity.length() > 0 ? 'falls' : 'swims';
        if (manner !== manners.at(-1)) manners.push(manner);
        eyes.push(camera.getPosition().clone());
        expect(entity.findComponents('render').length).toBeLessThan(2);
        if (!model) return;
        heads.push(model.findByName('Chest').getPosition().clone());
        states.add(model.anim.baseLayer.activeState);
      };
      walker.setInput({ y: -1 });
      diver.setInput({ swim: 1 });
      game.run(7, { after });
      expect(manners).toEqual(['walks', 'swims']);
      expect(entity.getPosition().z).toBeGreaterThan(-5);

      walker.setInput({ y: 1 });
      game.run(4, {
        after,
        before: () => diver.setInput({ steer: Math.max(-1, Math.min(1, diver.predictedYaw / 20)) }),
      });
      diver.setInput({ swim: 1 });
      game.run(11, { after });
      expect(manners).toEqual(['walks', 'swims', 'walks']);
      expect(entity.getPosition().y).toBeGreaterThan(5);
      expect(entity.up.y).toBeCloseTo(1, 5);
      expect(Math.max(...moves(eyes).map((it) => Math.abs(it.y)))).toBeLessThan(0.2);
      if (!model) return;
      expect([...states]).toEqual(expect.arrayContaining(['Run', 'Swim']));
      expect(Math.max(...moves(heads).map((it) => it.length()))).toBeLessThan(0.2);
    },
  );

  test.each([
    ['on the beach', [0, 30 * Math.tan((12 * Math.PI) / 180), -30], true],
    ['in the sea', [0, 1.5, 20], false],
  ])('the walker starts %s where it was put', async (_, position, grounded) => {
    const { game, entity, walker } = await createBeach(position, [0, 40, 0]);
    game.run(0.1);
    expect(walker.grounded).toBe(grounded);
    expect(entity.getPosition().distance(new Vec3(position))).toBeLessThan(0.02);
    expect(headingOf(entity)).toBeCloseTo(40, 1);
  });
});
