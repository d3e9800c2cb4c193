import { Script } from 'playcanvas';
import { createStage } from './support.mjs';
import { changes, largest, range } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { drawnLens } from '../judge/view.mjs';

const HOOKS = ['afterDetectors', 'afterSolvers', 'afterConstraints', 'afterBlender', 'afterShake'];

test('added stages, and then the delegate, run after each stage in order', async () => {
  const { game, rig } = await createStage();
  const calls = [];
  const logger = (who) => Object.fromEntries(HOOKS.map((it) => [it, () => calls.push(`${who}.${it}`)]));
  const stage = logger('stage');
  rig.delegate = logger('delegate');
  rig.addStage(stage);
  rig.addStage(stage);
  game.step();
  expect(calls.splice(0)).toEqual(HOOKS.flatMap((it) => [`stage.${it}`, `delegate.${it}`]));
  rig.removeStage(stage);
  rig.enabled = false;
  rig.enabled = true;
  game.step();
  expect(calls).toEqual(HOOKS.map((it) => `delegate.${it}`));
});

test('goals that are edited at a stroke hold the view and dolly out smoothly, and let go smoothly', async () => {
  const stage = await createStage({ rig: { follow: { approachZoom: 0, lookAhead: 0, lag: 0 } } });
  stage.move([3, 0, 0], 0.2);
  stage.rig.delegate = {
    afterDetectors(goals) {
      goals.following = 0;
      goals.distanceScale = 1.5;
    },
  };
  const held = stage.move([3, 0, 0], 3);
  stage.rig.delegate = null;
  const freed = stage.move([3, 0, 0], 3);
  expect(range(held.map((it) => it.yaw))).toBeLessThan(0.01);
  expect(held.at(-1).distance / freed.at(-1).distance).toBeCloseTo(1.5, 1);
  expect(freed.at(-1).yaw).toBeLessThan(-20);
  expect(largest(changes(changes([...held, ...freed].map((it) => it.distance))))).toBeLessThan(0.03);
});

test('a heading turns the view', async () => {
  const stage = await createStage();
  stage.rig.delegate = { afterDetectors: (goals) => Object.assign(goals, { heading: 70, headingWeight: 1 }) };
  expect(stage.stand(4).at(-1).yaw).toBeCloseTo(70, 1);
});

test('edits of the orbit and the pose last for one frame and never pile up', async () => {
  const stage = await createStage();
  const before = stage.stand(1).at(-1);
  stage.rig.delegate = {
    afterSolvers(orbit) {
      orbit.yaw += 10;
      orbit.pitch -= 5;
    },
    afterConstraints: (pose) => (pose.fov += 7),
  };
  const during = stage.stand(1).at(-1);
  expect([during.yaw, during.pitch, during.fov].map(Math.round)).toEqual([
    10,
    -5,
    Math.round(before.fov + 7),
  ]);
  stage.rig.delegate = null;
  expect(stage.stand(3).at(-1).eye.distance(before.eye)).toBeLessThan(1e-3);
});

test('a script on the target is the delegate while it is enabled, unless code has set another', async () => {
  class Scope extends Script {
    static scriptName = 'scope';
    cameraDelegate = { afterSolvers: (orbit) => (orbit.fov = 20) };
  }
  const stage = await createStage();
  const scope = stage.game.attach(stage.player, Scope);
  const fov = () => stage.stand(0.1).at(-1).fov;
  expect(fov()).toBe(20);
  stage.rig.delegate = {};
  expect(fov()).toBe(60);
  stage.rig.delegate = null;
  expect(fov()).toBe(20);
  scope.enabled = false;
  expect(fov()).toBe(60);
});

describe.each(HOOKS)('a delegate whose %s', (hook) => {
  const throws = () => {
    throw new Error('oops');
  };
  const spoils = (result) => (result.position ? (result.position.x = NaN) : (result.tilt = result.yaw = NaN));
  test.each([
    ['throws', throws, /oops/],
    ['leaves NaN', spoils, /not a number/],
  ])('%s is reported once and dropped', async (_, fault, message) => {
    const stage = await createStage();
    const method = jest.fn(fault);
    stage.rig.delegate = { [hook]: method };
    const frames = stage.move([0, 0, -2], 1);
    expect(method).toHaveBeenCalledTimes(1);
    expect(frames.every((it) => it.distance > 4 && it.distance < 7)).toBe(true);
    expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
  });
});

test('a delegate that switches the camera off leaves the lens and the body as the game had them', async () => {
  const { game, rig, camera, player } = await createStage({ rig: { distance: 0.5 } });
  const [mesh] = game.add('Body', { parent: player, render: { type: 'capsule' } }).render.meshInstances;
  const { material } = mesh;
  rig.addStage({ afterBlender: (pose) => void (pose.fov += 20) });
  rig.firstPerson = true;
  game.run(1);
  expect([drawnLens(camera.camera).fov, mesh.material === material]).toEqual([80, false]);
  rig.delegate = { afterShake: () => void (rig.enabled = false) };
  game.step();
  expect([drawnLens(camera.camera).fov, mesh.material === material]).toEqual([60, true]);
});
