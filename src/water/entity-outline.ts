import type { Placed, Volume } from '../core/drawing.ts';
import type { Report } from '../core/report.ts';
import type { WaterBody } from '../core/records/water-body.ts';

/** The cosine of the tilt up to which a shape counts as upright. */
const UPRIGHT = 0.9999;

/** Gives a body of water the place and size of an entity's collision shape. */
export function outline(body: WaterBody, entity: Placed, region: Volume, report: Report): void {
  const { shapes, min, max } = region;
  body.round = false;
  body.axisX = 1;
  body.axisZ = 0;
  if (shapes.length === 0) {
    const { y } = entity.getPosition();
    body.x = body.z = 0;
    body.halfX = body.halfZ = Infinity;
    body.bottom = -Infinity;
    if (Number.isFinite(y)) body.level = y;
    else report('position', 'is not a number, so the level stays', 'Check what moves the entity');
    return;
  }
  body.x = (min.x + max.x) / 2;
  body.z = (min.z + max.z) / 2;
  body.bottom = min.y;
  body.level = max.y;
  const { kind, axisX, axisY, halfExtents } = shapes[0];
  if (shapes.length === 1 && (kind === 'box' || kind === 'cylinder') && Math.abs(axisY.y) > UPRIGHT) {
    body.round = kind === 'cylinder';
    body.axisX = axisX.x;
    body.axisZ = axisX.z;
    body.halfX = halfExtents.x;
    body.halfZ = halfExtents.z;
    return;
  }
  body.halfX = max.x - body.x;
  body.halfZ = max.z - body.z;
  report(
    'collision',
    'is not one upright box or cylinder, so the water fills the box around it',
    'Use an upright box or cylinder, and let it run into the banks',
  );
}
