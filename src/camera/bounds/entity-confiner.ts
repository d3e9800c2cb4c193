import { Vec3 } from 'playcanvas';
import { Gap } from '../../collision/geometry/gap.ts';
import { perApp } from '../../core/per-app.ts';
import { ramp, smoothstep } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import { boomOf } from '../avoidance/framing.ts';
import { Behaviour } from '../behaviour.ts';
import { Projection } from '../flat/entity-projection.ts';
import { Turn } from '../follow/turn.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { Pivot } from '../target/pivot.ts';
import { Wishes } from '../wishes.ts';
import { confinePoint, Footprint } from './confine.ts';
import { Rooms, type Bounds, type Room } from './rooms.ts';
import { Watching } from './watching.ts';

/** Metres inside the shape at which the eye stops, which leaves room for a shake. */
const INSET = 0.1;
/** An eye that is held back nearer than this to the target rises over it. */
const PERSONAL_SPACE = 3;
/** Metres over the target's feet below which it is not pushed, and the tries that it gets to rise. */
const LOWEST = 1.5;
const LIFTS = 4;
/** Between these sines of the pitch, an orthographic view goes from showing an upright plane to showing the ground. */
const UPRIGHT = 0.26;
const OVERHEAD = 0.45;
/** Metres from the pivot to just over the target's head. */
const OVER_PIVOT = 0.8;
/** A wall that is less than this many metres outside bounds does their work, and the seconds that they take to give way. */
const WALL_REACH = 0.3;
const WALL_LAG = 0.15;
/** Degrees a second of turning that the stick's meaning does not follow. */
const IMPOSED_TURN = 5;

const gap = new Gap();
const wanted = new Vec3();
const eye = new Vec3();
const place = new Vec3();
const back = new Vec3();

export const boundsOf = perApp((): Bounds[] => []);

/** Keeps the eye, or the edges of an orthographic view, inside the bounds round the target. Walls still come after. */
export class Confiner extends Behaviour {
  override readonly name = 'bounds';
  private readonly projection = this.use(Projection);
  private readonly pivot = this.use(Pivot);
  private readonly turn = this.use(Turn);
  private readonly all = boundsOf(this.rig.host.app);
  private readonly rooms = new Rooms();
  private readonly footprint = new Footprint();
  private readonly watching = new Watching(this.rig.state, this.use(Motion));
  private readonly shares = new Wishes();
  /** How far an orthographic view is moved in its own plane. */
  private readonly slide = new Vec3();
  private bent = false;

  override shift(by: Readonly<Vec3>): void {
    for (const { shape, distance } of this.rooms.list) if (distance === Infinity) shape.centre.add(by);
  }

  override lean(state: CameraState): void {
    const { rooms, pivot, watching } = this;
    const { orbit, pose, target, causes } = state;
    const { flatness } = this.projection;
    rooms.find(this.all, pivot.chest);
    this.slide.set(0, 0, 0);
    if (rooms.list.length === 0) return;
    target.frame.orientationOf(orbit, pose.rotation).transformVector(boomOf(state, wanted), wanted);
    wanted.add(pivot.position);
    if (flatness > 0) this.measureFootprint(state);
    this.confine(state);
    const moved = eye.distance(wanted);
    this.bent = moved > 1e-9 || Math.abs(watching.yaw.value) > 1e-6;
    if (this.bent) watching.bend(state, eye, pivot.position, smoothstep(ramp(moved, 0, 0.5)));
    this.turn.imposed ||= Math.abs(watching.yaw.velocity) > IMPOSED_TURN;
    if (!causes) return;
    causes.effect('eye moved', moved + this.slide.length());
    this.shares.clear();
    for (const { share, bounds } of rooms.list) this.shares.add(0, share.value, 0, bounds.volume.entity);
    if (moved + this.slide.length() > 0.01) causes.weigh(this.shares);
  }

  /** The boom cannot put the target at the very edge of the screen, and the crane knows nothing of bounds. */
  override avoid({ pose, surroundings, lens, causes }: CameraState): void {
    const { list } = this.rooms;
    const { flatness } = this.projection;
    eye.add2(pose.position, this.slide);
    for (let i = 0; i < list.length && flatness < 1; i++) {
      confinePoint(place.copy(pose.position), list[i].shape, INSET / 2, 0).sub(pose.position);
      eye.addScaled(place, ramp(list[i].share.value, 0.9, 1) ** 2 * (1 - flatness));
    }
    causes?.effect('eye moved', 0);
    if (eye.equals(pose.position)) return;
    surroundings.advance(pose.position, eye, lens.eyeRadius, surroundings.all, eye);
    if (flatness > 0 || !surroundings.sweep(this.pivot.chest, eye, 0, surroundings.walls))
      pose.position.copy(eye);
  }

