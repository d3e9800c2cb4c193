import { Color, Quat, Vec3 } from 'playcanvas';
import {
  copyProjection,
  FAINT,
  Projection,
  type Backdrop,
  type Drawing,
  type Placed,
} from '../core/drawing.ts';
import { arrow, curve, frustum, middleOf, ring } from '../core/figures.ts';
import type { Pen } from '../core/pen.ts';
import { Path } from '../math/path.ts';
import { ReferenceFrame } from '../math/reference-frame.ts';
import { isFiniteVector } from '../math/vector.ts';
import { drawDialogue } from './dialogue/drawing.ts';
import { Waypoints } from './entity/waypoints.ts';
import type { ShakeSettings } from './shake/attributes.ts';
import type { ShotSettings } from './shots/attributes.ts';
import type { HintSettings } from './volumes/hint.ts';
import { TunnelPath } from './volumes/tunnel-path.ts';
import type { TunnelSettings } from './volumes/tunnel.ts';
import type { ZoneSettings } from './volumes/zone.ts';

/** Metres. */
const ARROW = 3;
const FRUSTUM = 3;
const MARK = 0.4;
const SPOKES = 12;

const level = new ReferenceFrame();
const middle = new Vec3();
const point = new Vec3();
const way = new Vec3();
const eye = new Vec3();
const rotation = new Quat();
const shotLens = new Projection();

/** The camera stays between the two rings, for a subject in their middle. */
export const zoomZoneDrawing: Drawing<ZoneSettings> = {
  color: new Color(0.35, 1, 0.45),
  draw(pen, entity, { minDistance, maxDistance }, { volume }) {
    middleOf(volume, entity, middle);
    ring(pen, middle, minDistance);
    ring(pen, middle, maxDistance);
    pen.use(this.color, FAINT);
    for (let i = 0; i < SPOKES; i++) {
      level.direction((360 * i) / SPOKES, 0, way);
      pen.moveTo(point.copy(middle).addScaled(way, minDistance));
      pen.lineTo(point.copy(middle).addScaled(way, maxDistance));
    }
  },
};

export const boundsDrawing: Drawing<unknown> = { color: new Color(0.75, 1, 0.2) };

export const shakeDrawing: Drawing<ShakeSettings> = {
  color: new Color(1, 0.3, 0.3),
  volumeOf: ({ trigger }) => trigger,
  draw(pen, entity, { innerRadius, outerRadius }) {
    if (outerRadius === 0) return;
    ring(pen, entity.getPosition(), innerRadius);
    ring(pen.use(this.color, FAINT), entity.getPosition(), outerRadius);
  },
};

export const twistZoneDrawing: Drawing<unknown> = {
  color: new Color(0.7, 0.5, 1),
  draw(pen, entity, _, { volume }) {
    arrow(pen, middleOf(volume, entity, middle), entity.getRotation().transformVector(Vec3.UP, way), ARROW);
  },
};

export const hintDrawing: Drawing<HintSettings> = {
  color: new Color(1, 0.85, 0.2),
  draw(pen, entity, { aim, focus, overridePitch, pitch }) {
    const position = entity.getPosition();
    if (aim === 'direction') {
      level.direction(level.headingOf(entity.getRotation()), overridePitch ? pitch : 0, way);
      arrow(pen, position, way, ARROW);
    }
    if (aim !== 'focus' || !focus || !isFiniteVector(focus.getPosition())) return;
    const range = way.sub2(focus.getPosition(), position).length();
    if (range > 0) arrow(pen, position, way.normalize(), Math.min(ARROW, range));
    markFocus(pen, focus.getPosition(), way);
    pen.use(this.color, FAINT).moveTo(position).lineTo(focus.getPosition());
  },
};

const tunnelPathOf = pathCache(() => new TunnelPath().curve);
export const tunnelDrawing: Drawing<TunnelSettings> = {
  color: new Color(1, 0.5, 0.15),
  draw(pen, entity, { waypoints, oneWay }) {
    const path = tunnelPathOf(entity, waypoints);
    if (path.length > 0) return drawWay(pen, path, waypoints, oneWay);
    entity.getRotation().transformVector(Vec3.FORWARD, way);
    arrow(pen, entity.getPosition(), way, ARROW);
    if (!oneWay) arrow(pen, entity.getPosition(), way.mulScalar(-1), ARROW);
  },
};

const railOf = pathCache(() => new Path());
export const shotDrawing: Drawing<ShotSettings> = {
  color: new Color(1, 0.35, 0.85),
  volumeOf: ({ trigger }) => trigger,
  draw(pen, entity, settings, backdrop) {
    const { waypoints, trigger, lookAt, group, fov, speaker } = settings;
    if (speaker) return drawDialogue(pen, this.color, speaker, settings, backdrop);
    const rail = railOf(entity, waypoints);
    if (rail.length > 0) drawWay(pen, rail, waypoints, settings.rail.drive === 'time');
    placeShot(entity, settings, backdrop, rail);
    copyProjection(backdrop.lens, shotLens).fov = fov || backdrop.lens.fov;
    frustum(pen, eye, rotation, shotLens, FRUSTUM);
    if (lookAt) markFocus(pen, lookAt.getPosition(), way.sub2(lookAt.getPosition(), eye).normalize());
    pen.use(this.color, FAINT);
    if (trigger) pen.moveTo(eye).lineTo(middleOf(backdrop.volume, trigger, middle));
    if (lookAt) pen.moveTo(eye).lineTo(lookAt.getPosition());
    for (let i = 0; i < group.length; i++) pen.moveTo(eye).lineTo(group[i].getPosition());
  },
};

/** Leaves in `eye` and `rotation` how a shot starts, for a subject in the middle of its trigger. */
function placeShot(entity: Placed, settings: ShotSettings, { volume }: Backdrop, rail: Path): void {
  const { lookAt, lookOffset, watchSubject, trigger, group, framing } = settings;
  eye.copy(rail.length > 0 ? rail.pointAt(0, point) : entity.getPosition());
  rotation.copy(entity.getRotation());
  if (group.length > 0 && framing.fit === 'move' && rail.length === 0) return;
  let watched = group.length;
  way.set(0, 0, 0);
  for (let i = 0; i < group.length; i++) way.add(group[i].getPosition());
  if (lookAt && ++watched) way.add(lookAt.getPosition());
  if (watchSubject && trigger && ++watched) way.add(middleOf(volume, trigger, middle));
  if (watched > 0) way.divScalar(watched).add(lookOffset).sub(eye);
  else if (rail.length > 0 && settings.rail.faceForward) rail.pointAt(1, way).sub(eye);
  if (way.lengthSq() > 0) level.orientation(level.yawOf(way), level.pitchOf(way), rotation);
}

/** A reticle that faces along `sight`. */
function markFocus(pen: Pen, focus: Readonly<Vec3>, sight: Readonly<Vec3>): void {
  pen.cross(focus, MARK);
  level.direction(level.yawOf(sight) + 90, 0, point);
  ring(pen, focus, MARK * 0.7, point, middle.cross(sight, point));
}

function drawWay(pen: Pen, path: Path, waypoints: readonly Placed[], oneWay: boolean): void {
  curve(pen, path, oneWay);
  for (let i = 0; i < waypoints.length; i++) pen.cross(waypoints[i].getPosition(), MARK / 2);
}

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
