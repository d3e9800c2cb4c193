import { angleBetween } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Crane } from '../avoidance/crane.ts';
import { Behaviour } from '../behaviour.ts';
import { Tilt } from '../follow/tilt.ts';
import { Turn } from '../follow/turn.ts';
import { WIDEST_FOV } from '../lens.ts';
import type { CameraState } from '../state.ts';
import { Ground } from '../target/ground.ts';
import { Pivot } from '../target/pivot.ts';
import { frameBoth, TwoShot } from './frame-both.ts';
import { LockOn, type Lockable } from './lock-on-runtime.ts';

const LAG = 0.3;
const WIDENING_LAG = 0.15;
const NARROWING_LAG = 0.6;
/** The view has come round to a new target within this many degrees, or else after this many seconds. */
const ARRIVED = 20;
const LONGEST_TURN = 2;
/** Degrees that the crane may look down from the two, which the widening lens makes up for. */
const MOST_LIFT = 15;

/** Keeps both the camera's target and the locked one on screen. */
export class LockFraming extends Behaviour {
  override readonly name = 'lockFraming';
  /** A view with a fixed angle keeps it through a lock. */
  idle = false;
  private readonly lockOn = this.use(LockOn);
  private readonly pivot = this.use(Pivot);
  private readonly ground = this.use(Ground);
  private readonly turn = this.use(Turn);
  private readonly tilt = this.use(Tilt);
  private readonly crane = this.use(Crane);
  private readonly shot = new TwoShot(this.rig.state.orbit.yaw);
  private readonly slant = new Spring();
  private readonly stretch = new Spring(1);
  private readonly widening = new Spring();
  private easing = false;
  private locked: Lockable | null = null;
  private age = 0;

  override compose(state: CameraState): void {
    const { orbit } = state;
    const { shot } = this;
    const locked = this.idle ? null : this.lockOn.locked;
    this.age += state.dt;
    if (locked !== this.locked) {
      this.locked = locked;
      this.age = 0;
      shot.arriving = true;
    }
    shot.slant = shot.widening = 0;
    shot.stretch = 1;
    if (locked) {
      frameBoth(state, this.pivot.position, this.ground.depth, locked.target, shot);
      this.crane.limit = MOST_LIFT;
      const turn = angleBetween(orbit.yaw, shot.yaw);
      shot.arriving &&= Math.abs(turn) > ARRIVED && this.age < LONGEST_TURN;
      this.turn.wishes.add(turn, 1, Number.MAX_VALUE, locked.host.entity);
      this.tilt.wishes.add(shot.pitch, 1, Number.MAX_VALUE, locked.host.entity);
    } else {
      shot.yaw = orbit.yaw;
      if (!this.easing) return;
    }

    const slant = state.follow(this.slant, shot.slant, LAG);
    const stretch = state.follow(this.stretch, shot.stretch, LAG);
    const lag = shot.widening > this.widening.value ? WIDENING_LAG : NARROWING_LAG;
    const widening = state.follow(this.widening, shot.widening, lag);
    orbit.distance *= stretch;
    orbit.rise += slant * orbit.distance;
    orbit.fov = Math.min(orbit.fov + widening, WIDEST_FOV);
    state.lens.measure(orbit);
    this.easing = !!locked || Math.abs(slant) + Math.abs(stretch - 1) + Math.abs(widening) > 1e-6;
  }
}
