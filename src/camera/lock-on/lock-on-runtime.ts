import { Vec2, type Entity } from 'playcanvas';
import type { LockTarget } from './lock-target.ts';
import type { CameraState } from '../state.ts';
import { isWithin } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import { perApp } from '../../core/per-app.ts';

export type UnlockReason = 'released' | 'switched' | 'distance' | 'hidden' | 'removed';

/** A running `LockOnTarget`. */
export interface Lockable {
  readonly host: Pick<Host<unknown>, 'entity' | 'fire'>;
  readonly target: LockTarget;
  /** Brings `target` up to date. Returns false if it is nowhere. */
  update(): boolean;
}

export const lockablesOf = perApp(() => new Set<Lockable>());

/** Look input is a flick once it adds up to this many degrees, while being forgotten over these seconds. */
const FLICK = 9;
const FLICK_MEMORY = 0.15;
/** Degrees a second below which look input has stopped, and for how long it must before the next flick. */
const QUIET_SPEED = 15;
const QUIET_TIME = 0.08;

/** Picks, switches and breaks one camera's lock. */
export class Locker {
  locked: Lockable | null = null;
  /** Asked for by code, for the next frame: an entity, or true for the best. */
  wanted: Entity | boolean = false;
  /** Left and up. */
  readonly wantedFlick = new Vec2();
  /** With nothing to lock on to: strafing until the button comes up, or until code says. */
  private strafe: 'button' | 'code' | null = null;
  private announced: Lockable | null = null;
  private reason: UnlockReason = 'released';
  private hiddenTime = 0;
  private readonly flick = new Vec2();
  private armed = true;
  private quietTime = 0;
  private readonly all: Set<Lockable>;

  constructor(
    private readonly host: Host<unknown>,
    private readonly state: CameraState,
  ) {
    this.all = lockablesOf(host.app);
    host.onEnd(() => {
      this.release();
      this.announce();
    });
  }

  get strafing(): boolean {
    return this.locked !== null || this.strafe !== null;
  }

  release(reason: UnlockReason = 'released'): void {
    if (this.locked) this.reason = reason;
    this.locked = this.strafe = null;
    this.wanted = false;
  }

  /** Call before the pipeline. It takes the look input that it uses. */
  update(subject: Entity): void {
    const { state } = this;
    const { look } = state;
    if (this.locked) this.check(this.locked);
    if (this.strafe === 'button' && !look.lockHeld) this.strafe = null;
    if (look.lockOn && this.locked) this.release();
    // Picking goes by what is on screen, so it waits for there to be something.
    else if ((look.lockOn || this.wanted) && state.view.known) this.engage(subject);
    if (this.locked) this.watchForFlick(this.locked, subject);
    this.wantedFlick.set(0, 0);
    state.lockOn.target = this.locked?.target ?? null;
  }

  /** Fires the events for what has changed. */
  announce(): void {
    const { host, announced, locked } = this;
    if (locked === announced) return;
    this.announced = locked;
    announced?.host.fire('unlock', host.entity, this.reason);
    if (announced) host.fire('unlock', announced.host.entity, this.reason);
    if (this.announced !== locked) return;
    locked?.host.fire('lock', host.entity);
    if (locked) host.fire('lock', locked.host.entity);
  }

  private check(locked: Lockable): void {
    const { state } = this;
    const { target } = locked;
    if (!this.all.has(locked) || !locked.update()) return this.release('removed');
    // What a shot cannot see, the player has not lost.
    this.hiddenTime = state.view.attachment < 1 || target.isInSight(state) ? 0 : this.hiddenTime + state.dt;
    if (target.point.distance(state.subject.position) > target.settings.breakDistance)
      this.release('distance');
    else if (this.hiddenTime > target.settings.hiddenTime) this.release('hidden');
  }

  private engage(subject: Entity): void {
    const { state, wanted } = this;
    this.wanted = false;
    if (typeof wanted !== 'boolean') {
      const named = [...this.all].find((it) => it.host.entity === wanted && it.update());
      if (named) return this.take(named);
      return this.host.report(
        'lockOn()',
        'was given no entity with a LockOnTarget',
        'Add one, and enable it',
      );
    }
    const best = this.best(subject, true, (target) => target.pickCost(state));
    if (best) return this.take(best);
    if (this.locked) return;
    this.strafe = wanted ? 'code' : 'button';
    state.look.reset = true;
  }

  private best(subject: Entity, ranked: boolean, costOf: (target: LockTarget) => number): Lockable | null {
    let best: Lockable | null = null;
    let bestCost = Infinity;
    for (const it of this.all) {
      const { entity } = it.host;
      if (isWithin(entity, subject) || !it.update()) continue;
      const cost = costOf(it.target);
      const rank = best && ranked ? it.target.settings.priority - best.target.settings.priority : 0;
      if (cost === Infinity || rank < 0 || (rank === 0 && cost >= bestCost)) continue;
      if (!it.target.canBePicked(this.state)) continue;
      best = it;
      bestCost = cost;
    }
    return best;
  }

  private take(lockable: Lockable): void {
    this.release('switched');
    this.locked = lockable;
    this.hiddenTime = this.quietTime = 0;
    // The look that found this target may still be going on.
    this.armed = false;
  }

  private watchForFlick(locked: Lockable, subject: Entity): void {
    const { state, flick } = this;
    const { look, dt } = state;
    const moving = Math.abs(look.yaw) + Math.abs(look.pitch) > QUIET_SPEED * dt;
    this.quietTime = moving ? 0 : this.quietTime + dt;
    this.armed ||= this.quietTime > QUIET_TIME;
    flick.mulScalar(this.armed ? Math.exp(-dt / FLICK_MEMORY) : 0);
    flick.x += (this.armed ? look.yaw : 0) + (look.yawSteps + this.wantedFlick.x) * 2 * FLICK;
    flick.y += (this.armed ? look.pitch : 0) + this.wantedFlick.y * 2 * FLICK;
    look.yaw = look.pitch = look.yawSteps = 0;
    look.holding = false;
    if (flick.length() >= FLICK) this.switchFrom(locked, subject);
  }

  private switchFrom(locked: Lockable, subject: Entity): void {
    const { x, y } = this.flick.normalize();
    this.armed = false;
    const next = this.best(subject, false, (it) => it.flickCost(locked.target, x, y, this.state));
    if (next) this.take(next);
  }
}
