import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { Script, Template } from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';
import { createGame } from '../../support/game.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { copyOf, expectFailure, fathom, makeFolder, VERSION } from './support.mjs';

const demo = JSON.parse(readFileSync('dist/demo/config.json', 'utf8'));
const SCRIPT_ASSETS = Object.entries(demo.assets).filter(([, { name }]) => name.startsWith('fathom-'));
const BOX = { type: 'box', halfExtents: [2, 2, 2] };

/** An entity, named by its key in `sceneOf`. Keys that start with "fathom" or end in "Camera" or "Controller" are scripts. */
function entity(name, { position = [0, 0, 0], scale = [1, 1, 1], enabled = true, ...parts }) {
  const isScript = ([key]) => /^fathom|(Camera|Controller)$/.test(key);
  const components = Object.fromEntries(Object.entries(parts).filter((it) => !isScript(it)));
  const scripts = Object.entries(parts)
    .filter(isScript)
    .map(([key, attributes]) => [key, { enabled: true, attributes }]);
  if (scripts.length > 0) {
    components.script = {
      enabled: true,
      order: scripts.map(([key]) => key),
      scripts: Object.fromEntries(scripts),
    };
  }
  return {
    name,
    resource_id: name,
    parent: 'Root',
    children: [],
    enabled,
    position,
    rotation: [0, 0, 0],
    scale,
    components,
  };
}

function sceneOf(entities) {
  const root = { ...entity('Root', {}), parent: null, children: Object.keys(entities) };
  const list = [root, ...Object.entries(entities).map(([name, parts]) => entity(name, parts))];
  return { entities: Object.fromEntries(list.map((it) => [it.resource_id, it])) };
}

function buildOf(scene, { url = '1.json', version = VERSION, assets = {} } = {}) {
  const config = {
    scenes: [{ name: 'Level', url }],
    assets: { ...Object.fromEntries(SCRIPT_ASSETS), ...assets },
  };
  return {
    'config.json': JSON.stringify(config, null, 1),
    [url]: JSON.stringify(scene, null, 1),
    'js/index.mjs': `a.release="playcanvas-fathom@${version}"`,
  };
}

async function check(files, target = '.') {
  const { stdout, status } = await fathom(['check', target, '--json'], { cwd: makeFolder(files) });
  const { findings } = JSON.parse(stdout);
  return { status, findings, places: findings?.map((it) => `${it.path ?? it.part} ${it.attribute}`) };
}

const RIG = {
  Diver: { fathomDiverController: {} },
  Camera: { camera: {}, fathomOrbitCamera: { target: 'Diver' } },
};
const FAULTY = sceneOf({
  ...RIG,
  Bare: { fathomZoomZone: {} },
  Solid: { position: [50, 0, 0], collision: BOX, rigidbody: { type: 'static' }, fathomZoomZone: {} },
  'Récif étiré': { scale: [2, 1, 1], collision: BOX, fathomFishSchool: { count: 10 } },
  Lost: { collision: BOX, fathomCameraHint: { focus: 'deleted' } },
  Path: { collision: BOX, fathomCameraTunnel: { waypoints: ['Diver', 'deleted', 'Solid'] } },
  Range: { collision: BOX, fathomZoomZone: { minDistance: 9, maxDistance: 2 } },
  Rival: { camera: {}, orbitCamera: {}, fathomOrbitCamera: { controls: { reset: 'Nope' } } },
  Hero: { thirdPersonController: { camera: 'Taken' } },
  Taken: { camera: {}, fathomOrbitCamera: {} },
});
const PLACES = [
  'Root/Bare collision',
  'Root/Lost focus',
  'Root/Path waypoints',
  'Root/Range minDistance',
  'Root/Récif étiré scale',
  'Root/Rival script',
  'Root/Rival controls.reset',
  'Root/Solid rigidbody',
  'Root/Taken script',
];