  override restore(state: CameraState): void {
    if (this.bent) this.watching.restore(state);
    this.bent = false;
  }

  /** Leaves the perspective eye in `eye`, and sets the slide and the size of an orthographic view. */
  private confine(state: CameraState): void {
    const { rooms, projection, footprint } = this;
    const { list } = rooms;
    const { flatness } = projection;
    for (let i = 0; i < list.length; i++) {
      const room = list[i];
      const { shape, settings } = room;
      room.fit = flatness > 0 && settings.zoomToFit ? footprint.fitIn(shape) : 1;
      if (flatness > 0) footprint.confine(room, room.slide).mulScalar(flatness);
      else room.slide.set(0, 0, 0);
      if (flatness < 1) this.holdEye(state, room);
      room.move.sub2(place, wanted).mulScalar(1 - flatness);
      this.yieldToWall(state, room);
    }
    rooms.weigh(state);
    eye.copy(wanted);
    for (let i = 0; i < list.length; i++) {
      const { share, move, slide, fit } = list[i];
      eye.addScaled(move, share.value);
      this.slide.addScaled(slide, share.value);
      projection.shrink += share.value * (fit - 1) * flatness;
    }
  }

  /** Bounds often lie along a room's walls, which the boom and the crane deal with better. */
  private yieldToWall(state: CameraState, { move, shape, walled }: Room): void {
    const { surroundings } = state;
    const hit = move.equals(Vec3.ZERO)
      ? null
      : surroundings.sweep(this.pivot.position, wanted, 0, surroundings.walls);
    if (hit) shape.measure(hit.point, gap);
    move.mulScalar(1 - state.approach(walled, hit && gap.distance < WALL_REACH ? 1 : 0, WALL_LAG));
  }

  /** Leaves in `place` where a room has the eye. */
  private holdEye(state: CameraState, { shape, settings }: Room): void {
    const { position, frame } = state.target;
    const { up } = frame;
    // A side that leans would slide it down into the floor.
    const lowest = Math.min(wanted.dot(up), position.dot(up) + LOWEST);
    confinePoint(place.copy(wanted), shape, INSET, settings.softness);
    for (let i = 0, rise = this.riseAt(state, place); i < LIFTS; i++) {
      const sunk = Math.max(0, lowest - place.dot(up));
      if ((rise += sunk) === 0) return;
      confinePoint(place.copy(wanted).addScaled(up, rise), shape, INSET, settings.softness);
    }
  }

  /** Metres by which an eye that is held back at a place rises, so as to pass over the target and not through it. */
  private riseAt({ target }: CameraState, held: Readonly<Vec3>): number {
    const { up } = target.frame;
    const space = Math.min(PERSONAL_SPACE, wanted.distance(this.pivot.position));
    const height = back.sub2(held, this.pivot.position).dot(up);
    const near = smoothstep(ramp(flatten(back, up).length(), space, 0));
    return Math.max(0, space * 0.8 - height) * near * smoothstep(ramp(held.distance(wanted), 0, 1));
  }

  private measureFootprint({ pose, lens, target }: CameraState): void {
    const { centre, normal, across, along } = this.footprint;
    const { up } = target.frame;
    const { size } = this.projection;
    const { rotation } = pose;
    const overhead = smoothstep(ramp(rotation.transformVector(Vec3.BACK, back).dot(up), UPRIGHT, OVERHEAD));
    normal.cross(rotation.transformVector(Vec3.RIGHT, across), up);
    normal.lerp(normal, up, overhead).normalize();
    // Each is carried along the line of sight into the plane.
    back.divScalar(Math.max(0.1, back.dot(normal)));
    centre.copy(wanted).addScaled(back, -place.sub2(wanted, target.position).dot(normal));
    rotation.transformVector(Vec3.UP, along).addScaled(back, -along.dot(normal)).mulScalar(size);
    across.mulScalar(size * lens.aspect);
    this.footprint.target.copy(target.position);
    this.footprint.head.copy(this.pivot.position).addScaled(up, OVER_PIVOT);
    this.footprint.sight.copy(back);
  }
}
