import { Vec3 } from 'playcanvas';
import { DiverController } from 'playcanvas-fathom';
import { createStage, moves, turns } from './support.mjs';
import { largest, range } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addShot, film, jolt } from './shots/support.mjs';
import { setControl } from '../support/keys.mjs';

const set = ({ game }, ...rest) => setControl(game.app, ...rest);
const tap = (stage, name) => set(stage, name, 1, 0);

test.each([1, 0])(
  'first person blends to the eyes and back, and hides the body (fade from %i m)',
  async (fadeDistance) => {
    const stage = await createStage({
      rig: { collision: { fadeDistance }, controls: { firstPerson: 'KeyV' } },
      rotation: [-10, 30, 0],
    });
    const [mesh] = stage.game.add('Body', { parent: stage.player, render: { type: 'capsule' } }).render
      .meshInstances;
    const { material } = mesh;
    const before = stage.stand(0.5).at(-1);
    tap(stage, 'KeyV');
    const frames = stage.stand(0.5);
    expect([stage.rig.firstPerson, stage.rig.strafing, mesh.material.opacity]).toEqual([true, true, 0]);
    expect(stage.distance).toBeLessThan(1e-4);
    stage.rig.firstPerson = false;
    frames.push(...stage.stand(0.5));
    expect(largest(turns(frames))).toBeLessThan(1e-3);
    expect(largest(moves(frames))).toBeLessThan(0.4);
    expect(stage.eye.distance(before.eye)).toBeLessThan(1e-3);
    expect(mesh.material).toBe(material);
    expect(stage.cuts).toEqual([]);
  },
);

test('in first person the player alone turns the view, with no lag, and the eyes stop at a wall', async () => {
  const stage = await createStage({ rig: { views: { eyeOffset: new Vec3(0, 0, -0.6) } } });
  stage.game.box('Wall', [-10.4, 2, 0], [0.1, 2, 9]);
  stage.rig.firstPerson = true;
  stage.stand(1);
  expect(range(stage.move([-4, 0, 0], 2.5).map((it) => it.yaw))).toBeLessThan(1e-3);
  stage.rig.rotate(90, 20);
  stage.game.step();
  expect([stage.yaw, stage.pitch].map(Math.round)).toEqual([90, 20]);
  expect(stage.eye.x).toBeGreaterThan(-10.2);
  expect(stage.cuts).toEqual([]);
});

test('toggling first person on the run makes no step in velocity', async () => {
  const jolts = [];
  for (const hz of [120, 240]) {
    const stage = await createStage({ rig: { controls: { firstPerson: 'KeyV' } } });
    stage.move([0, 0, -4], 3, { hz });
    const toggle = () => tap(stage, 'KeyV');
    jolts.push(
      jolt(
        film(stage, 2, {
          hz,
          velocity: [0, 0, -4],
          script: { 0.1: toggle, 0.3: toggle, 0.4: toggle, 1.2: toggle },
        }),
      ),
    );
  }
  expect(jolts[1] / jolts[0]).toBeLessThan(0.6);
});

test('a shot shows the body, even close up, and then goes back to the eyes', async () => {
  const stage = await createStage();
  const [mesh] = stage.game.add('Body', { parent: stage.player, render: { type: 'capsule' } }).render
    .meshInstances;
  stage.rig.firstPerson = true;
  addShot(stage, [0, 1.5, -0.6], { hold: 1 }).play();
  stage.stand(1.5);
  expect(mesh.material.opacity).toBe(1);
  stage.stand(2);
  expect([mesh.material.opacity, stage.distance < 1e-4]).toEqual([0, true]);
});

test('the lock button strafes only while it is held', async () => {
  const stage = await createStage();
  stage.stand(0.1);
  for (const level of [1, 0]) {
    set(stage, 'KeyZ', level);
    stage.stand(0.2);
    expect(stage.rig.strafing).toBe(level === 1);
  }
});

test('the free camera needs a binding; it flies through walls while the diver rests, and gives the view back', async () => {
  const stage = await createStage({ at: [0, 5, 0] });
  const { game, rig, player } = stage;
  game.attach(player, DiverController);
  game.box('Wall', [0, 5, -4], [50, 50, 0.5]);
  const before = stage.stand(1).at(-1);
  tap(stage, 'Backquote');
  stage.stand(0.1);
  expect(rig.freeCamera).toBe(false);

  rig.controls.freeCamera = 'Backquote';
  tap(stage, 'Backquote');
  stage.stand(0.3);
  set(stage, 'KeyW', 1);
  stage.stand(2);
  set(stage, 'KeyW', 0);
  set(stage, 'KeyJ', 1);
  stage.stand(0.5);
  set(stage, 'KeyJ', 0);
  expect(before.eye.z - stage.eye.z).toBeCloseTo(16, 0);
  expect(stage.yaw).toBeCloseTo(80, 0);
  expect(player.getPosition().distance(new Vec3(0, 5, 0))).toBeLessThan(0.01);

  rig.freeCamera = false;
  stage.stand(1);
  expect(stage.eye.distance(before.eye)).toBeLessThan(0.02);
  set(stage, 'KeyW', 1);
  stage.stand(1);
  expect(player.getPosition().z).toBeLessThan(-0.5);
});

test('first person is there from the first frame, and outlasts a respawn and being switched off', async () => {
  const stage = await createStage({ rig: { target: null } });
  const { game, rig } = stage;
  const gap = () => (game.step(), stage.distance);
  stage.player.tags.add('player');
  rig.firstPerson = true;
  expect(gap()).toBeLessThan(1e-4);
  rig.enabled = false;
  rig.enabled = true;
  expect(gap()).toBeLessThan(1e-4);
  stage.player.destroy();
  game.run(1);
  expect(takeWarnings()).toEqual([]);
  rig.target = stage.player = game.add('Player', { position: [9, 0, 0] });
  expect(gap()).toBeLessThan(1e-4);
  rig.firstPerson = false;
  expect(largest(moves(stage.stand(0.5)))).toBeLessThan(0.4);
  expect(stage.distance).toBeCloseTo(5, 2);
  expect(stage.cuts).toEqual(['teleport']);
});
