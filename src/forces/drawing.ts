import { Color, Vec3 } from 'playcanvas';
import type { Drawing } from '../core/drawing.ts';
import { arrow, middleOf, ring } from '../core/figures.ts';
import type { Pen } from '../core/pen.ts';
import type { ForceZoneSettings } from './attributes.ts';
import { aimArc, speedToRise } from './ballistics.ts';

/** An arc has one shape under any gravity. This is the walker's. */
const GRAVITY = 24;
const ARC_PIECES = 32;
/** Metres. */
const LANDING_RING = 0.5;
/** A flow's arrow is as long as it carries a thing in so many seconds. */
const DRIFT_TIME = 0.25;

const start = new Vec3();
const way = new Vec3();
const point = new Vec3();
const tangent = new Vec3();

export const forceZoneDrawing: Drawing<ForceZoneSettings> = {
  color: new Color(0.1, 0.8, 0.6),
  draw(pen, entity, { mode, landing, height, direction, speed }, { volume }) {
    middleOf(volume, entity, start);
    entity.getRotation().transformVector(direction, way).normalize();
    if (mode === 'push') {
      const length = speed * DRIFT_TIME;
      if (length === 0) return;
      arrow(pen, point.copy(start).addScaled(way, -length / 2), way, length);
      // One more, half way to each corner of each shape.
      for (let i = 0; i < 8 * volume.shapes.length; i++) {
        const { axisX, axisY, halfExtents } = volume.shapes[i >> 3];
        point.copy(volume.shapes[i >> 3].centre).addScaled(way, -length / 2);
        point.addScaled(axisX, halfExtents.x * (i & 1 ? 0.5 : -0.5));
        point.addScaled(axisY, halfExtents.y * (i & 2 ? 0.5 : -0.5));
        point.addScaled(tangent.cross(axisX, axisY), halfExtents.z * (i & 4 ? 0.5 : -0.5));
        arrow(pen, point, way, length);
      }
    } else if (landing) {
      ring(pen, landing.getPosition(), LANDING_RING);
      drawArc(pen, aimArc(way.sub2(landing.getPosition(), start), Vec3.UP, height, GRAVITY));
    } else if (way.y > 0.99 || way.y < 0.1) {
      arrow(pen, start, way, height);
    } else {
      drawArc(pen, (2 * way.mulScalar(speedToRise(height, GRAVITY)).y) / GRAVITY);
    }
  },
};

/** From `start` at the velocity `way`, for so many seconds. */
function drawArc(pen: Pen, seconds: number): void {
  pen.moveTo(start);
  for (let i = 1; i <= ARC_PIECES; i++) {
    const time = (seconds * i) / ARC_PIECES;
    point.copy(start).addScaled(way, time).y -= (GRAVITY * time * time) / 2;
    pen.lineTo(point);
    if (i % 8 > 0) continue;
    tangent.copy(way).y -= GRAVITY * time;
    arrow(pen, point.sub(tangent.normalize()), tangent, 1);
    pen.moveTo(point.add(tangent));
  }
}
