import { BoxGeometry, Entity, Mesh, MeshInstance, StandardMaterial, Vec3 } from 'playcanvas';
import {
  DiverController,
  ForceZone,
  OrbitCamera,
  PlantPatch,
  WalkerController,
  WaterVolume,
} from 'playcanvas-fathom';
import { CROWN } from '../../../src/water/plants/form.ts';
import { formsOf } from '../../../src/water/plants/forms.ts';
import { qualityFor } from '../../../src/water/gpu/quality.ts';
import { addOverlay, drawnIn, only } from '../../debug/support.mjs';
import { addAsset, addRenderAsset } from '../../support/assets.mjs';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { addPatch, countOf, createGarden, drawnPlants, grown, instancesOf, most } from './support.mjs';

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const addWater = (game, position, properties, collision) =>
  game.attach(game.add('Water', { position, ...(collision && { collision }) }), WaterVolume, properties);
const uniform = (patch, name) => instancesOf(patch)[0].getParameter(name).data;

describe('where plants root', () => {
  test.each(PHYSICS)('%s, a bare script grows from its first frame', async (_, ammo) => {
    const game = await createGarden({ ammo });
    const patch = game.attach(game.add('Patch', { position: [7, 0, 0] }), PlantPatch);
    game.step();
    expect(drawnPlants(patch).length).toBeGreaterThan(100);
    const plants = grown(game, patch);
    expect([plants.length, patch.rooted]).toEqual([patch.count, patch.count]);
    expect(most(plants, (it) => Math.abs(it.y))).toBeLessThan(0.005);
    expect(most(plants, (it) => Math.hypot(it.x - 7, it.z))).toBeCloseTo(4.85, 0);
  });

  test('they fill a turned box, and thin out and shorten toward its edge', async () => {
    const game = await createGarden();
    const collision = { halfExtents: new Vec3(8, 1, 4) };
    const patch = addPatch(game, { count: 3000, clumping: 0 }, { rotation: [0, 90, 0], collision });
    const plants = grown(game, patch);
    expect(most(plants, (it) => Math.max(Math.abs(it.x) / 4, Math.abs(it.z) / 8))).toBeLessThan(1);
    const [middle, edge] = [0, 3.5].map((x) =>
      plants.filter((it) => Math.abs(Math.abs(it.x) - x - 0.25) < 0.25),
    );
    expect(edge.length).toBeLessThan(middle.length / 3);
    expect(most(edge, (it) => it.height)).toBeLessThan(0.8 * most(middle, (it) => it.height));
  });

  test('each part of a compound gets its share', async () => {
    const game = await createGarden();
    const patch = addPatch(game, { count: 1000, clumping: 0 }, { collision: { type: 'compound' } });
    const parent = patch.entity;
    game.add('Left', { parent, position: [-9, 0, 0], collision: { type: 'sphere', radius: 3 } });
    game.add('Right', { parent, position: [9, 0, 0], collision: { type: 'cylinder', radius: 3 } });
    const plants = grown(game, patch);
    expect(most(plants, (it) => Math.hypot(Math.abs(it.x) - 9, it.z))).toBeLessThan(3);
    expect(countOf(plants, (it) => it.x < 0) / 1000).toBeCloseTo(0.5, 1);
  });

  test('clumping leaves bare ground', async () => {
    const game = await createGarden();
    const covered = [0, 1].map((clumping) => {
      const patch = addPatch(game, { count: 2000, clumping });
      const cells = new Set(
        grown(game, patch).map((it) => `${Math.floor(2 * it.x)} ${Math.floor(2 * it.z)}`),
      );
      patch.entity.destroy();
      return cells.size;
    });
    expect(covered[1]).toBeLessThan(0.75 * covered[0]);
  });

  test('a seed gives one layout at any frame rate, and a higher count moves no plant', async () => {
    const layout = async (properties, hz) => {
      const game = await createGarden();
      const patch = addPatch(game, properties);
      game.run(0.2, { hz });
      return drawnPlants(patch);
    };
    const first = await layout({ count: 700, seed: 5 }, 30);
    expect(first.length).toBe(700);
    expect(same((await layout({ count: 900, seed: 5 }, 144)).slice(0, 700), first)).toBe(true);
    const places = new Set(first.map((it) => it.x));
    expect(countOf(await layout({ count: 700, seed: 6 }, 30), (it) => places.has(it.x))).toBe(0);
  });

  test('they grow on a rock, and not on a steep face, a crate or a character', async () => {
    const game = await createGarden({ ammo: true });
    game.solid('Rock', { type: 'sphere', radius: 2 }, { position: [-2, 0, 0] });
    game.box('Crate', [2, 0.5, 2], [1, 0.5, 1], { type: 'dynamic' });
    const walker = game.add('Walker', { position: [2, 0, -2], render: {} });
    game.box('Shield', [0, 1, 0], [1, 0.1, 1], { parent: walker, type: 'kinematic' });
    game.attach(walker, WalkerController);
    const plants = grown(game, addPatch(game, { count: 2000, clumping: 0 }));
    const onRock = plants.filter((it) => Math.hypot(it.x + 2, it.z) < 1.99);
    expect(onRock.length).toBeGreaterThan(50);
    expect(-most(onRock, (it) => -it.y)).toBeCloseTo(2 * Math.cos((40 * Math.PI) / 180), 1);
    expect(countOf(plants, (it) => it.x > 0 && it.y > 0.01)).toBe(0);
  });

  test.each(['box', 'mesh'])('none grows inside a %s that is taller than the shape', async (type) => {
    const game = await createGarden();
    if (type === 'box') game.box('Tower', [0, 9, 0], [2, 10, 2]);
    else
      game.add('Tower', {
        position: [0, 9, 0],
        scale: [4, 20, 4],
        render: { type: 'box' },
        tags: ['fathom-solid'],
      });
    const plants = grown(game, addPatch(game, { count: 500 }));
    expect(plants.length).toBeGreaterThan(490);
    expect(countOf(plants, (it) => Math.max(Math.abs(it.x), Math.abs(it.z)) < 2)).toBe(0);
  });

  test('in a cave they root on the floor, and stop at the roof', async () => {
    const game = await createGarden();
    game.box('Roof', [0, 8, 0], [50, 1, 50]);
    const plants = grown(game, addPatch(game, { kind: 'kelp', height: 20 }));
    expect(most(plants, (it) => it.y)).toBeLessThan(0.01);
    expect(most(plants, (it) => it.height)).toBeCloseTo(6.7, 0);
  });

  test('coral is of many forms and colours, and favours rock', async () => {
    const game = await createGarden();
    game.box('Rock', [10, 0, 0], [10, 1, 15]);
    const plants = grown(
      game,
      addPatch(game, { kind: 'coral', count: 600 }, { collision: { halfExtents: new Vec3(15, 3, 15) } }),
    );
    expect(new Set(plants.map((it) => it.form)).size).toBe(7);
    expect(new Set(plants.map((it) => it.colors)).size).toBe(6);
    expect(countOf(plants, (it) => it.y > 0.5)).toBeGreaterThan(400);
    expect(countOf(plants, (it) => it.y < 0.5)).toBeGreaterThan(50);
  });
});

