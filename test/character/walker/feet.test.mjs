// Foot IK: soles meet slopes and stairs.
import { Entity, Quat, Vec3 } from 'playcanvas';
import { changes, largest, RADIANS } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { addExplorer, addRamp, addStairs, createWalker } from './support.mjs';

/** A skeleton as Mixamo exports one: in centimetres under a Z-up armature, with bones along Y and straight knees. */
function addMixamo({ entity }) {
  const model = new Entity('Model');
  entity.addChild(model);
  model.addComponent('anim');
  model.addComponent('render', { type: 'asset' });
  model.setLocalEulerAngles(0, 180, 0);
  const armature = new Entity('Armature');
  model.addChild(armature);
  armature.setLocalScale(0.01, 0.01, 0.01);
  armature.setLocalEulerAngles(90, 0, 0);
  const bone = (name, parent, place, angles = [0, 0, 180]) => {
    const node = new Entity(`mixamorig:${name}`);
    parent.addChild(node);
    node.setPosition(entity.getWorldTransform().transformPoint(new Vec3(place)));
    node.setEulerAngles(...angles);
    return node;
  };
  const hips = bone('Hips', armature, [0, 1, 0], [0, 0, 0]);
  bone('HeadTop_End', bone('Head', bone('Spine', hips, [0, 1.1, 0]), [0, 1.6, 0]), [0, 1.8, 0]);
  for (const [side, x] of Object.entries({ Left: -0.1, Right: 0.1 })) {
    const shin = bone(`${side}Leg`, bone(`${side}UpLeg`, hips, [x, 0.95, 0]), [x, 0.52, 0]);
    bone(`${side}ToeBase`, bone(`${side}Foot`, shin, [x, 0.09, 0], [60, 0, 180]), [x, 0, -0.12]);
  }
}

const MODELS = { explorer: addExplorer, 'Mixamo rig': addMixamo, 'built-in body': () => {} };

/** Stands a model on the flat, and notes where the heel, the middle and the toe of each sole are on its foot. */
async function createStanding(name, options) {
  const stage = await createWalker({ position: [0, 0, 5], ...options });
  await MODELS[name](stage);
  stage.play({}, 0.5);
  const feet = stage.entity.find((it) => /foot$/i.test(it.name));
  const marks = feet.flatMap((foot) => {
    const toFoot = foot.getWorldTransform().clone().invert();
    const { x, z } = foot.getPosition();
    return [0.05, 0, -0.15].map((along) => [foot, toFoot.transformPoint(new Vec3(x, 0, z + along))]);
  });
  expect(feet).toHaveLength(2);
  return {
    ...stage,
    feet,
    soles: () => marks.map(([foot, mark]) => foot.getWorldTransform().transformPoint(mark)),
    put(position, yaw) {
      stage.entity.setPosition(0, 0, 50);
      stage.play({}, 0.05);
      stage.entity.setPosition(...position);
      stage.entity.setRotation(new Quat().setFromEulerAngles(0, yaw, 0));
      stage.play({}, 1);
    },
  };
}

const stairHeight = ({ z }) => Math.min(20, Math.max(0, Math.ceil((-2 - z) / 0.3))) * 0.18;

describe.each(Object.keys(MODELS))('the %s', (name) => {
  test('has its soles within 2 cm of a 30° slope, whichever way it faces', async () => {
    const { game, put, soles } = await createStanding(name);
    addRamp(game, 30);
    const rise = Math.tan(30 * RADIANS);
    for (let yaw = 0; yaw < 360; yaw += 45) {
      put([0, 4 * rise + 0.05, -6], yaw);
      expect(largest(soles().map(({ y, z }) => y - (-2 - z) * rise))).toBeLessThan(0.02);
    }
  });

  test('has each sole on a tread and out of the risers, wherever it stands on stairs', async () => {
    const { game, put, soles } = await createStanding(name);
    addStairs(game, { rise: 0.18, tread: 0.3, count: 20 });
    for (const yaw of [0, 90, 180, 300]) {
      for (let z = -3.505; z > -3.8; z -= 0.05) {
        put([0, 1.35, z], yaw);
        const gaps = soles().map((it) => it.y - stairHeight(it));
        expect({
          yaw,
          z,
          sunk: Math.min(...gaps) < -0.02,
          afloat: largest([gaps[1], gaps[4]]) > 0.02,
        }).toEqual({ yaw, z, sunk: false, afloat: false });
      }
    }
  });
});

test('the knees bend forward, and the hips come down and go back up', async () => {
  const { game, put, entity, walker, play } = await createStanding('Mixamo rig');
  addRamp(game, 30);
  const heightOf = (bone) => entity.findByName(`mixamorig:${bone}`).getPosition().y - entity.getPosition().y;
  put([0, 2.36, -6], 90);
  expect(heightOf('Head')).toBeLessThan(1.53);
  expect(entity.findByName('mixamorig:RightLeg').getPosition().x).toBeLessThan(-0.1);
  walker.feet.enabled = false;
  play({}, 0.5);
  expect(['Head', 'LeftFoot', 'RightLeg'].map(heightOf)).toEqual(
    [1.6, 0.09, 0.52].map((it) => expect.closeTo(it, 4)),
  );
});

test('it fades out in the air, and leaves the bones as they were when the script is switched off', async () => {
  const { game, put, entity, walker, play, feet } = await createStanding('Mixamo rig');
  addRamp(game, 30);
  const heights = () => feet.map((it) => it.getPosition().y - entity.getPosition().y);
  const animated = [0.09, 0.09].map((it) => expect.closeTo(it, 4));
  put([0, 2.36, -6], 90);
  play({ jump: true }, 0.2);
  expect(heights()).toEqual(animated);
  play({}, 1.5);
  expect(heights()).not.toEqual(animated);
  walker.enabled = false;
  expect(heights()).toEqual(animated);
});

test.each([30, 144])('the head of a walker that climbs stairs at %i Hz does not jolt', async (hz) => {
  const { game, entity, play } = await createStanding('explorer');
  addStairs(game, { rise: 0.18, tread: 0.3, count: 20 });
  const heights = [];
  play({ y: 0.45 }, 8, { hz, after: () => heights.push(entity.findByName('Head').getPosition().y) });
  expect(heights.at(-1)).toBeGreaterThan(4.5);
  expect(largest(changes(heights)) * hz).toBeLessThan(3);
});

test('feet stay planted on a lift that rises', async () => {
  const { game, put, play, soles } = await createStanding('explorer');
  const lift = game.box('Lift', [0, 1, -6], [2, 0.2, 2], { type: 'kinematic' });
  put([0, 1.2, -6], 0);
  play({}, 1, { before: (_, dt) => lift.translate(0, 3 * dt, 0) });
  expect(largest(soles().map((it) => it.y - lift.getPosition().y - 0.2))).toBeLessThan(0.02);
});

test('feet are found by the names that are given, and wrong ones warn', async () => {
  const { game, put, feet, walker, play, soles } = await createStanding('Mixamo rig');
  addRamp(game, 30);
  feet.forEach((it, i) => (it.name = `Pied ${i}`));
  walker.feet.bones = 'Pied 0, Pied 1';
  put([0, 2.36, -6], 90);
  expect(largest(soles().map(({ y, z }) => y + (2 + z) * Math.tan(30 * RADIANS)))).toBeLessThan(0.02);
  walker.feet.bones = 'Pied 0, Nose';
  play({}, 0.2);
  expect(takeWarnings()).toEqual([expect.stringMatching(/feet\.bones is "Pied 0, Nose"/)]);
});
