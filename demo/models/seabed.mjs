import { Vec3, math } from 'playcanvas';
import { noise } from './noise.mjs';
import { Shape, TURN, blend, paint, times } from './shape.mjs';

const SAND = paint('#f4dcb0');
const SILT = paint('#7f9f9a');

const { lerp, smoothstep } = math;
const SHELF = 16;

/** A shelf of dunes. Going north, a canyon falls to the reef's basin, which narrows to a level meadow. */
function sandHeight(x, z) {
  const meadow = smoothstep(38, 52, -z);
  const floor = SHELF * smoothstep(40, 86, z) - 2 * meadow;
  const halfWidth = lerp(lerp(44, 12, smoothstep(34, 64, z)), 24, meadow);
  const bank = smoothstep(halfWidth, halfWidth + 36, Math.abs(x));
  const dunes = 0.9 * noise(x / 13, z / 13, 1) + 0.3 * noise(x / 4 + z / 9, z / 6, 2);
  // Under the headland, the sand keeps out of the cave.
  const hollow = 16 * smoothstep(100, 106, -z) * (1 - smoothstep(36, 48, Math.abs(x)));
  return lerp(floor, SHELF, bank) + dunes * lerp(1, 0.12 + bank, meadow) - hollow;
}

/** Makes `ground(x, z)`: the height of the highest surface there, its slope, and whether it is rock. */
export function groundOf(rocks) {
  const cells = new Map();
  const cell = (value) => Math.floor(value / 2);
  for (const face of rocks.faces().filter(({ normal }) => normal.y > 0.01)) {
    const [xs, zs] = ['x', 'z'].map((axis) => face.corners.map((corner) => cell(corner[axis])));
    for (let i = Math.min(...xs); i <= Math.max(...xs); i++) {
      for (let j = Math.min(...zs); j <= Math.max(...zs); j++) {
        cells.set(`${i} ${j}`, [...(cells.get(`${i} ${j}`) ?? []), face]);
      }
    }
  }
  return (x, z) => {
    let top = { y: sandHeight(x, z), level: 1, rock: false };
    for (const { corners, normal } of cells.get(`${cell(x)} ${cell(z)}`) ?? []) {
      const within = corners.every((from, i) => {
        const to = corners[(i + 1) % 3];
        return (to.z - from.z) * (x - from.x) >= (to.x - from.x) * (z - from.z);
      });
      const [a] = corners;
      const y = a.y - (normal.x * (x - a.x) + normal.z * (z - a.z)) / normal.y;
      if (within && y > top.y) top = { y, level: normal.y, rock: true };
    }
    return top;
  };
}

/** How much of the ground within `radius` of a point is rock, from 0 to 1. */
export function rockiness(ground, x, z, radius) {
  const samples = times(8, (i) => {
    const [angle, reach] = [(i / 8) * TURN, i % 2 ? radius : radius / 2];
    return ground(x + Math.cos(angle) * reach, z + Math.sin(angle) * reach);
  });
  return samples.filter(({ rock }) => rock).length / samples.length;
}

/** The floor, finest where the diver swims, and darkened where rocks keep the light off. */
export function sand(ground) {
  const spread = (i, half) => 1.9 * (i - half) + 240 * ((i - half) / half) ** 17;
  const rows = times(177, (i) =>
    times(73, (j) => {
      const [x, z] = [spread(j, 36) + 0.5 * noise(i, j, 3), 28 - spread(i, 88) + 0.5 * noise(i, j, 4)];
      return new Vec3(x, sandHeight(x, z), z);
    }),
  );
  const northernmost = rows.findIndex(([{ z }]) => z < -112);
  return new Shape().sheet(rows.slice(0, northernmost), ({ x, z }) =>
    blend(SAND, SILT, 1.5 * rockiness(ground, x, z, 3.5) + smoothstep(44, 60, -z)),
  );
}
