import { Vec3 } from 'playcanvas';
import { LimitedSpring } from '../../math/limited-spring.ts';
import { clamp, RAD_TO_DEG } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { WaterSample } from '../../core/records/water-body.ts';
import { waterOf } from '../../core/records/water.ts';
import { Behaviour } from '../behaviour.ts';
import { Tilt } from '../follow/tilt.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { Pivot } from '../target/pivot.ts';
import { Crane } from './crane.ts';

/** Metres that the orbit keeps beyond the waves and the near plane, so that the last word is rarely needed. */
const MARGIN = 0.12;
/** Seconds of the target's rise or fall that are allowed for. */
const ANTICIPATION = 0.3;
const LEAN_LAG = 0.16;
const LEAN_SPEED = 100;
const LEAN_SPIN_UP = LEAN_SPEED / 420;
/** The sine of the steepest pitch that the water may ask for. */
const STEEPEST = 0.85;
/** Metres past the waves that the orbit's eye may stray, and still be brought back instead of crossing. */
const STRAY = 0.8;
/** Where a rock is in the way, the eye comes toward the target by up to so many steps of so many metres. */
const STEPS_IN = 6;
const STEP_IN = 0.12;
/** Degrees that the lean is short of its goal while it is still on its way. */
const LEANING = 3;

const sample = new WaterSample();
const place = new Vec3();

/**
 * Keeps the view on one side of the water's surface: the target's. Sides are 1 above and -1 below.
 * The orbit leans to stay clear of the whole band that waves sweep, and the eye then jumps what is left.
 */
export class Waterline extends Behaviour {
  override readonly name = 'waterline';
  private readonly water = waterOf(this.rig.host.app);
  private readonly pivot = this.use(Pivot);
  private readonly motion = this.use(Motion);
  private readonly pitch = this.use(Tilt);
  private readonly crane = this.use(Crane);
  private wanted = 1;
  /** 0 away from water. */
  private shown = 0;
  private readonly tilt = new LimitedSpring(this.rig.state.orbit.pitching);
  /** Metres that the pivot sinks. */
  private readonly drop = new Spring();
  private readonly lastEye = new Vec3();
  /** Degrees that it has added to the orbit in this frame. */
  private added = 0;

  override shift(by: Readonly<Vec3>): void {
    this.lastEye.add(by);
  }

  /** Comes before the other constraints, so that they fit the leant orbit into the level. */
  override lean(state: CameraState): void {
    const { target, orbit, look, lens, snapping } = state;
    const { tilt, pivot } = this;
    const { body } = this.water.sample(target.position, sample);
    let lowest = -90;
    let highest = 90;
    let drop = 0;
    if (body && target.frame.up.y > 0.99) {
      const { calmLevel, swell } = body;
      const over = pivot.position.y - calmLevel;
      if (target.submerged !== null) this.wanted = target.submerged ? -1 : 1;
      else if (snapping || Math.abs(over) > swell + MARGIN) this.wanted = over < 0 ? -1 : 1;

      const limit = calmLevel + this.wanted * (swell + lens.radius + MARGIN);
      if (this.wanted < 0)
        drop = clamp(pivot.position.y - limit, 0, Math.max(0, pivot.position.y - pivot.chest.y));
      const nearing = Math.min(0, this.motion.velocity.y * this.wanted) * this.wanted * ANTICIPATION;
      const room = pivot.position.y - this.drop.value + orbit.lag.y + orbit.rise + nearing - limit;
      const sine = room / orbit.distance;
      if (this.wanted < 0) lowest = Math.asin(clamp(sine, -1, STEEPEST)) * RAD_TO_DEG;
      else highest = Math.asin(clamp(sine, -STEEPEST, 1)) * RAD_TO_DEG;
    } else if (!body) this.wanted = 1;
    pivot.position.y -= Math.min(
      state.approach(this.drop, drop, LEAN_LAG),
      Math.max(0, pivot.position.y - pivot.chest.y),
    );

    if (look.pitch !== 0) {
      // The player takes over the pitch that they see, and meets the surface as they would a pitch limit.
      const seen = orbit.pitch + tilt.value;
      const before = seen - look.pitch;
      const allowed = clamp(seen, Math.min(lowest, before), Math.max(highest, before));
      this.pitch.elevation += allowed - orbit.pitch;
      orbit.pitch = allowed;
      tilt.reset(0);
    }
    const goal = clamp(orbit.pitch, lowest, highest) - orbit.pitch;
    if (snapping) tilt.reset(goal);
    else tilt.follow(goal, LEAN_LAG, LEAN_SPEED, LEAN_SPIN_UP, state);
    orbit.pitch += this.added = tilt.value;
    this.crane.lowest = lowest;
    this.crane.highest = highest;
  }

