// The collision world beside Bullet: queries, the cost of keeping it current, garbage and building.
import { Vec3 } from 'playcanvas';
import { ammoSolidsFor } from '../src/collision/ammo/ammo-solids.ts';
import { EntityRegion, mayReach } from '../src/collision/entity-region.ts';
import { nearestSolid } from '../src/collision/collision-world.ts';
import { solidsFor } from '../src/collision/scene/scene-solids.ts';
import { schedulerOf } from '../src/core/scheduler.ts';
import { Random } from '../src/math/random.ts';
import { capsuleProbe } from '../src/collision/geometry/capsule.ts';
import { TriangleMesh } from '../src/collision/geometry/triangle-mesh.ts';
import { Contacts, Filter, Hit, Probe, Trait } from '../src/collision/queries.ts';
import { hostOn } from '../test/collision/host.mjs';
import { meshCollider, terrain } from '../test/collision/meshes.mjs';
import { createGame } from '../test/support/game.mjs';
import { GARBAGE, garbagePerCall, race, verdict } from './measure.mjs';

const PATHS = 256;
const random = new Random(1);
const filter = new Filter(Trait.THICK | Trait.THIN);
const foresight = Object.assign(new Filter(Trait.THICK), { ahead: 0.3 });
const [hit, contacts] = [new Hit(), new Contacts(8)];
const hills = (x, z) => 2 * Math.sin(x * 0.21) * Math.cos(z * 0.17) + 0.3 * Math.sin(x * 1.3 + z);
const micro = (nanoseconds) => `${(nanoseconds / 1000).toFixed(2)} µs`;

/** A call that takes the next item each time. */
function cycle(items, use) {
  let index = 0;
  return () => use(items[(index = (index + 1) % items.length)]);
}

/** Fathom's phases of one frame, without the engine's. */
function frameOf(game) {
  const scheduler = schedulerOf(game.app);
  return () => {
    scheduler.simulate(1 / 60);
    scheduler.view();
  };
}

/** Paths of 6 m that hit something, each with the probes that a camera would send along it. */
function pathsIn(game, world, startAt) {
  const paths = [];
  while (paths.length < PATHS) {
    const from = startAt();
    const heading = new Vec3(random.range(-1, 1), random.range(-0.4, 0.3), random.range(-1, 1));
    const to = heading.normalize().mulScalar(6).add(from);
    const probe = (radius, length = 6) => Object.assign(new Probe().between(from, to), { radius, length });
    if (world.overlap(probe(0.3), filter, contacts) || !game.app.systems.rigidbody.raycastFirst(from, to))
      continue;
    world.sweep(probe(0.25), filter, hit);
    const [touching, short, capsule] = [probe(0.3, 2), probe(0.2, 0.4), capsuleProbe().between(from, to)];
    touching.origin.addScaled(touching.direction, hit.distance);
    short.origin.addScaled(short.direction, hit.distance - 0.2);
    capsule.radius = 0.3;
    capsule.length = 6;
    capsule.halfAxis.set(0, 0.5, 0);
    paths.push({ from, to, ray: probe(0), sphere: probe(0.25), short, capsule, touching });
  }
  return paths;
}

function queriesOn(game, world, paths) {
  const frame = frameOf(game);
  return {
    ray: cycle(paths, (it) => world.sweep(it.ray, filter, hit)),
    'sphere sweep': cycle(paths, (it) => world.sweep(it.sphere, filter, hit)),
    'capsule sweep': cycle(paths, (it) => world.sweep(it.capsule, filter, hit)),
    overlap: cycle(paths, (it) => world.overlap(it.touching, filter, contacts)),
    nearest: cycle(paths, (it) => nearestSolid(world, it.touching, filter, hit)),
    'idle frame': frame,
    'frame with 15 queries': cycle(paths, (it) => {
      frame();
      for (let i = 0; i < 3; i++) {
        world.sweep(it.sphere, filter, hit);
        world.sweep(it.sphere, foresight, hit);
        world.sweep(it.short, filter, hit);
        world.sweep(it.ray, filter, hit);
        world.overlap(it.touching, filter, contacts);
      }
    }),
  };
}

