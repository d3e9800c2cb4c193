import { Quat, Vec3 } from 'playcanvas';
import { Random } from '../../src/math/random.ts';
import { CollisionWorld, nearestSolid, solidsIn } from '../../src/collision/collision-world.ts';
import { convexHull } from '../../src/collision/geometry/convex-hull.ts';
import { TriangleMesh } from '../../src/collision/geometry/triangle-mesh.ts';
import { Hit } from '../../src/collision/queries.ts';
import { Solid } from '../../src/collision/solid.ts';
import { along, sub } from '../judge/vectors.mjs';
import { ANY, anyAngles, filterOf, inCube, near, overlap, probeOf, sweep } from './ask.mjs';
import * as brute from './brute-force.mjs';
import { crate, terrain } from './meshes.mjs';

/** FATHOM_ROUNDS=20 makes a long soak of the same tests. */
const ROUNDS = Number(process.env.FATHOM_ROUNDS ?? 1);
const KINDS = ['box', 'sphere', 'capsule', 'cylinder', 'cone', 'mesh', 'hull'];
const NO_AXIS = [0, 0, 0];

function put(world, kind, { centre = [0, 0, 0], angles = [0, 0, 0], half = [1, 1, 1], mesh = null, scale }) {
  const solid = new Solid({});
  const { shape } = solid;
  Object.assign(shape, { kind, mesh });
  shape.centre.set(...centre);
  shape.rotation.setFromEulerAngles(...angles);
  shape.halfExtents.set(...half);
  shape.place(scale);
  world.put(solid);
  return solid;
}

const shell = ({ positions, indices }) => new TriangleMesh(new Float32Array(positions), indices);

/** Puts a random shape in the world, and returns its solid and its pieces for the brute force. */
function putRandom(world, random, kind, centre) {
  const angles = random.next() < 0.25 ? [0, 0, 0] : anyAngles(random);
  const rotation = new Quat().setFromEulerAngles(...angles);
  const length = () => 10 ** random.range(-1.3, 0.3);
  if (kind in brute.PRIMITIVES) {
    const [r, h, z] = [length(), length(), length()];
    const half = { box: [r, h, z], sphere: [r, r, r], capsule: [r, r + h, r] }[kind] ?? [r, h, r];
    const [local, back] = [brute.PRIMITIVES[kind](half), rotation.clone().invert()];
    const piece = (p) => local(back.transformVector(new Vec3(sub(p, centre))).toArray());
    return { solid: put(world, kind, { centre, angles, half }), pieces: [piece] };
  }
  const scale = new Vec3([0, 0, 0].map(() => random.range(0.2, 1.6) * (random.next() < 0.3 ? -1 : 1)));
  // Sixteenths within a unit cube fall on a hull's grid, and put many points in one plane.
  const point = () => inCube(random, 16).round().divScalar(16).toArray();
  const points =
    kind === 'hull'
      ? [[-1, -1, -1], [1, 1, 1], ...Array.from({ length: 6 }, point)]
      : Array.from({ length: 27 }, point);
  const placed = points.map((it) =>
    along(centre, rotation.transformVector(new Vec3(it).mul(scale)).toArray(), 1),
  );
  const positions = new Float32Array(points.flat());
  const mesh = kind === 'hull' ? convexHull(positions) : new TriangleMesh(positions, [...points.keys()]);
  const pieces =
    kind === 'hull'
      ? [brute.hull(placed)]
      : Array.from({ length: 9 }, (_, i) => brute.triangle(...placed.slice(i * 3)));
  return { solid: put(world, 'mesh', { centre, angles, mesh, scale }), pieces };
}

function anyProbe(random, form) {
  const upright = random.next() < 0.3;
  return {
    radius: form === 'ray' ? 0 : random.range(0.02, 0.6),
    halfAxis:
      form !== 'capsule' ? NO_AXIS : upright ? [0, random.range(0.1, 1), 0] : inCube(random, 0.7).toArray(),
  };
}

function nearest(world, at, options, range = Infinity) {
  const hit = new Hit();
  return nearestSolid(world, Object.assign(probeOf(at, at, options), { length: range }), filterOf(ANY), hit)
    ? hit
    : null;
}

