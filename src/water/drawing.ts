import { Color, Vec3 } from 'playcanvas';
import { FAINT, type Drawing } from '../core/drawing.ts';
import { arrow } from '../core/figures.ts';
import type { Pen } from '../core/pen.ts';
import { WaterBody, WaterSample } from '../core/records/water-body.ts';
import type { WaterSettings } from './attributes.ts';
import { outline } from './entity-outline.ts';

/** Metres to each side of its entity that a sea without end is drawn. */
const SEA = 20;
/** The surface is a net of so many meshes each way, each side of which is so many lines. */
const MESHES = 8;
const PIECES = 5;
/** A current's arrow is as long as it carries a swimmer in so many seconds. */
const DRIFT_TIME = 2;

const body = new WaterBody({ time: 0 });
const sample = new WaterSample();
const point = new Vec3();
const flow = new Vec3();
const ignore = (): void => {};

export const waterDrawing: Drawing<WaterSettings> = {
  color: new Color(0.3, 0.55, 1),
  draw(pen, entity, { waves, current }, { volume }) {
    outline(body, entity, volume, ignore);
    body.setWaves(waves);
    if (volume.shapes.length === 0) {
      body.x = entity.getPosition().x;
      body.z = entity.getPosition().z;
      body.halfX = body.halfZ = SEA;
    }
    const speed = entity.getRotation().transformVector(current, flow).length();
    flow.normalize();
    for (let i = 0; i < 9 && speed > 0; i++) {
      toSurface(((i % 3) - 1) / 2, (Math.floor(i / 3) - 1) / 2).addScaled(flow, (-speed * DRIFT_TIME) / 2);
      arrow(pen, point, flow, speed * DRIFT_TIME);
    }
    for (let i = 0; i <= MESHES; i++) {
      pen.use(this.color, i % MESHES === 0 ? 1 : 1.5 * FAINT);
      drawStrand(pen, (2 * i) / MESHES - 1, true);
      drawStrand(pen, (2 * i) / MESHES - 1, false);
    }
  },
};

function drawStrand(pen: Pen, offset: number, alongX: boolean): void {
  const reach = body.round ? Math.sqrt(1 - offset * offset) : 1;
  for (let i = 0; i <= MESHES * PIECES; i++) {
    const along = reach * ((2 * i) / (MESHES * PIECES) - 1);
    toSurface(alongX ? along : offset, alongX ? offset : along);
    if (i === 0) pen.moveTo(point);
    else pen.lineTo(point);
  }
}

/** Puts `point` on the waves, at these shares of the way from the middle to the edges. */
function toSurface(shareX: number, shareZ: number): Vec3 {
  const { x, z, axisX, axisZ, halfX, halfZ } = body;
  point.x = x + shareX * halfX * axisX - shareZ * halfZ * axisZ;
  point.z = z + shareX * halfX * axisZ + shareZ * halfZ * axisX;
  body.measure(point, sample);
  point.y = sample.height;
  return point;
}