function measure(title, runs, peerName, peer, peerCalls) {
  const contenders = Object.fromEntries(
    Object.entries(runs).map(([name, run]) => [name, { run, calls: PATHS * 4 }]),
  );
  const times = race({ ...contenders, peer: { run: peer, calls: peerCalls } }, { warmUp: 8 });
  console.log(`\n${title}; ${peerName} takes ${micro(times.peer)}`);
  for (const name in runs) console.log(`       ${name}: ${micro(times[name])}`);
  // Long batches, because the briefest of these are the last that V8 gets round to optimising.
  const garbage = Object.values(runs).map((run) => garbagePerCall(run, { calls: 1000 }));
  verdict('most garbage of any of these', Math.max(...garbage), GARBAGE);
  return times['frame with 15 queries'] / times.peer;
}

function throughBullet(game, paths) {
  const host = hostOn(game);
  const solids = ammoSolidsFor(host);
  const run = cycle(paths, (it) => solids.sweep(it.sphere, filter, hit));
  const { time } = race({ time: { run, calls: PATHS } }, { warmUp: 20 });
  console.log(`       sphere sweep by the Ammo source: ${micro(time)}, ${garbagePerCall(run).toFixed(0)} B`);
  host.end();
}

/** Primitives of every type, as dense at any count. */
async function clutter(count) {
  const game = await createGame({ ammo: true });
  const half = Math.sqrt(count) * 2;
  const anywhere = () => new Vec3(random.range(-half, half), random.range(0.5, 2), random.range(-half, half));
  game.box('Ground', [0, -1, 0], [half + 9, 1, half + 9]);
  for (let i = 1; i < count; i++) {
    const type = ['box', 'box', 'box', 'sphere', 'capsule', 'cylinder', 'cone'][i % 7];
    const [x, y, z] = [0, 0, 0].map(() => random.range(0.2, 1.2));
    const place = {
      position: anywhere().toArray(),
      rotation: [random.range(-20, 20), random.range(0, 360), 0],
    };
    game.solid('Prop', { type, halfExtents: [x, y, z], radius: x, height: 3 * y }, place);
  }
  const world = solidsFor(hostOn(game));
  const paths = pathsIn(game, world, anywhere);
  const ray = cycle(paths, (it) => game.app.systems.rigidbody.raycastFirst(it.from, it.to));
  const ratio = measure(`${count} primitives`, queriesOn(game, world, paths), 'raycastFirst', ray, PATHS * 4);
  if (count === 1000) throughBullet(game, paths);
  verdict('frame with 15 queries', ratio, { atMost: count > 1000 ? 20 : 10, unit: ' raycasts' });
  game.destroy();
}

async function overTerrain() {
  const game = await createGame({ ammo: true });
  game.solid('Terrain', meshCollider(game, terrain(158, 0.5, hills)));
  const world = solidsFor(hostOn(game));
  const paths = pathsIn(game, world, () => {
    const [x, z] = [random.range(-30, 30), random.range(-30, 30)];
    return new Vec3(x, hills(x, z) + 1.2, z);
  });
  const { Ammo } = globalThis;
  const sphere = new Ammo.btSphereShape(0.25);
  const ends = [new Ammo.btTransform(), new Ammo.btTransform()];
  ends.forEach((it) => it.setIdentity());
  const result = new Ammo.ClosestConvexResultCallback(ends[0].getOrigin(), ends[1].getOrigin());
  const sweep = cycle(paths, ({ from, to }) => {
    ends[0].getOrigin().setValue(from.x, from.y, from.z);
    ends[1].getOrigin().setValue(to.x, to.y, to.z);
    result.set_m_closestHitFraction(1);
    game.app.systems.rigidbody.dynamicsWorld.convexSweepTest(sphere, ends[0], ends[1], result, 0);
  });
  const ratio = measure(
    '50,000 triangles',
    queriesOn(game, world, paths),
    "Ammo's sphere sweep",
    sweep,
    PATHS,
  );
  verdict('frame with 15 queries', ratio, { atMost: 1, unit: ' sweeps' });
  game.destroy();
}

