import { Color, Vec3 } from 'playcanvas';
import type { Pen } from '../core/pen.ts';
import type { Target } from '../core/records/target.ts';
import { angleBetween } from '../math/scalar.ts';

/** Metres. */
const HEADING_LENGTH = 1.5;
const ARC_PIECES = 12;

const point = new Vec3();
const way = new Vec3();

/** Where a character points, and an arc to an arrow where its turn will end. */
export function drawHeading(pen: Pen, { frame, position, yaw, pitch, predictedYaw }: Target): void {
  const turn = angleBetween(yaw, predictedYaw);
  pen.use(Color.WHITE).moveTo(position);
  for (let i = 0; i <= ARC_PIECES; i++) {
    frame.direction(yaw + (turn * i) / ARC_PIECES, pitch, way);
    pen.lineTo(point.copy(position).addScaled(way, HEADING_LENGTH)).use(Color.YELLOW);
  }
  pen.moveTo(position).lineTo(point.copy(position).addScaled(way, HEADING_LENGTH * 1.5));
  pen.arrowhead(point, way, frame.up, 0.3);
}
