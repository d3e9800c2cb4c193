import { Vec3 } from 'playcanvas';
import { angleBetween, clamp, DEG_TO_RAD, RAD_TO_DEG, ramp, smoothstep } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Wishes } from '../wishes.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { HintVolume } from './hint.ts';
import { Tilt } from '../follow/tilt.ts';
import { Turn } from '../follow/turn.ts';
import { Volumes } from './volumes.ts';
import { Reach } from '../follow/reach.ts';
import { Pivot } from '../target/pivot.ts';

/** How far from the middle of the screen toward its edge the focus and the target may be put. */
const FOCUS_SHARE = 0.65;
const TARGET_SHARE = 0.45;
/** Between these level distances a focus overhead starts to give a heading. */
const OVERHEAD = 0.3;
const BESIDE = 1.5;
const SHIFT_LAG = 0.3;

const toFocus = new Vec3();

/** Turns the view toward each hint's focus or direction, and asks for its pitch, distance and field of view. */
export class Hints extends Behaviour {
  private readonly volumes = this.use(Volumes);
  private readonly turn = this.use(Turn);
  private readonly tilt = this.use(Tilt);
  private readonly reach = this.use(Reach);
  private readonly pivot = this.use(Pivot);
  /** How far, for each metre of distance, the eye rises so that the target makes room for a focus. */
  private readonly lifts = new Wishes();
  private readonly lift = new Spring();

  override suggest(state: CameraState): void {
    const { orbit } = state;
    this.lifts.clear();
    for (let i = 0; i < this.volumes.count; i++) {
      const hint = this.volumes.list[i];
      if (!(hint instanceof HintVolume) || hint.weight === 0) continue;
      const { aim, overridePitch, pitch, distance, fov } = hint.settings;
      if (aim === 'focus' && hint.hasFocus) this.frameFocus(state, hint);
      else if (overridePitch) hint.wish(this.tilt.wishes, pitch);
      if (aim === 'direction') {
        const { frame } = state.target;
        hint.wish(this.turn.wishes, angleBetween(orbit.yaw, frame.headingOf(hint.rotation)));
      }
      this.turn.imposed ||= hint.locks && hint.turns;
      if (distance > 0) hint.wish(this.reach.distances, distance);
      if (fov > 0) hint.wish(this.reach.fovs, fov);
    }
    const { value, weight } = this.lifts.resolve();
    orbit.rise += state.follow(this.lift, value * weight, SHIFT_LAG) * orbit.distance;
  }

  private frameFocus(state: CameraState, hint: HintVolume): void {
    const { orbit, lens } = state;
    const { frame } = state.target;
    const { overridePitch, pitch, distance } = hint.settings;
    const {
      yaw: heading,
      pitch: elevation,
      level,
      length: range,
    } = frame.bearingOf(toFocus.sub2(hint.focus, this.pivot.position));
    hint.wish(this.turn.wishes, angleBetween(orbit.yaw, heading), smoothstep(ramp(level, OVERHEAD, BESIDE)));
    if (overridePitch) return hint.wish(this.tilt.wishes, pitch);

    // Keep the player's pitch if both fit. If not, first move the target off centre, and only then the boom.
    const boom = distance > 0 ? distance : orbit.distance;
    const focusRoom = Math.atan(lens.halfHeight * FOCUS_SHARE);
    const widest = focusRoom + Math.atan(lens.halfHeight * TARGET_SHARE);
    const leeway = widest + Math.asin(Math.min(1, (boom * Math.sin(widest)) / Math.max(range, 1e-3)));
    const preferred = this.tilt.elevation + this.tilt.terrain;
    const slant = clamp((elevation - preferred) * DEG_TO_RAD, -leeway, leeway);
    const apart = Math.atan2(range * Math.sin(slant), boom + range * Math.cos(slant));
    const tilt = clamp(apart - clamp(apart, -focusRoom, focusRoom), focusRoom - widest, widest - focusRoom);
    hint.wish(this.tilt.wishes, elevation + (tilt - slant) * RAD_TO_DEG);
    hint.wish(this.lifts, Math.tan(tilt));
  }
}
