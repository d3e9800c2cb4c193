import { readdirSync, readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { Template, Vec3 } from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { EditorDouble, PARSED } from './editor-double.mjs';
import { copyOf, fathom, makeFolder, readFolder } from './support.mjs';

const nameOf = ({ entities }) => Object.values(entities).find(({ parent }) => !parent).name;
const STORED = Object.fromEntries(
  Object.values(readFolder('templates')).map((json) => [nameOf(JSON.parse(json)), JSON.parse(json)]),
);
const SCHEMAS = Object.assign({}, ...Object.values(PARSED));
const scriptsIn = ({ entities }) =>
  Object.values(entities).flatMap(({ components }) => Object.entries(components.script?.scripts ?? {}));

let snippet, created;
beforeAll(async () => {
  snippet = (await fathom(['templates'])).stdout;
  const editor = new EditorDouble();
  await editor.paste(snippet);
  created = Object.fromEntries(editor.templates.map(({ name, data }) => [name, data]));
});

async function setUp(templates, ammo = false) {
  const game = await createGame({ ammo });
  registerFathom(game.app);
  const loaded = {};
  const drop = (name, ...position) => {
    const entity = (loaded[name] ??= new Template(game.app, copyOf(templates[name]))).instantiate();
    if (position.length > 0) entity.setPosition(...position);
    game.app.root.addChild(entity);
    return entity;
  };
  return { game, drop };
}

describe('the console snippet', () => {
  test('creates each template once, with every attribute, and leaves the scene as it was', async () => {
    const editor = new EditorDouble();
    editor.addAsset({ name: 'Zoom zone', type: 'template', data: { entities: {} } });
    await editor.paste(snippet);
    await editor.paste(snippet);
    expect(editor.errors).toEqual([]);
    expect(editor.log.at(-1)).toMatch(/ready.* 0 templates created/);
    const graphs = editor.assets
      .filter((it) => it.get('type') === 'animstategraph')
      .map((it) => it.get('data'));
    expect(graphs).toEqual([JSON.parse(readFileSync('dist/character/explorer-graph.json'))]);
    const [, ...ours] = editor.templates;
    expect(ours.map(({ name }) => name).sort()).toEqual(Object.keys(STORED).sort());
    for (const [name, { attributes }] of ours.flatMap(({ data }) => scriptsIn(data))) {
      expect(Object.keys(attributes).sort()).toEqual(SCHEMAS[name].attributesOrder.toSorted());
    }
    expect([editor.entities.size, editor.history]).toEqual([1, []]);
  });

  test('leaves only the scripts preloaded, and not one that the designer has unticked', async () => {
    const editor = new EditorDouble();
    editor.assets.find((it) => it.get('name') === 'fathom-fish-school.mjs').set('preload', false);
    await editor.paste(snippet);
    const preloaded = editor.assets.filter((it) => it.get('preload')).map((it) => it.get('name'));
    const scripts = readdirSync('scripts').map((file) => `fathom-${file.replace('.ts', '.mjs')}`);
    expect(preloaded).toEqual(scripts.filter((it) => it !== 'fathom-fish-school.mjs'));
  });

  test("excludes another version's libraries, and nothing of the designer's", async () => {
    const editor = new EditorDouble();
    const add = (name, more) => editor.addAsset({ name, type: 'script', data: { scripts: {} }, ...more });
    add('fathom-camera-limits.mjs');
    add('helpers.mjs');
    add('fathom-my-camera.mjs', { data: { scripts: { myCamera: {} } } });
    add('fathom-helpers.mjs', { folder: editor.addAsset({ name: 'mine', type: 'folder' }) });
    editor.assets.find((it) => it.get('name') === 'fathom-fish-core.mjs').set('exclude', true);
    await editor.paste(snippet);
    const excluded = editor.assets.filter((it) => it.get('exclude')).map((it) => it.get('name'));
    expect([excluded, editor.errors]).toEqual([['fathom-camera-limits.mjs'], []]);
    expect(editor.log[0]).toMatch(/excluded.*: fathom-camera-limits.mjs$/);
  });

  test.each([
    ['no files', (it) => (it.assets = []), /none of Fathom's files/],
    ['a missing file', (it) => it.assets.pop(), /lacks fathom-zoom-zone.mjs/],
    [
      'a second copy',
      (it) => it.addAsset({ name: 'fathom-core.mjs', type: 'script' }),
      /fathom-core.mjs twice/,
    ],
    [
      'a broken script',
      (it) => (it.parseError = { fileName: 'mine.mjs', message: 'Oops' }),
      /mine.mjs: Oops/,
    ],
    ['a refused upload', (it) => (it.uploadError = '403'), /403/],
  ])('says what to do about %s', async (_, spoil, pattern) => {
    const editor = new EditorDouble();
    spoil(editor);
    await editor.paste(snippet);
    expect(editor.errors).toEqual([expect.stringMatching(pattern)]);
    expect([editor.templates, editor.entities.size]).toEqual([[], 1]);
  });

  test("is in the designer's zip, with the Editor files and the rigged character", () => {
    const zip = unzipSync(readFileSync('dist/demo/fathom.zip'));
    const text = (name) => Buffer.from(zip[name]).toString();
    expect(text('fathom-templates.txt')).toBe(snippet);
    for (const [name, code] of Object.entries(readFolder('dist/editor')))
      expect(text(`scripts/${name}`)).toBe(code);
    expect(readFileSync('dist/character/explorer.glb').equals(zip['character/explorer.glb'])).toBe(true);
    expect(readFileSync('dist/demo/index.html', 'utf8')).toContain('href="fathom.zip"');
  });
});

test('a template sets only attributes that exist', () => {
  for (const [name, { attributes }] of Object.values(STORED).flatMap(scriptsIn)) {
    expect(SCHEMAS[name].attributesOrder).toEqual(expect.arrayContaining(Object.keys(attributes)));
  }
});

test('fathom check finds no mistake in any template', async () => {
  const assets = Object.entries(created).map(([name, data], id) => ({ id, name, type: 'template', data }));
  const build = makeFolder({ 'config.json': JSON.stringify({ application_properties: {}, assets }) });
  expect((await fathom(['check', build])).stdout).toBe(
    `No mistakes in 0 scenes and ${assets.length} templates.\n`,
  );
});

describe.each([
  ['as stored', () => STORED],
  ['as the snippet creates them', () => created],
])('the templates, %s', (_, templates) => {
  describe.each(PHYSICS)('%s', (_, ammo) => {
    test.each(Object.keys(STORED))(
      '"%s" runs twice in an empty scene, each copy on its own entities',
      async (name) => {
        const { game, drop } = await setUp(templates(), ammo);
        const copies = [drop(name), drop(name, 100, 0, 0)];
        game.run(0.2);
        const isReference = (script) => (key) => SCHEMAS[script].attributes[key].type === 'entity';
        for (const copy of copies) {
          for (const [script, { attributes }] of scriptsIn(STORED[name])) {
            const instance = copy.findScript(script);
            expect(instance.runtime).toBeInstanceOf(instance.definition.Runtime);
            const references = Object.keys(attributes)
              .filter(isReference(script))
              .flatMap((key) => instance[key]);
            expect(references.filter((entity) => !entity?.isDescendantOf(copy))).toEqual([]);
          }
        }
      },
    );
  });

  test.each([
    ['Diver with camera', 'fathomDiverController', { swim: 1 }],
    ['Walker with camera', 'fathomWalkerController', { y: 0.6 }],
  ])('in two of "%s", each camera follows its own', async (name, script, input) => {
    const { game, drop } = await setUp(templates());
    const [moving, still] = [drop(name), drop(name, 100, 0, 0)];
    moving.findScript(script).setInput(input);
    game.run(3);
    const [player, camera] = moving.children.map((it) => it.getPosition());
    expect(player.z).toBeLessThan(-4);
    expect(player.y).toBeGreaterThan(-0.1);
    expect(camera.distance(player)).toBeLessThan(8);
    expect(
      still
        .findByName('Camera')
        .getPosition()
        .distance(new Vec3(100, 2, 0)),
    ).toBeLessThan(8);
  });

  test.each(['Camera hint', 'Zoom zone', 'Camera tunnel', 'Twist zone', 'Camera shot'])(
    '"%s" changes the view of a diver inside it',
    async (name) => {
      const { game, drop } = await setUp(templates());
      const camera = drop('Diver with camera').findByName('Camera');
      game.run(1);
      const before = camera.getPosition().clone();
      drop(name, 0, 2, 0).rotate(0, 60, 0);
      game.run(4);
      expect(camera.getPosition().distance(before)).toBeGreaterThan(1);
    },
  );

  test('each species has a template, whose fish swim in its box', async () => {
    const { game, drop } = await setUp(templates());
    const schools = ['Sardines', 'Barbs', 'Snappers', 'Groupers', 'Eagle rays'].map(
      (name, index) => drop(name, 100 * index, 0, 0).script.fathomFishSchool,
    );
    game.run(0.5);
    const before = schools.map((school) => school.getPosition(0, new Vec3()));
    game.run(2);
    const { options } = SCHEMAS.fathomFishSchool.attributes.species.enum;
    expect(schools.map(({ species }) => species)).toEqual(Object.values(options));
    expect(new Set(schools.map(({ fishLength }) => fishLength)).size).toBe(schools.length);
    schools.forEach((school, index) => {
      const fish = school.getPosition(0, new Vec3());
      expect(fish.distance(before[index])).toBeGreaterThan(0.05);
      expect(fish.distance(school.entity.getPosition())).toBeLessThan(
        school.entity.collision.halfExtents.length(),
      );
    });
  });

  test('"Camera shake" shakes the view of a diver who swims into it', async () => {
    const { game, drop } = await setUp(templates());
    const rig = drop('Diver with camera');
    drop('Camera shake', 0, 2, -6);
    rig.findScript('fathomDiverController').setInput({ swim: 1 });
    let sway = 0;
    game.run(3, { after: () => (sway = Math.max(sway, Math.abs(rig.findByName('Camera').getPosition().x))) });
    expect(sway).toBeGreaterThan(0.02);
  });
});
