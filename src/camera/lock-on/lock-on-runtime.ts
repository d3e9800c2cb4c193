import { Vec2, type Entity, type Vec3 } from 'playcanvas';
import type { Host } from '../../core/host.ts';
import { Behaviour, type Rig } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Views } from '../views/views-runtime.ts';
import type { LockTarget } from './lock-target.ts';

export type UnlockReason = 'released' | 'switched' | 'distance' | 'hidden' | 'removed';

/** A running `LockOnTarget`. */
export interface Lockable {
  readonly host: Pick<Host<unknown>, 'entity' | 'fire'>;
  readonly target: LockTarget;
  /** Brings `target` up to date. Returns false if it is nowhere. */
  update(): boolean;
}

/** Holds one camera's lock, or strafes for want of one. `LockPicker` and `LockFraming` come with the first target. */
export class LockOn extends Behaviour {
  locked: Lockable | null = null;
  /** Asked for by code, for the next frame: an entity, or true for the best. */
  wanted: Entity | boolean = false;
  /** Left and up. */
  readonly wantedFlick = new Vec2();
  /** As the last frame showed it: what is locked on to, and whether the view keeps its heading. */
  point: Readonly<Vec3> | null = null;
  holdsHeading = false;
  /** A mode asks for strafing, or the game has set it. */
  modeStrafes = false;
  readonly choice = this.rig.choices;
  private readonly views = this.use(Views);
  /** With nothing to lock on to: strafing until the button comes up, or until code says. */
  private strafe: 'button' | 'code' | null = null;
  private announced: Lockable | null = null;
  private reason: UnlockReason = 'released';

  constructor(rig: Rig) {
    super(rig);
    rig.host.onEnd(() => {
      this.release();
      this.announce();
    });
  }

  get strafing(): boolean {
    return (
      !!(this.locked ?? this.strafe) || this.views.firstPerson || this.modeStrafes || this.choice.strafes
    );
  }

  release(reason: UnlockReason = 'released'): void {
    if (this.locked) this.reason = reason;
    this.locked = this.strafe = null;
    this.wanted = false;
  }

  override input({ followed, look }: CameraState): void {
    if (!followed) this.release('removed');
    else if (this.strafe === 'button' && !look.lockHeld) this.strafe = null;
  }

  /** A lock takes the view from the player, and strafing takes it from following. */
  override begin({ look, view, goals, target }: CameraState): void {
    const { wanted } = this;
    // What the picker has left found no target.
    if ((look.lockOn || wanted) && view.known) {
      this.wanted = false;
      if (typeof wanted !== 'boolean') {
        this.rig.host.report('lockOn()', 'was given no entity with a LockOnTarget', 'Add one, and enable it');
      } else if (!this.locked) {
        this.strafe = wanted ? 'code' : 'button';
        look.reset = true;
      }
    }
    this.wantedFlick.set(0, 0);
    this.point = this.locked?.target.point ?? null;
    this.holdsHeading = this.strafing;
    if (this.locked) goals.lock = 1;
    if (this.holdsHeading && !target.steered) goals.following = 0;
  }

  override announce(): void {
    const { announced, locked } = this;
    const { host } = this.rig;
    if (locked === announced) return;
    this.announced = locked;
    announced?.host.fire('unlock', host.entity, this.reason);
    if (announced) host.fire('unlock', announced.host.entity, this.reason);
    if (this.announced !== locked) return;
    locked?.host.fire('lock', host.entity);
    if (locked) host.fire('lock', locked.host.entity);
  }
}