  override restore({ orbit }: CameraState): void {
    orbit.pitch -= this.added;
    this.added = 0;
  }

  /** The last word but the walls': it never takes the eye into a solid, through one or out of the target's sight. */
  override repel(state: CameraState): void {
    const { pose, lens } = state;
    const { body, depth } = this.water.sample(pose.position, sample);
    // A shot may sit on the surface on purpose, and a blend must cross it without a jump.
    if (!body || state.view.attachment < 1) this.shown = 0;
    else {
      lens.measure(pose);
      const clearance = lens.radius * Math.sqrt(1 + body.steepness ** 2);
      const natural = depth > 0 ? -1 : 1;
      const beyond = Math.abs(depth) - clearance;
      const fresh = this.shown === 0 || state.snapping || state.cut !== null;
      // A shot is where the designer put it, so only the waves are allowed for.
      const { away } = state.view;
      const returning = this.shown === this.wanted && Math.abs(this.tilt.goal - this.tilt.value) > LEANING;
      const leeway = body.swell + (away ? 0 : returning && !fresh ? 2 * STRAY : STRAY);
      if (fresh) this.shown = away || beyond > (this.shown === 0 ? 0 : leeway) ? natural : this.wanted;
      else if ((natural === this.wanted && !away) || beyond > leeway) this.shown = natural;
      if (
        !this.reach(state, this.shown, depth, clearance) &&
        this.reach(state, -this.shown, depth, clearance)
      )
        this.shown = -this.shown;
    }
    this.lastEye.copy(pose.position);
  }

  /** Moves the eye up or down until it is `clearance` metres from the surface on one side, if the level allows. */
  private reach(state: CameraState, side: number, depth: number, clearance: number): boolean {
    const { pose, view } = state;
    const { pivot } = this;
    if (clearance + depth * side <= 0) return true;
    const boom = pose.position.distance(pivot.chest);
    for (let i = 0; i === 0 || (i <= STEPS_IN && !view.away && i * STEP_IN < boom / 2); i++) {
      place.lerp(pose.position, pivot.chest, i === 0 ? 0 : (i * STEP_IN) / boom);
      place.y += side * Math.max(0, clearance + this.water.sample(place, sample).depth * side);
      if (!sample.body || !this.isOpen(state)) continue;
      pose.position.copy(place);
      return true;
    }
    return false;
  }

  /** Whether the eye can go to `place`. */
  private isOpen({ pose, lens, surroundings, snapping, cut }: CameraState): boolean {
    const { all, walls } = surroundings;
    const { pivot } = this;
    if (surroundings.overlap(place, lens.eyeRadius, all)) return false;
    // Without a cut, the way from the last eye is the one that is seen.
    if (surroundings.sweep(snapping || cut !== null ? pose.position : this.lastEye, place, 0, all))
      return false;
    return (
      !surroundings.sweep(pivot.chest, place, 0, walls) ||
      !!surroundings.sweep(pivot.chest, pose.position, 0, walls)
    );
  }
}
