import { Kind } from '../records.ts';
import { MESHES } from './meshes.ts';

/** Signed distances from a point in a primitive's own axes. Each gives the normal and the distance. */
const PRIMITIVES = /* wgsl */ `
fn measureBox(half: vec3f, at: vec3f) -> vec4f {
  let beyond = abs(at) - half;
  let most = max(beyond.x, max(beyond.y, beyond.z));
  let outside = max(beyond, vec3f());
  let normal = select(step(vec3f(most), beyond), outside, most > 1e-5);
  return vec4f(normalize(normal) * select(vec3f(1), vec3f(-1), at < vec3f()), length(outside) + min(most, 0));
}

fn measureCapsule(half: vec3f, at: vec3f) -> vec4f {
  let outward = at - vec3f(0, within(at.y, max(half.y - half.x, 0)), 0);
  return vec4f(unit(outward), length(outward) - half.x);
}

// This and the cylinder are measured in the plane through their axis.
fn measureCone(half: vec2f, at: vec2f) -> vec4f {
  let onBase = vec2f(min(at.x, half.x), -half.y);
  let onSide = nearestOnEdge(vec3f(vec2f(0, half.y) - at, 0), vec3f(vec2f(half.x, -half.y) - at, 0));
  let to = nearer(vec3f(onBase - at, 0), onSide);
  let side = select(1.0, -1.0, at.y > -half.y && at.x * 2 * half.y < (half.y - at.y) * half.x);
  return vec4f(-unit(to), length(to)) * side;
}

fn measurePrimitive(solid: Solid, point: vec3f) -> vec4f {
  let at = point * axesOf(solid);
  var found: vec4f;
  if (solid.kind == ${Kind.Box}) {
    found = measureBox(solid.half, at);
  } else if (solid.kind == ${Kind.Capsule}) {
    found = measureCapsule(solid.half, at);
  } else {
    let side = vec3f(length(at.xz), at.y, 0);
    found = select(measureBox(vec3f(solid.half.xy, 1e9), side), measureCone(solid.half.xy, side.xy), solid.kind == ${Kind.Cone});
    found = vec4f(unit(vec3f(at.x, 0, at.z)) * found.x + vec3f(0, found.y, 0), found.w);
  }
  return vec4f(axesOf(solid) * found.xyz, found.w);
}

// A convex shape lies wholly behind the plane at its nearest point, so a ray can leap from plane to plane.
fn castAtPrimitive(solid: Solid, start: vec3f, way: vec3f, range: f32) -> vec4f {
  var along = 0.0;
  for (var leap = 0; along < range; leap++) {
    let near = measurePrimitive(solid, start + way * along);
    let closing = -dot(way, near.xyz);
    if (closing < 1e-6) { break; }
    if (near.w < 1e-4 || leap == 8) { return vec4f(near.xyz, along); }
    along += near.w / closing;
  }
  return vec4f(0, 0, 0, range);
}
`;

/** Exact queries on the solids near the school. With no baked field, a thin wall holds and a narrow gap stays open. */
export const SOLIDS = /* wgsl */ `${PRIMITIVES}${MESHES}
var<storage, read> solids: array<Solid>;

struct Nearest { normal: vec3f, gap: f32, velocity: vec3f }

fn axesOf(solid: Solid) -> mat3x3f { return mat3x3f(solid.axes[0], solid.axes[1], solid.axes[2]); }
fn gapToBox(point: vec3f, low: vec3f, high: vec3f) -> f32 { return length(max(max(low - point, point - high), vec3f())); }

fn meetsBox(origin: vec3f, direction: vec3f, range: f32, low: vec3f, high: vec3f) -> bool {
  let perUnit = 1 / select(direction, vec3f(TINY), abs(direction) < vec3f(TINY));
  let toLow = (low - origin) * perUnit;
  let toHigh = (high - origin) * perUnit;
  let enters = min(toLow, toHigh);
  let leaves = max(toLow, toHigh);
  return max(max(enters.x, enters.y), max(enters.z, 0)) <= min(min(leaves.x, leaves.y), min(leaves.z, range)) + 1e-4;
}

// With no solid in range, the gap is "range" and the rest is zero.
fn nearestSolid(point: vec3f, range: f32) -> Nearest {
  var nearest = Nearest(vec3f(), range, vec3f());
  for (var i = 0u; i < frame.solidCount;) {
    let at = i;
    let isNear = gapToBox(point, solids[at].low, solids[at].high) <= max(nearest.gap, 0);
    i = select(solids[at].next, at + 1, isNear);
    if (!isNear || solids[at].kind == ${Kind.Branch}) { continue; }
    let solid = solids[at];
    let offset = point - solid.center;
    var found: vec4f;
    if (solid.kind >= ${Kind.Mesh}) { found = measureMesh(solid, offset, nearest.gap); } else { found = measurePrimitive(solid, offset); }
    if (found.w < nearest.gap) { nearest = Nearest(found.xyz, found.w, solid.velocity + cross(solid.spin, offset - found.xyz * found.w)); }
  }
  return nearest;
}

// Gives the normal and the distance of the first hit, or "range".
fn castRay(start: vec3f, way: vec3f, range: f32) -> vec4f {
  var first = vec4f(0, 0, 0, range);
  for (var i = 0u; i < frame.solidCount;) {
    let at = i;
    let isMet = meetsBox(start, way, first.w, solids[at].low, solids[at].high);
    i = select(solids[at].next, at + 1, isMet);
    if (!isMet || solids[at].kind == ${Kind.Branch}) { continue; }
    let solid = solids[at];
    let offset = start - solid.center;
    var found: vec4f;
    if (solid.kind >= ${Kind.Mesh}) { found = castAtMesh(solid, offset, way, first.w, false); } else { found = castAtPrimitive(solid, offset, way, first.w); }
    if (found.w < first.w) { first = found; }
  }
  return first;
}

// Whether a line up from a point leaves more meshes than it enters: it is inside a rock, or under the ground.
fn isBehindMesh(point: vec3f) -> bool {
  // A little askew, so that it does not run along the seams of a level that is built on a grid.
  let way = frame.up + vec3f(0.00137, 0, 0.00071);
  var depth = 0;
  for (var i = 0u; i < frame.solidCount;) {
    let solid = solids[i];
    let isMet = meetsBox(point, way, 1e4, solid.low, solid.high);
    i = select(solid.next, i + 1, isMet);
    if (!isMet || solid.kind < ${Kind.Mesh}) { continue; }
    crossings = 0;
    _ = castAtMesh(solid, point - solid.center, way, 1e4, true);
    if (solid.kind == ${Kind.Mesh}) { depth += crossings; } else if ((crossings & 1) == 1) { return true; }
  }
  return depth > 0 && frame.enclosed == 0;
}

fn isClear(point: vec3f, margin: f32) -> bool {
  return nearestSolid(point, margin).gap >= margin && !isBehindMesh(point);
}
`;
