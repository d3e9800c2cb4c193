// The built-in plants. A kind's forms share one list of indices, so each has the same triangles or is faceted.
import { Mat4, Vec3 } from 'playcanvas';
import { Random } from '../../math/random.ts';
import { around, CROWN, Form, placed, times, TURN } from './form.ts';
import type { KindName } from './kinds.ts';

/** Degrees between successive leaves, at which none lies over another. */
const GOLDEN_ANGLE = 137.5;

/** A blade that arches toward -Z, so that its front faces up. `paint` takes the share of its length. */
function leaf(breadths: number[], length: number, arch: number, paint: (along: number) => number[]): Form {
  const last = breadths.length - 1;
  const rows = breadths.map((breadth, i) =>
    [-0.5, 0.5].map((x) => new Vec3(x * breadth, (i / last) * length, -arch * (i / last) ** 2)),
  );
  return new Form().sheet(rows, (row) => paint(row / last));
}

function tuft(random: Random, blades: number, breadths: number[], spread: number): Form {
  const form = new Form();
  for (let i = 0; i < blades; i++) {
    const [length, shade] = [i === 0 ? 1 : random.range(0.55, 1), random.range(0.75, 1.1)];
    const blade = leaf(breadths, length, random.range(0.05, 0.35), (up) => [
      Math.sqrt(length) * up ** 1.5,
      shade,
    ]);
    const foot = around(i * 2.4, spread * Math.sqrt(i / blades), -0.04);
    form.add(blade, placed(foot, random.range(-8, 4), random.range(0, 360)));
  }
  return form.lit(1.1);
}

function kelp(random: Random): Form {
  const [joints, leaves, twist] = [12, 26, random.range(0, TURN)];
  const spine = (up: number): Vec3 =>
    new Vec3(0.03 * Math.sin(up * 5 + twist), 0, 0.03 * Math.cos(up * 3.4 + twist)).mulScalar(Math.sqrt(up));
  const rings = times(joints + 1, (i) =>
    times(3, (j) => around((j / 3) * TURN, 0.005, i ? 0 : -0.02).add(spine(i / joints))),
  );
  const form = new Form().sheet(rings, (row) => [(0.5 * row) / joints], true);
  form.corners.forEach((it, index) => (it.stalk = Math.floor(index / 3) / joints));
  for (let i = 1; i <= leaves; i++) {
    const [up, shade] = [i / leaves, random.range(0.8, 1.1)];
    const paint = (out: number): number[] => [0.6 * up ** 1.5 + 0.4 * out * (0.3 + up), shade];
    const blade = leaf([0.008, 0.044, 0.035, 0], random.range(0.12, CROWN), 0.06, paint);
    form.add(blade, placed(spine(up), -random.range(15, 42), i * GOLDEN_ANGLE), up);
  }
  return form.lit(0.9);
}

function staghorn(random: Random, depth = 2): Form {
  const [length, radius, turn] = [random.range(0.3, 0.45), 0.04 + 0.02 * depth, random.range(0, 360)];
  const profile = [[radius, -0.06], [depth ? radius - 0.02 : 0.012, length]]; // prettier-ignore
  const form = new Form().lathe(profile, 3, (row) => [((2 - depth + row) / 3) ** 2]);
  for (let fork = 0; depth > 0 && fork < 3; fork++) {
    const top = new Vec3(0, length * random.range(0.7, 1), 0);
    form.add(staghorn(random, depth - 1), placed(top, random.range(24, 50), turn + fork * 120));
  }
  return form;
}

function plates(random: Random): Form {
  const form = new Form();
  const paints = [[0, 0.8], [1], [0.1]]; // prettier-ignore
  for (let tier = 0; tier < 3; tier++) {
    const [radius, height] = [random.range(0.55, 0.7) - 0.14 * tier, 0.22 + 0.21 * tier];
    const rim = times(8, () => [random.range(0.85, 1.1), random.range(-0.04, 0.04)]);
    const profile = [[0, tier ? height - 0.34 : -0.15], [1, height], [0, height - 0.05]]; // prettier-ignore
    const rings = profile.map(([out, y]) =>
      rim.map(([reach, lift], j) => around((j / 8) * TURN, out * radius * reach, y + lift * out)),
    );
    const plate = new Form().sheet(rings, (row) => paints[row], true);
    form.add(plate, placed(around(tier * 2.4, 0.17, 0), random.range(-9, 9), random.range(0, 360)));
  }
  return form;
}

function sponge(random: Random): Form {
  const form = new Form();
  const paints = [[0, 0.55], [0.1], [1], [0, 0.1]]; // prettier-ignore
  for (let tube = 0; tube < 3; tube++) {
    const height = 1 - 0.25 * tube;
    const profile = [[0.06, -0.15], [0.15, height * 0.65], [0.12, height], [0, height - 0.18]]; // prettier-ignore
    const pipe = new Form().lathe(profile, 5, (row) => paints[row]);
    form.add(pipe, placed(Vec3.ZERO, 9 + 9 * tube, tube * 120 + random.range(0, 40)));
  }
  return form;
}

function dome(random: Random): Form {
  const profile = [[0.3, -0.2], [0.46, 0.1], [0.34, 0.35], [0, 0.47]]; // prettier-ignore
  const rings = profile.map(([radius, y], i) =>
    times(7, (j) => around(((j + i / 2) / 7) * TURN, radius * random.range(0.9, 1.1), y)),
  );
  return new Form().sheet(rings, (row) => [(row / 3) ** 2 * 0.7, 0.55 + 0.15 * row], true);
}

function fan(random: Random): Form {
  const form = new Form();
  const outline = [[0, -0.05], [0.11, 0.8], [0, 1]]; // prettier-ignore
  for (let rib = -5; rib <= 5; rib++) {
    const length = random.range(0.88, 1.05) - 0.014 * rib * rib;
    const rows = outline.map(([half, y]) =>
      [-half, half].map((x) => new Vec3(x * length, y * length, 0.4 * x - 0.2 * y * y)),
    );
    const blade = new Form().sheet(rows, (row) => [row ** 2 / 4, rib % 2 ? 0.8 : 1]);
    form.add(blade, new Mat4().setFromAxisAngle(Vec3.BACK, rib * 13));
  }
  return form;
}

function anemone(random: Random): Form {
  const form = new Form();
  for (let arm = 0; arm < 11; arm++) {
    const length = random.range(0.5, 0.7);
    const profile = [[0.02, -0.1], [0.05, 0.75 * length], [0, length]]; // prettier-ignore
    const finger = new Form().lathe(profile, 3, (row) => [0.5 * row, 0.6 + 0.25 * row]);
    form.add(finger, placed(Vec3.ZERO, 17 * Math.sqrt(arm), arm * GOLDEN_ANGLE));
  }
  return form;
}

/** In the order of the kind's `suppleness`. */
export function formsOf(kind: KindName): Form[] {
  const random = new Random(1);
  if (kind === 'kelp') return times(4, () => kelp(random));
  if (kind === 'seaGrass') return times(4, () => tuft(random, 4, [0.025, 0.06, 0.05, 0], 0.2));
  if (kind === 'grass') return times(4, () => tuft(random, 5, [0.11, 0.085, 0], 0.45));
  return [staghorn, staghorn, plates, sponge, dome, fan, anemone].map((grow) =>
    grow(random)
      .faceted()
      .lit(grow === fan ? 1.3 : 0.8),
  );
}
