import { Color } from 'playcanvas';
import { Facets } from './facets.ts';

/** About this share of a body's triangles is not behind others, as the root of a fin is. */
const UNHIDDEN = 0.85;

/**
 * Four triangles that stand in for a body a few pixels long: a level edge at the nose, and an upright one at the tail.
 * From above, from below and from the side they cover as much as the body does, in its average colour.
 */
export class Speck extends Facets {
  constructor(body: Facets) {
    super();
    const [width, back] = viewOf(body, 1, 1);
    const [, belly] = viewOf(body, 1, -1);
    const [height, flank] = viewOf(body, 0, 1);
    this.triangle(back, [-width, 0, -0.5], [0, height, 0.5], [width, 0, -0.5]);
    this.triangle(belly, [width, 0, -0.5], [0, -height, 0.5], [-width, 0, -0.5]);
    this.pair(flank, [width, 0, -0.5], [0, height, 0.5], [0, -height, 0.5]);
  }
}

/** The area and the average colour of a body, seen along an axis from one side. */
function viewOf({ positions, colors }: Facets, axis: number, side: number): [number, Color] {
  const average = new Color();
  let total = 0;
  for (let corner = 0; corner < positions.length / 3; corner += 3) {
    const edge = (to: number, turn: number): number =>
      positions[(corner + to) * 3 + ((axis + turn) % 3)] - positions[corner * 3 + ((axis + turn) % 3)];
    const area = (side * (edge(1, 1) * edge(2, 2) - edge(1, 2) * edge(2, 1))) / 2;
    if (area <= 0) continue;
    const color = new Color(colors.slice(corner * 4, corner * 4 + 3).map((it) => it / 255));
    average.lerp(average, color.linear(), area / (total += area));
  }
  return [total * UNHIDDEN, average.gamma()];
}
