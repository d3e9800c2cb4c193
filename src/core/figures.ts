// The figures that drawings are made of.
import { Vec3, type Quat } from 'playcanvas';
import type { Path } from '../math/path.ts';
import { DEG_TO_RAD } from '../math/scalar.ts';
import type { Placed, Projection, Volume } from './drawing.ts';
import type { Pen } from './pen.ts';

/** Lines in a whole turn. */
const RING_PIECES = 40;
/** Metres: of one line of a path, and between its arrowheads. */
const PATH_STEP = 0.25;
const ARROW_GAP = 2;
const ARROWHEAD = 0.35;
/** A path of kilometres is drawn more coarsely. */
const MOST_PIECES = 400;

const point = new Vec3();
const way = new Vec3();
const side = new Vec3();

/** The middle of a volume, or of one with no shape, its entity's position. */
export function middleOf({ shapes, min, max }: Volume, entity: Placed, out: Vec3): Vec3 {
  return shapes.length > 0 ? out.lerp(min, max, 0.5) : out.copy(entity.getPosition());
}

/** A circle in the plane of two unit vectors, or its first `turns` from the one toward the other. */
export function ring(
  pen: Pen,
  centre: Readonly<Vec3>,
  radius: number,
  first: Readonly<Vec3> = Vec3.RIGHT,
  second: Readonly<Vec3> = Vec3.BACK,
  turns = 1,
): void {
  for (let i = 0; i <= RING_PIECES * turns; i++) {
    const angle = (2 * Math.PI * i) / RING_PIECES;
    point.copy(centre).addScaled(first, radius * Math.cos(angle));
    point.addScaled(second, radius * Math.sin(angle));
    if (i === 0) pen.moveTo(point);
    else pen.lineTo(point);
  }
}

/** A head of four barbs, which reads from any side. `along` is a unit vector. */
function barbs(pen: Pen, tip: Readonly<Vec3>, along: Readonly<Vec3>, size: number): void {
  side.cross(along, Math.abs(along.y) < 0.99 ? Vec3.UP : Vec3.RIGHT).normalize();
  pen.arrowhead(tip, along, side, size);
  pen.arrowhead(tip, along, side.cross(side, along), size);
}

export function arrow(pen: Pen, from: Readonly<Vec3>, along: Readonly<Vec3>, length: number): void {
  pen.moveTo(from).lineTo(point.copy(from).addScaled(along, length));
  barbs(pen, point, along, Math.min(length / 3, Math.max(ARROWHEAD, length / 8)));
}

/** A curve, with arrowheads all along it if it is one way, and otherwise one at each end. */
export function curve(pen: Pen, path: Path, oneWay: boolean): void {
  const { length } = path;
  const pieces = Math.min(Math.ceil(length / PATH_STEP), MOST_PIECES);
  pen.moveTo(path.pointAt(0, point));
  for (let i = 1; i <= pieces; i++) pen.lineTo(path.pointAt((length * i) / pieces, point));
  const marks = oneWay ? Math.ceil((pieces * PATH_STEP) / ARROW_GAP) : 1;
  for (let i = oneWay ? 1 : 0; i <= marks; i++) {
    const along = (length * i) / marks;
    path.pointAt(along + (i === 0 ? PATH_STEP : -PATH_STEP), way);
    barbs(pen, path.pointAt(along, point), way.sub2(point, way).normalize(), ARROWHEAD);
  }
}

/** The pyramid that a camera sees, with a gable on its top edge to tell which way up it is. */
export function frustum(
  pen: Pen,
  eye: Readonly<Vec3>,
  rotation: Readonly<Quat>,
  { fov, aspect, horizontalFov }: Projection,
  length: number,
): void {
  const half = Math.tan((fov * DEG_TO_RAD) / 2);
  const height = horizontalFov ? half / aspect : half;
  // Its edges are `length` long, so that a wide lens does not fill the level.
  const depth = length / Math.hypot(1, height, height * aspect);
  const y = height * depth;
  const x = y * aspect;
  for (let i = 0; i <= 4; i++) {
    rotation.transformVector(point.set((i + 1) & 2 ? -x : x, i & 2 ? -y : y, -depth), point).add(eye);
    if (i > 0) pen.lineTo(point);
    if (i < 4) pen.moveTo(eye).lineTo(point);
  }
  for (let i = -1; i <= 1; i++) {
    rotation.transformVector(point.set((i * y) / 2, y * (i === 0 ? 1.45 : 1), -depth), point).add(eye);
    if (i < 0) pen.moveTo(point);
    else pen.lineTo(point);
  }
}
