import { Color, Vec3 } from 'playcanvas';
import type { Drawing } from '../../core/drawing.ts';
import { ring } from '../../core/figures.ts';
import type { SeabedSettings } from './attributes.ts';
import { layRocks, type Rock } from './layout.ts';

const point = new Vec3();
let laid = { settings: '', rocks: [] as Rock[] };

export const seabedDrawing: Drawing<SeabedSettings> = {
  color: new Color(0.9, 0.75, 0.5),
  draw(pen, entity, settings) {
    const wanted = JSON.stringify(settings);
    if (laid.settings !== wanted) laid = { settings: wanted, rocks: layRocks(settings) };
    const placed = (local: Vec3): Vec3 =>
      entity.getRotation().transformVector(local, point).add(entity.getPosition());
    ring(pen, entity.getPosition(), settings.radius);
    for (const contour of laid.rocks.flatMap((it) => it.rings.slice(1))) {
      pen.moveTo(placed(contour[contour.length - 1]));
      for (const corner of contour) pen.lineTo(placed(corner));
    }
  },
};
