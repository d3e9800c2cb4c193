import { Color, Quat, Vec3 } from 'playcanvas';
import type { Shape } from '../../collision/geometry/shape.ts';
import type { Drawing } from '../../core/drawing.ts';
import { arrow, middleOf, ring } from '../../core/figures.ts';
import { clamp } from '../../math/scalar.ts';
import type { FloatingBodySettings } from './attributes.ts';
import { Hull } from './hull.ts';

/** How often the search for the waterline halves its span. */
const HALVINGS = 12;

const middle = new Vec3();

/** A ring where the surface will be if it floats as it now stands; an arrow down if it sinks. */
export const floatingBodyDrawing: Drawing<FloatingBodySettings> = {
  color: new Color(0.45, 0.7, 1),
  draw(pen, entity, { density }, { volume }) {
    const { shapes, min, max } = volume;
    if (shapes.length === 0) return;
    middleOf(volume, entity, middle);
    if (density > 1) return arrow(pen, middle, Vec3.DOWN, max.y - min.y);
    const hull = new Hull(shapes as Shape[], Vec3.ZERO, Quat.IDENTITY);
    for (let i = 0, span = (max.y - min.y) / 4; i < HALVINGS; i++, span /= 2)
      middle.y += shareUnder(hull, middle.y) < density ? span : -span;
    ring(pen, middle, 0.6 * Math.hypot(max.x - min.x, max.z - min.z));
  },
};

function shareUnder({ pieces }: Hull, level: number): number {
  let sum = 0;
  for (const { axes, cells } of pieces)
    for (const { centre, half, share } of cells) {
      const reach = Math.hypot(half.x * axes[0].y, half.y * axes[1].y, half.z * axes[2].y);
      sum += share * clamp(0.5 + (level - centre.y) / (2 * reach), 0, 1);
    }
  return sum;
}
