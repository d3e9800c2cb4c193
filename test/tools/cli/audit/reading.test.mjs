// How `audit` reads a build's meshes. The engine's own loaders say what is right.
import { Asset, Vec3 } from 'playcanvas';
import { readStream, readTriangles } from '../../../../src/collision/scene/mesh-data.ts';
import { readLevel } from '../../../../src/tools/cli/audit/read-level.ts';
import { loadGlb } from '../../../support/assets.mjs';
import { createGame } from '../../../support/game.mjs';
import { Scene } from '../../audit/levels.mjs';
import { makeFolder } from '../support.mjs';
import { buildOf, editGlb, fileAsset, Model, renderAsset } from './builds.mjs';

const DRACO = 'KHR_draco_mesh_compression';
const RENDER = {
  1: fileAsset('container', 'files/a%20b.glb?t=1'),
  2: renderAsset(1, 0),
  3: renderAsset(1, 1),
};
const collider = (rest) => ({ collision: { type: 'mesh', ...rest }, rigidbody: { type: 'static' } });

const read = async (scene, assets, files, options = {}) =>
  (await readLevel(makeFolder(buildOf({ Level: scene }, assets, files)), options)).level;

async function readRock(collision, assets, files) {
  const scene = new Scene();
  const id = scene.add('Rock', collider(collision));
  return (await read(scene, assets, files)).colliderMeshes[id];
}

/** Each triangle by its middle and its normal, which its order in the list and its first corner do not change. */
function facets(meshes) {
  const all = meshes.flatMap(({ positions, indices, matrix }) =>
    Array.from({ length: indices.length / 3 }, (_, index) => {
      const [a, b, c] = [0, 1, 2].map((corner) => {
        const point = new Vec3().fromArray(positions, 3 * indices[3 * index + corner]);
        return matrix?.transformPoint(point) ?? point;
      });
      const normal = new Vec3()
        .cross(b.clone().sub(a), c.clone().sub(a))
        .normalize()
        .mulScalar(matrix?.scaleSign ?? 1);
      return [...a.add(b).add(c).toArray(), ...normal.toArray()].map((it) => Math.round(it * 20) + 0).join();
    }),
  );
  return all.sort();
}

const ofEngine = (mesh, node) => ({
  positions: readStream(mesh, 'POSITION', 3),
  indices: readTriangles(mesh) ?? [],
  matrix: node?.getWorldTransform(),
});

/** Two meshes in a tree of nodes that turn, stretch and mirror, and one in no scene. */
function makeModel() {
  const model = new Model();
  const top = model
    .add([model.box(1, 2, 3)])
    .setTranslation([5, 0, 1])
    .setRotation([0, 0.6, 0, 0.8]);
  model
    .add([model.box(2, 1, 1), model.box(1, 1, 4)], top)
    .setScale([-2, 1, 3])
    .setTranslation([0, 4, 0]);
  model.add([model.box(9, 9, 9)], null);
  return model;
}

test("a render asset is the file's mesh of that number, and a model is placed by its nodes", async () => {
  const model = makeModel();
  const corners = new Int16Array([0, 0, 0, 32767, 0, 0, 0, 0, -32768, 16384, 8192, -32768, 0, 32767, 0]);
  const mesh = model.document.getRoot().listMeshes()[1];
  for (const mode of [1, 5, 6]) {
    const primitive = model.primitive(corners).setMode(mode);
    primitive.getAttribute('POSITION').setNormalized(true);
    mesh.addPrimitive(primitive);
  }
  const glb = await model.glb('KHR_mesh_quantization');
  const { resource } = await loadGlb((await createGame()).app, glb);

  const render = await readRock({ renderAsset: 3 }, RENDER, { 'files/a b.glb': glb });
  expect(facets(render)).toHaveLength(30);
  expect(facets(render)).toEqual(facets(resource.renders[1].resource.meshes.map((it) => ofEngine(it))));
  const whole = await readRock({ asset: 4 }, { 4: fileAsset('model', 'm.glb') }, { 'm.glb': glb });
  expect(facets(whole)).toEqual(
    facets(resource.model.resource.meshInstances.map((it) => ofEngine(it.mesh, it.node))),
  );
});

