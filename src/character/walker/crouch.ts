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

const start = new Vec3();
const rise = new Vec3();

/** Shortens a walker's capsule from the top, and lengthens it again once there is room. */
export class Crouch {
  /** Asked for by a toggle or by code, rather than by a held control. */
  latched = false;
  down = false;
  private toggled = false;

  constructor(private readonly walker: Croucher) {}

  /** Metres from the feet to the top of the head. */
  get height(): number {
    const { height, radius, crouch } = this.walker.settings;
    return this.down ? Math.max(2 * radius, height * crouch.heightShare) : height;
  }

  /** Takes effect in the next step, however often it is called before. */
  toggle(): void {
    this.toggled = true;
  }

  /** Call between steps. Returns whether the walker went down or got up. */
  update(): boolean {
    const { walker } = this;
    if (this.toggled) this.latched = !this.latched;
    this.toggled = false;
    const wanted = (this.latched || walker.input.crouch) && !walker.flying;
    if (wanted === this.down || (this.down && !this.hasHeadroom())) return false;
    const before = this.height;
    this.down = wanted;
    walker.mover.position.addScaled(walker.frame.up, (this.height - before) / 2);
    walker.applySettings();
    return true;
  }

  private hasHeadroom(): boolean {
    const { mover, frame, settings } = this.walker;
    start.copy(mover.position);
    const clear = mover.sweep(rise.copy(frame.up).mulScalar(settings.height - this.height), mover.filter);
    mover.position.copy(start);
    return clear;
  }
}
