// Seeded levels. Each has `solids`; `spawn()`, a place for the feet, which may be blocked; `goals(feet)`, the
// next places to walk to; and perhaps `doors`, one for each moving solid.
import { box } from './course.mjs';
import { add, along, boomOf, clamp, gap, raised } from './vectors.mjs';

const TURN = 2 * Math.PI;
const FLOOR = box('floor', [0, -0.5, 0], [60, 0.5, 60]);
export const times = (count, make) => Array.from({ length: Math.round(count) }, (_, i) => make(i));

/** Quads over `rows` of points. Each row is a loop, and so are the rows if `closed`. */
function skin(rows, closed) {
  const width = rows[0].length;
  const at = (row, column) => (row % rows.length) * width + (column % width);
  const indices = times(rows.length - (closed ? 0 : 1), (r) =>
    times(width, (c) => [at(r, c), at(r, c + 1), at(r + 1, c), at(r, c + 1), at(r + 1, c + 1), at(r + 1, c)]),
  );
  return { type: 'mesh', positions: rows.flat(2), indices: indices.flat(2) };
}

function boulder(dice) {
  const rows = times(6, (row) =>
    times(8, (column) => {
      if (row % 5 === 0) return [0, row === 0 ? -1 : 1, 0];
      return along([0, 0, 0], boomOf(45 * column, 90 - 36 * row), dice.range(0.75, 1.1));
    }),
  );
  return { ...skin(rows, false), fill: 'inside', scale: dice.three(0.5, 1.6) };
}

export function prop(dice, ground, size = 1) {
  const type = dice.pick(['box', 'box', 'sphere', 'capsule', 'cylinder', 'cone', 'mesh']);
  const radius = size * dice.range(0.25, 1.3);
  let shape = { type, radius, height: 2 * radius + size * dice.range(0.2, 3.5) };
  if (type === 'box') shape = { type, halfExtents: dice.three(0.2 * size, 1.6 * size) };
  if (type === 'mesh') shape = boulder(dice);
  const rotation = dice.chance(0.5) ? [0, dice.about(180), 0] : dice.three(-180, 180);
  return { name: type, ...shape, position: raised(ground, size * dice.range(0.2, 2.2)), rotation };
}

export function post(dice, ground) {
  const type = dice.pick(['box', 'cylinder', 'capsule']);
  const [radius, height] = [dice.range(0.03, 0.15), dice.range(2.5, 7)];
  const shape = type === 'box' ? { halfExtents: [radius, height / 2, radius] } : { radius, height };
  const rotation = [dice.chance(0.25) ? dice.about(20) : 0, dice.about(180), 0];
  return { name: 'post', type, ...shape, position: raised(ground, height / 2 - 0.2), rotation };
}

/** A field with things strewn over it, crossed from one random place to another. */
function field(dice, strew) {
  const spot = () => [dice.about(16), 0, dice.about(16)];
  return { solids: [FLOOR, ...strew(spot)], spawn: spot, goals: () => [spot()] };
}

const clutter = (dice) =>
  field(dice, (spot) => [
    ...times(dice.range(20, 55), () => prop(dice, spot())),
    ...times(dice.range(10, 35), () => post(dice, spot())),
  ]);

const slabs = (dice) =>
  field(dice, (spot) =>
    times(dice.range(12, 28), () => {
      const half = [dice.range(1, 4), dice.range(1, 3), dice.range(0.03, 0.3)];
      const tilt = dice.pick([0, dice.about(35), dice.about(90), dice.range(60, 80)]);
      const roll = dice.chance(0.3) ? dice.about(30) : 0;
      return box('slab', raised(spot(), dice.range(0, 2.8)), half, [tilt, dice.about(180), roll]);
    }),
  );

const ceilings = (dice) =>
  field(dice, (spot) =>
    times(dice.range(10, 18), () => {
      const [ground, height, yaw] = [spot(), dice.range(1.9, 2.8), dice.about(180)];
      const half = [dice.range(1, 5), dice.range(0.05, 0.4), dice.chance(0.25) ? 0.25 : dice.range(1, 4)];
      const tilt = dice.chance(0.25) ? dice.about(10) : 0;
      const roof = box('ceiling', raised(ground, height + half[1]), half, [tilt, yaw, 0]);
      const foot = raised(along(ground, boomOf(yaw + 90, 0), half[0]), height / 2);
      return dice.chance(0.5) ? [roof] : [roof, box('wall', foot, [0.15, height / 2, half[2]], [0, yaw, 0])];
    }).flat(),
  );