test('lists by path exactly the mistakes of which the running game warns', async () => {
  const { status, findings, places } = await check(buildOf(FAULTY));
  expect(status).toBe(1);
  expect(places).toEqual(PLACES);
  expect(findings[1].problem).toBe('refers to an entity that is not in the scene');

  const game = await createGame({ ammo: true });
  registerFathom(game.app);
  game.app.scripts.addSchema('orbitCamera', { attributes: {} });
  game.app.scripts.add(Object.assign(class extends Script {}, { scriptName: 'orbitCamera' }));
  game.app.scripts.addSchema('thirdPersonController', { attributes: { camera: { type: 'entity' } } });
  game.app.scripts.add(Object.assign(class extends Script {}, { scriptName: 'thirdPersonController' }));
  game.app.root.addChild(new Template(game.app, copyOf(FAULTY)).instantiate());
  game.run(0.5);
  const lines = findings.map(
    (it) => `[Fathom] ${it.part} on "${it.path}": ${it.attribute} ${it.problem}. ${it.fix}.`,
  );
  expect(takeWarnings().sort()).toEqual(lines.sort());
});

test.concurrent('the demo is clean, and so is a build without Fathom', async () => {
  const clean = await fathom(['check', path.resolve('dist/demo')]);
  expect(clean).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(/^No mistakes in \d/) });
  const legacy = sceneOf({
    Wall: { scale: [3, 1, 1], collision: BOX, script: { scripts: [{ url: 'a.js' }] } },
  });
  const files = {
    'config.json': '{"assets":{}}',
    '__settings__.js': 'SCENE_PATH = "9.json";',
    '9.json': JSON.stringify(legacy),
  };
  const { stdout, status } = await fathom(['check', makeFolder(files)]);
  expect([status, stdout]).toEqual([0, 'No mistakes in 1 scene and 0 templates, which do not use Fathom.\n']);
});