describe.each(KINDS)('against brute force, on a %s', (kind) => {
  // A hull's corners are snapped to a fine grid.
  const tolerance = kind === 'hull' ? 2e-4 : 1e-5;
  const expectNear = (value, expected) => expect(Math.abs(value - expected)).toBeLessThan(tolerance);
  const cases = function* (form, count) {
    const slow = form === 'capsule' && !(kind in brute.PRIMITIVES);
    for (let seed = 0; seed < (count * ROUNDS) / (slow ? 3 : 1); seed++) {
      const random = new Random(seed * 31 + KINDS.indexOf(kind));
      const centre = inCube(random, seed % 3 === 0 ? 20_000 : 3).toArray();
      const world = new CollisionWorld();
      const around = (half) => along(centre, inCube(random, half).toArray(), 1);
      yield { world, around, options: anyProbe(random, form), ...putRandom(world, random, kind, centre) };
    }
  };

  test.each(['ray', 'sphere', 'capsule'])('a %s sweep stops where it first touches', (form) => {
    const outcomes = new Set();
    for (const { world, pieces, around, options } of cases(form, form === 'capsule' ? 60 : 120)) {
      const { radius, halfAxis } = options;
      const from = around(4);
      const to = along(from, sub(around(0.8), from), 1.3);
      if (brute.gap(pieces, from, radius, halfAxis) < 1e-3) continue;
      const { direction, length } = probeOf(from, to);
      const expected = brute.firstTouch(pieces, from, direction.toArray(), length, radius, halfAxis);
      const hit = sweep(world, from, to, options);
      outcomes.add(hit !== null);
      expect(hit !== null).toBe(expected < Infinity);
      if (!hit) continue;
      const normal = hit.normal.toArray();
      const stop = along(from, direction.toArray(), hit.distance);
      expectNear((hit.distance - expected) * hit.normal.dot(direction), 0);
      expectNear(brute.gap(pieces, stop, radius, halfAxis), 0);
      expectNear(brute.gap(pieces, hit.point.toArray(), 0, NO_AXIS), 0);
      expectNear(hit.normal.length(), 1);
      expect(hit.normal.dot(direction)).toBeLessThan(0);
      // The point, lifted along the normal, lies on the probe's axis.
      const lifted = along(hit.point.toArray(), normal, radius);
      expect(brute.gap([(p) => Math.hypot(...sub(p, lifted))], stop, 0, halfAxis)).toBeLessThan(2e-3);
    }
    expect(outcomes).toContain(true);
  });

  test.each(['ray', 'sphere', 'capsule'])(
    'the nearest point and contacts of a %s are the true ones',
    (form) => {
      for (const { world, pieces, around, options } of cases(form, 120)) {
        const { radius, halfAxis } = options;
        const at = around(1.1);
        const expected = brute.gap(pieces, at, radius, halfAxis);
        const hit = nearest(world, at, options);
        const contacts = overlap(world, at, options);
        expect(contacts.length > 0).toBe(expected < 0);
        expectNear(brute.gap(pieces, hit.point.toArray(), 0, NO_AXIS), 0);
        // A pierced capsule reports a push that frees it, which is at least the depth of its deepest point.
        const pierced = form === 'capsule' && expected < 1e-5 - radius;
        if (pierced) expect(hit.distance).toBeLessThan(-radius + tolerance);
        else expectNear(hit.distance, expected);
        if (expected < 0) expectNear(contacts[0].distance, hit.distance);
        if (expected > 0.01) expect(nearest(world, at, options, expected - 0.005)).toBeNull();
        if (kind === 'mesh' || (kind === 'hull' && pierced)) continue;
        const freed = along(at, hit.normal.toArray(), -hit.distance);
        expect(brute.gap(pieces, freed, radius, halfAxis)).toBeGreaterThan(-tolerance);
      }
    },
  );
});

test('among hundreds of solids that come and go, every query finds what trying them all finds', () => {
  const random = new Random(5);
  const world = new CollisionWorld();
  const present = [];
  let hits = 0;
  for (let round = 0; round < 60 * ROUNDS; round++) {
    while (present.length < 200)
      present.push(
        putRandom(world, random, KINDS[Math.floor(random.range(0, 6))], inCube(random, 12).toArray()),
      );
    for (const { solid } of present.splice(Math.floor(random.range(0, 190)), 10)) world.remove(solid);
    const pieces = present.flatMap((it) => it.pieces);
    const [from, to] = [inCube(random, 12), inCube(random, 12)];
    const clearance = brute.gap(pieces, from.toArray(), 0.3, NO_AXIS);
    expect(nearest(world, from.toArray(), { radius: 0.3 }).distance).toBeCloseTo(clearance, 5);

    const found = [];
    const most = from.clone().addScalar(5);
    found.length = solidsIn(world, from, most, filterOf(ANY), found);
    const meets = ({ min, max }) =>
      ['x', 'y', 'z'].every((axis) => min[axis] <= most[axis] && max[axis] >= from[axis]);
    expect(found.map((it) => it.leaf).sort()).toEqual(
      present.flatMap(({ solid }) => (meets(solid.shape) ? solid.leaf : [])).sort(),
    );

    if (clearance <= 0) continue;
    const { direction, length } = probeOf(from.toArray(), to.toArray());
    const expected = brute.firstTouch(pieces, from.toArray(), direction.toArray(), length, 0.3, NO_AXIS);
    expect(sweep(world, from.toArray(), to.toArray(), { radius: 0.3 })?.distance ?? Infinity).toBeCloseTo(
      expected,
      4,
    );
    if (expected < Infinity) hits++;
  }
  expect(hits).toBeGreaterThan(15);
});

