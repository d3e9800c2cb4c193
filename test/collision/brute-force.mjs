// Slow and plain geometry that shares nothing with src/space. A shape is a list of convex pieces,
// and a piece is a function from a world point, as an array, to its signed distance.
import { along, cross, dot, length, sub } from '../judge/vectors.mjs';

const { abs, hypot, max, min, sqrt } = Math;

function toSegment(p, a, b) {
  const edge = sub(b, a);
  return length(sub(p, along(a, edge, max(0, min(1, dot(sub(p, a), edge) / dot(edge, edge) || 0)))));
}

export function triangle(a, b, c) {
  const [u, v] = [sub(b, a), sub(c, a)];
  const [uu, uv, vv] = [dot(u, u), dot(u, v), dot(v, v)];
  return (p) => {
    const w = sub(p, a);
    const s = (vv * dot(w, u) - uv * dot(w, v)) / (uu * vv - uv * uv);
    const t = (uu * dot(w, v) - uv * dot(w, u)) / (uu * vv - uv * uv);
    if (s >= 0 && t >= 0 && s + t <= 1) return length(sub(p, along(along(a, u, s), v, t)));
    return min(toSegment(p, a, b), toSegment(p, b, c), toSegment(p, c, a));
  };
}

/** Tries every three points for a face. */
export function hull(points) {
  const faces = [];
  for (const [i, a] of points.entries())
    for (const [j, b] of points.slice(0, i).entries())
      for (const c of points.slice(0, j)) {
        const normal = cross(sub(b, a), sub(c, a));
        if (length(normal) < 1e-7) continue;
        for (const side of [1, -1]) {
          const height = (p) => side * dot(sub(p, a), normal);
          if (points.every((p) => height(p) < 1e-7)) faces.push({ height, distance: triangle(a, b, c) });
        }
      }
  return (p) => {
    let least = Infinity;
    for (const face of faces) least = min(least, face.distance(p));
    return faces.every((face) => face.height(p) < 0) ? -least : least;
  };
}

/** An outline of [radius, height] corners, turned about Y. */
function lathe(outline, isInside) {
  return ([x, y, z]) => {
    const p = [hypot(x, z), y, 0];
    let least = Infinity;
    for (let i = 1; i < outline.length; i++)
      least = min(least, toSegment(p, [...outline[i - 1], 0], [...outline[i], 0]));
    return isInside(p[0], y) ? -least : least;
  };
}

/** Each in its own axes, by half sizes. */
export const PRIMITIVES = {
  box: (half) => (p) => {
    const outside = length(p.map((it, i) => it - max(-half[i], min(half[i], it))));
    return outside || -min(...p.map((it, i) => half[i] - abs(it)));
  },
  sphere:
    ([r]) =>
    (p) =>
      length(p) - r,
  capsule:
    ([r, h]) =>
    (p) =>
      toSegment(p, [0, r - h, 0], [0, h - r, 0]) - r,
  cylinder: ([r, h]) =>
    lathe(
      [
        [0, h],
        [r, h],
        [r, -h],
        [0, -h],
      ],
      (x, y) => x < r && abs(y) < h,
    ),
  cone: ([r, h]) =>
    lathe(
      [
        [0, h],
        [r, -h],
        [0, -h],
      ],
      (x, y) => y > -h && x < (r * (h - y)) / (2 * h),
    ),
};

/** Where a convex function is least, by golden sections. */
function lowest(f, from, to, steps) {
  const share = (sqrt(5) - 1) / 2;
  let [a, b] = [to - (to - from) * share, from + (to - from) * share];
  let [fa, fb] = [f(a), f(b)];
  for (let i = 0; i < steps; i++) {
    if (fa < fb) {
      to = b;
      b = a;
      fb = fa;
      fa = f((a = to - (to - from) * share));
    } else {
      from = a;
      a = b;
      fa = fb;
      fb = f((b = from + (to - from) * share));
    }
  }
  return (a + b) / 2;
}

function gapTo(piece, centre, radius, halfAxis) {
  if (length(halfAxis) === 0) return piece(centre) - radius;
  const onAxis = (share) => piece(along(centre, halfAxis, share));
  return onAxis(lowest(onAxis, -1, 1, 30)) - radius;
}

export const gap = (pieces, centre, radius, halfAxis) =>
  min(...pieces.map((it) => gapTo(it, centre, radius, halfAxis)));

/** How far a probe that starts clear travels before it touches; Infinity if it does not. */
export function firstTouch(pieces, origin, direction, reach, radius, halfAxis) {
  let first = Infinity;
  for (const piece of pieces) {
    const end = min(first, reach);
    const middle = (t) => piece(along(origin, direction, t));
    if (middle(lowest(middle, 0, end, 16)) > radius + length(halfAxis) + end * 1e-3) continue;
    const at = (t) => gapTo(piece, along(origin, direction, t), radius, halfAxis);
    let [clear, touching] = [0, lowest(at, 0, end, radius > 0 ? 26 : 50)];
    if (at(touching) > 1e-8) continue;
    for (let i = 0; i < 26; i++) {
      const t = (clear + touching) / 2;
      if (at(t) > 1e-8) clear = t;
      else touching = t;
    }
    first = touching;
  }
  return first;
}
