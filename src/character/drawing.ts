import { Color, Vec3 } from 'playcanvas';
import { FAINT, type Drawing } from '../core/drawing.ts';
import { arrow, ring } from '../core/figures.ts';
import type { Pen } from '../core/pen.ts';
import type { Target } from '../core/records/target.ts';
import { ReferenceFrame } from '../math/reference-frame.ts';
import { angleBetween } from '../math/scalar.ts';
import type { DiverSettings } from './diver/attributes.ts';
import type { WalkerSettings } from './walker/attributes.ts';

/** Metres. */
const HEADING_LENGTH = 1.5;
const ARC_PIECES = 12;
const JUMP_PIECES = 24;

const level = new ReferenceFrame();
const point = new Vec3();
const way = new Vec3();
const up = new Vec3();
const side = new Vec3();
const centre = new Vec3();
const outward = new Vec3();

export const walkerDrawing: Drawing<WalkerSettings> = {
  color: Color.WHITE,
  volumeOf: () => null,
  draw(pen, entity, settings) {
    const feet = entity.getPosition();
    level.direction(level.headingOf(entity.getRotation()), 0, way);
    side.cross(way, up.copy(Vec3.UP));
    drawCapsule(pen, feet, settings);
    drawJump(pen, feet, settings, settings.runSpeed);
    drawJump(pen.use(this.color, FAINT), feet, settings, settings.sprintSpeed);
  },
};

export const diverDrawing: Drawing<DiverSettings> = {
  color: Color.WHITE,
  volumeOf: ({ playArea }) => playArea,
  draw(pen, entity, { radius }) {
    const position = entity.getPosition();
    entity.getRotation().transformVector(Vec3.FORWARD, way);
    side.cross(way, entity.getRotation().transformVector(Vec3.UP, up));
    ring(pen, position, radius, way, side);
    ring(pen, position, radius, way, up);
    ring(pen, position, radius, side, up);
    arrow(pen, point.copy(position).addScaled(way, radius), way, 2 * radius);
  },
};

function drawCapsule(pen: Pen, feet: Readonly<Vec3>, { height, radius }: WalkerSettings): void {
  for (let end = -1; end <= 1; end += 2) {
    centre.copy(feet).addScaled(up, end < 0 ? radius : height - radius);
    outward.copy(up).mulScalar(end);
    ring(pen, centre, radius, way, side);
    ring(pen, centre, radius, way, outward, 0.5);
    ring(pen, centre, radius, side, outward, 0.5);
  }
  for (let i = 0; i < 4; i++) {
    point.copy(centre).addScaled(i & 1 ? way : side, i & 2 ? radius : -radius);
    pen.moveTo(point).lineTo(point.addScaled(up, 2 * radius - height));
  }
}

/** The path of the feet in a full jump at this speed, and a ring where they land on level ground. */
function drawJump(pen: Pen, feet: Readonly<Vec3>, settings: WalkerSettings, speed: number): void {
  const { jumpHeight, jumping, radius } = settings;
  if (jumpHeight === 0) return;
  const length = 2 * speed * Math.sqrt((2 * jumpHeight) / jumping.gravity);
  pen.moveTo(feet);
  for (let i = 1; i <= JUMP_PIECES; i++) {
    const share = i / JUMP_PIECES;
    point.copy(feet).addScaled(way, length * share);
    pen.lineTo(point.addScaled(up, 4 * jumpHeight * share * (1 - share)));
  }
  ring(pen, point, radius);
}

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
