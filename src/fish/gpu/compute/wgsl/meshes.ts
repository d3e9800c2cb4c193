/** Queries on one solid's mesh, through the same tree of boxes that the collision world has for it. */
export const MESHES = /* wgsl */ `
// A leaf's links are the complements of its first triangle and of the one after its last.
struct Node { low: vec3f, first: i32, high: vec3f, second: i32 }
var<storage, read> nodes: array<Node>;
var<storage, read> triangles: array<f32>;

const DEEPEST = 48u;

fn cornersOf(solid: Solid, triangle: i32) -> mat3x3f {
  var corners: mat3x3f;
  for (var i = 0u; i < 3; i++) {
    let at = (solid.firstTriangle + u32(triangle)) * 9 + i * 3;
    corners[i] = vec3f(triangles[at], triangles[at + 1], triangles[at + 2]);
  }
  return corners;
}

fn nearestOnEdge(a: vec3f, b: vec3f) -> vec3f {
  return mix(a, b, saturate(dot(a, a - b) / (squared(b - a) + TINY)));
}
fn nearer(a: vec3f, b: vec3f) -> vec3f { return select(b, a, squared(a) < squared(b)); }

// The point of a triangle that is nearest to the origin.
fn nearestOnTriangle(a: vec3f, b: vec3f, c: vec3f, normal: vec3f) -> vec3f {
  let sides = normal * mat3x3f(cross(a, b - a), cross(b, c - b), cross(c, a - c));
  if (all(sides >= vec3f())) { return normal * dot(a, normal) / squared(normal); }
  return nearer(nearestOnEdge(a, b), nearer(nearestOnEdge(b, c), nearestOnEdge(c, a)));
}

// A mesh may be stretched and sheared, so distances are measured in the world's axes.
fn gapToNode(solid: Solid, link: i32, point: vec3f) -> f32 {
  let node = nodes[solid.firstNode + u32(link)];
  let spread = mat3x3f(abs(solid.axes[0]), abs(solid.axes[1]), abs(solid.axes[2]));
  let offset = point - axesOf(solid) * (node.low + node.high) / 2;
  return length(max(abs(offset) - spread * (node.high - node.low) / 2, vec3f()));
}

// Gives the normal and the distance, or "range" if nothing is nearer. The point is from the solid's centre.
fn measureMesh(solid: Solid, point: vec3f, range: f32) -> vec4f {
  var found = vec4f(0, 0, 0, range);
  var stack: array<i32, DEEPEST>;
  for (var depth = 1u; depth > 0;) {
    depth--;
    if (gapToNode(solid, stack[depth], point) >= found.w) { continue; }
    let node = nodes[solid.firstNode + u32(stack[depth])];
    if (node.first >= 0 && depth + 2 <= DEEPEST) {
      // The nearer child goes on top, and mostly rules the other out.
      let inOrder = gapToNode(solid, node.first, point) < gapToNode(solid, node.second, point);
      stack[depth] = select(node.first, node.second, inOrder);
      stack[depth + 1] = select(node.second, node.first, inOrder);
      depth += 2;
    }
    for (var triangle = ~node.first; triangle < ~node.second && node.first < 0; triangle++) {
      let corners = axesOf(solid) * cornersOf(solid, triangle);
      let normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
      if (squared(normal) < 1e-24) { continue; }
      let to = nearestOnTriangle(corners[0] - point, corners[1] - point, corners[2] - point, normal);
      if (length(to) < found.w) { found = vec4f(-unit(to), length(to)); }
    }
  }
  return found;
}

// Raised for each triangle that a ray passes from behind, and lowered for each that it passes from the front.
var<private> crossings: i32;

// Gives the normal and the distance of the first hit, or "range". A ray that counts goes on through every triangle.
fn castAtMesh(solid: Solid, start: vec3f, way: vec3f, range: f32, counts: bool) -> vec4f {
  let axes = axesOf(solid);
  let toLocal = mat3x3f(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * (1 / determinant(axes));
  let origin = start * toLocal;
  let direction = way * toLocal;
  // Triangles overlap a little, so that no ray slips between two.
  let seam = select(1e-4, 0, counts);
  var found = vec4f(0, 0, 0, range);
  var stack: array<i32, DEEPEST>;
  for (var depth = 1u; depth > 0;) {
    depth--;
    let node = nodes[solid.firstNode + u32(stack[depth])];
    if (!meetsBox(origin, direction, found.w, node.low, node.high)) { continue; }
    if (node.first >= 0 && depth + 2 <= DEEPEST) {
      stack[depth] = node.first;
      stack[depth + 1] = node.second;
      depth += 2;
    }
    for (var triangle = ~node.first; triangle < ~node.second && node.first < 0; triangle++) {
      let corners = cornersOf(solid, triangle);
      let edges = mat2x3f(corners[1] - corners[0], corners[2] - corners[0]);
      let normal = cross(edges[0], edges[1]);
      let facing = dot(direction, normal);
      if (abs(facing) < 1e-20) { continue; }
      let offset = corners[0] - origin;
      let along = dot(offset, normal) / facing;
      let shares = cross(offset, direction) * edges * vec2f(-1, 1) / facing;
      if (along < 0 || along > found.w || min(shares.x, shares.y) < -seam || shares.x + shares.y > 1 + seam) { continue; }
      if (counts) { crossings += i32(sign(facing)); } else { found = vec4f(normalize(toLocal * normal) * -sign(facing), along); }
    }
  }
  return found;
}
`;