describe('with water', () => {
  test('kelp stops under the surface of each of two pools, and keeps off the land between', async () => {
    const game = await createGarden();
    const patch = addPatch(game, { kind: 'kelp', count: 200, clumping: 0 });
    grown(game, patch);
    const still = { waves: { height: 0 } };
    addWater(game, [-3, 0, 0], still, { halfExtents: new Vec3(2, 2, 5) });
    addWater(game, [3, 0, 0], still, { halfExtents: new Vec3(2, 4, 5) });
    const plants = grown(game, patch);
    expect(countOf(plants, (it) => Math.abs(it.x) < 1)).toBe(0);
    expect(most(plants, (it) => (it.x < 0 ? it.height : 0))).toBeCloseTo(1.98, 1);
    expect(most(plants, (it) => (it.x > 0 ? it.height : 0))).toBeCloseTo(3.98, 1);
  });

  test('on a beach, grass grows above the waterline and sea grass below it', async () => {
    const game = await createGame();
    game.box('Beach', [0, -1, 0], [50, 1, 50], { rotation: [0, 0, 20] });
    addWater(game, [0, 0, 0]);
    for (const [kind, side] of [
      ['grass', -1],
      ['seaGrass', 1],
    ]) {
      // prettier-ignore
      const patch = addPatch(game, { kind, count: 300 });
      expect(most(grown(game, patch), (it) => side * it.y)).toBeLessThanOrEqual(0);
      expect(patch.rooted).toBeGreaterThan(280);
      patch.entity.destroy();
    }
  });

  test('they lean with the current and the wind, and swing further under higher waves', async () => {
    const game = await createGarden();
    const water = addWater(game, [0, 3, 0], { current: new Vec3(0, 0, 1), waves: { height: 0.2 } });
    const patch = addPatch(game, { count: 10 });
    grown(game, patch);
    const swing = uniform(patch, 'plant_swings[0]')[7];
    expect(uniform(patch, 'plant_flow')[0]).toBe(0);
    expect(uniform(patch, 'plant_flow')[1]).toBeGreaterThan(0.3);
    water.waves.height = 0.8;
    const wind = game.add('Wind', { collision: { halfExtents: new Vec3(9, 9, 9) } });
    game.attach(wind, ForceZone, { mode: 'push', direction: new Vec3(-1, 0, 0) });
    game.run(1);
    expect(uniform(patch, 'plant_swings[0]')[7]).toBeGreaterThan(2 * swing);
    expect(uniform(patch, 'plant_flow')[0]).toBeLessThan(-0.5);
  });
});

