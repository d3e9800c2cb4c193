// What a change costs is counted here. bench/changes.bench.mjs times it.
import { jest } from '@jest/globals';
import { Script, Vec3 } from 'playcanvas';
import { OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { Mirror } from '../../../src/collision/scene/mirror.ts';
import { DynamicTree } from '../../../src/collision/geometry/dynamic-tree.ts';
import { Triangle } from '../../../src/collision/geometry/triangle.ts';
import { solidsFor } from '../../../src/collision/scene/scene-solids.ts';
import { Random } from '../../../src/math/random.ts';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { ANY, filterOf, near, overlap, sweep } from '../ask.mjs';
import { hostOn } from '../host.mjs';
import { meshCollider, terrain } from '../meshes.mjs';

afterEach(() => jest.restoreAllMocks());

const addCrates = (game, count, parent) =>
  Array.from({ length: count }, (_, i) =>
    game.box('Crate', [10 + (i % 40) * 3, 0, Math.floor(i / 40) * 3], [1, 1, 1], { parent }),
  );

/** How many colliders are read while `change` runs. */
function readsDuring(change) {
  const rebuild = jest.spyOn(Mirror.prototype, 'rebuild');
  change();
  const { length } = rebuild.mock.calls;
  rebuild.mockRestore();
  return length;
}

test("under Ammo, the game's rays pass a camera blocker, which still stops the camera", async () => {
  const game = await createGame({ ammo: true });
  const group = game.add('Blockers', { tags: ['fathom-camera-blocker'] });
  const blocker = game.add('Blocker', {
    parent: group,
    position: [0, 0, 3],
    collision: { halfExtents: [9, 9, 0.5] },
  });
  const wall = game.box('Wall', [0, 0, 9], [9, 9, 0.5]);
  const camera = game.add('Camera', { camera: {} });
  const rig = game.attach(camera, OrbitCamera, { target: game.add('Player'), distance: 6 });
  const { rigidbody } = game.app.systems;
  const ray = [Vec3.ZERO, new Vec3(0, 0, 20)];
  for (const collisionSource of ['ammo', 'scene']) {
    rig.collisionSource = collisionSource;
    expect(rigidbody.raycastFirst(...ray).entity).toBe(wall);
    game.run(0.5);
    expect(camera.getPosition().z).toBeLessThan(2.5);
  }
  expect(rigidbody.raycastAll(...ray).map((it) => it.entity.name)).toEqual(['Wall']);
  expect(rigidbody.raycastFirst(Vec3.ZERO, new Vec3(0, 0, 5))).toBeNull();
  blocker.tags.add('fathom-camera-blocker');
  expect(rigidbody.raycastFirst(...ray, { filterTags: ['fathom-camera-blocker'] }).entity).toBe(blocker);
});

test('switching the only camera off and on reads only what changed meanwhile', async () => {
  const game = await createGame();
  const crates = addCrates(game, 800);
  const lift = game.box('Lift', [0, -20, 0], [1, 1, 1], { type: 'kinematic' });
  const camera = game.add('Camera', { camera: {} });
  game.attach(camera, OrbitCamera, { target: game.add('Player'), distance: 6 });
  game.run(0.1);
  const reads = readsDuring(() => {
    camera.enabled = false;
    game.run(0.1);
    crates[5].destroy();
    game.run(0.1);
    crates[400].setPosition(0, 0, 4);
    lift.translate(0, 0.2, 0);
    game.run(0.5);
    camera.enabled = true;
  });
  expect(reads).toBeLessThan(3);
  const world = solidsFor(hostOn(game));
  expect(sweep(world, [0, 0, 0], [0, 0, 9]).distance).toBeCloseTo(3);
  expect(sweep(world, [25, 5, 0], [25, -5, 0])).toBeNull();
  expect(sweep(world, [0, -9, 0], [0, -30, 0])).toMatchObject({
    point: near(0, -18.8, 0),
    velocity: near(0, 0, 0),
  });
});

test('with a walker, making and destroying a far collider looks at few of the others', async () => {
  const game = await createGame();
  game.box('Floor', [0, -1, 0], [5, 1, 5]);
  const looked = new Set();
  for (const crate of addCrates(game, 800)) {
    const { rigidbody } = crate;
    Object.defineProperty(crate, 'rigidbody', {
      get: () => (looked.add(crate), rigidbody),
      set() {},
      configurable: true,
    });
  }
  const walker = game.attach(game.add('Walker'), WalkerController);
  game.run(0.1);
  looked.clear();
  let shard;
  const before = () => {
    shard?.destroy();
    shard = game.box('Shard', [-500, 0, 0], [1, 1, 1]);
  };
  game.run(0.1, { before });
  expect(looked.size).toBeLessThan(40);

  const entered = [];
  const coin = game.add('Coin', { position: [0, 1, 0], collision: {} });
  coin.collision.on('triggerenter', (it) => entered.push(it.name));
  game.run(0.05, { before });
  expect(entered).toEqual([walker.entity.name]);
});

describe('a large mesh', () => {
  const hills = (x, z) => 2 * Math.sin(x * 0.21) * Math.cos(z * 0.17);
  const TRIANGLES = 2 * 250 ** 2;
  const meshOf = (world) => world.byLeaf.find(Boolean).shape.mesh;

  test('gets its tree over many frames, each of which does a small part', async () => {
    const game = await createGame();
    const world = solidsFor(hostOn(game));
    const ground = terrain(250, 0.5, hills);
    ground.positions[0] = NaN;
    game.solid('Ground', meshCollider(game, ground));
    game.step();
    const work = [0];
    for (let frame = 0; frame < 200 && !meshOf(world).grown; frame++) {
      work.push(meshOf(world).work);
      game.step();
    }
    expect(meshOf(world).grown).toBe(true);
    expect(work.at(-1)).toBeGreaterThan(10 * TRIANGLES);
    expect(Math.max(...work.slice(1).map((it, i) => it - work[i]))).toBeLessThan(100_000);
    expect(takeWarnings()).toEqual([expect.stringMatching(/"Ground".*1 degenerate/)]);
  });

  test('that comes in many small parts is solid at once, and no frame builds much of it', async () => {
    const game = await createGame();
    const world = solidsFor(hostOn(game));
    for (let i = 0; i < 40; i++)
      game.solid('Tile', meshCollider(game, terrain(30, 0.5, hills)), { position: [15 * i, 0, 0] });
    game.step();
    const meshes = world.byLeaf.filter(Boolean).map((it) => it.shape.mesh);
    expect(sweep(world, [302, 9, 3], [302, -9, 3]).point.y).toBeCloseTo(hills(2, 3), 2);
    let done = 0;
    const after = () => {
      const work = meshes.reduce((sum, it) => sum + it.work, 0);
      expect(work - done).toBeLessThan(100_000);
      done = work;
    };
    game.run(2, { after });
    expect(meshes.filter((it) => it.grown)).toHaveLength(40);
  });

  test('with a small, dense detail answers a ray there from a few triangles', async () => {
    const game = await createGame();
    const world = solidsFor(hostOn(game));
    const random = new Random(5);
    const scatter = (count, spread, size) =>
      Array.from({ length: count }, () => {
        const [x, z] = [random.range(0, spread), random.range(0, spread)];
        return [x, 0, z, x, 0, z + size, x + size, 0, z];
      }).flat();
    const positions = [...scatter(20_000, 1000, 2), ...scatter(1000, 1, 0.02)];
    game.solid('Ground', meshCollider(game, { positions }));
    game.run(1);
    expect(meshOf(world).grown).toBe(true);
    const [x, , z] = positions.slice(-9);
    const load = jest.spyOn(Triangle.prototype, 'load');
    expect(sweep(world, [x + 0.005, 1, z + 0.005], [x + 0.005, -1, z + 0.005]).distance).toBeCloseTo(1);
    expect(load.mock.calls.length).toBeLessThan(40);
  });

  test('answers the same while its tree grows, whatever the order of its triangles', async () => {
    const game = await createGame();
    const world = solidsFor(hostOn(game));
    const random = new Random(3);
    const { positions, indices } = terrain(250, 0.5, hills);
    const keys = Array.from({ length: TRIANGLES }, () => random.range(0, 1));
    const order = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
    game.solid(
      'Ground',
      meshCollider(game, { positions, indices: order.flatMap((it) => indices.slice(3 * it, 3 * it + 3)) }),
    );
    const places = Array.from({ length: 60 }, () => [random.range(-60, 60), random.range(-60, 60)]);
    const ask = ([x, z]) => [
      sweep(world, [x, 9, z], [x + 2, -9, z], { radius: 0.3 }).distance,
      overlap(world, [x, hills(x, z) + 0.2, z], { radius: 0.4 })[0].distance,
    ];
    const early = places.flatMap((it, index) => (index % 6 || game.step(), ask(it)));
    expect(meshOf(world).grown).toBe(false);
    game.run(2);
    expect(meshOf(world).grown).toBe(true);
    expect(early).toEqual(places.flatMap(ask).map((it) => expect.closeTo(it, 3)));
  });

  test('holds a walker from its first frame, for a fraction of the work of its tree', async () => {
    const game = await createGame();
    game.solid('Ground', meshCollider(game, terrain(250, 0.5, hills)));
    const walker = game.attach(
      game.add('Walker', { position: [5, hills(5, 9) + 0.05, 9] }),
      WalkerController,
    );
    walker.motion.worldAxes = true;
    walker.setInput({ y: 1 });
    game.step();
    const mesh = meshOf(solidsFor(hostOn(game)));
    const first = mesh.work;
    const after = () => {
      const { x, y, z } = walker.entity.getPosition();
      expect(y).toBeGreaterThan(hills(x, z) - 0.05);
    };
    game.run(2, { after });
    expect(mesh.grown).toBe(true);
    expect(first).toBeLessThan(mesh.work / 4);
  });
});

describe.each(PHYSICS)('%s, a shift of the origin', (_, ammo) => {
  test.each([
    ['update', 'their parent', [1000, 0, 0]],
    ['postUpdate', 'their parent', [-300, 40, 2500]],
    ['update', 'each', [0, -1000, 64]],
  ])(
    'in %s, of %s, moves every solid in the same frame and gives none a velocity',
    async (when, what, by) => {
      const game = await createGame({ ammo });
      const level = game.add('Level');
      const solids = addCrates(game, 600, level);
      solids.push(game.box('Lift', [-9, 0, 0], [1, 1, 1], { parent: level, type: 'kinematic' }));
      const host = hostOn(game);
      const world = solidsFor(host);
      game.run(0.1);
      class Shifter extends Script {
        static scriptName = 'shifter';
        [when]() {
          for (const entity of what === 'each' ? solids : [level]) entity.translate(...by);
        }
      }
      const shifter = game.attach(game.add('Game'), Shifter);
      const right = [];
      host.each(when === 'update' ? 'present' : 'camera', () => {
        const isRight = (entity) => {
          const { x, y, z } = entity.getPosition();
          const hit = sweep(world, [x, y + 5, z], [x, y - 5, z]);
          return (
            hit?.solid.owner === entity && Math.abs(hit.distance - 4) < 0.01 && hit.velocity.length() === 0
          );
        };
        right.push(solids.filter(isRight).length);
      });
      const reads = readsDuring(() => {
        game.run(3 / 60);
        shifter.enabled = false;
        game.step();
      });
      expect([right, reads]).toEqual([Array(4).fill(601), 0]);
    },
  );
});

describe('after a shift of the origin', () => {
  let game, level, crates, world;
  const topOf = (x, z) => sweep(world, [x, 5, z], [x, -5, z])?.solid.owner;
  const countRight = () => crates.filter((it) => topOf(it.getPosition().x, it.getPosition().z) === it).length;

  beforeEach(async () => {
    game = await createGame();
    level = game.add('Level');
    crates = addCrates(game, 2000, level);
    world = solidsFor(hostOn(game));
    game.run(0.1);
  });

  test('no frame places or files more than a few solids afresh', () => {
    const spies = [jest.spyOn(Mirror.prototype, 'follow'), jest.spyOn(DynamicTree.prototype, 'insert')];
    const after = () => {
      for (const spy of spies) expect(spy.mock.calls.splice(0).length).toBeLessThan(100);
    };
    for (let i = 0; i < 3; i++) {
      level.translate(1000.3, 0, -70.7);
      game.run(0.1, { after });
    }
    expect(countRight()).toBe(2000);
  });

  test('solids that stayed behind, went elsewhere or also turned are right in the same frame', () => {
    const tower = game.box('Tower', [-20, 0, 0], [1, 1, 1]);
    const lift = game.box('Lift', [-30, 0, 0], [1, 1, 1], { type: 'kinematic' });
    const gate = game.box('Gate', [-40, 0, 0], [4, 1, 0.1], { parent: level });
    game.run(0.1);
    level.translate(1000, 0, 0);
    crates[1234].translate(0, 0, -500);
    gate.rotate(0, 90, 0);
    game.step();
    expect([topOf(-20, 0), topOf(-30, 0), topOf(960, 3)].map((it) => it?.name)).toEqual(
      [tower, lift, gate].map((it) => it.name),
    );
    expect([topOf(980, 0), topOf(970, 0), topOf(963, 0)].filter(Boolean)).toHaveLength(0);
    expect(countRight()).toBe(2000);
  });

  test('a query looks at no more solids than before, however many shifts there have been', () => {
    for (let i = 0; i < 250; i++) {
      level.translate(i % 2 ? -1000 : 1000, 0, 0);
      game.run(3 / 60);
    }
    const ignores = jest.fn(() => false);
    for (const crate of crates) {
      const { x, z } = crate.getPosition();
      sweep(world, [x, 5, z], [x, -5, z], { filter: filterOf(ANY, { ignores }) });
    }
    expect(ignores.mock.calls.length).toBe(2000);
  });
});

test('a static solid that races along, far from any query, is followed once it has been seen', async () => {
  const game = await createGame();
  addCrates(game, 2000);
  const train = game.box('Train', [0, 50, 0], [1, 1, 1]);
  const world = solidsFor(hostOn(game));
  game.run(3, { before: (_, dt) => train.translate(-30 * dt, 0, 0) });
  expect(sweep(world, [-90, 60, 0], [-90, 40, 0]).velocity).toEqual(near(-30, 0, 0, 1));
});
