// Models as exporters leave them. Each vertex is followed through the matrices that the fish's shader gets.
import { LAYERID_WORLD, Mat4, Quat, Vec3 } from 'playcanvas';
import { FRAMES, ROWS } from '../../src/fish/gpu/fish-shader.ts';
import { Glb } from '../../tools/glb.mjs';
import { loadGlb } from '../support/assets.mjs';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addSchool } from './support.mjs';

/** Nose, back, flank and tail, as the engine would draw them: 4 m long, and facing +Z. */
const POINTS = [new Vec3(1, 2, 5), new Vec3(1, 2.4, 3), new Vec3(1.8, 1.6, 3), new Vec3(0.2, 2, 1)];
const FITTED = POINTS.map(({ x, y, z }) => new Vec3(1 - x, y - 2, 3 - z).divScalar(4));

const trs = (position, angles, scale) =>
  new Mat4().setTRS(
    new Vec3(position),
    new Quat().setFromEulerAngles(...angles),
    new Vec3(scale, scale, scale),
  );
const SKEWS = [
  trs([0, 0, 0], [0, 0, 0], 0.01),
  trs([3, -7, 2], [-90, 35, 0], 1),
  trs([1, 2, -3], [20, 130, 50], 100),
];
const product = (...matrices) => matrices.reduce((all, it) => all.mul(it), new Mat4());

function addClip(glb, node, to) {
  const { document } = glb;
  const sampler = document
    .createAnimationSampler()
    .setInput(glb.accessor('SCALAR', Float32Array.of(0, 0.5, 1)))
    .setOutput(
      glb.accessor('VEC3', Float32Array.of(...node.getTranslation(), ...to, ...node.getTranslation())),
    );
  const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath('translation');
  document.createAnimation('Swim').addSampler(sampler).addChannel(channel.setSampler(sampler));
}

function bodyOf(glb, name, toMesh, attributes) {
  const positions = Float32Array.from(POINTS.flatMap((it) => toMesh.transformPoint(it).toArray()));
  const indices = Uint16Array.of(0, 1, 2, 1, 3, 2);
  return glb.meshNode(name, { POSITION: ['VEC3', positions], ...attributes }, { indices });
}

/** The first joint carries no vertex, as in a Sketchfab export. `skews` gives a matrix to any of the levels. */
function skinnedFish(skews, animated) {
  const glb = new Glb();
  const { scene = new Mat4(), armature = new Mat4(), root = new Mat4(), bind = new Mat4() } = skews;
  const node = (name, matrix) => glb.document.createNode(name).setMatrix([...matrix.data]);
  const toRoot = product(scene, armature, root);
  const places = [trs([1, 2, 4], [0, 0, 0], 1), trs([1, 2, 2], [0, 90, 0], 1)];
  const joints = places.map((it, i) => node(`spine ${i}`, product(toRoot.clone().invert(), it)));
  const rootJoint = node('_rootJoint', root).addChild(joints[0]).addChild(joints[1]);
  const inverses = [new Mat4(), ...places.map((it) => product(it.clone().invert(), bind))];
  const skin = glb.document.createSkin();
  skin.setInverseBindMatrices(
    glb.accessor('MAT4', Float32Array.from(inverses.flatMap((it) => [...it.data]))),
  );
  for (const joint of [rootJoint, ...joints]) skin.addJoint(joint);
  const body = bodyOf(glb, 'body', bind.clone().invert(), {
    JOINTS_0: ['VEC4', Uint8Array.from(POINTS.flatMap(() => [1, 2, 0, 0]))],
    WEIGHTS_0: ['VEC4', Uint8Array.from([255, 128, 128, 0].flatMap((it) => [it, 255 - it, 0, 0]))],
  });
  body.setSkin(skin).getMesh().listPrimitives()[0].getAttribute('WEIGHTS_0').setNormalized(true);
  glb.scene.addChild(
    node('scene', scene).addChild(node('armature', armature).addChild(rootJoint).addChild(body)),
  );
  if (animated) addClip(glb, joints[1], joints[0].getTranslation());
  return { glb, vertices: POINTS.map((it) => bind.clone().invert().transformPoint(it)) };
}

