import { Probe } from '../queries.ts';
import { measureGap, SLIDE, STAND_OFF, sweepConvex, TOUCH } from './convex.ts';
import { Gap } from './gap.ts';
import { MeshWalk } from './mesh-walk.ts';
import type { Shape } from './shape.ts';
import type { TriangleMesh } from './triangle-mesh.ts';

/** Triangles within this many metres of one plane are one surface. */
const SEAM = 1e-4;
const MAX_CONTACTS = 16;

const walk = new MeshWalk();
const { tree, triangle } = walk;
const gap = new Gap();
const shortened = new Probe();
const slimmed = new Probe();
const slimmedGap = new Gap();
/** The deepest overlap at the start of a sweep that did not stop it. */
const resting = new Gap();

/** What `overlapMesh` found. */
export const meshContacts = Array.from({ length: MAX_CONTACTS }, () => new Gap());

export function sweepMesh(shape: Shape, mesh: TriangleMesh, probe: Probe, first: Gap): boolean {
  walk.start(shape, mesh, probe);
  if (mesh.holds(tree.origin)) {
    first.travel = 0;
    return measureFromInside(shape, mesh, probe, first) && first.normal.dot(probe.direction) < -SLIDE;
  }
  resting.distance = Infinity;
  if (!sweepTriangles(shape, mesh, probe, first, false)) return false;
  if (resting.distance === Infinity || probe.radius + resting.distance <= SEAM) return true;
  // A probe sunk into a surface would catch on the edges of that surface's next triangles.
  // So only those count that it would sink further into.
  slimmed.copy(probe).radius += resting.distance - SEAM;
  walk.start(shape, mesh, probe);
  return sweepTriangles(shape, mesh, probe, first, true);
}

function sweepTriangles(shape: Shape, mesh: TriangleMesh, probe: Probe, first: Gap, sunk: boolean): boolean {
  const { origin, direction, halfAxis, radius } = shortened.copy(probe);
  const { normal, corners } = triangle;
  let found = false;
  tree.length = probe.length;
  tree.reach = radius;
  while (walk.next(shape, mesh)) {
    // The triangle's plane rules most out, and brings the rest within a step or two.
    const { x, y, z } = normal;
    const height = (origin.x - corners[0]) * x + (origin.y - corners[1]) * y + (origin.z - corners[2]) * z;
    const side = height < 0 ? -1 : 1;
    const clearance = height * side - radius - Math.abs(halfAxis.x * x + halfAxis.y * y + halfAxis.z * z);
    const closing = -side * (direction.x * x + direction.y * y + direction.z * z);
    const start = clearance < TOUCH ? 0 : (clearance - STAND_OFF) / closing;
    if (!(start >= 0 && start <= shortened.length)) continue;

    if (!sweepConvex(triangle, shortened, start, gap)) {
      if (gap.distance < TOUCH && gap.distance < resting.distance) resting.distance = gap.distance;
      continue;
    }
    if (
      sunk &&
      gap.distance >= resting.distance - STAND_OFF &&
      !sweepConvex(triangle, slimmed, 0, slimmedGap)
    )
      continue;
    found = true;
    first.copy(gap);
    first.travel = gap.travel;
    first.behind = side < 0;
    if (radius === 0) first.normal.copy(normal).mulScalar(side);
    tree.length = shortened.length = gap.travel;
  }
  return found;
}

/** Finds the nearest triangle whose gap is less than `nearest.distance`. */
export function nearestOnMesh(shape: Shape, mesh: TriangleMesh, probe: Probe, nearest: Gap): boolean {
  walk.start(shape, mesh, probe);
  if (mesh.holds(tree.origin)) return measureFromInside(shape, mesh, probe, nearest);
  return nearestTriangle(shape, mesh, probe, nearest);
}

function nearestTriangle(shape: Shape, mesh: TriangleMesh, probe: Probe, nearest: Gap): boolean {
  let found = false;
  tree.length = 0;
  tree.reach = Math.max(0, probe.radius + nearest.distance);
  while (walk.next(shape, mesh)) {
    measureGap(triangle, probe, gap);
    if (!(gap.distance < nearest.distance)) continue;
    found = true;
    nearest.copy(gap);
    tree.reach = Math.max(0, probe.radius + gap.distance);
  }
  return found;
}

function measureFromInside(shape: Shape, mesh: TriangleMesh, probe: Probe, out: Gap): boolean {
  slimmed.copy(probe).halfAxis.set(0, 0, 0);
  slimmed.radius = 0;
  out.distance = Infinity;
  if (!nearestTriangle(shape, mesh, slimmed, out)) return false;
  out.normal.mulScalar(-1);
  out.distance = -out.distance - probe.radius - Math.abs(out.normal.dot(probe.halfAxis));
  return true;
}

/** Fills `meshContacts` with one contact for each surface that the probe overlaps, and counts them. */
export function overlapMesh(shape: Shape, mesh: TriangleMesh, probe: Probe): number {
  walk.start(shape, mesh, probe);
  if (mesh.holds(tree.origin)) return measureFromInside(shape, mesh, probe, meshContacts[0]) ? 1 : 0;
  let count = 0;
  tree.length = 0;
  tree.reach = probe.radius;
  while (walk.next(shape, mesh)) {
    measureGap(triangle, probe, gap);
    if (gap.distance < 0) count = addContact(count);
  }
  return count;
}

function addContact(count: number): number {
  for (let i = 0; i < count; i++) if (hides(meshContacts[i], gap)) return count;
  let kept = 0;
  let shallowest = 0;
  for (let i = 0; i < count; i++) {
    if (hides(gap, meshContacts[i])) continue;
    meshContacts[kept].copy(meshContacts[i]);
    if (meshContacts[kept].distance > meshContacts[shallowest].distance) shallowest = kept;
    kept++;
  }
  if (kept < MAX_CONTACTS) meshContacts[kept++].copy(gap);
  else if (gap.distance < meshContacts[shallowest].distance) meshContacts[shallowest].copy(gap);
  return kept;
}

/** Resolving a contact also resolves any shallower one on or behind its plane, such as a seam in a floor. */
function hides({ distance, point, normal }: Gap, other: Gap): boolean {
  const { x, y, z } = other.point;
  const height = (x - point.x) * normal.x + (y - point.y) * normal.y + (z - point.z) * normal.z;
  return distance <= other.distance && height < SEAM;
}
