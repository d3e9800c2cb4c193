import { Vec3 } from 'playcanvas';
import { angleBetween, clamp, DEG_TO_RAD, RAD_TO_DEG, ramp, smoothstep } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Blend } from '../blend.ts';
import type { CameraState, Stage } from '../state.ts';
import { HintVolume } from './hint.ts';

/** How far from the middle of the screen toward its edge the focus and the subject may be put. */
const FOCUS_SHARE = 0.65;
const SUBJECT_SHARE = 0.45;
/** Between these level distances a focus overhead starts to give a heading. */
const OVERHEAD = 0.3;
const BESIDE = 1.5;
const SHIFT_LAG = 0.3;

const toFocus = new Vec3();

/** Turns the view toward each hint's focus or direction, and asks for its pitch, distance and field of view. */
export class Hints implements Stage {
  /** How far, for each metre of distance, the eye rises so that the subject makes room for a focus. */
  private readonly shifts = new Blend();
  private readonly shift = new Spring();

  run(state: CameraState): void {
    const { wishes, orbit } = state;
    this.shifts.clear();
    for (let i = 0; i < state.volumeCount; i++) {
      const hint = state.volumes[i];
      if (!(hint instanceof HintVolume) || hint.weight === 0) continue;
      const { aim, overridePitch, pitch, distance, fov } = hint.settings;
      if (aim === 'focus' && hint.hasFocus) this.frameFocus(state, hint);
      else if (overridePitch) hint.wish(wishes.pitch).value = pitch;
      if (aim === 'direction') {
        const { frame } = state.subject;
        hint.wish(wishes.yaw).value = angleBetween(orbit.yaw, frame.headingOf(hint.rotation));
      }
      if (distance > 0) hint.wish(wishes.distance).value = distance;
      if (fov > 0) hint.wish(wishes.fov).value = fov;
    }
    const { value, weight } = this.shifts.resolve();
    orbit.rise += state.follow(this.shift, value * weight, SHIFT_LAG) * orbit.distance;
  }

  private frameFocus(state: CameraState, hint: HintVolume): void {
    const { wishes, orbit, lens } = state;
    const { frame } = state.subject;
    const { overridePitch, pitch, distance } = hint.settings;
    const {
      yaw: heading,
      pitch: elevation,
      level,
      length: range,
    } = frame.bearingOf(toFocus.sub2(hint.focus, state.hub.position));
    const yaw = hint.wish(wishes.yaw);
    yaw.value = angleBetween(orbit.yaw, heading);
    yaw.weight *= smoothstep(ramp(level, OVERHEAD, BESIDE));
    if (overridePitch) {
      hint.wish(wishes.pitch).value = pitch;
      return;
    }

    // Keep the player's pitch if both fit. If not, first move the subject off centre, and only then the boom.
    const boom = distance > 0 ? distance : orbit.distance;
    const focusRoom = Math.atan(lens.halfHeight * FOCUS_SHARE);
    const widest = focusRoom + Math.atan(lens.halfHeight * SUBJECT_SHARE);
    const leeway = widest + Math.asin(Math.min(1, (boom * Math.sin(widest)) / Math.max(range, 1e-3)));
    const preferred = state.elevation + wishes.terrainPitch;
    const slant = clamp((elevation - preferred) * DEG_TO_RAD, -leeway, leeway);
    const apart = Math.atan2(range * Math.sin(slant), boom + range * Math.cos(slant));
    const tilt = clamp(apart - clamp(apart, -focusRoom, focusRoom), focusRoom - widest, widest - focusRoom);
    hint.wish(wishes.pitch).value = elevation + (tilt - slant) * RAD_TO_DEG;
    hint.wish(this.shifts).value = Math.tan(tilt);
  }
}
