// Test models, as GLB files: a striped fish that faces +X, is 40 units long and lies off the origin.
import { Glb } from '../../tools/glb.mjs';

const [RINGS, SIDES] = [15, 10];
const JOINTS = [10, 0, -8, -14];
/** Morph targets, as the move of each point. No clip uses the first. */
const SHAPES = {
  Puffed: (x, y, z) => [0, y, z],
  Left: (x) => [0, 0, -(Math.min(x - 8, 0) ** 2) / 80],
  Right: (x) => [0, 0, Math.min(x - 8, 0) ** 2 / 80],
};
const SHARES = Array.from({ length: 17 }, (_, key) => key / 16);

/** Adds to a clip a swing of the tail by morph targets. */
function addSwing(glb, animation, body) {
  const { document } = glb;
  const weights = SHARES.map((it) => Math.sin(2 * Math.PI * it)).flatMap((it) => [0, it, -it]);
  const sampler = document
    .createAnimationSampler()
    .setInput(glb.accessor('SCALAR', new Float32Array(SHARES.map((it) => it * 0.4))))
    .setOutput(glb.accessor('SCALAR', new Float32Array(weights.map((it) => Math.max(it, 0)))));
  const channel = document.createAnimationChannel().setTargetNode(body).setTargetPath('weights');
  animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
}

/** A spindle from the nose at x = 20 to the tail at -20. Odd bands go to the second material. */
function addBody(glb, skinned, morphed) {
  const { document } = glb;
  const [positions, normals, joints, weights] = [[], [], [], []];
  const bands = [[], []];
  for (let ring = 0; ring < RINGS; ring++) {
    const share = ring / (RINGS - 1);
    const x = 20 - 40 * share;
    const trunk = Math.sin(Math.PI * Math.min(share / 0.88, 1) ** 0.65) + 0.02;
    const [height, width] = [Math.max(8 * trunk, (share - 0.74) * 26), 3.5 * trunk];
    const joint = Math.max(
      0,
      JOINTS.findLastIndex((it) => it >= x),
    );
    const blend = joint === 0 ? 1 : Math.min(1, 0.5 + (JOINTS[joint] - x) / 8);
    for (let side = 0; side < SIDES; side++) {
      const [y, z] = [Math.cos, Math.sin].map((it) => it((2 * Math.PI * side) / SIDES));
      const normal = [0, y * width, z * height];
      positions.push(x, y * height, z * width);
      normals.push(...normal.map((it) => it / Math.hypot(...normal)));
      joints.push(joint, Math.max(0, joint - 1), 0, 0);
      weights.push(blend, 1 - blend, 0, 0);
      const [a, b] = [side, (side + 1) % SIDES].map((it) => ring * SIDES + it);
      if (ring < RINGS - 1) bands[Number(ring % 4 === 2)].push(a, a + SIDES, b, b, a + SIDES, b + SIDES);
    }
  }
  const mesh = document.createMesh();
  [
    [1, 0.2, 0.01, 1],
    [1, 1, 1, 1],
  ].forEach((color, index) => {
    const primitive = document
      .createPrimitive()
      .setMaterial(document.createMaterial(`band ${index}`).setBaseColorFactor(color).setMetallicFactor(0))
      .setIndices(glb.accessor('SCALAR', new Uint16Array(bands[index])))
      .setAttribute('POSITION', glb.accessor('VEC3', new Float32Array(positions)))
      .setAttribute('NORMAL', glb.accessor('VEC3', new Float32Array(normals)));
    if (skinned) {
      primitive.setAttribute('JOINTS_0', glb.accessor('VEC4', new Uint8Array(joints)));
      primitive.setAttribute('WEIGHTS_0', glb.accessor('VEC4', new Float32Array(weights)));
    }
    for (const shape of morphed ? Object.values(SHAPES) : []) {
      const moves = positions.map((_, at) => shape(...positions.slice(at - (at % 3)))[at % 3]);
      const target = document.createPrimitiveTarget();
      primitive.addTarget(target.setAttribute('POSITION', glb.accessor('VEC3', new Float32Array(moves))));
    }
    mesh.addPrimitive(primitive);
  });
  return mesh;
}

/** With both a skin and morph targets, the bones only bend it in turns, and the targets beat its tail. */
export function fishModel(skinned, morphed = false) {
  const glb = new Glb();
  const { document } = glb;
  const mesh = addBody(glb, skinned, morphed);
  const root = document.createNode('root').setTranslation([3, 1, -2]).setScale([0.1, 0.1, 0.1]);
  const body = document.createNode('body').setMesh(mesh);
  glb.scene.addChild(root.addChild(body));
  if (morphed) addSwing(glb, document.createAnimation('Swim'), body);
  if (!skinned) return glb.bytes();

  const binds = JOINTS.flatMap((x) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, 0, 0, 1]);
  const skin = document.createSkin().setInverseBindMatrices(glb.accessor('MAT4', new Float32Array(binds)));
  const bones = JOINTS.map((x, index) =>
    document.createNode(`spine ${index}`).setTranslation([x - (JOINTS[index - 1] ?? 0), 0, 0]),
  );
  bones.forEach((bone, index) => {
    (bones[index - 1] ?? root).addChild(bone);
    skin.addJoint(bone);
  });
  body.setSkin(skin);
  const wag = (radians) => (share, bone) => radians * Math.sin(2 * Math.PI * share - bone);
  const clips = {
    ...(!morphed && { Idle: wag(0.08), 'Swim fast': wag(0.5), Swim: wag(0.3) }),
    'Bend left': () => -0.4,
    'Bend right': () => 0.4,
  };
  for (const [name, angle] of Object.entries(clips)) {
    const animation = document.createAnimation(name);
    bones.slice(1).forEach((bone, index) => {
      const turns = SHARES.flatMap((share) => [
        0,
        Math.sin(angle(share, index) / 2),
        0,
        Math.cos(angle(share, index) / 2),
      ]);
      const sampler = document
        .createAnimationSampler()
        .setInput(glb.accessor('SCALAR', new Float32Array(SHARES.map((it) => it * 0.4))))
        .setOutput(glb.accessor('VEC4', new Float32Array(turns)));
      const channel = document.createAnimationChannel().setTargetNode(bone).setTargetPath('rotation');
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
    });
  }
  return glb.bytes();
}
