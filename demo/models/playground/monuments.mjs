import { Vec3 } from 'playcanvas';
import { hash } from '../noise.mjs';
import { Shape, TURN, around, blend, shade, times, transform } from '../shape.mjs';
import { STYLES, stonework } from './masonry.mjs';
import { GOLD, IVORY, LAPIS, SANDSTONE, TERRACOTTA, TURQUOISE } from './palette.mjs';

const worn = (color, face) => shade(color, 0.88 + 0.12 * hash(face >> 1));

/** Turns a profile of `[radius, y, ...colors]`. The faces up to the next point take those colours in turn. */
function turned(profile, sides) {
  const bands = profile.slice(0, -1).flatMap(([radius, , ...colors], i) => {
    const facesPerSide = radius === 0 || profile[i + 1][0] === 0 ? 1 : 2;
    return times(sides * facesPerSide, (face) => colors[Math.floor(face / facesPerSide) % colors.length]);
  });
  return new Shape().lathe(profile, sides, () => IVORY).faceted((_, __, face) => worn(bands[face], face));
}

/** A box with these half extents, in one colour. */
function slab([x, y, z], position, color) {
  const profile = [[0, -1], [Math.SQRT2, -1], [Math.SQRT2, 1], [0, 1]]; // prettier-ignore
  const cube = new Shape().lathe(profile, 4, () => color);
  return new Shape().add(cube, transform(new Vec3(position), [0, 0, 0], [x, y, z]));
}

const joined = (...parts) => parts.reduce((whole, part) => whole.add(part), new Shape());

/** Fits a cylinder collider 3 m in radius, from 8 m below its origin to 22 m above. */
export function tower() {
  const courses = times(24, (i) => [
    3,
    i - 8,
    ...(i % 6 === 4 ? [LAPIS, TURQUOISE] : [i % 2 ? IVORY : SANDSTONE]),
  ]);
  // prettier-ignore
  return turned([
    ...courses, [3, 16, GOLD], [3.6, 16.8, GOLD], [3.6, 17.3, IVORY], [2.6, 17.3, IVORY], [2.6, 18, IVORY, LAPIS],
    [2.6, 20.4, IVORY], [2.6, 21, GOLD], [3.1, 21.4, TURQUOISE], [2.9, 22.8, TURQUOISE], [2, 24.2, TURQUOISE],
    [0.4, 25.2, GOLD], [0, 28.5],
  ], 20);
}

/** A ramp with a kerb, which climbs 10 m in a turn and three quarters, from -X round to -Z. */
export function spiral() {
  const steps = 63;
  const section = [[2.8, -1], [6.2, -0.5], [6.6, -0.1], [6.6, 0.55], [6.2, 0.55], [6.2, 0], [5.8, 0], [2.8, 0]]; // prettier-ignore
  const ring = (i, points) =>
    points.map(([radius, y]) => around(TURN / 2 + (i * TURN) / 36, radius, y + (10 * i) / steps));
  const colorsAt = (i) => [
    SANDSTONE,
    TERRACOTTA,
    i % 2 ? LAPIS : IVORY,
    GOLD,
    IVORY,
    i % 2 ? LAPIS : TURQUOISE,
    blend(IVORY, SANDSTONE, i % 2 ? 0.4 : 0),
    IVORY,
  ];
  const shape = new Shape();
  for (let i = 0; i < steps; i++) {
    section.forEach((point, j) => {
      const edge = [section[(j + 1) % section.length], point];
      shape.sheet([ring(i, edge), ring(i + 1, edge)], () => worn(colorsAt(i)[j], 2 * (i + 99 * j)));
    });
  }
  const kerbEnd = (i) => [ring(i, [section[1], section[2]]), ring(i, [section[4], section[3]])];
  return shape.sheet(kerbEnd(0), () => IVORY).sheet(kerbEnd(steps).reverse(), () => IVORY);
}

/** A round mosaic floor that fits a cylinder collider 1 m in radius and in height. */
export function mosaic() {
  // prettier-ignore
  return turned([
    [0, -0.5, SANDSTONE], [1, -0.5, TERRACOTTA, SANDSTONE], [1, 0.5, TERRACOTTA, SANDSTONE], [0.9, 0.5, LAPIS, TURQUOISE],
    [0.84, 0.5, IVORY], [0.68, 0.5, IVORY], [0.52, 0.5, GOLD], [0.49, 0.5, IVORY], [0.34, 0.5, LAPIS, IVORY],
    [0.16, 0.5, GOLD], [0, 0.5],
  ], 32);
}

/** A flying slab that fits a box collider of 4 by 0.6 by 4 m, with a crystal keel. */
export function platform() {
  const keel = turned([[0, -1.9, TURQUOISE], [0.9, -0.9, LAPIS, TURQUOISE], [1.7, -0.45, GOLD], [1.9, -0.3]], 8); // prettier-ignore
  const top = ({ row, column }) => (row % 3 && column % 3 ? TURQUOISE : IVORY);
  return stonework(new Vec3(2, 0.3, 2), { top, side: () => GOLD }).add(keel);
}

