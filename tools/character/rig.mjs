import { Mat4, Quat, Vec3 } from 'playcanvas';
import { coarse, Glb } from '../glb.mjs';
import { body } from './body.mjs';
import { SCALE } from './clips.mjs';

const { ARM, CHEST, FOOT, FOREARM, HEAD, HIPS, LEFT, SHIN, THIGH } = body;
const KEYS_A_SECOND = 60;
/** The built-in body lies along Z. This is where its soles are, and the turn that stands it up. */
const SOLES = 1.16;
const STAND = new Quat().setFromAxisAngle(Vec3.RIGHT, 90);
const skeleton = body.createSkeleton();

const limbs = (side, offset) => [
  [`${side}UpperLeg`, 'Hips', THIGH + offset],
  [`${side}LowerLeg`, `${side}UpperLeg`, SHIN + offset],
  [`${side}Foot`, `${side}LowerLeg`, FOOT + offset],
  [`${side}UpperArm`, 'Chest', ARM + offset],
  [`${side}LowerArm`, `${side}UpperArm`, FOREARM + offset],
];
/** Each joint's name, its parent, and the bone of the built-in body that it follows. */
const JOINTS = [
  ['Hips', 'Root', HIPS],
  ['Chest', 'Hips', CHEST],
  ['Head', 'Chest', HEAD],
  ...limbs('Right', 0),
  ...limbs('Left', LEFT),
];

const upright = (x, y, z) => new Vec3(x, SOLES - z, y).mulScalar(SCALE);
/** The chest bends from the waist, where the built-in body has the joint of its hips. */
const restOf = (bone) => upright(skeleton[bone].x, 0, skeleton[bone === CHEST ? HIPS : bone].z);
const boneOf = (name) => JOINTS.find(([it]) => it === name)?.[2];
const threes = (values) =>
  Array.from({ length: values.length / 3 }, (_, i) => values.slice(3 * i, 3 * i + 3));

/** The position of the hips, and each joint's rotation from its parent, in a pose of the built-in body. */
function retarget({ pitch, yaw, roll, position, rotation }) {
  const about = (axis, radians) => new Quat().setFromAxisAngle(axis, (radians * 180) / Math.PI);
  const world = [];
  skeleton.forEach(({ parent }, bone) => {
    const own = about(Vec3.UP, yaw[bone])
      .mul(about(Vec3.RIGHT, pitch[bone]))
      .mul(about(Vec3.BACK, roll[bone]));
    world.push(new Quat().mul2(world[parent] ?? rotation, own));
  });
  const fromRest = (bone) =>
    bone === undefined ? new Quat() : world[bone].clone().mul(STAND.clone().invert());
  return {
    hips: world[CHEST].transformVector(new Vec3(0, 0, skeleton[HIPS].z))
      .add(position)
      .mulScalar(SCALE),
    rotations: JOINTS.map(([, parent, bone]) => fromRest(boneOf(parent)).invert().mul(fromRest(bone))),
  };
}

function addSkeleton({ document, scene }) {
  const nodes = { Explorer: document.createNode('Explorer'), Root: document.createNode('Root') };
  scene.addChild(nodes.Explorer.addChild(nodes.Root));
  for (const [name, parent, bone] of JOINTS) {
    const offset = restOf(bone).sub(parent === 'Root' ? Vec3.ZERO : restOf(boneOf(parent)));
    nodes[parent].addChild((nodes[name] = document.createNode(name).setTranslation(offset.toArray())));
  }
  return nodes;
}

function addBody(glb, nodes) {
  const { document } = glb;
  const shape = new body.BodyShape(skeleton, true);
  const jointOf = (bone, i) => (shape.boneWeights[i] > 0 ? 1 + JOINTS.findIndex((it) => it[2] === bone) : 0);
  const attributes = {
    POSITION: ['VEC3', Float32Array.from(threes(shape.positions).flatMap((it) => upright(...it).toArray()))],
    NORMAL: ['VEC3', Float32Array.from(threes(shape.normals).flatMap(([x, y, z]) => [x, -z, y]))],
    COLOR_0: ['VEC4', Float32Array.from(shape.colors, (it) => it / 255)],
    JOINTS_0: ['VEC4', Uint8Array.from(shape.boneIndices, jointOf)],
    WEIGHTS_0: ['VEC4', Float32Array.from(shape.boneWeights)],
  };
  const material = document.createMaterial('Suit').setMetallicFactor(0).setRoughnessFactor(0.6);
  const rests = [Vec3.ZERO, ...JOINTS.map(([, , bone]) => restOf(bone))];
  const unbind = rests.flatMap(({ x, y, z }) => [...new Mat4().setTranslate(-x, -y, -z).data]);
  const skin = document.createSkin().setSkeleton(nodes.Root).addJoint(nodes.Root);
  skin.setInverseBindMatrices(glb.accessor('MAT4', Float32Array.from(unbind)));
  for (const [name] of JOINTS) skin.addJoint(nodes[name]);
  nodes.Explorer.addChild(glb.meshNode('Body', attributes, { material }).setSkin(skin));
}

function addClip(
  glb,
  nodes,
  name,
  { duration, velocity = Vec3.ZERO, brisk = velocity !== Vec3.ZERO, poseAt },
) {
  const { document } = glb;
  const animation = document.createAnimation(name);
  const addChannel = (node, path, input, type, values) => {
    const output = glb.accessor(type, Float32Array.from(values));
    const sampler = document.createAnimationSampler().setInput(input).setOutput(output);
    const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
  };
  const ends = glb.accessor('SCALAR', Float32Array.of(0, duration));
  addChannel(nodes.Root, 'translation', ends, 'VEC3', [
    0,
    0,
    0,
    ...velocity.toArray().map((it) => it * duration),
  ]);

  // Only a planted foot or a somersault needs close keys.
  const spans = Math.ceil(duration * (brisk ? KEYS_A_SECOND : 15));
  const shares = Array.from({ length: spans + 1 }, (_, key) => key / spans);
  const times = glb.accessor(
    'SCALAR',
    Float32Array.from(shares, (it) => it * duration),
  );
  const keys = shares.map((share) => retarget(poseAt(share)));
  addChannel(
    nodes.Hips,
    'translation',
    times,
    'VEC3',
    keys.flatMap(({ hips }) => hips.toArray()),
  );
  JOINTS.forEach(([joint], index) => {
    const values = keys.flatMap(({ rotations: { [index]: it } }) => [it.x, it.y, it.z, it.w]);
    addChannel(nodes[joint], 'rotation', times, 'VEC4', values.map(coarse(16384)));
  });
}

/** A GLB of the skeleton with these clips, and with or without the skinned body. */
export function makeRig(clips, { withBody }) {
  const glb = new Glb();
  const nodes = addSkeleton(glb);
  if (withBody) addBody(glb, nodes);
  for (const [name, clip] of Object.entries(clips)) addClip(glb, nodes, name, clip);
  return glb.bytes();
}