test('Draco, meshopt, a glTF beside its data, and textures that are missing all give the same triangles', async () => {
  const plain = await makeModel().glb();
  const meshopt = await makeModel().glb('EXT_meshopt_compression');
  const model = makeModel();
  const { json, resources } = await (await model.writer()).writeJSON(model.document, { basename: 'data' });
  const forms = [
    { 'in/m.glb': await makeModel().glb(DRACO) },
    { 'in/m.glb': meshopt },
    { 'in/m.glb': Buffer.from(meshopt.toString('latin1').replaceAll('EXT_mesh', 'KHR_mesh'), 'latin1') },
    { 'in/m.gltf': `\ufeff${JSON.stringify(json)}`, 'in/data.bin': resources['data.bin'] },
    {
      'in/m.glb': editGlb(plain, (it) =>
        Object.assign(it, { images: [{ uri: 'gone.ktx2' }], extensionsRequired: ['KHR_texture_basisu'] }),
      ),
    },
  ];
  const load = async (files) =>
    facets(
      await readRock(
        { renderAsset: 3 },
        { ...RENDER, 1: fileAsset('container', Object.keys(files)[0]) },
        files,
      ),
    );
  const expected = await load({ 'm.glb': plain });
  expect(expected).toHaveLength(24);
  for (const files of forms) expect(await load(files)).toEqual(expected);
});

test('a JSON model is read as the engine reads it, and is never a hull', async () => {
  const aabb = { min: [0, 0, 0], max: [2, 3, 1] };
  const text = JSON.stringify({
    model: {
      version: 3,
      nodes: [
        { name: 'Root', position: [1, 2, 3], rotation: [20, 50, -70], scale: [2, 2, 2] },
        { name: 'Part', position: [0, 1, 0], rotation: [-90, 0, 15], scale: [1, -3, 1] },
      ],
      parents: [-1, 0],
      skins: [],
      vertices: [
        { position: { type: 'float32', components: 3, data: [0, 0, 0, 2, 0, 0, 0, 3, 0, 2, 3, 1] } },
      ],
      meshes: [
        { aabb, vertices: 0, indices: [0, 1, 2, 2, 1, 3], type: 'triangles', base: 3, count: 3 },
        { aabb, vertices: 0, type: 'trianglestrip', base: 0, count: 4 },
      ],
      meshInstances: [0, 1].map((it) => ({ node: it, mesh: it })),
    },
  });
  const { app } = await createGame();
  const asset = new Asset('m', 'model', { url: 'm.json' });
  const [parser] = app.loader.getHandler('model').parsers.filter((it) => it.canParse({ ext: 'json', asset }));
  const { meshInstances } = await new Promise((resolve) =>
    parser.parse(JSON.parse(text), (_, it) => resolve(it)),
  );

  const scene = new Scene();
  const id = scene.add('Rock', collider({ asset: 4, convexHull: true }));
  const level = await read(scene, { 4: fileAsset('model', 'm.json') }, { 'm.json': text });
  expect(facets(level.colliderMeshes[id])).toHaveLength(3);
  expect(facets(level.colliderMeshes[id])).toEqual(
    facets(meshInstances.map((it) => ofEngine(it.mesh, it.node))),
  );
  expect(level.entities[1].components.collision.convexHull).toBe(false);
});

test('it loads what is drawn under fathom-solid, once for all copies, and nothing that stops nobody', async () => {
  const scene = new Scene();
  const parent = scene.add('Town', { tags: ['fathom-solid'] });
  const houses = [0, 1].map(() => scene.add('House', { parent, render: { type: 'asset', asset: 2 } }));
  const lost = { render: { type: 'asset', asset: 99 } };
  scene.add('Scenery', lost);
  scene.box('Has a collider', [0, 0, 0], [1, 1, 1], { parent, ...lost });
  scene.add('Hidden', { parent, render: { ...lost.render, enabled: false } });
  const off = scene.add('Off');
  scene.entities[off].enabled = false;
  scene.add('Rock', { parent: off, ...collider({ renderAsset: 99 }) });
  const level = await read(scene, RENDER, { 'files/a b.glb': await makeModel().glb() });
  expect([Object.keys(level.drawnMeshes), Object.keys(level.colliderMeshes)]).toEqual([houses, []]);
  expect(level.drawnMeshes[houses[0]][0] === level.drawnMeshes[houses[1]][0]).toBe(true);
});

