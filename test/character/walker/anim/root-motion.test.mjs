import { Vec3 } from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';
import { Random } from '../../../../src/math/random.ts';
import { headingOf } from '../../diver/support.mjs';
import { turnBetween } from '../../../support/numbers.mjs';
import { takeWarnings } from '../../../support/warnings.mjs';
import { CLIPS, loadRig, rootAt, wear } from './rigs.mjs';
import { addWalker, createWalker, level, moves } from '../support.mjs';

async function createActor(state, { rig, graph, ...options } = {}) {
  const stage = await createWalker(options);
  const resource = await loadRig(stage.game.app, rig);
  const worn = wear(stage, resource, graph);
  stage.game.step();
  if (state) worn.anim.baseLayer.play(state);
  return { ...stage, ...worn, resource };
}

const strayOf = ({ hips, at }) => level(hips.getPosition().clone().sub(at()));

describe.each([
  ['a plain rig', {}],
  ['a rig in centimetres', { scale: 0.01 }],
  ['a Z-up rig in centimetres', { scale: 0.01, zUp: true }],
  ['a Z-up rig with no root bone', { scale: 0.01, zUp: true, hipsOnly: true }],
])('%s', (_, rig) => {
  test('20 loops cover what the clip holds, never backward, and the pose stays over the entity', async () => {
    const stage = await createActor('Run', { rig, rotation: [0, 90, 0] });
    let stray = 0;
    const path = stage.play({}, 14, { hz: 50, after: () => (stray = Math.max(stray, strayOf(stage))) });
    expect(stage.at().distance(new Vec3(-42, 0, 0))).toBeLessThan(0.01);
    expect(Math.max(...moves(path).map((it) => it.x))).toBeLessThan(0);
    // The sway stays in the pose. So does the uneven pace, when hips carry the travel.
    expect(stray).toBeGreaterThan(0.035);
    expect(stray).toBeLessThan(rig.hipsOnly ? 0.18 : 0.041);
    expect(stage.hips.getPosition().y).toBeCloseTo(1, 3);
  });

  test('a clip that curves takes the walker round its circle, and the turn leaves the pose', async () => {
    const stage = await createActor('Arc', { rig });
    const rest = stage.hips.getRotation().clone();
    stage.play({}, 4.5);
    expect(stage.at().distance(rootAt(CLIPS.Arc, 4.5).position)).toBeLessThan(0.03);
    expect(turnBetween(270, headingOf(stage.entity))).toBeCloseTo(0, 1);
    const posed = stage.entity.getRotation().clone().invert().mul(stage.hips.getRotation());
    expect(Math.abs(posed.dot(rest))).toBeCloseTo(1, 5);
  });
});

test('a clip may go sideways, or turn more than half way round', async () => {
  const stage = await createActor('Side');
  stage.play({}, 2);
  expect(stage.at().distance(new Vec3(4, 0, 0))).toBeLessThan(0.01);
  stage.anim.baseLayer.play('Spin');
  stage.play({}, 3, { hz: 4 });
  expect(turnBetween(810, headingOf(stage.entity))).toBeCloseTo(0, 1);
});

test.each([false, true])(
  '50 random cross-fades cover what the clips hold; interrupted: %s',
  async (interrupted) => {
    const stage = await createActor('Run');
    const random = new Random(7);
    const { baseLayer } = stage.anim;
    const { clips } = baseLayer._controller.animEvaluator;
    // The sum that the engine's own clips give, from the formula that the fixture was made with.
    const before = new Map();
    let held = 0;
    const after = () => {
      for (const clip of clips) {
        const [made, last] = [CLIPS[clip.track.name], before.get(clip) ?? 0];
        const until = clip.time < last ? clip.time + made.duration : clip.time;
        held += clip.blendWeight * (rootAt(made, last).position.z - rootAt(made, until).position.z);
        before.set(clip, clip.time);
      }
    };
    const path = [];
    for (let i = 0; i < 50; i++) {
      const others = ['Idle', 'Run', 'Sprint'].filter((it) => it !== baseLayer.activeState);
      baseLayer.transition(others[random.range(0, 1) < 0.5 ? 0 : 1], random.range(0.15, 0.4));
      path.push(...stage.play({}, random.range(interrupted ? 0.05 : 0.5, 0.9), { after }));
    }
    expect(held).toBeGreaterThan(50);
    expect(Math.abs(-stage.at().z / held - 1)).toBeLessThan(0.01);
    expect(Math.max(...moves(path).map((it) => it.z))).toBeLessThanOrEqual(0);
    expect(strayOf(stage)).toBeLessThan(0.041);
  },
);