test('a mesh of thousands of triangles gives what trying them all gives, and no ray slips through a seam', () => {
  const random = new Random(8);
  const ground = terrain(32, 0.5, (x, z) => Math.fround(Math.sin(x) * Math.cos(z * 0.7)));
  const world = new CollisionWorld();
  put(world, 'mesh', { mesh: shell(ground) });
  const corner = (i) => ground.positions.slice(ground.indices[i] * 3, ground.indices[i] * 3 + 3);
  const pieces = Array.from({ length: 2048 }, (_, i) =>
    brute.triangle(corner(i * 3), corner(i * 3 + 1), corner(i * 3 + 2)),
  );
  for (let i = 0; i < 8 * ROUNDS; i++) {
    const [from, to] = [1.5, -1.5].map((y) => [random.range(-7, 7), y, random.range(-7, 7)]);
    const { direction, length } = probeOf(from, to);
    expect(nearest(world, from, {}).distance).toBeCloseTo(brute.gap(pieces, from, 0, NO_AXIS), 6);
    const expected = brute.firstTouch(pieces, from, direction.toArray(), length, 0.25, NO_AXIS);
    expect(sweep(world, from, to, { radius: 0.25 }).distance).toBeCloseTo(expected, 4);
  }
  for (let i = 0; i < ground.indices.length; i += 7) {
    const slope = [random.range(-0.3, 0.3), 1, random.range(-0.3, 0.3)];
    const target = along(corner(i), sub(corner(i - (i % 3)), corner(i)), i % 2 ? 0 : 0.5);
    expect(sweep(world, along(target, slope, 3), along(target, slope, -3))?.point).toEqual(
      near(...target, 5),
    );
  }
});

test('a hull of thousands of points, many in one plane, holds them all and no more', () => {
  const random = new Random(2);
  const points = Array.from({ length: 2000 }, (_, i) => {
    const angle = ((i % 100) / 100) * 2 * Math.PI;
    const rim = i < 200 ? 1 : Math.min(1, random.range(0, 2));
    return [
      rim * Math.cos(angle),
      i < 200 ? (i < 100 ? 1 : -1) : Math.round(random.range(-2, 2)) / 2,
      rim * Math.sin(angle),
    ];
  });
  const world = new CollisionWorld();
  put(world, 'mesh', { mesh: convexHull(new Float32Array(points.flat())) });
  const cylinder = brute.PRIMITIVES.cylinder([1, 1]);
  for (let i = 0; i < 200; i++) {
    const at = inCube(random, 1.5).toArray();
    expect(Math.abs(nearest(world, at, {}).distance - cylinder(at))).toBeLessThan(1e-3);
  }
});

test('a flat hull is a sheet, and one on a line is nothing', () => {
  const world = new CollisionWorld();
  put(world, 'mesh', { mesh: convexHull(new Float32Array(terrain(4, 1).positions)) });
  for (const [x, z] of [
    [1.9, 1.9],
    [-1.9, 1.9],
    [1.9, -1.9],
    [-1.9, -1.9],
  ])
    expect(sweep(world, [x, 1, z], [x, -1, z]).distance).toBeCloseTo(1);
  expect(convexHull(new Float32Array([0, 0, 0, 1, 1, 1, 2, 2, 2]))).toBeNull();
  expect(convexHull(new Float32Array(9))).toBeNull();
});

