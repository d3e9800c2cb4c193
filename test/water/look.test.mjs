import { readFileSync } from 'node:fs';
import { Template, Vec3 } from 'playcanvas';
import { DiverController, registerFathom, Seabed, WaterVolume, raycast } from '../../src/index.ts';
import { migrateWater } from '../../src/water/migrations.ts';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

describe('a stored water', () => {
  const old = { surface: { opacity: 0.78, facetSize: 1.1 }, underwater: { deepAt: 45, muffle: 0.6 } };
  const fresh = { surface: { opacity: -1, facetSize: -1 }, underwater: { deepAt: -1, muffle: -1 } };
  const parsed = { look: { strength: -1, caustics: 1 } };

  test.each([
    ['saved with 0.1', old, 0],
    ["from 0.1's template file", {}, 0],
    ['saved with 0.1 and parsed since', { ...old, ...parsed }, 0],
    ['saved with 0.1 and then turned up', { ...old, look: { strength: 1 } }, 1],
    ['newly attached', { ...fresh, ...parsed }, 1],
    ['newly attached, with its surface tuned', { ...fresh, surface: old.surface, ...parsed }, 1],
  ])('%s has the right strength', async (_, attributes, strength) => {
    const game = await createGame({ ammo: false });
    registerFathom(game.app);
    const data = readJson('templates/pool.json');
    Object.values(data.entities)[0].components.script.scripts.fathomWaterVolume.attributes = attributes;
    const entity = new Template(game.app, data).instantiate();
    game.app.root.addChild(entity);
    game.app.root.addChild(entity.clone());
    game.step();
    const waters = game.app.root.findScripts('fathomWaterVolume');
    expect(waters.map((it) => it.runtime.look.caustics)).toEqual([strength, strength]);
    expect(migrateWater(attributes)).toEqual(strength ? {} : { look: { strength: 0 } });
  });

  test.each(['sea', 'pool', 'reef'])('in the template %s has the full look', (name) => {
    const waters = Object.values(readJson(`templates/${name}.json`).entities).flatMap(
      ({ components }) => components.script?.scripts.fathomWaterVolume ?? [],
    );
    expect(waters.map(({ attributes }) => attributes.look.strength)).toEqual([1]);
  });
});

async function createSea(options) {
  const game = await createGame({ ammo: false });
  registerFathom(game.app);
  const attach = (Class, position, given) => {
    const entity = game.add(Class.name, { position });
    return entity.addComponent('script').create(Class, given);
  };
  return { game, attach, water: attach(WaterVolume, [0, 0, 0], options) };
}

test('water that code makes has the full look', async () => {
  const { game, water } = await createSea({ attributes: { drawSurface: true } });
  game.step();
  expect(water.runtime.look.caustics).toBe(1);
});

test('a boost leaves as many bubbles at 30 Hz as at 144, and the quality changes nothing but the picture', async () => {
  const swims = [];
  for (const [hz, quality] of [
    [30, 'high'],
    [144, 'high'],
    [30, 'low'],
  ]) {
    const { game, attach, water } = await createSea({ properties: { quality } });
    const diver = attach(DiverController, [0, -20, 0]);
    diver.setInput({ boost: true });
    game.run(2, { hz });
    swims.push({ bubbles: water.runtime.sea.wakes.spray.count, end: diver.entity.getPosition().toArray() });
  }
  const [slow, fast, low] = swims;
  expect(slow.bubbles).toBeGreaterThan(150);
  expect(Math.abs(slow.bubbles - fast.bubbles)).toBeLessThan(5);
  expect(low.bubbles).toBeLessThan(slow.bubbles / 2);
  expect(low.end).toEqual(slow.end);
});

test('a splash at a senseless place draws nothing, and says why', async () => {
  const { water } = await createSea();
  water.splash(new Vec3(NaN, 0, 0));
  expect(takeWarnings()).toEqual([expect.stringMatching(/splash\(\) needs a point/)]);
  expect(water.runtime.sea.wakes.spray.count).toBe(0);
});

describe.each([false, true])('a seabed, with Ammo %s,', (ammo) => {
  const heights = ({ app }) =>
    Array.from({ length: 200 }, (_, i) => {
      const [x, z] = [(i % 20) * 4 - 40, Math.floor(i / 20) * 8 - 40];
      return raycast(app, new Vec3(x, 99, z), new Vec3(x, -99, z))?.point.y;
    });

  test('is solid, seeded, open along its lane, and gone with its script', async () => {
    const game = await createGame({ ammo });
    const entity = game.add('Seabed');
    const seabed = entity.addComponent('script').create(Seabed);
    const shapes = [1, 2, 3, 1].map((seed) => {
      seabed.seed = seed;
      game.step();
      expect(raycast(game.app, new Vec3(0, 3, 8), new Vec3(0, 3, -50))).toBeNull();
      return heights(game);
    });
    expect(Math.min(...shapes[0])).toBeGreaterThan(-2);
    expect(Math.max(...shapes[0])).toBeGreaterThan(8);
    expect(shapes[1]).not.toEqual(shapes[0]);
    expect(shapes[3]).toEqual(shapes[0]);
    if (ammo)
      expect(game.app.systems.rigidbody.raycastFirst(new Vec3(0, 3, 0), new Vec3(0, -3, 0))).not.toBeNull();

    const copy = entity.clone();
    game.app.root.addChild(copy);
    game.step();
    expect(copy.children.length).toBe(1);
    copy.destroy();
    seabed.enabled = false;
    game.step();
    expect(new Set(heights(game))).toEqual(new Set([undefined]));
  });
});
