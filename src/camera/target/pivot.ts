import { Vec3 } from 'playcanvas';
import { Probe, type SolidInfo } from '../../collision/queries.ts';
import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { flatten } from '../../math/vector.ts';
import { Behaviour } from '../behaviour.ts';
import { SMALL_EYE } from '../lens.ts';
import type { CameraState } from '../state.ts';
import { Ceilings } from './ceilings.ts';
import { Ground } from './ground.ts';
import { Motion } from './motion.ts';

/** Metres that the pivot keeps from any wall. */
const RADIUS = 0.2;
/** Under a ceiling the pivot sinks until the eye has this much room above it. */
const HEADROOM = 0.3;
const PERSON_CHEST = 1.4;
const SINK_LAG = 0.12;
const RISE_LAG = 0.2;
/** Seconds of the target's way that are searched for walls and ceilings. */
const LOOK_AHEAD_TIME = 0.55;
/** How far toward the top of the screen `framed` may be while the pivot is sunk for a ceiling elsewhere. */
const SCREEN_SHARE = 0.6;
/** Metres a second by which the eye regains its size after a tight spot. */
const REGROWTH = 0.5;

const probe = new Probe();
const offset = new Vec3();

/** Where the boom starts. It is kept from walls and ceilings, and reached from inside the target, where there must be room. */
export class Pivot extends Behaviour {
  readonly position = new Vec3();
  /** What must stay on screen: the position, less any sinking for a ceiling that is not overhead. */
  readonly framed = new Vec3();
  /** The point of the target that must stay in sight. */
  readonly chest = new Vec3();
  /** The velocity to anticipate with, and for how many seconds it can go on before a wall. */
  readonly velocity = new Vec3();
  freeTime = 0;
  /** Metres along up that it has yet to sink for a ceiling ahead. */
  sinking = 0;
  /** How far above it the eye can go; infinite under the sky. */
  headroom = Infinity;
  /** The solid that the target is inside, if any. */
  buriedIn: SolidInfo | null = null;
  readonly ceilings = new Ceilings();
  /** A clear point low in the target, the largest sphere that fits there, and how high above it a ceiling matters. */
  readonly base = new Vec3();
  radius = 0;
  ceilingRange = 0;

  private readonly ground = this.use(Ground);
  private readonly motion = this.use(Motion);
  /** How far it has sunk. */
  private readonly drop = new Spring();
  /** How much of that is for a ceiling that is not overhead. */
  private unframed = 0;
  /** What is left of a change in its height: a crouch, or a controller with another origin taking over. */
  private readonly seam = new Spring();
  private readonly lastPosition = new Vec3();
  lastTarget: object | null = null;
  /** Metres above the target's position: as asked for, and as eased. */
  private wantedHeight = 0;
  private height = 0;
  /** Metres above the base, before any ceiling: the pivot and the chest. */
  private rise = 0;
  private chestRise = 0;

  override detect(state: CameraState): void {
    const { ceilings } = this;
    this.easeHeight(state);
    this.findBase(state);
    ceilings.findOverhead(state, this);
    this.findChest(state);
    this.findWayAhead(state);
    ceilings.findAround(state, this);
    this.sink(state);
    this.place(state);
    this.sizeEye(state);
    state.causes?.effect('pivot height', -this.drop.value);
    state.causes?.blame(ceilings.solid);
  }

  override shift(by: Readonly<Vec3>): void {
    this.lastPosition.add(by);
  }

  private easeHeight(state: CameraState): void {
    const { target, settings } = state;
    const wanted =
      settings.autoPivotHeight && target.shoulders > 0 ? target.shoulders : settings.pivotOffset.y;
    if (target === this.lastTarget) this.seam.value += this.wantedHeight - wanted;
    else this.seam.reset(this.height - wanted + this.lastPosition.sub(target.position).dot(target.frame.up));
    this.wantedHeight = wanted;
    this.lastTarget = target;
    this.lastPosition.copy(target.position);
    const settled = Math.abs(this.seam.value) < 1e-6;
    this.height = settled ? wanted : wanted + state.approach(this.seam, 0, RISE_LAG);
  }