/** A leaf that slides aside, slides up or swings. `poseAt` takes how open it is, from 0 to 1. */
function door(dice, centre, yaw, width, height) {
  const middle = raised(centre, height / 2);
  const side = (angle) => boomOf(yaw + 90 + angle, 0);
  const swing = dice.pick([-95, 95]);
  const poseAt = dice.pick([
    (open) => ({ position: along(middle, side(0), open * width), rotation: [0, yaw, 0] }),
    (open) => ({ position: raised(middle, open * height), rotation: [0, yaw, 0] }),
    ...times(2, () => (open) => ({
      position: along(along(middle, side(0), -width / 2), side(open * swing), width / 2),
      rotation: [0, yaw + open * swing, 0],
    })),
  ]);
  const solid = { ...box('door', middle, [width / 2, height / 2, 0.04]), ...poseAt(0), moving: true };
  return { centre, poseAt, solid };
}

/** Three by three rooms, turned as a whole, with a doorway in every inner wall. */
function building(dice, doorShare) {
  const [size, height, thickness] = [dice.range(5, 10), dice.range(2.6, 4.5), dice.range(0.05, 0.25)];
  const turned = dice.chance(0.3) ? 0 : dice.about(180);
  const place = ([x, z]) =>
    along(along([0, 0, 0], boomOf(turned + 90, 0), x * size), boomOf(turned, 0), z * size);
  const [solids, doors] = [[FLOOR], []];
  const rooms = times(9, (i) => ({ cell: [(i % 3) - 1, Math.floor(i / 3) - 1], exits: [] }));
  const roomAt = (x, z) => rooms.find(({ cell }) => cell[0] === x && cell[1] === z);

  function addWall(x, z, dx, dz) {
    const [middle, yaw] = [place([x + dx / 2, z + dz / 2]), turned + 90 * dx];
    const at = (offset) => along(middle, boomOf(yaw + 90, 0), offset);
    const piece = (name, from, to, bottom) =>
      solids.push(
        box(
          name,
          raised(at((from + to) / 2), (bottom + height) / 2),
          [(to - from) / 2, (height - bottom) / 2, thickness],
          [0, yaw, 0],
        ),
      );
    const [here, there, end] = [roomAt(x, z), roomAt(x + dx, z + dz), size / 2 + thickness];
    if (!here || !there) return piece('wall', -end, end, 0);
    const [width, top] = [dice.range(1, 2.2), dice.range(2, 2.5)];
    const offset = dice.about(size / 2 - width / 2 - 0.8);
    piece('wall', -end, offset - width / 2, 0);
    piece('wall', offset + width / 2, end, 0);
    piece('lintel', offset - width / 2, offset + width / 2, top);
    const way = [-1.2, 1.2].map((step) => along(at(offset), boomOf(yaw, 0), step));
    here.exits.push({ way, room: there });
    there.exits.push({ way: way.toReversed(), room: here });
    if (dice.chance(doorShare)) doors.push(door(dice, at(offset), yaw, width, top));
  }

  for (const line of [-2, -1, 0, 1]) {
    for (const row of [-1, 0, 1]) {
      addWall(line, row, 1, 0);
      addWall(row, line, 0, 1);
    }
  }
  const spot = ({ cell }) => place(cell.map((it) => it + dice.about(0.38)));
  for (const room of rooms) {
    const { cell } = room;
    if (dice.chance(0.7))
      solids.push(
        box('ceiling', raised(place(cell), height + 0.1), [size / 2, 0.1, size / 2], [0, turned, 0]),
      );
    if (dice.chance(0.5))
      solids.push(dice.chance(0.6) ? prop(dice, spot(room), 0.5) : post(dice, spot(room)));
  }
  return {
    solids: [...solids, ...doors.map((it) => it.solid)],
    doors,
    spawn: () => spot(dice.pick(rooms)),
    goals(feet) {
      const here = rooms.reduce((a, b) => (gap(place(a.cell), feet) < gap(place(b.cell), feet) ? a : b));
      const { way, room } = dice.pick(here.exits);
      return dice.chance(0.2) ? [spot(here)] : [...way, spot(room)];
    },
  };
}

