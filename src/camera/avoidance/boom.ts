import { Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import { Tilt } from '../follow/tilt.ts';
import { PlayerLook } from '../look/player-look.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { Pivot } from '../target/pivot.ts';
import { BoomProbe } from './boom-probe.ts';
import { boomOf } from './framing.ts';
import { Recovery, Room } from './recovery.ts';
import { SideRoom } from './side-room.ts';

/** Metres a second: the fastest that a correction still reads as a move. */
export const TOP_SPEED = 43;
/** The fastest that the boom lets out, and the most metres that it eases in a frame unless it is late. */
const OPENING_SPEED = 20;
const LONGEST_STEP = 0.65;
/** Seconds by which the spring trails on the way in. */
const CLOSING_LAG = 0.08;

/** The spring arm. Walls shorten it: eased in for those about to arrive, at once for the rest, and eased out. */
export class Boom extends Behaviour {
  readonly name = 'boom';
  /** As the orbit asks for it, in the pose's axes, and the share of that which walls leave it. */
  readonly wanted = new Vec3();
  share = 1;
  readonly length = new Spring();
  /** Thin props have occluded the target for too long, and count as walls. */
  propsBlock = false;
  /** How long it may be in the next frame, after the eye had to come in to get round something. */
  longest = Infinity;
  protected readonly after = this.use(SideRoom);
  private readonly pivot = this.use(Pivot);
  private readonly probe = new BoomProbe(this.pivot, this.use(Tilt), this);
  private readonly recovery = new Recovery(this.use(Motion), this.use(PlayerLook));
  private readonly room = new Room();

  override avoid(state: CameraState): void {
    this.extend(state);
    this.probe.survey(state, this.room);
    this.recovery.update(state, this.room);
    this.ease(state);
    this.place(state);
  }

  private extend(state: CameraState): void {
    const { orbit, pose } = state;
    const { room } = this;
    state.target.frame.orientationOf(orbit, pose.rotation);
    pose.fov = orbit.fov;
    const wanted = boomOf(state, this.wanted).length();
    // Zoom goes round the spring, unless a wall is what holds the boom.
    if (this.recovery.allowed >= room.wanted) this.length.shift(wanted - room.wanted);
    room.wanted = wanted;
  }

  private ease(state: CameraState): void {
    const { length, room } = this;
    const { dt } = state;
    const goal = Math.min(this.recovery.allowed, room.wanted);
    const before = length.value;
    state.approach(length, goal, goal < before ? CLOSING_LAG : state.settings.collision.recovery);
    if (!state.snapping) {
      const late = before - room.soonest > 2 * LONGEST_STEP;
      const inward = late ? TOP_SPEED * dt : Math.min(TOP_SPEED * dt, LONGEST_STEP);
      const outward = Math.min(OPENING_SPEED * dt, LONGEST_STEP);
      length.value = clamp(length.value, before - inward, before + outward);
    }
    if (state.browsing) length.reset(goal);
    length.confine(0, room.now);
  }

  private place({ pose, view, causes }: CameraState): void {
    const { length, room } = this;
    this.share = length.value / room.wanted;
    view.boom.copy(this.wanted).mulScalar(this.share);
    pose.rotation.transformVector(view.boom, pose.position).add(this.pivot.position);
    causes?.effect('distance', length.value - room.wanted);
  }
}