describe('as things change', () => {
  test('ground that comes late is planted, with no warning, and a new rock moves only the plants under it', async () => {
    const game = await createGame();
    const patch = addPatch(game, { count: 400 });
    game.run(1);
    expect(drawnPlants(patch).length).toBe(0);
    game.box('Floor', [0, -1, 0], [100, 1, 100]);
    const before = grown(game, patch);
    expect(before.length).toBe(400);
    game.box('Rock', [3, 0, 0], [3, 1, 9]);
    const after = grown(game, patch);
    expect(same(...[before, after].map((all) => all.filter((it) => it.x < 0)))).toBe(true);
    expect(countOf(after, (it) => it.x > 0 && it.y < 0.99)).toBe(0);
    game.box('Elsewhere', [50, 0, 0], [1, 1, 1]);
    patch.count = 5000;
    grown(game, patch);
    game.box('Elsewhere', [60, 0, 0], [1, 1, 1]);
    game.step();
    expect(patch.growing).toBe(false);
  });

  test('a moved patch takes its plants along at once, and they then root on the new ground', async () => {
    const game = await createGarden();
    game.box('Terrace', [40, 0, 0], [10, 1, 10]);
    const patch = addPatch(game, { count: 2000 });
    const before = grown(game, patch);
    patch.entity.translate(40, 0, 0);
    game.step();
    expect(most(drawnPlants(patch), (it, i) => Math.abs(it.x - before[i].x - 40))).toBeLessThan(1e-3);
    expect(most(grown(game, patch), (it) => Math.abs(it.y - 1))).toBeLessThan(0.005);
  });

  test('a patch rides its moving platform with no rooting, and a platform that passes by is left bare', async () => {
    const game = await createGame();
    game.box('Seabed', [0, -20, 0], [99, 1, 99]);
    const raft = game.box('Raft', [0, -1, 0], [6, 1, 6], { type: 'kinematic' });
    const lift = game.box('Lift', [0, 2, 0], [2, 0.1, 2], { type: 'kinematic' });
    const patch = addPatch(game, { count: 2000 }, { parent: raft });
    const sail = (_, dt) => {
      raft.translate(dt, 0, 0);
      raft.rotate(0, 10 * dt, 0);
      lift.translate(0, 0, dt);
    };
    game.run(0.5, { before: sail });
    game.run(0.5, { before: sail, after: () => expect(patch.growing).toBe(false) });
    expect(most(drawnPlants(patch), (it) => Math.abs(it.y))).toBeLessThan(0.005);
    expect(most(drawnPlants(patch), (it) => it.x)).toBeGreaterThan(5.5);
  });

  test('patches share one allowance for rooting in each frame', async () => {
    const game = await createGarden();
    const patches = [1, 2, 3, 4].map((seed) => addPatch(game, { seed, count: 50_000 }));
    game.step();
    const rooted = () => patches.reduce((sum, it) => sum + it.rooted, 0);
    const first = rooted();
    game.step();
    expect(first).toBeLessThan(1100);
    expect(rooted() - first).toBe(500);
  });

  test('lower quality draws an even share of the same plants', async () => {
    const game = await createGarden();
    const patch = addPatch(game, { count: 1000 });
    const all = grown(game, patch);
    qualityFor.running(game.app).wishes.push({ level: 0.3 });
    const few = grown(game, patch);
    expect(same(few, all.slice(0, 300))).toBe(true);
    expect(countOf(few, (it) => it.x < 0) / 300).toBeCloseTo(countOf(all, (it) => it.x < 0) / 1000, 1);
  });

  test('they part round the characters among them, however many are elsewhere', async () => {
    const game = await createGarden();
    for (let i = 0; i < 9; i++) game.attach(game.add('Far', { position: [50, 1, 3 * i] }), DiverController);
    game.attach(game.add('Near', { position: [2, 1, 1] }), DiverController);
    const patch = addPatch(game, { count: 100 });
    grown(game, patch);
    expect(uniform(patch, 'plant_flow')[3]).toBe(1);
    expect([...uniform(patch, 'plant_partings[0]').slice(0, 3)].map(Math.round)).toEqual([2, -2, 1]);
  });
});

