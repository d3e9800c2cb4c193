import { Vec4, type Curve } from 'playcanvas';
import { ramp, smoothstep } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { Gait } from '../../core/records/target.ts';
import { REDUCED_FOV } from '../reduced-motion.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { gaitAttributes, type GaitSettings } from './gait-attributes.ts';

/** Rounds off the corner where one change of gait interrupts another. */
const ROUNDING_LAG = 0.12;
/** Seconds that a new gait must last before the camera believes it. */
const DEBOUNCE = 0.3;

const goal = new Vec4();

/** Distance, side, height and field of view. */
function viewOf(gait: Gait, it: GaitSettings, out: Vec4): Vec4 {
  if (gait === 'sprint') return out.set(it.sprintDistance, it.sprintSide, it.sprintHeight, it.sprintFov);
  if (gait === 'run') return out.set(it.runDistance, it.runSide, it.runHeight, it.runFov);
  return out.set(it.idleDistance, it.idleSide, it.idleHeight, it.idleFov);
}

/** The Editor gives an untouched curve a flat line, which could never arrive. */
function ease(curve: Curve | null | undefined, progress: number): number {
  if (progress >= 1 || !curve || !(curve.length > 1)) return smoothstep(progress);
  const start = curve.value(0);
  const span = curve.value(1) - start;
  return Math.abs(span) > 1e-3 ? (curve.value(progress) - start) / span : smoothstep(progress);
}

/** Eases the distance, framing and field of view to those of the target's gait. */
export class Gaits extends Behaviour {
  static readonly attributes = gaitAttributes;

  private gait: Gait = 'idle';
  private otherGaitTime = 0;
  private time = Infinity;
  private readonly from = new Vec4();
  private readonly view = new Vec4();
  private readonly distance = new Spring();
  private readonly side = new Spring();
  private readonly rise = new Spring();
  private readonly fov = new Spring();

  override follow(state: CameraState<typeof gaitAttributes>): void {
    const { orbit, settings, dt } = state;
    const gait = state.target.gait;
    this.time += dt;
    this.otherGaitTime = gait === this.gait ? 0 : this.otherGaitTime + dt;
    if (state.snapping || this.otherGaitTime > DEBOUNCE) {
      this.time = state.snapping ? Infinity : this.otherGaitTime - DEBOUNCE;
      this.otherGaitTime = 0;
      this.gait = gait;
      this.from.copy(this.view);
    }
    if (settings.autoFollow) viewOf(this.gait, settings.gaits, goal);
    else goal.set(1, 0, 0, 0);
    const share = ease(settings.gaitCurve, ramp(this.time, 0, settings.gaits.easeTime));
    const view = this.view.lerp(this.from, goal, share);

    orbit.distance *= Math.max(0.01, state.follow(this.distance, view.x, ROUNDING_LAG));
    orbit.side += state.follow(this.side, view.y, ROUNDING_LAG);
    orbit.rise += state.follow(this.rise, view.z, ROUNDING_LAG);
    orbit.fov += state.follow(this.fov, state.reducedMotion ? view.w * REDUCED_FOV : view.w, ROUNDING_LAG);
  }
}
