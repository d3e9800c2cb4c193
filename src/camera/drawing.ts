import { Color, Vec3 } from 'playcanvas';
import { FAINT, type Drawing, type Placed } from '../core/drawing.ts';
import type { Pen } from '../core/pen.ts';
import { Path } from '../math/path.ts';
import { isFiniteVector } from '../math/vector.ts';
import { Waypoints } from './entity/waypoints.ts';
import type { ShotSettings } from './shots/attributes.ts';
import type { HintSettings } from './volumes/hint.ts';
import { TunnelPath } from './volumes/tunnel-path.ts';
import type { TunnelSettings } from './volumes/tunnel.ts';

/** Metres: of one line of a path, and between its arrowheads. */
const PATH_STEP = 0.25;
const ARROW_GAP = 2;
/** A path of kilometres is drawn more coarsely. */
const MOST_PIECES = 400;

const point = new Vec3();
const way = new Vec3();
const up = new Vec3();

export const zoomZoneDrawing: Drawing = { color: new Color(0.35, 1, 0.45) };
export const shakeDrawing: Drawing = { color: new Color(1, 0.3, 0.3) };
export const twistZoneDrawing: Drawing = { color: new Color(0.7, 0.5, 1) };

export const hintDrawing: Drawing<HintSettings> = {
  color: new Color(1, 0.85, 0.2),
  draw(pen, entity, { aim, focus }) {
    if (aim === 'direction') drawForward(pen, entity);
    if (aim !== 'focus' || !focus || !isFiniteVector(focus.getPosition())) return;
    pen.cross(focus.getPosition(), 0.4);
    pen.use(this.color, FAINT).moveTo(entity.getPosition()).lineTo(focus.getPosition());
  },
};

const tunnelPathOf = pathCache(() => new TunnelPath().curve);
export const tunnelDrawing: Drawing<TunnelSettings> = {
  color: new Color(1, 0.5, 0.15),
  draw: (pen, entity, { waypoints, oneWay }) =>
    drawPath(pen, entity, tunnelPathOf(entity, waypoints), oneWay),
};

const railOf = pathCache(() => new Path());
export const shotDrawing: Drawing<ShotSettings> = {
  color: new Color(1, 0.35, 0.85),
  draw: (pen, entity, { waypoints }) => drawPath(pen, entity, railOf(entity, waypoints), true),
};

/** Keeps a path for each entity, and builds it again only when a waypoint moves. */
function pathCache(create: () => Path): (entity: Placed, points: readonly Placed[]) => Path {
  const cache = new WeakMap<Placed, { path: Path; waypoints: Waypoints }>();
  return (entity, points) => {
    let entry = cache.get(entity);
    if (!entry) {
      const path = create();
      cache.set(entity, (entry = { path, waypoints: new Waypoints(path, () => {}) }));
    }
    entry.waypoints.update(points);
    return entry.path;
  };
}

/** Without a curve, the entity's own forward is the way. */
function drawPath(pen: Pen, entity: Placed, path: Path, oneWay: boolean): void {
  if (path.length === 0) return drawForward(pen, entity);
  pen.moveTo(path.pointAt(0, point));
  const pieces = Math.min(Math.ceil(path.length / PATH_STEP), MOST_PIECES);
  for (let i = 1; i <= pieces; i++) pen.lineTo(path.pointAt((path.length * i) / pieces, point));
  const marks = Math.ceil((pieces * PATH_STEP) / ARROW_GAP);
  for (let i = 1; i <= marks; i++) {
    const along = (path.length * i) / marks;
    path.pointAt(along, point);
    way.sub2(point, path.pointAt(along - PATH_STEP, way)).normalize();
    if (oneWay) pen.arrowhead(point, way, Vec3.UP, 0.35);
    else pen.cross(point, 0.1);
  }
}

function drawForward(pen: Pen, entity: Placed): void {
  entity.getRotation().transformVector(Vec3.FORWARD, way);
  entity.getRotation().transformVector(Vec3.UP, up);
  pen.moveTo(entity.getPosition()).lineTo(point.copy(entity.getPosition()).addScaled(way, ARROW_GAP));
  pen.arrowhead(point, way, up, 0.35);
}
