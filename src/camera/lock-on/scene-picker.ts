import { Vec2 } from 'playcanvas';
import { isWithin } from '../../core/entities.ts';
import { perApp } from '../../core/per-app.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { LockOn, type Lockable } from './lock-on-runtime.ts';
import type { LockTarget } from './lock-target.ts';

export const lockablesOf = perApp(() => new Set<Lockable>());

/** Look input is a flick once it adds up to this many degrees, while being forgotten over these seconds. */
const FLICK = 9;
const FLICK_MEMORY = 0.15;
/** Degrees a second below which look input has stopped, and for how long it must before the next flick. */
const QUIET_SPEED = 15;
const QUIET_TIME = 0.08;

/** Picks, switches and breaks one camera's lock. It takes the look input that it uses. */
export class LockPicker extends Behaviour {
  override readonly name = 'lockPicker';
  private readonly lockOn = this.use(LockOn);
  private readonly all = lockablesOf(this.rig.host.app);
  private hiddenTime = 0;
  private readonly flick = new Vec2();
  private armed = true;
  private quietTime = 0;

  override input(state: CameraState): void {
    const { lockOn } = this;
    const { look } = state;
    if (!state.followed) return;
    if (lockOn.locked) this.check(state, lockOn.locked);
    if (look.lockOn && lockOn.locked) {
      lockOn.release();
      look.lockOn = false;
    }
    // Picking goes by what is on screen, so it waits for there to be something.
    else if ((look.lockOn || lockOn.wanted) && state.view.known) this.pick(state);
    if (lockOn.locked && this.isFlicked(state)) this.switchFrom(state, lockOn.locked);
  }

  private check(state: CameraState, locked: Lockable): void {
    const { lockOn } = this;
    const { target } = locked;
    if (!this.all.has(locked) || !locked.update()) return lockOn.release('removed');
    // What a shot cannot see, the player has not lost.
    this.hiddenTime = state.view.attachment < 1 || target.isInSight(state) ? 0 : this.hiddenTime + state.dt;
    if (target.point.distance(state.target.position) > target.settings.breakDistance)
      lockOn.release('distance');
    else if (this.hiddenTime > target.settings.hiddenTime) lockOn.release('hidden');
  }

  private pick(state: CameraState): void {
    const { wanted } = this.lockOn;
    if (typeof wanted === 'boolean') this.take(this.best(state, true, (it) => it.pickCost(state)));
    else this.take([...this.all].find((it) => it.host.entity === wanted && it.update()));
  }

  private switchFrom(state: CameraState, locked: Lockable): void {
    const { x, y } = this.flick.normalize();
    this.armed = false;
    this.take(this.best(state, false, (it) => it.flickCost(locked.target, x, y, state)));
  }

  private best(state: CameraState, ranked: boolean, costOf: (target: LockTarget) => number): Lockable | null {
    let best: Lockable | null = null;
    let bestCost = Infinity;
    for (const it of this.all) {
      if (isWithin(it.host.entity, state.followed) || !it.update()) continue;
      const cost = costOf(it.target);
      const rank = best && ranked ? it.target.settings.priority - best.target.settings.priority : 0;
      if (cost === Infinity || rank < 0 || (rank === 0 && cost >= bestCost)) continue;
      if (!it.target.canBePicked(state)) continue;
      best = it;
      bestCost = cost;
    }
    return best;
  }

  private take(lockable: Lockable | null | undefined): void {
    if (!lockable) return;
    this.lockOn.release('switched');
    this.lockOn.locked = lockable;
    this.hiddenTime = this.quietTime = 0;
    // The look that found this target may still be going on.
    this.armed = false;
  }

  private isFlicked({ look, real: { dt } }: CameraState): boolean {
    const { flick } = this;
    const { wantedFlick } = this.lockOn;
    const moving = Math.abs(look.yaw) + Math.abs(look.pitch) > QUIET_SPEED * dt;
    this.quietTime = moving ? 0 : this.quietTime + dt;
    this.armed ||= this.quietTime > QUIET_TIME;
    flick.mulScalar(this.armed ? Math.exp(-dt / FLICK_MEMORY) : 0);
    flick.x += (this.armed ? look.yaw : 0) + (look.yawSteps + wantedFlick.x) * 2 * FLICK;
    flick.y += (this.armed ? look.pitch : 0) + wantedFlick.y * 2 * FLICK;
    look.yaw = look.pitch = look.yawSteps = 0;
    look.holding = false;
    return flick.length() >= FLICK;
  }
}
