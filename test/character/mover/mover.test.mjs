import { Mesh, MeshInstance, SphereGeometry, StandardMaterial, Vec3 } from 'playcanvas';
import { Mover } from '../../../src/character/mover/mover.ts';
import { Plane, solvePlanes } from '../../../src/character/mover/plane-solver.ts';
import { solidsFor } from '../../../src/collision/scene/scene-solids.ts';
import { Random } from '../../../src/math/random.ts';
import { createGame } from '../../support/game.mjs';
import { addDiver } from '../diver/support.mjs';

test('the plane solver finds the nearest allowed vector', () => {
  const random = new Random(1);
  const any = () => new Vec3(random.range(-1, 1), random.range(-1, 1), random.range(-1, 1));
  for (let trial = 0; trial < 300; trial++) {
    const planes = Array.from({ length: 1 + (trial % 7) }, () =>
      Object.assign(new Plane(), { normal: any().normalize(), offset: random.range(-0.5, 0) }),
    );
    const allowed = (vector) => planes.every((it) => vector.dot(it.normal) > it.offset - 1e-7);
    const [wanted, found] = [any().mulScalar(3), new Vec3()];
    expect(solvePlanes(planes, planes.length, wanted, found) && allowed(found)).toBe(true);
    const rivals = Array.from({ length: 100 }, () => any().mulScalar(0.05).add(found)).filter(allowed);
    expect(rivals.filter((it) => it.distance(wanted) < found.distance(wanted) - 1e-6)).toEqual([]);
  }
});

test('an upright capsule stands on the floor, and stops at a beam that a sphere passes under', async () => {
  const game = await createGame();
  game.box('Floor', [0, -1, 0], [20, 1, 20]);
  game.box('Beam', [0, 1.5, -3], [20, 0.2, 0.2]);
  const solids = solidsFor(addDiver(game, { position: [0, 50, 0] }).diver.host);
  game.step();
  const [capsule, sphere] = [0.6, 0].map((halfHeight) => {
    const mover = Object.assign(new Mover(solids), { radius: 0.3 });
    mover.halfAxis.y = halfHeight;
    mover.position.y = 1;
    for (let step = 0; step < 120; step++) {
      mover.velocity.set(0, -3, -3);
      mover.move(1 / 60);
    }
    return mover.position;
  });
  expect(capsule.distance(new Vec3(0, 0.91, -2.49))).toBeLessThan(1e-3);
  expect(sphere.distance(new Vec3(0, 0.31, -6))).toBeLessThan(1e-3);
});

/** A closed, jagged shell about the origin. Returns its triangles. */
function addCave(game, random) {
  const geometry = new SphereGeometry({ radius: 1, latitudeBands: 10, longitudeBands: 14 });
  const waves = [0, 1, 2].map(() => random.range(5, 15));
  const corners = [];
  for (let i = 0; i < geometry.positions.length; i += 3) {
    const corner = new Vec3(geometry.positions.slice(i, i + 3));
    corners.push(corner.mulScalar(6 + 2.5 * Math.sin(corner.dot(new Vec3(waves)))));
  }
  geometry.positions = corners.flatMap((it) => it.toArray());
  const mesh = Mesh.fromGeometry(game.app.graphicsDevice, geometry);
  const cave = game.add('Cave', {
    render: { meshInstances: [new MeshInstance(mesh, new StandardMaterial())] },
  });
  cave.addComponent('collision', { type: 'mesh', render: { meshes: [mesh] } });
  cave.addComponent('rigidbody');
  const { indices } = geometry;
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    [0, 1, 2].map((j) => corners[indices[3 * i + j]]),
  );
}

function distanceToTriangle(point, corners) {
  const edges = corners.map((it, i) => corners[(i + 1) % 3].clone().sub(it));
  const arms = corners.map((it) => point.clone().sub(it));
  const normal = new Vec3().cross(edges[0], edges[1]).normalize();
  const isOver = edges.every((edge, i) => new Vec3().cross(edge, arms[i]).dot(normal) > 1e-9);
  if (isOver) return Math.abs(arms[0].dot(normal));
  const along = (edge, arm) => Math.max(0, Math.min(1, arm.dot(edge) / edge.lengthSq() || 0));
  return Math.min(...edges.map((edge, i) => arms[i].addScaled(edge, -along(edge, arms[i])).length()));
}

test.each([1, 2])(
  'at full boost in a mesh cave the diver stays inside, clear and moving: seed %i',
  async (seed) => {
    const game = await createGame();
    const random = new Random(seed);
    const triangles = addCave(game, random);
    const { entity, diver } = addDiver(game);
    const gapAt = (point) => Math.min(...triangles.map((it) => distanceToTriangle(point, it))) - diver.radius;
    let touches = 0;
    for (let frame = 0; frame < 400; frame++) {
      const [steer, pitch] = [random.range(-1, 1), random.range(-1, 1)];
      if (frame % 4 === 0) diver.setInput({ steer, pitch, boost: true });
      const before = entity.getPosition().clone();
      const ahead = before.clone().addScaled(entity.forward, 0.05);
      game.step(0.25);
      const gap = gapAt(entity.getPosition());
      expect(gap).toBeGreaterThan(-1e-3);
      expect(entity.getPosition().length()).toBeLessThan(8.5);
      if (before.distance(entity.getPosition()) < 1e-3) expect(gapAt(ahead)).toBeLessThan(0.015);
      if (gap < 0.02) touches++;
    }
    expect(touches).toBeGreaterThan(100);
  },
);
