import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { Template, Vec3 } from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';
import { withDefaults } from '../../../src/tools/editor/values.ts';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { SCRIPT_ASSETS } from '../editor/projects.mjs';
import { copyOf, fathom, makeFolder, readFolder } from './support.mjs';

const nameOf = ({ entities }) => Object.values(entities).find(({ parent }) => !parent).name;
const STORED = Object.fromEntries(
  Object.values(readFolder('templates')).map((json) => [nameOf(JSON.parse(json)), JSON.parse(json)]),
);
const SCHEMAS = Object.assign({}, ...SCRIPT_ASSETS.map(({ data }) => data.scripts));
const scriptsIn = ({ entities }) =>
  Object.values(entities).flatMap(({ components }) => Object.entries(components.script?.scripts ?? {}));

/** With a value for every attribute, as the companion stores them. */
const created = copyOf(STORED);
for (const [name, script] of Object.values(created).flatMap(scriptsIn))
  script.attributes = copyOf(withDefaults(Object.values(SCHEMAS[name].attributes), script.attributes));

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

test("the command and the designer's zip give out the companion, the zip with the files that it uploads", async () => {
  const companion = readFileSync('dist/fathom.user.js', 'utf8');
  expect((await fathom(['templates'])).stdout === companion).toBe(true);
  const zip = unzipSync(readFileSync('dist/demo/fathom.zip'));
  const text = (name) => Buffer.from(zip[name]).toString();
  for (const name of ['fathom.user.js', 'paste-into-console.txt'])
    expect(text(name) === companion).toBe(true);
  for (const [name, code] of Object.entries(readFolder('dist/editor')))
    expect(text(`scripts/${name}`)).toBe(code);
  expect(readFileSync('dist/character/explorer.glb').equals(zip['character/explorer.glb'])).toBe(true);
  expect(readFileSync('dist/demo/index.html', 'utf8')).toContain('href="fathom.zip"');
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
  ['as the companion creates them', () => created],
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
    const schools = ['Sardines', 'Barbs', 'Snappers', 'Groupers', 'Eagle rays', 'Gulls'].map(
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