/** What moves: turning platforms of every build, and volumes. */
async function inMotion() {
  const game = await createGame();
  const colliders = [
    { type: 'box' },
    { type: 'capsule' },
    meshCollider(game, terrain(2, 1)),
    { type: 'compound' },
  ];
  const movers = Array.from({ length: 100 }, (_, i) => {
    const parent = game.solid('Mover', colliders[i % 4], { type: 'kinematic', position: [i * 3, 0, 0] });
    if (i % 4 === 3) game.add('Part', { parent, position: [1, 0, 0], collision: { type: 'cone' } });
    return parent;
  });
  const regions = Array.from({ length: 200 }, (_, i) => {
    const parent = i < 8 ? movers[i - (i % 4)] : game.app.root;
    return new EntityRegion(hostOn(game, game.add('Zone', { parent, position: [i, 0, 9], collision: {} })));
  });
  const world = solidsFor(hostOn(game));
  const frame = frameOf(game);
  const probe = Object.assign(new Probe().between(new Vec3(0, 0.3, 3), new Vec3(12, 0, -1)), { radius: 0.3 });
  const move = () => {
    for (let i = 0; i < movers.length; i++) {
      const { localPosition, localRotation } = movers[i];
      localPosition.y = localPosition.y > 3 ? 0.01 : localPosition.y + 0.03;
      localRotation.y += 0.01 * localRotation.w;
      localRotation.w -= 0.01 * localRotation.y;
      movers[i].setLocalRotation(localRotation.normalize());
      movers[i].getWorldTransform();
    }
  };
  const follow = () => (move(), frame(), world.sweep(probe, foresight, hit));
  const reach = () => {
    schedulerOf(game.app).clock.frame++;
    for (let i = 0; i < regions.length; i++) mayReach(regions[i], probe.origin, 2);
  };
  const both = () => (follow(), reach());
  const runs = { move, follow, reach, both };
  const times = race(
    Object.fromEntries(Object.entries(runs).map(([name, run]) => [name, { run, calls: 300 }])),
    { warmUp: 6 },
  );
  console.log(
    `\nIn motion\n       following one moving collider: ${micro((times.follow - times.move) / 100)}`,
  );
  console.log(`       mayReach on 200 volumes: ${micro(times.reach)}`);
  const garbage = garbagePerCall(both, { calls: 20 }) - garbagePerCall(move, { calls: 20 });
  verdict('garbage in a frame with 100 movers and 200 volumes', Math.max(0, garbage), GARBAGE);
  game.destroy();
}

function building() {
  const [small, large] = [158, 500].map((cells) => {
    const { positions, indices } = terrain(cells, 0.5, hills);
    const vertices = new Float32Array(positions);
    return () => {
      const mesh = new TriangleMesh(vertices, indices);
      while (!mesh.grown) mesh.grow();
      return mesh;
    };
  });
  const times = race({ small: { run: small, calls: 5 }, large: { run: large } }, { rounds: 5, warmUp: 1 });
  const bytes = (build) => Object.values(build()).reduce((sum, it) => sum + (it?.byteLength ?? 0), 0);
  const describe = (time, build) => `${(time / 1e6).toFixed(0)} ms and ${(bytes(build) / 1e6).toFixed(1)} MB`;
  console.log(
    `\nBuilding 50,000 triangles: ${describe(times.small, small)}; 500,000: ${describe(times.large, large)}`,
  );
  verdict('time for ten times the triangles', times.large / times.small, { atMost: 15, unit: 'x' });
  verdict('memory for ten times the triangles', bytes(large) / bytes(small), { atMost: 15, unit: 'x' });
}

await clutter(1000);
await clutter(10_000);
await overTerrain();
await inMotion();
building();
