import { Vec3 } from 'playcanvas';
import { TriangleMesh } from './triangle-mesh.ts';

/** Points are snapped to this many steps along each axis, which makes every side test exact in doubles. */
const GRID = 2 ** 16;

/** A triangle of the hull, anticlockwise from outside, with the points that lie beyond it. */
class Face {
  readonly normal = new Vec3();
  readonly offset: number;
  /** The face across the edge that starts at each corner. */
  readonly neighbours: Face[] = [];
  readonly beyond: Vec3[] = [];
  removed = false;

  constructor(readonly corners: Vec3[]) {
    const [a, b, c] = corners;
    this.offset = this.normal.cross(b.clone().sub(a), c.clone().sub(a)).dot(a);
  }

  height(point: Vec3): number {
    return this.normal.dot(point) - this.offset;
  }
}

/** The filled hull of the finite points among `positions`, or null if they lie on one line. */
export function convexHull(positions: Float32Array): TriangleMesh | null {
  const points: Vec3[] = [];
  const min = new Vec3(Infinity, Infinity, Infinity);
  const max = min.clone().mulScalar(-1);
  for (let i = 0; i < positions.length; i += 3) {
    const point = new Vec3(positions[i], positions[i + 1], positions[i + 2]);
    if (!Number.isFinite(point.length())) continue;
    points.push(point);
    min.min(point);
    max.max(point);
  }
  if (points.length < 3) return null;
  const step = max.sub(min).divScalar(GRID);
  step.addScalar(step.length() * 1e-3);
  for (const point of points) point.sub(min).div(step).round();

  const faces = wrap(points);
  if (!faces) return null;
  const corners = new Float32Array(faces.length * 9);
  const planes = new Float64Array(faces.length * 4);
  faces.forEach((face, index) => {
    const placed = face.corners.map((corner) => corner.clone().mul(step).add(min));
    placed.forEach(({ x, y, z }, corner) => corners.set([x, y, z], index * 9 + corner * 3));
    const normal = face.normal.div(step).normalize();
    planes.set([normal.x, normal.y, normal.z, normal.dot(placed[0])], index * 4);
  });
  const indices = Array.from({ length: faces.length * 3 }, (_, index) => index);
  return new TriangleMesh(corners, indices, planes);
}

function furthest(points: Vec3[], distance: (point: Vec3) => number): Vec3 {
  return points.reduce((best, point) => (distance(point) > distance(best) ? point : best));
}

/** Quickhull: grows a tetrahedron toward the furthest point beyond each face in turn. */
function wrap(points: Vec3[]): Face[] | null {
  const a = points[0];
  const b = furthest(points, (point) => point.distance(a));
  const c = furthest(points, (point) => new Face([a, b, point]).normal.lengthSq());
  const front = new Face([a, b, c]);
  const back = new Face([a, c, b]);
  if (!(front.normal.lengthSq() > 0)) return null;
  // Flat points get one step of thickness.
  if (points.every((point) => front.height(point) === 0))
    points.push(front.normal.clone().normalize().round().add(a));
  front.neighbours.push(back, back, back);
  back.neighbours.push(front, front, front);
  const faces = [front, back];
  // Points in the plane of those two wait with whichever is raised first.
  const raised = points.some((point) => front.height(point) > 0) ? front : back;
  for (const point of points) (faces.find((face) => face.height(point) > 0) ?? raised).beyond.push(point);

  for (const face of faces) {
    if (face.removed || face.beyond.length === 0) continue;
    const tip = furthest(face.beyond, (point) => face.height(point));
    const lit = [face];
    face.removed = true;
    const cone = new Map<Vec3, Face>();
    for (const { neighbours, corners } of lit) {
      neighbours.forEach((other, edge) => {
        if (other.removed) return;
        if (other.height(tip) > 0) {
          other.removed = true;
          lit.push(other);
          return;
        }
        const end = corners[(edge + 1) % 3];
        const side = new Face([corners[edge], end, tip]);
        side.neighbours[0] = other;
        other.neighbours[other.corners.indexOf(end)] = side;
        cone.set(corners[edge], side);
      });
    }
    const sides = [...cone.values()];
    for (const side of sides) {
      (side.neighbours[1] = cone.get(side.corners[1]) as Face).neighbours[2] = side;
      faces.push(side);
    }
    for (const point of lit.flatMap(({ beyond }) => beyond.splice(0))) {
      sides.find((side) => side.height(point) > 0)?.beyond.push(point);
    }
  }
  return faces.filter((face) => !face.removed);
}