test.concurrent('reads a zip from macOS or Windows, with a byte-order mark, CRLF and accents', async () => {
  const build = buildOf(FAULTY, { url: 'scènes/niveau 1.json' });
  build['config.json'] = build['config.json'].replace('niveau 1.json', 'niveau%201.json?t=1');
  const entries = Object.entries(build).flatMap(([name, text]) => [
    [`Mon jeu\\${name.normalize('NFD')}`, Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    [`__MACOSX/${name}`, Buffer.from('fork')],
  ]);
  const { places } = await check({ 'a b.zip': zipSync(Object.fromEntries(entries)) }, 'a b.zip');
  expect(places).toEqual(PLACES);
});

test.concurrent('reads the optimised scene format', async () => {
  const fieldArray = [];
  const singleVecs = [];
  const code = (key) => {
    const index = fieldArray.includes(key) ? fieldArray.indexOf(key) : fieldArray.push(key) - 1;
    return index < 20
      ? String.fromCharCode(65 + index)
      : String.fromCharCode(65 + index / 20, 65 + (index % 20));
  };
  const pack = (node) => {
    if (typeof node !== 'object' || !node || Array.isArray(node)) return node;
    const { position, rotation, scale, ...rest } = node;
    const packed = Object.fromEntries(Object.entries(rest).map(([key, value]) => [code(key), pack(value)]));
    return position
      ? { ...packed, ___1: [position, rotation, scale].map((it) => singleVecs.push(...it) - 3) }
      : packed;
  };
  const compressedFormat = { fieldArray, singleVecs, tripleVecs: [], fieldFirstCode: 65, fieldCodeBase: 20 };
  expect((await check(buildOf({ entities: pack(FAULTY.entities), compressedFormat }))).places).toEqual(
    PLACES,
  );
});

test.concurrent("checks an ambience zone's sound and shape, and accepts one with no shape", async () => {
  const assets = { 1: { name: 'sea.wav', type: 'audio' }, 2: { name: 'Sand', type: 'material' } };
  const scene = sceneOf({
    Everywhere: { fathomAmbienceZone: { sound: 1 } },
    Deleted: { collision: BOX, fathomAmbienceZone: { sound: 9 } },
    Material: { fathomAmbienceZone: { sound: 2 } },
    Solid: { collision: BOX, rigidbody: { type: 'static' }, fathomAmbienceZone: {} },
  });
  const { places } = await check(buildOf(scene, { assets }));
  expect(places).toEqual(['Root/Deleted sound', 'Root/Material sound', 'Root/Solid rigidbody']);
});

test.concurrent(
  'checks templates and disabled entities, and allows for what the game will bring',
  async () => {
    const player = sceneOf({
      Diver: RIG.Diver,
      Bare: { fathomZoomZone: {} },
      Tuner: { fathomDebugOverlay: { sliders: [{ target: 'Reef', attribute: 'count' }] } },
    });
    const assets = {
      1: { name: 'Player', type: 'template', data: player },
      2: { name: 'ammo.wasm.wasm', type: 'wasm' },
    };
    const scene = sceneOf({
      Camera: { camera: {}, fathomOrbitCamera: { collisionSource: 'ammo' } },
      Later: { enabled: false, fathomCameraTunnel: {} },
    });
    const { findings } = await check(buildOf(scene, { assets }));
    expect(findings.map((it) => `${it.source} ${it.path}`)).toEqual([
      'Scene "Level" Root/Later',
      'Template "Player" Root/Bare',
    ]);
    expect((await check(buildOf(scene))).places).toEqual([
      'Root/Camera collisionSource',
      'Root/Camera target',
      'Root/Later collision',
    ]);
  },
);

test.concurrent('is not put off by our own templates, by Ammo, or by an asset named like it', async () => {
  const scene = sceneOf({
    Camera: { camera: {}, fathomOrbitCamera: {} },
    Bodiless: { fathomCameraShake: { onImpact: true } },
    Crate: { collision: BOX, rigidbody: { type: 'dynamic' }, fathomCameraShake: { onImpact: true } },
  });
  const data = JSON.parse(readFileSync('templates/diver-with-camera.json', 'utf8'));
  const placesWith = async (asset) =>
    (await check(buildOf(scene, { assets: { 1: { name: 'Diver', type: 'template', data }, 2: asset } })))
      .places;
  const always = ['Root/Bodiless onImpact', 'Root/Camera target'];
  expect(await placesWith({ name: 'physics.wasm', type: 'wasm', data: { moduleName: 'Ammo' } })).toEqual(
    always,
  );
  expect(await placesWith({ name: 'Ammo box', type: 'material' })).toEqual([
    ...always,
    'Root/Crate onImpact',
  ]);
});

test.concurrent('allows for a room that is switched off, with the player in it', async () => {
  const scene = sceneOf({
    Camera: { camera: {}, fathomOrbitCamera: {} },
    Rock: { collision: { type: 'box', halfExtents: [9, 9, 9] }, rigidbody: { type: 'static' } },
    Room: { enabled: false },
    Diver: RIG.Diver,
    Fish: { collision: BOX, fathomFishSchool: { count: 10 } },
  });
  Object.assign(scene.entities.Root, { children: ['Camera', 'Rock', 'Room'] });
  Object.assign(scene.entities.Room, { children: ['Diver', 'Fish'] });
  expect((await check(buildOf(scene))).places).toEqual([]);
  scene.entities.Room.enabled = true;
  expect((await check(buildOf(scene))).places).toEqual(
    expect.arrayContaining(['Root/Room/Diver position', 'Root/Room/Fish collision']),
  );
});

test.concurrent('does not blame a character for the models and clips that it leaves unloaded', async () => {
  const assets = { 1: { name: 'Beach', type: 'render' }, 2: { name: 'Graph', type: 'animstategraph' } };
  const stranded = {
    Diver: { position: [0, 3, 0], fathomDiverController: {} },
    Sea: { fathomWaterVolume: {} },
    Walker: {
      position: [9, 3, 0],
      anim: { stateGraphAsset: 2 },
      fathomWalkerController: { rootMotion: { bone: 'Hips' } },
    },
    Hips: {},
  };
  const rigged = (entities) => {
    const scene = sceneOf(entities);
    scene.entities.Root.children = scene.entities.Root.children.filter((id) => id !== 'Hips');
    scene.entities.Walker.children = ['Hips'];
    return buildOf(scene, { assets });
  };
  expect((await check(rigged(stranded))).places).toEqual(['Root/Diver position']);
  const Beach = { collision: { type: 'mesh', renderAsset: 1 }, rigidbody: { type: 'static' } };
  expect((await check(rigged({ ...stranded, Beach }))).places).toEqual([]);
});

test.concurrent('reports a stale version, a stale parse and a second copy', async () => {
  const { stdout, status } = await fathom(['check', makeFolder(buildOf(sceneOf(RIG), { version: '0.0.9' }))]);
  expect(stdout).toMatch(/^Build\n {2}Fathom: version is 0.0.9, which is stale.*fathom sync/);
  expect(status).toBe(1);
  const find = (name) => structuredClone(SCRIPT_ASSETS.find(([, it]) => it.name === name));
  const [id, camera] = find('fathom-orbit-camera.mjs');
  delete camera.data.scripts.fathomOrbitCamera.attributes.distance;
  const assets = { [id]: camera, 1: { ...find('fathom-diver-controller.mjs')[1], id: 1 } };
  const { findings } = await check(buildOf(sceneOf(RIG), { assets }));
  expect(findings.map(({ problem }) => problem)).toEqual([
    'is in 2 assets',
    'was last parsed without distance',
  ]);
});

test.concurrent('the command starts without the engine, and asks for it only to run a scene', async () => {
  const copy = makeFolder({ 'package.json': readFileSync('package.json') });
  cpSync('dist/cli', path.join(copy, 'dist/cli'), { recursive: true });
  mkdirSync(path.join(copy, 'node_modules'));
  symlinkSync(path.resolve('node_modules/commander'), path.join(copy, 'node_modules/commander'), 'junction');
  const command = path.join(copy, 'dist/cli/fathom.mjs');
  const checkAlone = (entities) => fathom(['check', makeFolder(buildOf(sceneOf(entities)))], { command });
  expect(await checkAlone({ Wall: { collision: BOX } })).toMatchObject({ status: 0, stderr: '' });
  expectFailure(await checkAlone(RIG), 2, /engine is not installed/);
});

test.concurrent.each([
  ['a missing path', {}, 'nowhere', /nowhere does not exist/],
  ['a folder that is no build', { 'a.json': '{}' }, '.', /has no config.json/],
  [
    'half a zip',
    { 'a.zip': zipSync({ 'config.json': Buffer.from('{}') }).slice(0, -25) },
    'a.zip',
    /not a whole zip/,
  ],
  ["some other program's config.json", { 'config.json': '{"port":80}' }, '.', /lists no scenes/],
  [
    'broken JSON',
    { ...buildOf({}), '1.json': '{\n"a":1\n"b":2}' },
    '.',
    /1.json is not valid JSON \(line 3\)/,
  ],
  ['a scene with no entities', buildOf({}), '.', /1.json has no entities/],
  ['a missing scene', { 'config.json': buildOf({})['config.json'] }, '.', /has no 1.json/],
])('%s is unreadable', async (_, files, target, pattern) => {
  expectFailure(await fathom(['check', target], { cwd: makeFolder(files) }), 2, pattern);
});

test.concurrent.each([
  [
    '{\n"url": "a //b",\n/* it\'s "mine" */\n"a": 1}',
    /1.json has a comment on line 3, which JSON does not allow/,
  ],
  ['// mine\r\n{}', /a comment on line 1/],
  ['{"url": "see // this, }",\n"a": 1\n"b": 2}', /is not valid JSON \(line 3\)/],
  ['{\n"a": [1,\n]}', /a comma after the last item on line 2/],
  ["{\n'a': 1}", /quotes other than straight double ones on line 2/],
  ['{\n"a": NaN}', /a word other than true, false and null on line 2/],
  ['{\n"a": "C:\\Users"}', /a single backslash on line 2/],
  ['{\n<<<<<<< HEAD\n"a": 1\n=======\n>>>>>>> b\n}', /merge conflict on line 2/],
  ['{"entities": {"a": {"na', /1.json is cut short/],
  ['<!doctype html><a href="//a">', /is a web page/],
  [`{"a":${'['.repeat(5000)}${']'.repeat(5000)}}`, /nests its values over the limit of 200 deep/],
])('names the fault in JSON %#', async (text, pattern) => {
  const cwd = makeFolder({ ...buildOf({}), '1.json': text });
  expectFailure(await fathom(['check', '.'], { cwd }), 2, pattern);
});

/** The zone is `depth` entities below the root. */
function chainOf(depth) {
  const scene = sceneOf({ ...RIG, E1: {} });
  for (let level = 2; level <= depth; level++) {
    scene.entities[`E${level}`] = entity(`E${level}`, level === depth ? { fathomZoomZone: {} } : {});
    scene.entities[`E${level - 1}`].children = [`E${level}`];
  }
  return scene;
}

test.concurrent('checks a hierarchy as deep as the limit, and refuses a deeper one or a loop', async () => {
  expect((await check(buildOf(chainOf(1000)))).places).toEqual([expect.stringMatching(/\/E1000 collision$/)]);
  const refusal = (scene) => fathom(['check', '.'], { cwd: makeFolder(buildOf(scene)) });
  expectFailure(
    await refusal(chainOf(3000)),
    2,
    /"Level" nests entities over the limit of 1,000 deep.*Flatten/,
  );
  const loop = chainOf(3);
  loop.entities.E3.children = ['Root'];
  expectFailure(await refusal(loop), 2, /their own ancestors/);
});

test('finds a control that a character shares with its camera', async () => {
  const Diver = { fathomDiverController: { controls: { flip: 'KeyR' } } };
  expect((await check(buildOf(sceneOf({ ...RIG, Diver })))).places).toEqual(['Root/Diver controls.flip']);
});

test('entities that share a path are told apart by their positions', async () => {
  const scene = sceneOf({
    ...RIG,
    A: { position: [1, 2, 3], fathomZoomZone: {} },
    B: { position: [-4.5, 0, 0], fathomZoomZone: {} },
  });
  scene.entities.A.name = scene.entities.B.name = 'Zone';
  const { stdout } = await fathom(['check', '.'], { cwd: makeFolder(buildOf(scene)) });
  expect(stdout).toContain('Root/Zone at 1, 2, 3 (ZoomZone)');
  expect(stdout).toContain('Root/Zone at -4.5, 0, 0 (ZoomZone)');
});

test.concurrent('says which files to preload and which not, without calling either a mistake', async () => {
  const PRELOADED = ['orbit-camera', 'fish-school', 'water-core'].map((it) => `fathom-${it}.mjs`);
  const assets = Object.fromEntries(
    SCRIPT_ASSETS.map(([id, it]) => [id, { ...it, preload: PRELOADED.includes(it.name) }]),
  );
  const { stdout, status } = await fathom(['check', '.'], {
    cwd: makeFolder(buildOf(sceneOf(RIG), { assets })),
  });
  expect([status, ...stdout.trim().split('\n')]).toEqual([
    0,
    expect.stringMatching(/^No mistakes/),
    expect.stringMatching(/ tick their Preload.*: fathom-diver-controller.mjs\.$/),
    expect.stringMatching(/untick Preload.*: fathom-fish-school.mjs, fathom-water-core.mjs\.$/),
  ]);
});
