import { group, number } from '../../core/attributes/declare.ts';
import { LimitedSpring } from '../../math/limited-spring.ts';
import { clamp, ramp, smoothstep } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import { Tilt } from '../follow/tilt.ts';
import { REDUCED_FOV, REDUCED_TURNING } from '../reduced-motion.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { Pivot } from '../target/pivot.ts';
import { Boom } from './boom.ts';
import { RoomFinder } from './room-finder.ts';
import { StanceHolder } from './stance-holder.ts';
import { Swing } from './swing.ts';

/** Between these pitches the player is looking up on purpose, and the crane gives way. */
const LOOKING_UP_FROM = 2;
const LOOKING_UP_BY = 16;
/** The view is never steeper than this pitch, at which its boom is about upright. */
const STEEPEST = -76;
/** Under a roof, the boom of a target that swims or flies may sink until the view has this pitch; further if it may not rise. */
const FROM_BELOW = 40;
const FROM_UNDER = 62;
/** Metres of travel over which the crane forgets that the player pitched the view from it. */
const NUDGE_LENGTH = 1;
/** Degrees of that which it leaves, since more would take all the room away. */
const MOST_NUDGE = 12;
/** How far toward the side of the screen a slide may take the target. */
const SLIDE_SHARE = 0.62;
/** Degrees a second, with whatever else pitches the view, and the seconds in which it gets up to that. */
const SPEED = 155;
const SPIN_UP = 0.29;
/** Degrees a second of the player's own turning that double those limits. */
const BRISK_LOOKING = 100;
const FASTEST_LOOKING = 300;
/** Seconds for which that turning is remembered, so that the crane can brake as hard as it set off. */
const LOOK_MEMORY = 0.3;
/** Degrees short of its goal from which a swing counts as there. */
const SWING_LEFT = 25;
const RISE_LAG = 0.06;
const SLIDE_LAG = 0.12;
const RETURN_LAG = 0.3;
/** From these degrees of lift on, the boom is at most this many times the distance that room is found for. */
const OVERHEAD = 70;
const OVERHEAD_LENGTH = 2.7;
/** Degrees by which the lens widens on a boom with no room. */
const WIDENING = 16;
const WIDENING_LAG = 0.2;
const UNLIMITED = 180;

type State = CameraState<typeof Crane.attributes>;

/**
 * Finds room for a boom that has too little: it cranes up over the target, or slides along the wall. A slide
 * leaves the view's heading alone for as long as that will do, since turning fills the screen with the wall.
 */
export class Crane extends Behaviour {
  static readonly attributes = {
    collision: group({
      /**
       * With less than this many metres behind the target, the camera cranes up or slides along the wall. Higher
       * does so sooner; 0 is off, as is switching autoFollow off.
       */
      craneDistance: number(1.5, { min: 0, slider: [0, 4] }).visibleIf('enabled'),
    }),
  };

  /** The most degrees that it may lift in this frame. */
  limit = UNLIMITED;
  /** The pitches that it may not take the boom beyond. */
  lowest = -90;
  highest = 90;
  private readonly tilt = this.use(Tilt);
  private readonly motion = this.use(Motion);
  private readonly boom = this.use(Boom);
  private readonly pivot = this.use(Pivot);
  private readonly swing = this.use(Swing);
  private readonly finder = new RoomFinder(this.pivot, this.boom, this.swing);
  private readonly holder = new StanceHolder(this.finder, this.boom, this.pivot);
  private readonly held = this.boom.planned;
  /** Degrees that it adds to the pitch, which is the opposite of its lift. */
  private readonly dip = new LimitedSpring(this.rig.state.orbit.pitching);
  private readonly slant = new Spring();
  private readonly widening = new Spring();
  /** The distance that it last found room for, which outlasts being switched off. */
  private comfort = 0;
  /** The player is mostly pitching in this frame, and not merely wavering in a turn. */
  private pitching = false;
  /** Degrees by which the player has pitched the craned view, which the crane does not take back. */
  private nudged = 0;
  private looking = 0;

  override begin(): void {
    this.limit = UNLIMITED;
  }

  override makeRoom(state: State): void {
    const { orbit, settings, look } = state;
    this.boom.comfort = settings.autoFollow ? Math.min(settings.collision.craneDistance, orbit.distance) : 0;
    if (this.boom.comfort > 0) this.comfort = this.boom.comfort;
    this.pitching = Math.abs(look.pitch) > Math.abs(look.yaw);
    this.noteNudge(state);
    this.setLimits(state);
    this.finder.search(state);
    // A player who looks round in a pause needs room too.
    const clock = state.browsing ? state.real : state;
    this.holder.update(state, clock);
    this.noteLooking(state);
    if (this.isIdle()) return;
    this.swing.move(state, this.held);
    this.move(state, clock);
    this.shorten(state);
    this.widen(state);
  }

