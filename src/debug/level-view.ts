import { Color, Vec3, type AppBase, type Entity, type Script } from 'playcanvas';
import { Path } from '../math/path.ts';
import { angleBetween } from '../math/scalar.ts';
import type { Target } from '../core/records/target.ts';
import type { HintRuntime } from '../camera/volumes/hint-runtime.ts';
import type { TunnelRuntime } from '../camera/volumes/tunnel-runtime.ts';
import { Waypoints } from '../camera/entity/waypoints.ts';
import { charactersOf } from '../core/records/characters.ts';
import { drawForces } from '../fish/gpu/force-view.ts';
import type { SchoolRuntime } from '../fish/school-runtime.ts';
import type { ShotRuntime } from '../camera/shots/shot-runtime.ts';
import { censusOf, type EntityRegion } from '../collision/entity-region.ts';
import { outline } from './outline.ts';
import { Pen } from './pen.ts';
import type { Listed } from './roster.ts';
import type { DrawSettings } from './attributes.ts';

const HINT = new Color(1, 0.85, 0.2);
const TUNNEL = new Color(1, 0.5, 0.15);
const SHOT = new Color(1, 0.35, 0.85);
/** By the script that uses the volume. Any other's is white. */
const COLORS: Readonly<Record<string, Color>> = {
  fathomCameraHint: HINT,
  fathomCameraTunnel: TUNNEL,
  fathomCameraShot: SHOT,
  fathomZoomZone: new Color(0.35, 1, 0.45),
  fathomCameraShake: new Color(1, 0.3, 0.3),
  fathomTwistZone: new Color(0.7, 0.5, 1),
  fathomWaterVolume: new Color(0.3, 0.55, 1),
  fathomFishSchool: new Color(0.3, 1, 1),
  fathomAmbienceZone: new Color(1, 0.75, 0.7),
};
const SOFT_EDGE_OPACITY = 0.35;
/** Metres: of one line of a path, between its arrowheads, and of a heading's arrow. */
const PATH_STEP = 0.25;
const ARROW_GAP = 2;
const HEADING_LENGTH = 1.5;
/** A path of kilometres is drawn more coarsely. */
const MOST_PIECES = 400;
const ARC_PIECES = 12;

const point = new Vec3();
const way = new Vec3();

/** Draws what the designer placed, and where the characters are heading. */
export class LevelView {
  /** Volumes far from here are left out. Null draws them all. */
  eye: Readonly<Vec3> | null = null;
  private readonly pen = new Pen();
  /** A shot builds its own rail only while it plays. */
  private readonly rails = new WeakMap<ShotRuntime, { path: Path; waypoints: Waypoints }>();
  private range = 0;

  constructor(private readonly app: AppBase) {}

  draw(settings: DrawSettings, scripts: readonly Listed[]): void {
    const { app, pen } = this;
    this.range = this.eye ? settings.range : Infinity;
    pen.begin();
    if (settings.volumes) censusOf(app).living.forEach(this.addVolume);
    if (settings.heading) charactersOf(app).forEach(this.addHeading);
    for (let i = 0; i < scripts.length; i++) {
      if (settings.paths) this.addPaths(scripts[i]);
      const school = settings.fishForces ? scripts[i].runtimeOf<SchoolRuntime>('FishSchool') : null;
      if (school?.['shoal'] && !school['host'].attributes.settings.showForces)
        drawForces(app, school['shoal']);
    }
    pen.finish();
    pen.draw(app);
  }

  private readonly addVolume = (region: EntityRegion): void => {
    if (!region.entity.enabled || !region.mayReach(this.eye ?? Vec3.ZERO, this.range)) return;
    const { script, attributes } = region.host;
    const color = COLORS[(script.constructor as typeof Script).scriptName ?? ''] ?? Color.WHITE;
    const { blendDistance = 0 } = attributes.settings as { blendDistance?: number };
    for (let i = 0; i < region.shapes.length; i++) {
      outline(this.pen.use(color), region.shapes[i], 0);
      if (blendDistance > 0) outline(this.pen.use(color, SOFT_EDGE_OPACITY), region.shapes[i], blendDistance);
    }
  };

  private readonly addHeading = ({ frame, position, yaw, pitch, predictedYaw }: Target): void => {
    const { pen } = this;
    const turn = angleBetween(yaw, predictedYaw);
    pen.use(Color.WHITE).moveTo(position);
    for (let i = 0; i <= ARC_PIECES; i++) {
      frame.direction(yaw + (turn * i) / ARC_PIECES, pitch, way);
      pen.lineTo(point.copy(position).addScaled(way, HEADING_LENGTH)).use(Color.YELLOW);
    }
    pen.moveTo(position).lineTo(point.copy(position).addScaled(way, HEADING_LENGTH * 1.5));
    pen.arrowhead(point, way, frame.up, 0.3);
  };

  private addPaths(listed: Listed): void {
    const { entity } = listed.script;
    const hint = listed.runtimeOf<HintRuntime>('CameraHint')?.volume;
    const tunnel = listed.runtimeOf<TunnelRuntime>('CameraTunnel');
    const shot = listed.runtimeOf<ShotRuntime>('CameraShot');
    if (hint?.settings.aim === 'direction') this.addArrow(entity, HINT);
    else if (hint?.settings.aim === 'focus' && hint.hasFocus) {
      this.pen.use(HINT, SOFT_EDGE_OPACITY).moveTo(entity.getPosition()).lineTo(hint.focus);
      this.pen.use(HINT).cross(hint.focus, 0.4);
    }
    if (tunnel) this.addPath(entity, tunnel.volume.path.curve, TUNNEL, tunnel.volume.settings.oneWay);
    if (!shot) return;
    let rail = this.rails.get(shot);
    if (!rail) {
      const path = new Path();
      this.rails.set(shot, (rail = { path, waypoints: new Waypoints(path, () => {}) }));
    }
    rail.waypoints.update(shot['host'].attributes.refresh().waypoints);
    this.addPath(entity, rail.path, SHOT, true);
  }

  /** Without a curve, the entity's own forward is the way. */
  private addPath(entity: Entity, path: Path, color: Color, oneWay: boolean): void {
    if (path.length === 0) return this.addArrow(entity, color);
    const pen = this.pen.use(color).moveTo(path.pointAt(0, point));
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

  private addArrow(entity: Entity, color: Color): void {
    point.copy(entity.getPosition()).addScaled(entity.forward, ARROW_GAP);
    this.pen.use(color).moveTo(entity.getPosition()).lineTo(point);
    this.pen.arrowhead(point, entity.forward, entity.up, 0.35);
  }
}
