import { Vec3 } from 'playcanvas';
import { Random } from '../../math/random.ts';
import { lerp, ramp } from '../../math/scalar.ts';
import type { SeabedSettings } from './attributes.ts';

/** A rock's outline from foot to top: shares of its radius and of its height. */
// prettier-ignore
const PROFILES = {
  mound: [[1.15, -0.4], [1, 0.3], [0.82, 0.72], [0.5, 0.96], [0, 1.02]],
  ledges: [[1.1, -0.3], [1, 0.12], [1.05, 0.42], [0.97, 0.52], [0.64, 0.55], [0.58, 0.76], [0.68, 0.92], [0.58, 1], [0, 1.03]],
  mushroom: [[1, -0.2], [0.68, 0.16], [0.52, 0.44], [0.6, 0.68], [0.96, 0.84], [1, 0.94], [0.86, 1], [0, 1.02]],
  tower: [[1.25, -0.15], [1.02, 0.12], [1.1, 0.28], [0.76, 0.3], [0.68, 0.48], [0.92, 0.63], [0.58, 0.65], [0.5, 0.83], [0.72, 0.96], [0.56, 1], [0, 1.01]],
};
const SIDES = 9;
/** Metres to each side of the lane, which runs from behind the entity through the arch. */
const LANE = 3.2;
const CLEARING = 6;
/** Of the radius, how far ahead the arch stands. */
const ARCH_AT = 0.45;
const TRIES = 30;

/** A rock, as rings of points that a skin is drawn over. */
export interface Rock {
  readonly rings: Vec3[][];
  readonly height: number;
  /** The circles on which it stands: x, z and radius. */
  readonly feet: number[][];
}

/** Metres of sand above the entity, at a point in its own axes. The clearing is nearly level. */
export function sandHeight(x: number, z: number, { seed, radius }: SeabedSettings): number {
  const wave = (perX: number, perZ: number, phase: number): number =>
    Math.sin(perX * x + perZ * z + phase * seed + 1.3 * Math.sin(0.7 * (perZ * x - perX * z) + phase));
  const outward = Math.hypot(x, z);
  const dunes = 0.6 * wave(0.13, 0.07, 1.7) + 0.35 * wave(-0.11, 0.24, 2.9) + 0.09 * wave(0.35, 0.85, 4.1);
  return (
    dunes * (0.2 + 0.8 * ramp(outward, CLEARING / 2, 4 * CLEARING)) - 0.04 * Math.max(0, outward - radius)
  );
}

/** Low near the clearing and taller further out, so that they stand behind one another. */
export function layRocks(settings: SeabedSettings): Rock[] {
  const { radius, rockHeight, rocks: count } = settings;
  const random = new Random(settings.seed);
  const rocks = count > 0 ? [arch(settings, random)] : [];
  for (let tries = 0; rocks.length < count && tries < TRIES * count; tries++) {
    const outward = random.next() ** 0.85;
    const turn = random.range(0, 2 * Math.PI);
    const [x, z] = [Math.cos(turn), Math.sin(turn)].map((it) => it * lerp(CLEARING, radius, outward));
    const tallness = lerp(0.12, 1, ramp(outward, 0.05, 0.55)) * lerp(0.12, 1, random.next() ** 0.8);
    const height = Math.max(0.7, rockHeight * tallness);
    const girth = (0.9 + 0.75 * height ** 0.62) * random.range(0.8, 1.3);
    const crowds = ([otherX, otherZ, other]: number[]): boolean =>
      Math.hypot(x - otherX, z - otherZ) < 0.8 * (girth + other);
    if ((z < 2 * CLEARING && Math.abs(x) < LANE + girth) || rocks.some(({ feet }) => feet.some(crowds)))
      continue;
    const slender = height / girth;
    const profile = slender < 0.8 ? 'mound' : slender < 1.7 ? 'ledges' : slender < 2.5 ? 'mushroom' : 'tower';
    rocks.push(stack(new Vec3(x, sandHeight(x, z, settings), z), girth, height, PROFILES[profile], random));
  }
  return rocks;
}

function stack(foot: Vec3, girth: number, height: number, profile: number[][], random: Random): Rock {
  const lobes = Array.from({ length: SIDES }, () => random.range(0.8, 1.15));
  const [start, leanX, leanZ] = lobes.map(() => random.range(0, 2 * Math.PI));
  const rings = profile.map(([wide, high]) =>
    lobes.map((lobe, side) => {
      const turn = start + (2 * Math.PI * (side + random.range(-0.2, 0.2))) / SIDES;
      const reach = girth * wide * lobe * random.range(0.94, 1.06);
      return new Vec3(
        foot.x + Math.cos(turn) * reach + 0.16 * girth * Math.sin(4 * high + leanX),
        foot.y + height * high + 0.05 * reach * Math.sin(turn + leanX) + wide * random.range(-0.06, 0.06),
        foot.z + Math.sin(turn) * reach + 0.16 * girth * Math.sin(3 * high + leanZ),
      );
    }),
  );
  return { rings, height, feet: [[foot.x, foot.z, girth]] };
}

function arch({ radius, rockHeight }: SeabedSettings, random: Random): Rock {
  const [z, rise, pieces] = [-Math.max(ARCH_AT * radius, CLEARING), Math.max(0.5 * rockHeight, 4), 13];
  const span = LANE + 0.38 * rise;
  const rings = Array.from({ length: pieces + 1 }, (_, piece) => {
    const along = lerp(-0.3, Math.PI + 0.3, piece / pieces);
    const thickness = rise * lerp(0.25, 0.125, Math.max(0, Math.sin(along))) * random.range(0.85, 1.2);
    return Array.from({ length: SIDES }, (_, side) => {
      const turn = (2 * Math.PI * (side + random.range(-0.25, 0.25))) / SIDES;
      const out = thickness * Math.cos(turn) * random.range(0.88, 1.1);
      const bend = 0.12 * rise * Math.sin(2 * along);
      return new Vec3(
        Math.cos(along) * (span + out),
        Math.sin(along) * (rise + out),
        z + bend + 1.35 * thickness * Math.sin(turn),
      );
    });
  });
  return { rings, height: rise, feet: [-span, span].map((x) => [x, z, 0.28 * rise]) };
}
