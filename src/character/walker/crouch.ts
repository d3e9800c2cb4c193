import { Vec3 } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import type { Mover } from '../mover/mover.ts';
import type { WalkerSettings } from './attributes.ts';
import type { WalkInput } from './input.ts';

interface Croucher {
  readonly settings: WalkerSettings;
  readonly frame: ReferenceFrame;
  readonly mover: Mover;
  readonly input: Readonly<WalkInput>;
  readonly flying: boolean;
  applySettings(): void;
}

/** Metres that a capsule may be in a solid and still fit, as on a slope. */
const SNUG = 0.1;

const start = new Vec3();
const rise = new Vec3();

/** Shortens a walker's capsule from the top, and lengthens it again once there is room. */
export class Crouch {
  down = false;
  /** Asked for by code, and by a control that toggles. */
  private held = false;
  private latched = false;
  private toggled = false;
  private announced = false;

  constructor(private readonly walker: Croucher) {}

  /** Metres from the feet to the top of the head. */
  get height(): number {
    const { height, radius, crouch } = this.walker.settings;
    return this.down ? Math.max(2 * radius, height * crouch.heightShare) : height;
  }

  /** Asks for it to be down, or takes back all that has asked but a held control. */
  hold(down: boolean): void {
    this.held = down;
    this.latched &&= down;
  }

  /** Forgets the crouch, and leaves the capsule to `applySettings`. */
  reset(): void {
    this.down = this.announced = this.held = this.latched = false;
  }

  /** Takes effect in the next step, however often it is called before. */
  toggle(): void {
    this.toggled = true;
  }

  /** Call between steps. Returns whether the walker has gone down or got up since the last call. */
  update(): boolean {
    const { walker } = this;
    if (this.toggled && !walker.flying) this.latched = !this.latched;
    this.latched &&= walker.settings.controls.toggleCrouch;
    this.toggled = false;
    if (this.wanted !== this.down && (!this.down || this.hasHeadroom())) this.resize(!this.down);
    const changed = this.down !== this.announced;
    this.announced = this.down;
    return changed;
  }

  /** Goes down at once if it is asked to, as the walker is about to be moved. Returns whether it did. */
  hurry(): boolean {
    const ducks = this.wanted && !this.down;
    if (ducks) this.resize(true);
    return ducks;
  }

  /** Call when the walker has been put somewhere. One that can crouch does so where only that fits. */
  fit(): void {
    const { mover, settings } = this.walker;
    this.hurry();
    if (this.down || settings.controls.crouch === 'None') return;
    mover.updateContacts();
    if (mover.contacts.depth < SNUG) return;
    this.resize(true);
    mover.updateContacts();
    if (mover.contacts.depth >= SNUG) this.resize(false);
  }

  private get wanted(): boolean {
    return (this.held || this.latched || this.walker.input.crouch) && !this.walker.flying;
  }

  private resize(down: boolean): void {
    const { walker, height } = this;
    this.down = down;
    walker.mover.position.addScaled(walker.frame.up, (this.height - height) / 2);
    walker.applySettings();
  }

  private hasHeadroom(): boolean {
    const { mover, frame, settings } = this.walker;
    start.copy(mover.position);
    const clear = mover.sweep(rise.copy(frame.up).mulScalar(settings.height - this.height), mover.filter);
    mover.position.copy(start);
    return clear;
  }
}