async function partsOf(glb, properties) {
  const game = await createGame();
  addSchool(game, { count: 1, model: await loadGlb(game.app, await glb.bytes()), ...properties });
  game.step();
  return game.app.scene.layers.getLayerById(LAYERID_WORLD).meshInstances;
}

const fromHalf = (bits) =>
  (bits >> 15 ? -1 : 1) * (bits & 0x7c00 ? (1 + (bits & 1023) / 1024) * 2 ** (((bits >> 10) & 31) - 15) : 0);

/** Where the shader puts a vertex of one bone, at a frame of the cruise. */
function drawnAt(part, vertex, bone = 0, frame = 0) {
  const fitted = new Mat4().set([...part.getParameter('fish_fit').data]).transformPoint(vertex);
  const texels = part.getParameter('fish_bones')?.data.getSource();
  if (!texels) return fitted;
  const line = (axis) => {
    const at = (((bone * ROWS + 1) * 3 + axis) * FRAMES + frame) * 4;
    const [x, y, z, w] = [...texels.subarray(at, at + 4)].map(fromHalf);
    return new Vec3(x, y, z).dot(fitted) + w;
  };
  return new Vec3([0, 1, 2].map(line));
}

const LEVELS = ['scene', 'armature', 'root', 'bind'];
const CASES = [
  ...LEVELS.flatMap((level) => SKEWS.map((skew, index) => [`${level} ${index}`, { [level]: skew }])),
  ['every level', { scene: SKEWS[1], armature: SKEWS[2], root: SKEWS[0], bind: SKEWS[2] }],
];

test.each(CASES)(
  'a skinned model is one length long and centred, with a transform on %s',
  async (_, skews) => {
    for (const animated of [false, true]) {
      const { glb, vertices } = skinnedFish(skews, animated);
      const [part] = await partsOf(glb);
      vertices.forEach((vertex, index) =>
        expect(drawnAt(part, vertex, index < 2 ? 1 : 2).distance(FITTED[index])).toBeLessThan(0.005),
      );
      const tail = drawnAt(part, vertices[3], 2, (FRAMES - 1) / 2);
      expect(tail.z).toBeCloseTo(animated ? 0 : 0.5, 2);
    }
  },
);

test('so is a rigid one whose vertices are turned and quantised', async () => {
  const glb = new Glb();
  const place = trs([1, 2, 3], [25, 40, 10], 5);
  const body = bodyOf(glb, 'body', place.clone().invert()).setMatrix([...place.data]);
  const positions = body.getMesh().listPrimitives()[0].getAttribute('POSITION');
  positions
    .setArray(Int16Array.from(positions.getArray(), (it) => Math.round(it * 32767)))
    .setNormalized(true);
  glb.scene.addChild(body);
  const [part] = await partsOf(glb);
  POINTS.forEach((point, index) =>
    expect(drawnAt(part, place.clone().invert().transformPoint(point)).distance(FITTED[index])).toBeLessThan(
      0.001,
    ),
  );
});

test.each([0, 1, 2])('of three fins with one name, a clip moves the one that it names: %i', async (moved) => {
  const glb = new Glb();
  const fish = glb.document.createNode('Fish');
  const fins = ['Port', 'Starboard', 'Dorsal'].map((side) => {
    const fin = bodyOf(glb, 'Fin', new Mat4());
    fish.addChild(glb.document.createNode(side).addChild(fin));
    return fin;
  });
  glb.scene.addChild(fish);
  addClip(glb, fins[moved], [0, 1, 0]);
  const lifts = (await partsOf(glb)).map((it) => drawnAt(it, POINTS[0], 0, (FRAMES - 1) / 2).y);
  expect(lifts).toEqual(fins.map((_, index) => expect.closeTo(index === moved ? 0.25 : 0, 2)));
});

