import { BODYGROUP_USER_1, Vec3 } from 'playcanvas';
import { ammoSolidsFor } from '../../../src/collision/ammo/ammo-solids.ts';
import { nearestSolid } from '../../../src/collision/collision-world.ts';
import { solidsFor } from '../../../src/collision/scene/scene-solids.ts';
import { Random } from '../../../src/math/random.ts';
import { Hit, Trait } from '../../../src/collision/queries.ts';
import { createGame } from '../../support/game.mjs';
import { ANY, anyAngles, filterOf, inCube, near, overlap, probeOf, sweep } from '../ask.mjs';
import { hostOn } from '../host.mjs';
import { meshCollider, terrain } from '../meshes.mjs';

test('there is no Ammo source without Ammo, or before physics has started', async () => {
  expect(ammoSolidsFor(hostOn(await createGame()))).toBeNull();
  const game = await createGame({ ammo: true, start: false });
  const host = hostOn(game);
  expect(ammoSolidsFor(host)).toBeNull();
  game.app.start();
  expect(ammoSolidsFor(host)).not.toBeNull();
  expect(ammoSolidsFor(host)).toBe(ammoSolidsFor(host));
  host.end();
});

describe.each([
  ['ammojs-typed', true],
  ['sync-ammo', 'sync'],
])('on %s', (_, ammo) => {
  let game, host, solids;
  beforeEach(async () => {
    game = await createGame({ ammo });
    solids = ammoSolidsFor((host = hostOn(game)));
  });
  afterEach(() => host.end());
  const ahead = (options) => sweep(solids, [0, 0, 0], [0, 0, -20], { radius: 0.25, ...options });

  test('a body that exists only in Bullet stops rays, spheres and capsules', () => {
    const { Ammo } = globalThis;
    const shape = new Ammo.btSphereShape(1);
    const info = new Ammo.btRigidBodyConstructionInfo(0, null, shape);
    const body = new Ammo.btRigidBody(info);
    body.getWorldTransform().getOrigin().setValue(0, 0, -5);
    const world = game.app.systems.rigidbody.dynamicsWorld;
    world.addRigidBody(body);
    expect(ahead({ radius: 0 }).distance).toBeCloseTo(4, 2);
    expect(ahead().distance).toBeCloseTo(3.75, 1);
    expect(ahead().normal).toEqual(near(0, 0, 1, 2));
    expect(overlap(solids, [0, 0, -3.9], { radius: 0.3 })[0].distance).toBeCloseTo(-0.2, 2);
    world.removeRigidBody(body);
    for (const thing of [body, info, shape]) Ammo.destroy(thing);
  });

  test('triggers, tags, thinness, groups and `ignores` are honoured, and the game sees no change', () => {
    const wall = (name, z, rest) => game.box(name, [0, 0, z], [2, 2, 0.5], rest);
    game.add('Trigger', { position: [0, 0, -1.5], collision: { type: 'box' } });
    const glass = wall('Glass', -3, { tags: ['fathom-camera-ignore'] });
    game.box('Post', [0, 0, -5], [0.15, 2, 0.15]);
    wall('Grouped', -7).rigidbody.group = BODYGROUP_USER_1;
    const own = wall('Own', -9);
    game.add('Blocker', {
      position: [0, 0, -11],
      tags: ['fathom-camera-blocker'],
      collision: { type: 'box' },
    });
    const first = (traits, rest) => ahead({ filter: filterOf(traits, rest) })?.solid.owner.name;
    expect(first(Trait.PHYSICAL)).toBe('Glass');
    expect(first(Trait.THIN)).toBe('Post');
    expect(first(Trait.THICK)).toBe('Grouped');
    expect(first(Trait.THICK, { ignoredGroups: BODYGROUP_USER_1 })).toBe('Own');
    expect(first(Trait.THICK, { ignoredGroups: BODYGROUP_USER_1, ignores: (it) => it.owner === own })).toBe(
      'Blocker',
    );
    expect(overlap(solids, [0, 0, -1.5], { radius: 0.3 })).toEqual([]);
    expect(game.app.systems.rigidbody.raycastFirst(new Vec3(1.5, 0, 0), new Vec3(1.5, 0, -20)).entity).toBe(
      glass,
    );
  });

  test.each(['box', 'mesh'])('a probe sunk into a %s floor may slide or leave, but not sink', (kind) => {
    if (kind === 'box') game.box('Floor', [0, -1, 0], [10, 1, 10]);
    else game.solid('Floor', meshCollider(game, terrain(10, 2)));
    game.box('Wall', [6, 0, 0], [1, 3, 3]);
    const from = [0.3, 0.2, 0.1];
    const options = { radius: 0.3 };
    expect(overlap(solids, from, options)[0]).toMatchObject({
      distance: expect.closeTo(-0.1, 2),
      normal: near(0, 1, 0, 2),
    });
    expect(sweep(solids, from, [0.3, -1, 0.1], options).distance).toBe(0);
    expect(sweep(solids, from, [0.3, 3, 0.1], options)).toBeNull();
    expect(sweep(solids, from, [-5, 0.2, 0.1], options)).toBeNull();
    expect(sweep(solids, from, [9, 0.2, 0.1], options).distance).toBeCloseTo(4.4, 1);
  });

  test('a hit on a dynamic body carries its velocity', () => {
    game.solid(
      'Ball',
      { type: 'sphere' },
      { type: 'dynamic', position: [0, 0, -5] },
    ).rigidbody.linearVelocity = new Vec3(2, 0, 0);
    expect(ahead()).toMatchObject({ velocity: near(2, 0, 0), solid: { moves: true } });
  });

  test.each([1, 20, 500])('sweeps end just outside a box of half size %d m', (half) => {
    const random = new Random(half);
    const exact = solidsFor(host);
    const box = game.box('Box', [0, 0, 0], [half, half, half], { rotation: anyAngles(random) });
    game.step();
    const gaps = [];
    for (let i = 0; i < 150; i++) {
      const surface = inCube(random, half);
      const place = (height) =>
        box.getWorldTransform().transformPoint(new Vec3(surface.x, half + height, surface.z));
      const [from, to] = [place(3).add(inCube(random, 1.2)), place(-1)];
      const hit = sweep(solids, from.toArray(), to.toArray(), { radius: 0.25 });
      const probe = probeOf(from.toArray(), to.toArray(), { radius: 0.25 });
      probe.origin.addScaled(probe.direction, hit?.distance ?? probe.length);
      const nearest = new Hit();
      nearestSolid(exact, probe, filterOf(ANY), nearest);
      gaps.push(nearest.distance);
    }
    expect(Math.min(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(0.06);
  });

  test("nothing is left in Ammo's heap", () => {
    const { Ammo } = globalThis;
    game.box('Wall', [0, 0, -5], [2, 2, 0.5]);
    // Enough blocks to fill every gap reach the top of the heap.
    const heapTop = () => {
      const blocks = Array.from({ length: 5000 }, () => new Ammo.btTransform());
      const top = Math.max(...blocks.map((block) => Ammo.getPointer(block)));
      blocks.forEach((block) => Ammo.destroy(block));
      return top;
    };
    const wrappers = () =>
      Object.keys(Ammo.getCache(Ammo.btSphereShape)).length +
      Object.keys(Ammo.getCache(Ammo.btTransform)).length;
    const spell = () => {
      const other = hostOn(game);
      sweep(ammoSolidsFor(other), [0, 0, 0], [0, 0, -9], { radius: 0.3 });
      other.end();
    };
    spell();
    const [top, count] = [heapTop(), wrappers()];
    for (let i = 0; i < 300; i++) spell();
    expect(wrappers()).toBe(count);
    expect(heapTop() - top).toBeLessThan(300 * 8);
  });
});
