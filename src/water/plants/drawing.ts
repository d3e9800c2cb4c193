import { Color, Vec3 } from 'playcanvas';
import type { Drawing } from '../../core/drawing.ts';
import { ring } from '../../core/figures.ts';
import { Random } from '../../math/random.ts';
import { Shape } from '../../collision/geometry/shape.ts';
import type { PlantPatchSettings } from './attributes.ts';
import { Footprint, placePlot, PLOT } from './footprint.ts';

/** How many plants stand for the rest. */
const SPRIGS = 24;

const plot = new Shape();
const foot = new Vec3();
const point = new Vec3();

/** A few sprigs on the shape's floor show how tall the plants are. */
export const plantPatchDrawing: Drawing<PlantPatchSettings> = {
  color: new Color(0.55, 0.85, 0.2),
  draw(pen, entity, { count, height, seed }, { volume }) {
    const hasShape = volume.shapes.length > 0;
    if (!hasShape) ring(pen, entity.getPosition(), PLOT.radius);
    const shapes = hasShape ? volume.shapes : [placePlot(plot, entity.getPosition(), entity.getRotation())];
    const footprint = new Footprint(shapes as Shape[]);
    const random = new Random(seed);
    for (let tries = 0, left = Math.min(count, SPRIGS); left > 0 && tries < 4 * SPRIGS; tries++) {
      if (!(footprint.pick(random, foot) > 0)) continue;
      left--;
      foot.y = hasShape ? volume.min.y : entity.getPosition().y;
      const spread = Math.min(0.25 * height, 0.4);
      for (let blade = -1; blade <= 1; blade++)
        pen.moveTo(foot).lineTo(point.set(blade * spread, blade ? 0.6 * height : height, 0).add(foot));
    }
  },
};