describe('morph targets', () => {
  /** The first target is in no clip. The second swings the tail a metre aside, half way through the clip. */
  function morphedFish({ names, weights = [0, 0], keys = [0, 0, 0, 1, 0, 0] } = {}) {
    const glb = new Glb();
    const { document } = glb;
    const body = bodyOf(glb, 'body', new Mat4());
    const mesh = body.getMesh().setWeights(weights);
    [
      [0, 0, -4],
      [1, 0, 0],
    ].forEach((tail, index) => {
      const moves = glb.accessor('VEC3', Float32Array.of(...Array(9).fill(0), ...tail));
      const target = document.createPrimitiveTarget(names?.[index]).setAttribute('POSITION', moves);
      mesh.listPrimitives()[0].addTarget(target);
    });
    glb.scene.addChild(body);
    if (!keys) return glb;
    const sampler = document
      .createAnimationSampler()
      .setInput(glb.accessor('SCALAR', Float32Array.of(0, 0.5, 1)))
      .setOutput(glb.accessor('SCALAR', Float32Array.from(keys)));
    const channel = document.createAnimationChannel().setTargetNode(body).setTargetPath('weights');
    document.createAnimation('Swim').addSampler(sampler).addChannel(channel.setSampler(sampler));
    return glb;
  }

  /** Where the one target that is in use puts the tail, at a frame of a gait. */
  function tailAt(part, frame, gait = 1) {
    const weight = fromHalf(
      part.getParameter('fish_bones').data.getSource()[((ROWS + gait) * 3 * FRAMES + frame) * 4],
    );
    const move = [...part.getParameter('fish_morphs').data.getSource().subarray(24, 27)].map(fromHalf);
    return drawnAt(part, POINTS[3]).addScaled(new Vec3(move), weight);
  }
  const swing = (part, gait) => [0, 8, 16].map((frame) => tailAt(part, frame, gait).distance(FITTED[3]));
  const SWING = [0, 0.125, 0.25].map((it) => expect.closeTo(it, 2));
  const strokes = (part) => part.getParameter('fish_gaits').data.some(Boolean);

  test.each([[['Long', 'tail.L']], [undefined]])('play in place of the stroke, named %j', async (names) => {
    const [part] = await partsOf(morphedFish({ names }));
    expect([swing(part), strokes(part)]).toEqual([SWING, false]);
  });

  test('play on a render asset, with its clip picked by hand', async () => {
    const game = await createGame();
    const { renders, animations } = (await loadGlb(game.app, await morphedFish().bytes())).resource;
    addSchool(game, { count: 1, model: renders[0], modelOptions: { cruise: animations[0] } });
    game.step();
    expect(swing(game.app.scene.layers.getLayerById(LAYERID_WORLD).meshInstances[0])).toEqual(SWING);
  });

  test('keep their default weights, which count toward the length', async () => {
    const [part] = await partsOf(morphedFish({ weights: [1, 0], keys: null }));
    expect([drawnAt(part, POINTS[0]).z, tailAt(part, 0).z]).toEqual([
      expect.closeTo(-0.5),
      expect.closeTo(0.5),
    ]);
    expect(strokes(part)).toBe(true);
  });

  test('rest while a bird with no clip for it glides', async () => {
    const [part] = await partsOf(morphedFish(), { species: 'gull' });
    expect([swing(part, 0), swing(part, 1)]).toEqual([SWING.map(() => expect.closeTo(0, 2)), SWING]);
  });

  test('that a clip holds still get one warning, and the stroke', async () => {
    const [part] = await partsOf(morphedFish({ keys: [0, 1, 0, 1, 0, 1] }));
    expect(strokes(part)).toBe(true);
    expect(takeWarnings()).toEqual([
      expect.stringMatching(/model is not moved by "Swim", so the species' stroke/),
    ]);
  });
});

test('a clip for bones that a render asset lacks gets one warning, and the stroke', async () => {
  const game = await createGame();
  const { renders, animations } = (await loadGlb(game.app, await skinnedFish({}, true).glb.bytes())).resource;
  addSchool(game, {
    count: 1,
    model: renders[0],
    modelOptions: { cruise: animations[0], idle: animations[0] },
  });
  game.run(0.1);
  const [part] = game.app.scene.layers.getLayerById(LAYERID_WORLD).meshInstances;
  expect(part.getParameter('fish_gaits').data.some(Boolean)).toBe(true);
  expect(takeWarnings()).toEqual([expect.stringMatching(/not moved by "Swim",.*pick its container/)]);
});
