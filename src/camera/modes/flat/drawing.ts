import { Vec3, type Quat } from 'playcanvas';
import type { Placed } from '../../../core/drawing.ts';
import { curve } from '../../../core/figures.ts';
import type { Pen } from '../../../core/pen.ts';
import { ReferenceFrame } from '../../../math/reference-frame.ts';
import { Track, VIEW_SPAN } from './track.ts';

const MARK = 0.2;

const level = new ReferenceFrame();
const corner = new Vec3();
const tracks = new WeakMap<Placed, Track>();

/** Draws a side-on mode's curve. Returns the degrees by which it turns the view of a subject at `place`. */
export function drawTrack(
  pen: Pen,
  entity: Placed,
  waypoints: readonly Placed[],
  place: Readonly<Vec3>,
): number {
  const track = tracks.get(entity) ?? new Track();
  tracks.set(entity, track);
  track.waypoints.update(waypoints);
  if (track.curve.length === 0) return 0;
  curve(pen, track.curve, true);
  for (let i = 0; i < waypoints.length; i++) pen.cross(waypoints[i].getPosition(), MARK);
  track.locate(place, level);
  return track.headingAt(track.along, VIEW_SPAN, level);
}

/** The box that an orthographic view sees, from the eye to `half.z` in front of it. */
export function drawPrism(
  pen: Pen,
  eye: Readonly<Vec3>,
  rotation: Readonly<Quat>,
  half: Readonly<Vec3>,
): void {
  for (let i = 0; i < 4; i++) {
    pen.moveTo(cornerOf(i + 1, 0, eye, rotation, half)).lineTo(cornerOf(i, 0, eye, rotation, half));
    pen.lineTo(cornerOf(i, 1, eye, rotation, half)).lineTo(cornerOf(i + 1, 1, eye, rotation, half));
  }
}

function cornerOf(
  index: number,
  end: number,
  eye: Readonly<Vec3>,
  rotation: Readonly<Quat>,
  half: Readonly<Vec3>,
): Vec3 {
  corner.set((index + 1) & 2 ? -1 : 1, index & 2 ? -1 : 1, -end).mul(half);
  return rotation.transformVector(corner, corner).add(eye);
}
