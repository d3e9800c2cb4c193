import { Vec3, type Color } from 'playcanvas';
import type { Shape } from './geometry/shape.ts';
import type { Pen } from '../core/pen.ts';
import { FAINT } from '../core/drawing.ts';

const QUARTER = Math.PI / 2;
/** Radians of an arc that one line stands for. */
const ARC_STEP = QUARTER / 6;

const point = new Vec3();

/** A convex polygon in a plane, drawn with its corners rounded: the points at a given distance from it. */
class Section {
  readonly origin = new Vec3();
  readonly across = new Vec3();
  readonly up = new Vec3();
  private radius = 0;
  private angle = 0;
  private readonly start = new Vec3();
  private started = false;

  place(centre: Readonly<Vec3>, axis: Vec3, offset: number, across: Vec3, up: Vec3): this {
    this.origin.copy(centre).addScaled(axis, offset);
    this.across.copy(across);
    this.up.copy(up);
    return this;
  }

  rectangle(pen: Pen, x: number, y: number, radius: number): void {
    this.begin(radius, 0);
    for (let i = 0; i < 4; i++) this.corner(pen, i % 3 ? -x : x, i < 2 ? y : -y, (i + 1) * QUARTER);
    pen.lineTo(this.start);
  }

  /** The top and the bottom of a rectangle. */
  rails(pen: Pen, x: number, y: number): void {
    for (let side = -1; side <= 1; side += 2) {
      point.copy(this.origin).addScaled(this.up, side * y);
      pen.moveTo(point.addScaled(this.across, x)).lineTo(point.addScaled(this.across, -2 * x));
    }
  }

  /** With its tip up. */
  triangle(pen: Pen, x: number, y: number, radius: number): void {
    const slant = Math.atan2(x, 2 * y);
    this.begin(radius, slant);
    this.corner(pen, 0, y, 2 * QUARTER - slant);
    this.corner(pen, -x, -y, 3 * QUARTER);
    this.corner(pen, x, -y, 4 * QUARTER + slant);
    pen.lineTo(this.start);
  }

  private begin(radius: number, angle: number): void {
    this.radius = radius;
    this.angle = angle;
    this.started = false;
  }

  /** Goes round a corner until the outward normal has turned to `end`. */
  private corner(pen: Pen, x: number, y: number, end: number): void {
    const { radius, angle } = this;
    const steps = radius > 0 ? Math.ceil((end - angle) / ARC_STEP - 1e-9) : 0;
    for (let i = 0; i <= steps; i++) {
      const normal = angle + ((end - angle) * i) / (steps || 1);
      point.copy(this.origin).addScaled(this.across, x + radius * Math.cos(normal));
      point.addScaled(this.up, y + radius * Math.sin(normal));
      if (this.started) pen.lineTo(point);
      else pen.moveTo(this.start.copy(point));
      this.started = true;
    }
    this.angle = end;
  }
}

const section = new Section();

/** Draws a volume's primitives, and faintly the soft edge that lies `blendDistance` outside them. */
export function drawVolume(
  pen: Pen,
  shapes: readonly Shape[],
  color: Readonly<Color>,
  blendDistance: number,
): void {
  for (let i = 0; i < shapes.length; i++) outline(pen.use(color), shapes[i], 0);
  drawSoftEdge(pen, shapes, color, blendDistance);
}

export function drawSoftEdge(
  pen: Pen,
  shapes: readonly Shape[],
  color: Readonly<Color>,
  blendDistance: number,
): void {
  for (let i = 0; blendDistance > 0 && i < shapes.length; i++)
    outline(pen.use(color, FAINT), shapes[i], blendDistance);
}

/** Draws the surface that lies `margin` metres outside a primitive. */
function outline(pen: Pen, shape: Shape, margin: number): void {
  const { kind, centre, axisX, axisY, axisZ } = shape;
  const { x, y, z } = shape.halfExtents;
  if (kind === 'box') {
    for (let side = -1; side <= 1; side += 2) {
      section.place(centre, axisX, side * x, axisY, axisZ).rectangle(pen, y, z, margin);
      // With no margin, four lines join those two faces.
      section.place(centre, axisY, side * y, axisX, axisZ);
      if (margin === 0) {
        section.rails(pen, x, z);
        continue;
      }
      section.rectangle(pen, x, z, margin);
      section.place(centre, axisZ, side * z, axisX, axisY).rectangle(pen, x, y, margin);
    }
    return;
  }

  // A sphere or a capsule is a line with a margin of its own.
  const capped = kind === 'sphere' || kind === 'capsule';
  const half = capped ? Math.max(0, y - x) : y;
  for (let i = 0; i < 2; i++) {
    section.place(centre, axisY, 0, i === 0 ? axisX : axisZ, axisY);
    if (kind === 'cone') section.triangle(pen, x, y, margin);
    else section.rectangle(pen, capped ? 0 : x, half, capped ? x + margin : margin);
  }
  section.place(centre, axisY, -half, axisX, axisZ).rectangle(pen, 0, 0, x + margin);
  if (kind !== 'cone' && half > 0)
    section.place(centre, axisY, half, axisX, axisZ).rectangle(pen, 0, 0, x + margin);
}

/** Three rings round a point. */
export function outlineSphere(pen: Pen, centre: Readonly<Vec3>, radius: number): void {
  section.place(centre, Vec3.UP, 0, Vec3.RIGHT, Vec3.BACK).rectangle(pen, 0, 0, radius);
  section.place(centre, Vec3.UP, 0, Vec3.RIGHT, Vec3.UP).rectangle(pen, 0, 0, radius);
  section.place(centre, Vec3.UP, 0, Vec3.BACK, Vec3.UP).rectangle(pen, 0, 0, radius);
}
