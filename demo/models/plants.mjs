// Each plant stands on the origin and is about 1 m across. It takes a seeded `random` and two colours.
import { Vec3 } from 'playcanvas';
import { Shape, TURN, around, blend, shade, times, transform } from './shape.mjs';

const swaying = (color, metres) => Object.assign(color, { a: metres });

export function staghorn(random, [foot, tip]) {
  const branch = (depth) => {
    const length = random(0.3, 0.5);
    const radius = 0.035 + 0.02 * depth;
    const profile = [[radius, -0.03], [depth ? radius - 0.02 : 0.012, length]]; // prettier-ignore
    const shape = new Shape().lathe(profile, 3, (_, row) => blend(foot, tip, ((2 - depth + row) / 3) ** 2));
    const forks = depth ? 3 : 0;
    const turn = random(0, 360);
    for (let fork = 0; fork < forks; fork++) {
      const top = new Vec3(0, length * random(0.7, 1), 0);
      shape.add(branch(depth - 1), transform(top, [random(22, 48), turn + fork * 120, 0]));
    }
    return shape;
  };
  return branch(2);
}

export function plates(random, [foot, tip]) {
  const shape = new Shape();
  for (let tier = 0; tier < 3; tier++) {
    const [radius, height] = [random(0.7, 0.9) - 0.18 * tier, 0.3 + 0.27 * tier];
    const rim = times(9, () => [random(0.85, 1.1), random(-0.04, 0.04)]);
    const profile = [[0.1, -0.2], [0.2, height - 0.2], [1, height], [0, height - 0.06]]; // prettier-ignore
    const rings = profile.map(([out, y]) =>
      rim.map(([reach, lift], j) => around((j / 9) * TURN, out * radius * reach, y + lift * out)),
    );
    const plate = new Shape().tube(rings, (_, row) => [shade(foot, 0.4), shade(foot, 0.7), tip, foot][row]);
    shape.add(plate, transform(around(random(0, TURN), 0.28, 0), [random(-8, 8), 0, random(-8, 8)]));
  }
  return shape;
}

export function sponge(random, [foot, tip]) {
  const shape = new Shape();
  for (let tube = 0; tube < 4; tube++) {
    const height = random(0.5, 1.4);
    const profile = [[0.07, -0.2], [0.16, height * 0.65], [0.13, height], [0, height - 0.2]]; // prettier-ignore
    const colors = [shade(foot, 0.5), foot, tip, shade(foot, 0.1)];
    const pipe = new Shape().lathe(profile, 5, (_, row) => colors[row]);
    shape.add(pipe, transform(Vec3.ZERO, [random(8, 24), tube * 90 + random(0, 50), 0]));
  }
  return shape;
}

export function dome(random, [foot, tip]) {
  const profile = [[0.4, -0.2], [0.55, 0.15], [0.38, 0.45], [0, 0.58]]; // prettier-ignore
  const rings = profile.map(([radius, y], i) =>
    times(7, (j) => around(((j + i / 2) / 7) * TURN, radius * random(0.9, 1.1), y)),
  );
  return new Shape().tube(rings, ({ y }) => blend(shade(foot, 0.6), tip, y * 1.1));
}

export function fan(random, [foot, tip]) {
  const shape = new Shape();
  for (let rib = -4; rib <= 4; rib++) {
    const length = random(1.2, 1.5) - 0.03 * rib * rib;
    const outline = [[0, 0], [0.12, 0.8], [0, 1]]; // prettier-ignore
    const rows = outline.map(([half, y]) =>
      [-half, half].map((x) => new Vec3(x * length, y * length, 0.2 * y * y + x * 0.4)),
    );
    const blade = new Shape().sheet(rows, (_, row) => swaying(blend(foot, tip, row ** 2 / 4), 0.06 * row));
    shape.add(blade, transform(Vec3.ZERO, [0, 0, rib * 15]));
  }
  return shape;
}

function leaf(length, width, droop, colorAt) {
  const rows = [0.3, 1, 0.8, 0].map((breadth, i) =>
    [-0.5, 0.5].map((x) => new Vec3(x * breadth * width, (i / 3) * length, droop * (i / 3) ** 2)),
  );
  return new Shape().sheet(rows, (_, row) => colorAt(row / 3));
}

export function grass(random, [foot, tip]) {
  const shape = new Shape();
  for (let blade = 0; blade < 5; blade++) {
    const colorAt = (up) => swaying(blend(foot, tip, up), 0.25 * up * up);
    const place = transform(around(random(0, TURN), random(0, 0.45), -0.05), [0, random(0, 360), 0]);
    shape.add(leaf(random(0.7, 1.4), 0.11, random(0.1, 0.5), colorAt), place);
  }
  return shape;
}

/** Unlike the others, kelp is as tall as it is asked to be. */
export function kelp(random, [foot, tip], height) {
  const phase = random(0, TURN);
  const spine = (y) => new Vec3(0.4 * Math.sin(y * 0.45 + phase), y, 0.4 * Math.cos(y * 0.3 + phase));
  const colorAt = (y, lift = 0) => swaying(blend(foot, tip, (0.7 * y) / height + lift), Math.min(1, y / 12));
  const rings = times(Math.ceil(height) + 1, (y) =>
    times(3, (j) => around((j / 3) * TURN, 0.05, 0).add(spine(y))),
  );
  const shape = new Shape().tube(rings, ({ y }) => colorAt(y));
  for (let y = 0.8, turn = 0; y < Math.ceil(height); y += 0.42, turn += 137) {
    const blade = leaf(random(1.2, 1.9), 0.42, 0.55, (out) => colorAt(y + out, 0.35 * out));
    shape.add(blade, transform(spine(y), [random(15, 40), turn, 0]));
  }
  return shape;
}
