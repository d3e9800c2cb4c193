import { readFileSync } from 'node:fs';
import { Color } from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addSchool, box } from './support.mjs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const SPECIES = ['sardine', 'barb', 'snapper', 'grouper', 'eagleRay', 'gull'];
const FORMAT_1 = readJson('test/build/format-1/attributes.json').fathomFishSchool;

const fishIn = (school) => school.findNear(school.entity.getPosition(), 1e3).length;
const valueAt = (values, path) => path.split('.').reduce((node, key) => node[key], values);

test.each(SPECIES)("%s takes the sardine's values when it is given them", async (species) => {
  const game = await createGame();
  const values = { count: 500, maxFlockSize: 2000, fishLength: 0.3, speed: 1.2, neighborRadius: 1 };
  const look = { backColor: new Color(0.13, 0.36, 0.6) };
  const school = addSchool(game, { species, ...values, look, motion: { idleness: 0 } });
  game.step();
  expect([fishIn(school), school.getFlock(499)]).toEqual([500, 0]);
  expect(school.runningSettings).toMatchObject({ ...values, look, motion: { idleness: 0 } });
});

test("a value that was set outlasts a change of species, even if it was the species' own; -1 gives it back", async () => {
  const game = await createGame();
  const school = addSchool(game, { species: 'grouper', count: 2 });
  school.species = 'eagleRay';
  expect([school.count, school.fishLength, fishIn(school)]).toEqual([2, 3, 2]);
  school.count = -1;
  expect([school.count, fishIn(school)]).toEqual([3, 3]);
});

test('an automatic colour follows the species until it is edited, even in place', async () => {
  const game = await createGame();
  const [school, other] = [0, 1].map(() => addSchool(game, { species: 'barb', count: 5 }));
  school.look.finColor.set(0, 1, 0);
  school.species = 'snapper';
  game.step();
  const hex = ({ runningSettings: { look } }) =>
    [look.finColor, look.backColor].map((it) => it.toString(false));
  expect([hex(school), hex(other)]).toEqual([
    ['#00ff00', '#6f86b8'],
    ['#f03818', '#e89a2c'],
  ]);
  school.look.finColor = new Color(0, 0, 0, 0);
  school.look.backColor = Color.BLACK;
  game.step();
  expect(hex(school)).toEqual(['#ffd21c', '#000000']);
});

test('a clone keeps automatic what was automatic', async () => {
  const game = await createGame();
  const school = addSchool(game, { species: 'grouper', speed: 0.7, motion: { maxPitch: 15 } });
  game.step();
  const entity = school.entity.clone();
  game.app.root.addChild(entity);
  const clone = Object.assign(entity.script.fathomFishSchool, { species: 'eagleRay' });
  game.step();
  const { speed, motion, flocking, look } = clone;
  expect([fishIn(clone), flocking.swirl, look.backColor.toString(false)]).toEqual([3, 0.1, '#27344f']);
  expect([speed, motion.maxPitch]).toEqual([0.7, 15]);
});

test("a senseless value gives the species' own, and says so", async () => {
  const game = await createGame();
  const school = addSchool(game, { species: 'eagleRay', count: NaN });
  game.step();
  expect([fishIn(school), takeWarnings()]).toEqual([
    3,
    [expect.stringContaining('count is NaN, so 3 is used')],
  ]);
});

describe('a stored school', () => {
  /** As the Editor stores it: with a value for every attribute. */
  function format1(changes) {
    const attributes = {};
    for (const [path, type, initial] of FORMAT_1) {
      const [name, field] = path.split('.');
      const value = changes[path] ?? (type === 'json' ? {} : type.endsWith('[]') ? [] : initial);
      if (field) attributes[name][field] = value;
      else attributes[name] = value;
    }
    return attributes;
  }

  async function open(attributes) {
    const game = await createGame();
    registerFathom(game.app);
    const entity = game.add('school', { collision: box(12, 5, 12), script: {} });
    const school = entity.script.create('fathomFishSchool', { attributes });
    game.step();
    return { game, school };
  }

  const numbersOf = ({ runningSettings }) =>
    FORMAT_1.filter(([, type]) => type === 'number' || type === 'rgba').map(([path]) => [
      path,
      valueAt(runningSettings, path),
    ]);

  test.each(SPECIES.filter((it) => it !== 'gull'))(
    'of 0.1.0 leaves to %s what it left, also in a later change of species',
    async (species) => {
      const edits = { speed: 0.301, 'flocking.swirl': 0.55, 'look.finColor': [0, 1, 0, 1] };
      const { game, school } = await open(format1({ species, ...edits }));
      const look = { finColor: Color.GREEN };
      const twin = addSchool(game, { species, speed: 0.301, flocking: { swirl: 0.55 }, look });
      for (const next of [species, 'grouper', 'sardine']) {
        school.species = twin.species = next;
        game.step();
        expect(numbersOf(school)).toEqual(numbersOf(twin));
      }
    },
  );

  test('of 0.1.0 stays on the CPU however large it is, unless the GPU is asked for', async () => {
    const large = format1({ count: 50_000 });
    const stored = [{ simulation: 'auto' }, { simulation: 'gpu' }, { simulation: 'auto', speed: -1 }];
    const simulations = [];
    for (const changes of stored) simulations.push((await open({ ...large, ...changes })).school.simulation);
    expect(simulations).toEqual(['cpu', 'gpu', 'auto']);
  });

  test('that has any automatic value, or leaves one out, means what it says', async () => {
    for (const attributes of [
      format1({ species: 'grouper', speed: -1 }),
      format1({ species: 'grouper', 'look.markColor': [0, 0, 0, 0] }),
      { species: 'grouper', count: 500, neighborRadius: 1 },
    ]) {
      const { school } = await open(attributes);
      expect([fishIn(school), school.runningSettings.neighborRadius]).toEqual([500, 1]);
    }
  });
});

test("the manual's table gives each species' values", async () => {
  const game = await createGame();
  const schools = SPECIES.map((species) => addSchool(game, { species }));
  const table = readFileSync('docs/scripts/fish-school.md', 'utf8').match(/^\| Automatic.*?\n\n/ms)[0];
  const rows = table.trim().split('\n').slice(2);
  expect(rows).toHaveLength(14);
  for (const [path, ...values] of rows.map((it) => it.match(/[\w.]+/g)))
    expect([path, ...values.map(Number)]).toEqual([path, ...schools.map((it) => valueAt(it, path))]);
});
