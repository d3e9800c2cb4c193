import { Vec3 } from 'playcanvas';
import { group, number } from '../../core/attributes/declare.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Pivot } from '../target/pivot.ts';
import { SustainedRun } from '../target/sustained-run.ts';
import { Turn } from './turn.ts';

/** Degrees to either side of the boom at which walls are felt for. */
const WHISKER_ANGLE = 35;

const whisker = new Vec3();

/** Swings the camera toward the more open side while the target runs along a wall. */
export class WallSwing extends Behaviour {
  static readonly attributes = {
    follow: group({
      /** Degrees a second by which the camera swings off a wall that the target runs along. Higher avoids walls more; 0 is off. */
      wallSwing: number(0, { min: 0, slider: [0, 120] }),
    }),
  };

  private readonly pivot = this.use(Pivot);
  private readonly run = this.use(SustainedRun);
  private readonly turn = this.use(Turn);

  override suggest({
    settings,
    orbit,
    surroundings,
    target,
    dt,
  }: CameraState<typeof WallSwing.attributes>): void {
    const rate = settings.follow.wallSwing * this.run.meanWeight;
    if (!settings.autoFollow || rate === 0) return;
    for (let side = -1; side <= 1; side += 2) {
      target.frame.direction(orbit.yaw + 180 + side * WHISKER_ANGLE, 0, whisker);
      const hit = surroundings.cast(this.pivot.position, whisker, orbit.distance, 0, surroundings.walls);
      if (hit) this.turn.drift += side * (hit.distance / orbit.distance - 1) * rate * dt;
    }
  }
}
