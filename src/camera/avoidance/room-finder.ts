import { Quat, Vec3 } from 'playcanvas';
import { Probe } from '../../collision/queries.ts';
import type { CameraState } from '../state.ts';
import type { Pivot } from '../target/pivot.ts';
import type { Boom } from './boom.ts';
import { leadOf, Stance } from './stance.ts';
import type { Swing } from './swing.ts';

/** Room is sought for now and for moments so few seconds apart that a running target cannot pass a column between two. */
const INTERVAL = 0.125;
const MOMENTS = 5;
/** Degrees beyond which a turn is not extrapolated. */
const FURTHEST_TURN = 70;
/** What it costs to have no room at all, and to slant or swing by 45°, where looking straight down costs 1. */
const CRUSH_COST = 12;
const SLANT_COST = 0.8;
const SWING_COST = 0.4;
/** Degrees of swing for a slide of 1 beyond the greatest slant. */
const SWING_PER_SLIDE = 45;
/** The search's largest steps, and how many sizes of them it tries. */
const STEPS = [
  { lift: 0, slide: -0.8 },
  { lift: 0, slide: 0.8 },
  { lift: -48, slide: 0 },
  { lift: 48, slide: 0 },
];
const SIZES = 6;
const FRESH_SLANTS = [0.7, -0.7, 0];
/** The least saving that is worth a change. */
const WORTHWHILE = 0.002;

const probe = new Probe();
const rotation = new Quat();
const angles = { yaw: 0, pitch: 0 };
const start = new Vec3();
const eye = new Vec3();
/** The boom that is being judged, in the view's axes. */
const arm = new Vec3();

/** Searches for the stance that gives the boom room, now and in a moment, and keeps the most of the way ahead in view. */
export class RoomFinder {
  readonly best = new Stance();
  /** The pitch that is lifted from, and the limits of a stance. */
  pitch = 0;
  leastLift = 0;
  mostLift = 0;
  mostSlant = 0;
  private readonly trial = new Stance();
  /** A stance is judged no further once it costs this much. */
  private bound = Infinity;

  constructor(
    private readonly pivot: Pivot,
    private readonly boom: Boom,
    private readonly swing: Swing,
  ) {}

  /** It starts from the last frame's best, and so keeps to a side for as long as that will do. */
  search(state: CameraState): void {
    const { best, trial } = this;
    this.judge(state, best);
    // No step leads from a lift to a slide that would do instead, so it first tries afresh: to each side, and straight.
    for (let i = 0; i < FRESH_SLANTS.length && best.effort + best.crush > 0; i++) {
      trial.lift = 0;
      trial.slide = FRESH_SLANTS[i] * this.mostSlant;
      this.consider(state);
    }
    // Nor does one lead from behind a swimmer to under it.
    trial.lift = this.leastLift;
    trial.slide = 0;
    if (trial.lift < 0 && best.crush > 0) this.consider(state);
    // Nor from overhead to along the wall. The side that the eye is on comes first.
    for (let i = 0; i < 2 && this.swing.most > this.swing.least; i++) {
      trial.lift = 0;
      trial.slide = this.boom.planned.slant < 0 === (i === 0) ? -Infinity : Infinity;
      this.consider(state);
    }
    for (let halvings = 0; halvings < SIZES && best.effort + best.crush > 0; halvings++) {
      for (let i = 0; i < STEPS.length; i++) {
        trial.lift = best.lift + STEPS[i].lift / 2 ** halvings;
        trial.slide = best.slide + STEPS[i].slide / 2 ** halvings;
        this.consider(state);
      }
    }
  }

  private consider(state: CameraState): void {
    const { best, trial } = this;
    // Giving up the last of a stance is always worth it.
    this.bound = best.effort + best.crush - (trial.lift === 0 && trial.slide === 0 ? 0 : WORTHWHILE);
    this.judge(state, trial);
    if (trial.effort + trial.crush < this.bound) best.copy(trial);
    this.bound = Infinity;
  }

  /** Brings a stance within the limits, and fills in its costs. */
  judge(state: CameraState, stance: Stance): void {
    const { pivot, boom } = this;
    this.admit(stance);
    this.extend(state, stance);
    const moments = pivot.freeTime === 0 && Math.abs(boom.yawRate.value) < 1 ? 1 : MOMENTS;
    // The boom's own forecasts vouch for a straight stance, up to the last moment.
    const vouched = stance.effort === 0 && boom.straight && boom.room.least > boom.comfort && !state.snapping;
    const first = boom.comfort === 0 ? moments : vouched ? MOMENTS - 1 : 0;
    for (let i = first; i < moments && stance.effort + stance.crush < this.bound; i++) {
      this.turn(state, stance, i);
      this.aim(i);
      this.feel(state, stance, moments);
    }
  }

  /** It does not call `clamp`, since V8 would box the numbers. */
  private admit(stance: Stance): void {
    const lift = (stance.lift = Math.min(Math.max(stance.lift, this.leastLift), this.mostLift));
    const slant = (stance.slant = Math.min(Math.max(stance.slide, -this.mostSlant), this.mostSlant));
    const swing = (stance.slide - slant) * SWING_PER_SLIDE;
    stance.swing = Math.min(Math.max(swing, this.swing.least), this.swing.most);
    stance.slide = slant + stance.swing / SWING_PER_SLIDE;
    stance.effort = (lift / 90) ** 2 + SLANT_COST * slant * slant + SWING_COST * (stance.swing / 45) ** 2;
    stance.crush = 0;
    angles.pitch = this.pitch - lift;
  }

  private extend({ lens, settings }: CameraState, stance: Stance): void {
    probe.radius = Math.min(this.pivot.radius, lens.eyeRadius + settings.collision.margin);
    const lead = leadOf(stance, lens);
    arm.z = this.boom.comfort / Math.sqrt(1 + stance.slant ** 2 + lead ** 2);
    arm.x = stance.slant * arm.z;
    arm.y = lead * arm.z;
  }

  private turn({ orbit, target }: CameraState, stance: Stance, moment: number): void {
    const turn = (this.boom.yawRate.value - this.swing.angle.velocity) * INTERVAL * moment;
    angles.yaw = orbit.yaw + stance.swing + Math.min(Math.max(turn, -FURTHEST_TURN), FURTHEST_TURN);
    target.frame.orientationOf(angles, rotation).transformVector(arm, eye);
  }

  /** From the chest, since the pivot may see over a wall that hides the body. */
  private aim(moment: number): void {
    const { pivot } = this;
    const time = Math.min(INTERVAL * moment, pivot.freeTime);
    start.x = pivot.velocity.x * time;
    start.y = pivot.velocity.y * time;
    start.z = pivot.velocity.z * time;
    eye.add(start).add(pivot.position);
    probe.between(start.add(pivot.chest), eye);
  }

  private feel({ surroundings }: CameraState, stance: Stance, moments: number): void {
    const hit = surroundings.trace(probe, this.boom.blockers);
    if (hit) stance.crush += (CRUSH_COST * (1 - hit.distance / probe.length) ** 2) / moments;
  }
}