test('a blend tree mixes the travel, and its clips stay in step', async () => {
  const children = [
    { name: 'Idle', point: 0 },
    { name: 'Run', point: 1 },
    { name: 'Sprint', point: 2 },
  ];
  const stage = await createActor(null, {
    graph: {
      states: [
        {
          name: 'Move',
          speed: 1,
          loop: true,
          blendTree: { type: '1D', parameter: 'mix', children, syncAnimations: true },
        },
      ],
      parameters: { mix: { name: 'mix', type: 'FLOAT', value: 0 } },
    },
  });
  expect(level(stage.play({ y: 1 }, 0.5).at(-1))).toBe(0);
  stage.anim.setFloat('mix', 1);
  stage.play({}, 0.3);
  stage.anim.setFloat('mix', 1.5);
  const from = stage.at();
  // Ten loops of the mean length, each of the mean distance.
  stage.play({}, 5.75);
  expect(stage.at().distance(from)).toBeCloseTo((10 * (3 * 0.7 + 6.5 * 0.45)) / 2, 1);
  const [, run, sprint] = stage.anim.baseLayer._controller.animEvaluator.clips.map(
    (it) => it.time / it.track.duration,
  );
  expect(run).toBeCloseTo(sprint, 3);
});

test.each([2, 0.5, -1, 0, 30])(
  'at a playback speed of %d the walker covers that much more',
  async (speed) => {
    const stage = await createActor('Sprint');
    stage.anim.speed = speed;
    stage.play({}, 0.9);
    expect(stage.at().z).toBeCloseTo(-6.5 * 0.9 * speed, 2);
  },
);

test('pausing, rewinding and the end of a clip that plays once add no travel', async () => {
  const stage = await createActor('Sprint', { graph: { loop: false } });
  stage.play({}, 0.2);
  stage.anim.playing = false;
  stage.play({}, 0.5);
  stage.anim.playing = true;
  expect(stage.at().z).toBeCloseTo(-1.3, 3);
  stage.anim.baseLayer.activeStateCurrentTime = 0;
  stage.play({}, 2);
  expect(stage.at().z).toBeCloseTo(-6.5 * 0.65, 2);
});

test('a layer over the base takes the travel by its weight, unless its mask leaves the root out', async () => {
  for (const [mask, speed] of [
    [undefined, (3 + 6.5) / 2],
    [{ 'Model/Armature/Motion/mixamorig:Hips': {} }, 3],
  ]) {
    const stage = await createActor('Run');
    const layer = stage.anim.addLayer('Action', 0.5, mask);
    stage.anim.rebind();
    layer.assignAnimation('Sprint', stage.tracks.Sprint);
    layer.play('Sprint');
    stage.play({}, 2.1);
    expect(stage.at().z).toBeCloseTo(-2.1 * speed, 1);
  }
});

test('the travel goes through the mover', async () => {
  const stage = await createActor('Sprint');
  stage.game.box('Step', [0, 0.1, -4], [5, 0.1, 2]);
  stage.game.box('Wall', [0, 1, -5], [5, 1, 0.01]);
  stage.play({}, 3, { hz: 5 });
  expect(stage.at().distance(new Vec3(0, 0.2, -4.68))).toBeLessThan(0.01);
  expect(stage.walker.velocity.length()).toBeLessThan(1e-6);
});

test('clips made in place fall back to the gait speeds, but an idle one does not', async () => {
  const alone = await createActor('Jog', { rig: { clips: { Jog: CLIPS.Jog } } });
  const mixed = await createActor('Jog');
  for (const stage of [alone, mixed]) {
    const from = stage.play({ y: 1, sprint: true }, 1).at(-1);
    expect(stage.play({ y: 1, sprint: true }, 1).at(-1).distance(from)).toBeCloseTo(7.5, 3);
  }
  mixed.anim.baseLayer.play('Idle');
  const from = mixed.at();
  expect(mixed.play({ y: 1 }, 1).at(-1).distance(from)).toBeLessThan(1e-6);
});

test('two characters that share a clip keep to their own time, and the clip is left as it was', async () => {
  const first = await createActor('Sprint');
  const keys = first.tracks.Sprint.outputs.map((it) => [...it.data]);
  first.play({}, 0.2);
  const second = addWalker(first.game, { position: [5, 0, 0], scale: [2, 2, 2] });
  const { anim } = wear(second, first.resource);
  anim.baseLayer.play('Sprint');
  anim.speed = 0.25;
  first.play({}, 2);
  expect(first.at().z).toBeCloseTo(-6.5 * 2.2, 2);
  expect(second.at().z).toBeCloseTo(-6.5, 2);
  expect(first.tracks.Sprint.outputs.map((it) => [...it.data])).toEqual(keys);
});