/** A winding, rough loop of tunnel that narrows, widens, climbs and falls. */
function cave(dice) {
  const RINGS = 72;
  const wave = (min, max, count) => {
    const phase = dice.range(0, TURN);
    return (angle) => min + ((max - min) * (1 + Math.sin(count * angle + phase))) / 2;
  };
  const radius = wave(14, dice.range(16, 22), dice.pick([3, 4, 5]));
  const level = wave(0, dice.range(0, 3), 2);
  const width = wave(dice.range(1.4, 2), dice.range(2.5, 5), dice.pick([2, 3, 5]));
  const height = wave(dice.range(2.5, 3), dice.range(3.5, 6), dice.pick([3, 4, 7]));
  const roughness = dice.range(0.05, 0.3);
  const point = (angle, side, up = 0) => {
    const out = radius(angle) + side * width(angle);
    return [out * Math.cos(angle), level(angle) + up * height(angle), out * Math.sin(angle)];
  };
  const SECTION = [
    [-0.8, 0],
    [-1, 0.25],
    [-1, 0.55],
    [-0.75, 0.85],
    [-0.3, 1],
    [0.3, 1],
    [0.75, 0.85],
    [1, 0.55],
    [1, 0.25],
    [0.8, 0],
    [0, 0],
  ];
  const rows = times(RINGS, (ring) =>
    SECTION.map(([side, up]) => {
      const bump = up === 0 ? 0.04 : roughness;
      return add(point((ring / RINGS) * TURN, side, up), dice.three(-bump, bump));
    }),
  );
  const spike = () => {
    const [angle, hanging] = [dice.range(0, TURN), dice.chance(0.5)];
    const position = point(angle, dice.pick([-0.6, 0.6]), hanging ? 0.85 : 0.15);
    return {
      name: 'spike',
      type: 'cone',
      radius: dice.range(0.1, 0.5),
      height: 0.4 * height(angle),
      position,
      rotation: [hanging ? 180 : 0, 0, 0],
    };
  };
  let direction = 1;
  return {
    solids: [{ name: 'cave', ...skin(rows, true), fill: 'outside' }, ...times(dice.range(0, 14), spike)],
    spawn: () => point(dice.range(0, TURN), 0),
    goals([x, , z]) {
      if (dice.chance(0.25)) direction = -direction;
      let side = 0;
      return times(dice.range(2, 8), (i) => {
        side = clamp(side + dice.about(0.5), -0.7, 0.7);
        return point(Math.atan2(z, x) + direction * 0.15 * (i + 1), side);
      });
    },
  };
}

/** A grid of passages between blocks of any height, turned as a whole, and under a ceiling if that is given. */
function passages(dice, ceiling) {
  const WIDTH = 2.4;
  const [block, turned] = [dice.range(4, 9), dice.chance(0.3) ? 0 : dice.about(180)];
  const [pitch, height] = [block + WIDTH, ceiling ?? dice.range(3, 8)];
  const place = (x, z) =>
    along(along([0, 0, 0], boomOf(turned + 90, 0), x * pitch), boomOf(turned, 0), z * pitch);
  const slab = (name, x, z, y, half) => box(name, raised(place(x, z), y), half, [0, turned, 0]);
  const edge = 2 * pitch + WIDTH / 2;
  const solids = [
    FLOOR,
    ...times(16, (i) =>
      slab('block', (i % 4) - 1.5, Math.floor(i / 4) - 1.5, height / 2, [block / 2, height / 2, block / 2]),
    ),
    ...[-1, 1].flatMap((side) => [
      slab('wall', (side * (edge + 0.5)) / pitch, 0, height / 2, [0.5, height / 2, edge + 1]),
      slab('wall', 0, (side * (edge + 0.5)) / pitch, height / 2, [edge + 1, height / 2, 0.5]),
    ]),
    ...(ceiling ? [slab('ceiling', 0, 0, ceiling + 0.25, [edge + 1, 0.25, edge + 1])] : []),
  ];
  const spawn = () => place(dice.pick([-1, 0, 1]), dice.about(1.9));
  return { solids, spawn };
}

const MAKERS = {
  clutter,
  slabs,
  rooms: (dice) => building(dice, 0),
  ceilings,
  caves: cave,
  doors: (dice) => building(dice, 0.7),
};

/** These have no `goals`: they are for a player with a stick. */
const PASSAGES = {
  passages: (dice) => passages(dice),
  lowPassages: (dice) => passages(dice, 2.6),
  tunnels: (dice) => passages(dice, 2.2),
};

export const KINDS = Object.keys(MAKERS);

/** Its solids are numbered, so that a fault names just one. */
export function makeLevel(kind, dice) {
  const level = { ...MAKERS, ...PASSAGES }[kind](dice);
  return { ...level, solids: level.solids.map((it, i) => ({ ...it, name: `${it.name} ${i}` })) };
}