  /** An origin at the feet is on the floor, or a hair under it. A steered body has its origin in its middle. */
  private findBase({ target, surroundings, settings }: CameraState): void {
    const { base } = this;
    base
      .copy(target.position)
      .addScaled(target.frame.up, target.steered ? 0 : clamp(this.height / 4, 0, RADIUS + 0.05));
    const { enclosing, depth } = surroundings.pushOut(base, RADIUS, surroundings.walls);
    this.buriedIn = enclosing;
    this.radius = Math.max(0.02, RADIUS - depth - 0.002);
    this.rise = this.height - offset.sub2(base, target.position).dot(target.frame.up);
    this.ceilingRange = Math.max(0, this.rise) + Math.max(HEADROOM, settings.pitching.duckDistance);
  }

  /** A pivot is at the shoulders, or overhead when it is very high. */
  private findChest({ target }: CameraState): void {
    const overGround = this.ground.depth + this.height;
    const standing = overGround - clamp(PERSON_CHEST, overGround * 0.65, overGround * 0.9);
    const depth = target.steered
      ? this.height
      : target.swimming || target.flying
        ? this.height / 2
        : standing;
    this.chestRise = Math.max(0, Math.min(this.rise - depth, this.ceilings.overhead - HEADROOM));
    this.chest.copy(this.base).addScaled(target.frame.up, this.chestRise);
  }

  /** The target cannot run on through a wall, so what lies beyond one must not move the camera. */
  private findWayAhead({ target, surroundings }: CameraState): void {
    const { velocity, ground } = this;
    velocity.copy(this.motion.velocity);
    if (ground.airborne && !ground.falling) flatten(velocity, target.frame.up);
    const speed = velocity.length();
    this.freeTime = 0;
    if (speed < 1e-3) return;
    probe.between(this.chest, offset.copy(this.chest).addScaled(velocity, LOOK_AHEAD_TIME)).radius =
      this.radius * 1.4;
    const hit = surroundings.trace(probe, surroundings.walls);
    this.freeTime = hit ? hit.distance / speed : LOOK_AHEAD_TIME;
  }

  private sink(state: CameraState): void {
    const { ceilings, drop, rise, chestRise } = this;
    const goal = Math.max(0, rise - Math.max(chestRise, ceilings.lowest - HEADROOM));
    this.headroom = ceilings.lowest - (rise - goal);
    this.sinking = this.unframed = 0;
    if (goal === 0 && drop.value < 1e-9 && ceilings.overhead >= rise) return;
    state.approach(drop, goal, goal < drop.value ? RISE_LAG : SINK_LAG);
    const needed = Math.max(0, rise - ceilings.overhead);
    const roomy = Math.max(0, rise - Math.max(chestRise, ceilings.overhead - HEADROOM));
    // Beside an edge, only a pivot that it is in the way of stays down.
    const forOverhead =
      needed + (roomy - needed) * (needed > 0 ? ceilings.cover : Math.floor(ceilings.cover));
    const most = state.snapping
      ? goal
      : forOverhead + state.view.boom.z * state.lens.halfHeight * SCREEN_SHARE;
    drop.confine(needed, Math.max(needed, most));
    this.sinking = Math.max(0, goal - drop.value);
    this.unframed = Math.max(0, drop.value - forOverhead);
  }

  private place(state: CameraState): void {
    const { drop, position, base, rise } = this;
    const { target, surroundings } = state;
    position.copy(base).addScaled(target.frame.up, Math.max(0, rise - drop.value));
    offset.copy(state.settings.pivotOffset).y = this.height < 0 ? Math.min(0, rise - drop.value) : 0;
    if (!offset.equals(Vec3.ZERO)) {
      target.frame.toWorld(offset, offset).add(position);
      surroundings.advance(position, offset, this.radius, surroundings.walls, position);
    }
    this.framed.copy(position).addScaled(target.frame.up, this.unframed);
  }

  /** A near plane too big for where the target stands would push the camera off it, so the plane gives way. */
  private sizeEye({ lens, surroundings, snapping, dt }: CameraState): void {
    const small = Math.min(lens.radius, (SMALL_EYE * this.radius) / RADIUS);
    probe.origin.copy(this.position);
    probe.radius = lens.radius + RADIUS - SMALL_EYE;
    const contact = surroundings.touch(probe, surroundings.walls);
    const radius = contact ? Math.max(small, lens.radius + 2.5 * contact.distance) : lens.radius;
    lens.fit = Math.min(radius / lens.radius, snapping ? 1 : lens.fit + (REGROWTH * dt) / lens.radius);
  }
}