test('a clip with no curve for the root leaves the model on the entity', async () => {
  const stage = await createActor('Sprint');
  stage.play({}, 0.2);
  stage.anim.baseLayer.transition('Wave', 0.1);
  stage.play({}, 1);
  expect(strayOf(stage)).toBeLessThan(0.041);
});

test('a model that is turned round while it plays takes the walker the other way', async () => {
  const stage = await createActor('Sprint', { rig: { hipsOnly: true } });
  stage.play({}, 1);
  stage.model.setLocalEulerAngles(0, 180, 0);
  stage.play({}, 1);
  expect(stage.at().z).toBeCloseTo(0, 2);
  expect(strayOf(stage)).toBeLessThan(0.041);
});

test('a clone moves by its own clips', async () => {
  const stage = await createActor(null, { rig: { clips: { Sprint: CLIPS.Sprint } } });
  registerFathom(stage.game.app);
  const clone = stage.entity.clone();
  clone.setPosition(5, 0, 0);
  stage.game.app.root.addChild(clone);
  // The engine's clone keeps only the clips that came from assets.
  clone.children[0].anim.assignAnimation('Sprint', stage.tracks.Sprint);
  stage.entity.destroy();
  stage.game.run(2);
  expect(clone.getPosition().distance(new Vec3(5, 0, -13))).toBeLessThan(0.01);
});

test('switched off, it leaves the clips alone', async () => {
  const stage = await createActor('Sprint', { properties: { rootMotion: { mode: 'off' } } });
  stage.play({}, 0.4);
  expect(level(stage.at())).toBe(0);
  expect(strayOf(stage)).toBeGreaterThan(2);
});

test('of two bones with the name that is given, the one that the clips move carries the walker', async () => {
  const properties = { rootMotion: { bone: 'Motion' } };
  const stage = await createActor('Sprint', { rig: { namesake: true }, properties });
  stage.play({}, 0.9);
  expect(-stage.at().z).toBeCloseTo(6.5 * 0.9, 1);
});

test('a missing bone is searched for, with one warning', async () => {
  const stage = await createActor('Sprint', { properties: { rootMotion: { bone: 'Rot' } } });
  stage.play({}, 2);
  expect(stage.at().z).toBeCloseTo(-13, 2);
  expect(takeWarnings()).toEqual([expect.stringMatching(/rootMotion.bone is "Rot"/)]);
});

test('a graph that never leaves its idle state is reported, but not one that has moved the walker', async () => {
  const moved = await createActor('Run');
  moved.play({ y: 1 }, 0.2);
  moved.anim.baseLayer.play('Idle');
  moved.play({ y: 1 }, 4);
  const stage = await createActor();
  stage.play({}, 4);
  expect(takeWarnings()).toEqual([]);
  stage.play({ y: 1 }, 4);
  expect(takeWarnings()).toEqual([expect.stringMatching(/stays in "Idle".*gait/)]);
});

test('a jump just after a cut between clips leaves at the speed of the new one', async () => {
  const stage = await createActor(null, { properties: { jumping: { airControl: 0 } } });
  stage.play({ y: 1 }, 0.5);
  stage.anim.baseLayer.play('Sprint');
  stage.play({ y: 1 }, 1 / 60);
  stage.play({ y: 1, jump: true }, 0.1);
  expect(level(stage.walker.velocity)).toBeCloseTo(6.5, 2);
});

test('with no anim component the walker moves at the gait speeds, with one warning', async () => {
  const stage = await createWalker({ properties: { rootMotion: { mode: 'on' } } });
  stage.play({ y: 1 }, 3);
  expect(stage.walker.velocity.z).toBeCloseTo(-4.5, 3);
  expect(takeWarnings()).toEqual([expect.stringMatching(/rootMotion finds no anim component/)]);
});

test('when the model is destroyed the walker walks on', async () => {
  const stage = await createActor('Sprint');
  stage.play({ y: 1 }, 1);
  stage.model.destroy();
  stage.play({ y: 1 }, 1);
  expect(stage.walker.velocity.z).toBeCloseTo(-4.5, 3);
});

test('the debug view marks the entity and the root', async () => {
  const stage = await createActor('Sprint', { properties: { rootMotion: { debug: true } } });
  const drawLine = jest.spyOn(stage.game.app, 'drawLine');
  stage.play({}, 1 / 60);
  expect(new Set(drawLine.mock.calls.map(([, , color]) => color.toString()))).toEqual(
    new Set(['#00ff00', '#ff0000']),
  );
});