describe.each([
  ['sphere', { radius: 0.3 }, 0.3],
  ['capsule', { radius: 0.3, halfAxis: [0, 0.6, 0] }, 0.9],
])('a %s', (_, options, height) => {
  test.each([1e-2, 1e-4, 1e-6])('meets a kilometre box at a slope of %d', (slope) => {
    const world = new CollisionWorld();
    put(world, 'box', { centre: [50_000, -500, 0], half: [500, 500, 500] });
    const hit = sweep(world, [49_600, height + 400 * slope, 0], [50_400, height - 400 * slope, 0], options);
    expect(Math.abs(hit.point.x - 50_000) * slope).toBeLessThan(1e-6);
    expect(hit.normal).toEqual(near(0, 1, 0, 6));
  });

  test.each(['box', 'sphere', 'capsule', 'cylinder'])('that grazes a %s by 0.01 mm is told so', (kind) => {
    const world = new CollisionWorld();
    put(world, kind, { angles: [90, 0, 0] });
    const pass = (clearance) =>
      sweep(world, [-900, 1 + height + clearance, 0], [900, 1 + height + clearance, 0], options);
    expect(pass(1e-5)).toBeNull();
    expect(pass(-1e-5)).not.toBeNull();
  });

  test.each(['box', 'mesh'])('sunk into a %s floor may slide or leave, and still meets the wall', (kind) => {
    const world = new CollisionWorld();
    const wall = kind === 'box' ? [] : [5, -5, -9, 5, -5, 9, 5, 9, 0];
    const { positions, indices } = terrain(20, 1);
    const first = positions.length / 3;
    if (kind === 'mesh')
      put(world, kind, {
        mesh: shell({
          positions: [...positions, ...wall],
          indices: [...indices, first, first + 1, first + 2],
        }),
      });
    else
      for (const centre of [
        [0, -10, 0],
        [15, 0, 0],
      ])
        put(world, kind, { centre, half: [10, 10, 10] });
    for (const depth of [0, 1e-5, 0.1]) {
      const y = height - depth;
      expect(sweep(world, [0.2, y, 0.4], [-8, y, 3], options)).toBeNull();
      expect(sweep(world, [0.2, y, 0.4], [1, y + 0.01, 3], options)).toBeNull();
      expect(sweep(world, [0.2, y, 0.4], [0.21, y - 1e-5, 0.4], options)).toMatchObject({
        distance: 0,
        normal: near(0, 1, 0),
      });
      expect(sweep(world, [0.2, y, 0.4], [9, y, 0.4], options).distance).toBeCloseTo(4.5, 5);
    }
  });

  test('in the corner of a mesh room has one contact for each wall, and none for seams', () => {
    const world = new CollisionWorld();
    put(world, 'mesh', { mesh: shell(crate(2, 2, 2)) });
    const at = [1.8, height - 2.05, 1.85];
    expect(overlap(world, at, options).map((it) => it.normal)).toEqual([
      near(0, 0, -1),
      near(-1, 0, 0),
      near(0, 1, 0),
    ]);
    expect(overlap(world, at, { ...options, capacity: 2 }).map((it) => it.normal)).toEqual([
      near(0, 0, -1),
      near(-1, 0, 0),
    ]);
    expect(overlap(world, [0.02, height - 2.1, 0.05], options)).toHaveLength(1);
    expect(overlap(world, [0, 0, 0], options)).toEqual([]);
  });
});

test.each(KINDS.slice(0, 5))(
  'a probe at the very centre of a %s gets a way out, and a senseless one nothing',
  (kind) => {
    const world = new CollisionWorld();
    put(world, kind, {});
    for (const halfAxis of [NO_AXIS, [0, 2, 0], [0.1, 0, 0]]) {
      const [contact] = overlap(world, [0, 0, 0], { radius: 0.2, halfAxis });
      expect(contact.normal.length()).toBeCloseTo(1);
      const freed = contact.normal.clone().mulScalar(1e-6 - contact.distance);
      expect(overlap(world, freed.toArray(), { radius: 0.2, halfAxis })).toEqual([]);
    }
    expect(sweep(world, [NaN, 0, 5], [0, 0, 0])).toBeNull();
    expect(overlap(world, [0, 0, 0], { radius: NaN })).toEqual([]);
  },
);

test('solids added in a row, or all in one place, keep the tree shallow', () => {
  for (const spacing of [3, 0]) {
    const world = new CollisionWorld();
    for (let i = 0; i < 2000; i++) put(world, 'box', { centre: [i * spacing, 0, 0] });
    const { links, root } = world.tree;
    const depth = (node) =>
      links[node * 2] < 0 ? 0 : 1 + Math.max(depth(links[node * 2]), depth(links[node * 2 + 1]));
    expect(depth(root)).toBeLessThan(26);
  }
});
