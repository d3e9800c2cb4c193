import { Vec3 } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import type { WalkerSettings } from './attributes.ts';
import { Burst } from './burst.ts';

interface Dasher {
  readonly settings: WalkerSettings;
  readonly frame: ReferenceFrame;
  readonly wish: Readonly<Vec3>;
  readonly yaw: number;
  readonly grounded: boolean;
  readonly flying: boolean;
}

/** Seconds by which a press may come before the walker can dash. */
const FORGIVENESS = 0.15;

/** A straight, level rush of a set length, in which the walker neither runs nor falls. */
export class Dash extends Burst {
  /** It began in the last step. */
  began = false;
  usedInAir = 0;
  private pressAge = Infinity;
  private sinceEnded = Infinity;

  constructor() {
    super(false);
  }

  get wanted(): boolean {
    return this.pressAge <= FORGIVENESS;
  }

  press(): void {
    this.pressAge = 0;
  }

  /** Call before the walker moves. */
  decide(walker: Dasher, dt: number): void {
    const { distance, time, cooldown, airDashes } = walker.settings.dash;
    const supported = walker.grounded || walker.flying;
    if (supported) this.usedInAir = 0;
    const ready =
      !this.active && this.sinceEnded > cooldown - 1e-6 && (supported || this.usedInAir < airDashes);
    this.began = ready && this.wanted && distance > 0;
    this.pressAge = this.began ? Infinity : this.pressAge + dt;
    this.sinceEnded = this.began || this.active ? 0 : this.sinceEnded + dt;
    if (!this.began) return;
    if (!supported) this.usedInAir++;
    if (walker.wish.equals(Vec3.ZERO)) walker.frame.direction(walker.yaw, 0, this.velocity);
    else this.velocity.copy(walker.wish).normalize();
    this.velocity.mulScalar(distance / time);
    this.left = time;
  }
}