  private noteNudge({ settings, look, view, snapping, aimed, dt }: State): void {
    const least = Math.min(0, settings.limits.minPitch - STEEPEST);
    const nudged = clamp(this.nudged + (this.pitching ? look.pitch : 0), least, MOST_NUDGE);
    this.nudged = nudged * Math.exp((-this.motion.speed * dt) / NUDGE_LENGTH);
    if (this.dip.value > -1 || snapping || aimed || view.away) this.nudged = 0;
  }

  private setLimits(state: State): void {
    const { orbit, settings, lens, target } = state;
    const { finder } = this;
    const { minPitch, maxPitch } = settings.limits;
    const pitch = (finder.pitch = orbit.pitch - this.nudged);
    const lookingUp = ramp(Math.min(orbit.pitch, this.tilt.elevation), LOOKING_UP_FROM, LOOKING_UP_BY);
    const fromBelow = this.lowest > STEEPEST ? FROM_UNDER : FROM_BELOW;
    const highest = target.swimming || target.flying ? Math.min(fromBelow, maxPitch, this.highest) : pitch;
    const lowest = Math.max(minPitch, STEEPEST, this.lowest);
    finder.leastLift = clamp(pitch - highest, -this.limit, 0);
    finder.mostLift = clamp(pitch - lowest, 0, this.limit) * (1 - lookingUp);
    finder.mostSlant = lens.halfWidth * SLIDE_SHARE;
    this.swing.setLimits(state, this.held, this.limit === UNLIMITED && this.boom.comfort > 0, lookingUp > 0);
  }

  private noteLooking({ look, dt }: State): void {
    if (dt > 0) this.looking = Math.max(Math.abs(look.yaw) / dt, this.looking * Math.exp(-dt / LOOK_MEMORY));
  }

  private isIdle(): boolean {
    const { held, dip, slant, swing, widening } = this;
    const bent = Math.abs(dip.value) + Math.abs(slant.value) + Math.abs(swing.angle.value);
    return held.effort + held.crush + bent + widening.value < 1e-7;
  }

  private move(state: State, clock: { readonly dt: number }): void {
    const { orbit, look, settings } = state;
    const { dip, held } = this;
    const { holding } = this.holder;
    const pace = state.reducedMotion ? REDUCED_TURNING : 1;
    const speed = SPEED * pace * (1 + Math.min(this.looking, FASTEST_LOOKING) / BRISK_LOOKING);
    // Until a swing has nearly arrived, the way down leads through the target.
    const waiting = Math.abs(held.swing) - Math.abs(this.swing.angle.value) > SWING_LEFT;
    if (state.snapping) dip.reset(-held.lift);
    else if (this.pitching && look.pitch * (held.lift + dip.value) > 0) dip.reset(dip.value);
    else
      dip.follow(
        waiting ? Math.min(dip.value, -held.lift) : -held.lift,
        holding ? RISE_LAG : RETURN_LAG,
        speed,
        SPIN_UP,
        clock,
      );
    const { minPitch, maxPitch } = settings.limits;
    dip.value = clamp(dip.value, Math.min(0, minPitch - orbit.pitch), Math.max(0, maxPitch - orbit.pitch));
    orbit.lift = -dip.value;
    const lag = holding ? SLIDE_LAG : RETURN_LAG;
    if (clock === state) orbit.slant = state.approach(this.slant, held.slant, lag);
    else {
      orbit.slant = state.answer(this.slant, held.slant, lag);
      state.answering ||= Math.abs(orbit.lift - held.lift) > 0.01;
    }
  }

  /** From far overhead the target is a dot, and the first lintel would find the eye a long way from its door. */
  private shorten({ orbit }: State): void {
    const excess = Math.max(0, orbit.distance - this.comfort * OVERHEAD_LENGTH);
    orbit.distance -= excess * smoothstep(ramp(Math.abs(orbit.lift), 0, OVERHEAD));
  }

  private widen(state: State): void {
    const { crush, effort } = this.held;
    const share = Math.min(1, Math.sqrt(crush / 2) + effort / 2) * (state.reducedMotion ? REDUCED_FOV : 1);
    state.orbit.fov += state.approach(this.widening, WIDENING * share, WIDENING_LAG);
    state.lens.measure(state.orbit);
  }
}