test('a mesh that is missing or unreadable is told of its entity', async () => {
  const glb = await makeModel().glb();
  const packed = await makeModel().glb(DRACO);
  const spoilt = Buffer.from(packed).fill(7, 28 + packed.readUInt32LE(12));
  const file = (bytes) => ({ 'files/a b.glb': bytes });
  const cases = [
    [null, RENDER, {}, /has no asset/],
    [99, RENDER, {}, /needs the render asset 99, which the build lacks/],
    [1, RENDER, {}, /is not a render asset/],
    [2, { 2: RENDER[2] }, {}, /needs the container asset 1/],
    [2, RENDER, {}, /the build has no files\/a%20b.glb/],
    [2, { ...RENDER, 2: renderAsset(1, 7) }, file(glb), /has no mesh 7/],
    [2, RENDER, file(glb.subarray(0, -40)), /is cut short/],
    [2, RENDER, file(''), /is empty/],
    [2, RENDER, file('version https://git-lfs.github.com/spec/v1'), /Git LFS/],
    [2, RENDER, file(spoilt), /is damaged/],
    [2, RENDER, file(editGlb(glb, (it) => (it.meshes[0].primitives[0].mode = 1))), /has no triangles/],
  ];
  for (const [id, assets, files, cause] of cases) {
    const { message, exit } = await readRock({ renderAsset: id }, assets, files).catch((error) => error);
    expect(message).toMatch(/^The mesh collider of Root\/Rock /);
    expect(message).toMatch(cause);
    expect(exit).toBe(2);
  }
});

test('a level past a limit is refused before any mesh is decoded', async () => {
  const packed = await makeModel().glb(DRACO);
  const undecodable = Buffer.from(packed).fill(7, 28 + packed.readUInt32LE(12));
  const heavy = editGlb(
    undecodable,
    (it) => (it.accessors[it.meshes[0].primitives[0].indices].count = 4_800_000),
  );
  const scene = new Scene();
  for (const x of [-600, 600])
    scene.add(`Rock ${x}`, { position: [x, 0, 0], ...collider({ renderAsset: 2 }) });
  await expect(read(scene, RENDER, { 'files/a b.glb': heavy })).rejects.toThrow(
    'has 3,200,000 solid triangles, over the limit of 3,000,000; Root/Rock -600 has 1,600,000',
  );
  await expect(read(scene, RENDER, { 'files/a b.glb': undecodable })).rejects.toThrow(
    'spans 1,202 m along X from Root/Rock -600 to Root/Rock 600, over the limit of 1,000 m',
  );
  const crowd = { entities: Object.fromEntries(Array.from({ length: 100_001 }, (_, id) => [id, {}])) };
  await expect(read(crowd)).rejects.toThrow('has 100,001 entities, over the limit of 100,000');
});

test('a solid with no place or no known shape is refused, not left out', async () => {
  const [lost, odd] = [new Scene(), new Scene()];
  lost.box('Wall', [0, 0, 0], [1, 1, 1], { parent: lost.add('Room', { position: ['n/a', 0, 0] }) });
  odd.add('Wall', collider({ type: 'Mesh' }));
  await expect(read(lost)).rejects.toThrow(/^Root\/Room\/Wall, or an entity above it, .* not a number/);
  await expect(read(odd)).rejects.toThrow('Root/Wall has a collider of the unknown type "Mesh"');
  const glb = editGlb(await makeModel().glb(), (it) => (it.nodes[0].translation = ['n/a', 0, 0]));
  const rock = readRock({ asset: 4 }, { 4: fileAsset('model', 'm.glb') }, { 'm.glb': glb });
  await expect(rock).rejects.toThrow('m.glb has a node whose place is not a number');
});

test('a scene is chosen by its name', async () => {
  const build = makeFolder(buildOf({ Menu: new Scene(), 'Café 2': new Scene() }));
  expect(await readLevel(build, {})).toMatchObject({ level: { name: 'Menu' }, others: ['Café 2'] });
  expect((await readLevel(build, { scene: 'cafe\u0301 2' })).level.name).toBe('Café 2');
  await expect(readLevel(build, { scene: 'Cave' })).rejects.toThrow('Give --scene one of "Menu", "Café 2"');
});