/** Spans 6 m along X, 3 m wide, and hangs 3.5 m below its origin. */
export function arch() {
  const shape = new Shape();
  for (let i = 0; i < 10; i++) {
    const ends = [i, i + 1].map((it) => (it * TURN) / 20);
    const row = (radius, z, top) =>
      ends.map((it) => new Vec3(Math.cos(it) * radius, top ?? Math.sin(it) * radius - 3.5, z));
    const rows = [
      row(3.4, 1.5, 0),
      row(3.4, 1.5),
      row(2.9, 1.5),
      row(2.9, -1.5),
      row(3.4, -1.5),
      row(3.4, -1.5, 0),
    ];
    const rim = i % 2 ? IVORY : TERRACOTTA;
    [SANDSTONE, rim, rim, rim, SANDSTONE].forEach((color, j) =>
      shape.sheet([rows[j], rows[j + 1]], () => worn(color, 2 * i)),
    );
  }
  return shape;
}

/** A frame on two posts, round a board of 3.2 by 1.8 m whose middle is the origin, 2 m above the ground. */
export function signpost() {
  const post = (x) =>
    joined(
      slab([0.11, 1.65, 0.11], [x, -0.55, 0], IVORY),
      new Shape().add(crystal(GOLD), transform(new Vec3(x, 1.25, 0), [0, 0, 0], 0.3)),
    );
  const rail = (y) => slab([1.6, 0.05, 0.08], [0, y, 0], GOLD);
  return joined(post(-1.7), post(1.7), rail(0.93), rail(-0.93), slab([1.6, 0.9, 0.04], [0, 0, 0], LAPIS));
}

/** A pole 5 m tall about its origin, with a pennant. */
export function flagpole() {
  const pole = turned([[0.08, -2.5, IVORY], [0.06, 2.5, GOLD], [0.14, 2.62, GOLD], [0, 2.9]], 6); // prettier-ignore
  const edge = (side) =>
    times(6, (i) => new Vec3(0.32 * i, 2 + 0.08 * (5 - i) * side - 0.04 * i, 0.12 * Math.sin(1.7 * i)));
  return pole
    .sheet([edge(-1), edge(1)], (_, __, i) => blend(TERRACOTTA, GOLD, i / 6))
    .sheet([edge(1), edge(-1)], (_, __, i) => blend(TERRACOTTA, GOLD, i / 6));
}

/** An inlay that points along -Z. */
export function arrow() {
  const edge = (z) => [
    new Vec3(-0.45, 0.012, z + 0.35),
    new Vec3(0, 0.012, z),
    new Vec3(0.45, 0.012, z + 0.35),
  ];
  return new Shape().sheet([edge(0), edge(-0.28)], () => LAPIS);
}

/** About 0.6 m in radius. */
export function crystal(color = TURQUOISE) {
  return turned([[0, -0.75, color, shade(color, 0.6)], [0.45, 0, color, blend(color, IVORY, 0.35)], [0, 0.75]], 6); // prettier-ignore
}

/** A toothed ring across the Z axis, which marks the locked target. */
export function reticle() {
  const ring = turned([[0.95, 0, GOLD], [1, -0.04, GOLD], [1.05, 0, GOLD], [1, 0.04, GOLD], [0.95, 0]], 24); // prettier-ignore
  const tooth = turned([[0, 0, GOLD], [0.16, 0.4, GOLD], [0, 0.4]], 4); // prettier-ignore
  for (let i = 0; i < 4; i++)
    ring.add(tooth, transform(around((i * TURN) / 4, 0.75, 0), [90, 90 * i + 90, 0]));
  return new Shape().add(ring, transform(Vec3.ZERO, [90, 0, 0]));
}

/** A cube of 1 m, for the flying floor. */
export function cube() {
  const sides = joined(
    slab([0.49, 0.36, 0.49], [0, -0.14, 0], TURQUOISE),
    slab([0.495, 0.06, 0.495], [0, 0.26, 0], LAPIS),
  );
  return sides.add(
    stonework(new Vec3(0.5, 0.1, 0.5), { ...STYLES.step, side: () => GOLD }),
    transform(new Vec3(0, 0.4, 0)),
  );
}

/** Fits a box collider of 4 by 4 by 0.6 m. It is apart from the level's stonework, so that it can fade alone. */
export function tallWall() {
  return stonework(new Vec3(2, 2, 0.3), { ...STYLES.wall, top: () => TERRACOTTA });
}

/** A target across the Z axis, 0.6 m in radius. */
export function bullseye() {
  // prettier-ignore
  const disc = turned([
    [0, -0.06, LAPIS], [0.6, -0.06, GOLD], [0.6, 0.06, LAPIS], [0.46, 0.06, IVORY], [0.32, 0.06, TERRACOTTA],
    [0.15, 0.06, GOLD], [0, 0.06],
  ], 20);
  return new Shape().add(disc, transform(Vec3.ZERO, [90, 0, 0]));
}