test('in a crowd, they part round the character whom the camera follows', async () => {
  const game = await createGarden();
  for (let i = 0; i < 9; i++) game.attach(game.add('Extra', { position: [i - 4, 1, -3] }), DiverController);
  const target = game.add('Player', { position: [0, 1, 3] });
  game.attach(target, DiverController);
  game.attach(game.add('Camera', { camera: {} }), OrbitCamera, { target });
  const patch = addPatch(game, { count: 100 });
  grown(game, patch);
  expect(uniform(patch, 'plant_partings[0]').filter((z, index) => index % 8 === 2 && z > 2).length).toBe(1);
});

test('after a change of kind, none of the old plants is drawn', async () => {
  const game = await createGarden();
  const patch = addPatch(game, { kind: 'kelp', count: 2000 });
  grown(game, patch);
  patch.kind = 'grass';
  game.step();
  expect(most(drawnPlants(patch), (it) => it.height)).toBeCloseTo(0.5, 1);
});

test.each(['seaGrass', 'kelp', 'coral', 'grass'])(
  'the forms of %s can share one list of indices, and are no taller than a plant',
  (kind) => {
    const forms = formsOf(kind);
    const { indices } = forms.reduce((a, b) => (b.corners.length > a.corners.length ? b : a));
    for (const form of forms) {
      expect(form.indices.every((it, at) => it === indices[at])).toBe(true);
      expect(most(form.corners, (it) => it.point.y + it.stalk * (1 - CROWN))).toBeLessThan(1.05);
    }
  },
);

describe('a model', () => {
  test('is drawn with a copy of its material, and leaves its own mesh and material as they were', async () => {
    const game = await createGarden();
    const material = new StandardMaterial();
    material.diffuse.set(1, 0, 0.5);
    const mesh = Mesh.fromGeometry(game.app.graphicsDevice, new BoxGeometry());
    const kept = new MeshInstance(mesh, material);
    const instantiateRenderEntity = () => {
      const root = new Entity('Fern', game.app);
      root.addComponent('render', { meshInstances: [new MeshInstance(mesh, material)] });
      return root;
    };
    const patch = addPatch(game, {
      count: 50,
      model: addAsset(game, 'container', { instantiateRenderEntity }),
    });
    expect(grown(game, patch).length).toBe(50);
    const [instance] = instancesOf(patch);
    expect([instance.mesh === mesh, instance.material === material]).toEqual([true, false]);
    expect(instance.material.diffuse).toEqual(material.diffuse);
    patch.entity.destroy();
    expect([material.hasShaderChunks, material.userAttributes.size]).toEqual([false, 0]);
    expect(kept.mesh.vertexBuffer).not.toBe(null);
  });

  test('a render asset works, and one with no mesh warns and gives the built-in plant', async () => {
    const game = await createGarden();
    const mesh = Mesh.fromGeometry(game.app.graphicsDevice, new BoxGeometry());
    const patch = addPatch(game, { count: 50, model: addRenderAsset(game, mesh) });
    grown(game, patch);
    expect(instancesOf(patch)[0].mesh === mesh).toBe(true);
    patch.model = addAsset(game, 'text', 'A fern');
    expect(grown(game, patch).length).toBe(50);
    expect(takeWarnings()).toEqual([expect.stringMatching(/model holds no loaded mesh.*Pick a container/)]);
  });
});

test.each([
  [/no solid under the shape.*fathom-solid/, (game) => game.floor.destroy()],
  [/too steep.*maxSlope/, (game) => game.floor.setEulerAngles(0, 0, 50)],
  [/inside a solid.*Raise the shape/, (game) => game.box('Hill', [0, 0, 0], [9, 9, 9])],
  [/wrong side of the water.*Set kind/, (game) => addWater(game, [0, -5, 0])],
])('a patch that stays bare says why, once: %s', async (message, spoil) => {
  const game = await createGarden();
  spoil(game);
  addPatch(game, { count: 20 }, { collision: { halfExtents: new Vec3(1, 3, 1) } });
  game.run(7, { hz: 10 });
  expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
});

test('the gizmo shows how tall the plants grow', async () => {
  const game = await createGarden();
  addPatch(game, { kind: 'kelp', height: 8 });
  addOverlay(game, { draw: only('paths') });
  expect(most(drawnIn(game), (it) => it.at.y)).toBeCloseTo(8);
});
