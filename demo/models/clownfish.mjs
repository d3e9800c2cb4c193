import { Vec3 } from 'playcanvas';
import { Shape, paint, transform } from './shape.mjs';

/** Its radius from tail to nose, in even steps. */
const GIRTH = [0.3, 0.16, 0.08, 0.18, 0.28, 0.35, 0.38, 0.37, 0.32, 0.22, 0];

/** The model of the recipe "Your own fish", with its nose along +X. */
export function clownfish() {
  const [orange, white] = [paint('#ff7a1a'), paint('#ffffff')];
  const body = new Shape().lathe(
    GIRTH.map((radius, i) => [radius, i / 5 - 1]),
    8,
    (_, ring) => (ring % 3 === 2 ? white : orange),
  );
  return new Shape().add(body, transform(Vec3.ZERO, [0, 0, -90], [1, 1, 0.45]));
}
