import { CONTROL_NAMES } from './control-names.ts';

/** A stick or trigger counts as a button above one level until it falls below the other, so it cannot chatter. */
const PRESS_LEVEL = 0.6;
const RELEASE_LEVEL = 0.4;

/** Where every control stands. Devices write at any time; `latch` fixes the presses that a frame sees. */
export class ControlState {
  /** From 0 to 1, with no dead zone. */
  readonly levels = new Float64Array(CONTROL_NAMES.length);
  /** How often each control went down between the last frame and this one. */
  readonly presses = new Uint8ClampedArray(CONTROL_NAMES.length);
  private readonly pending = new Uint8ClampedArray(CONTROL_NAMES.length);
  private readonly down = new Uint8Array(CONTROL_NAMES.length);

  set(control: number, level: number): void {
    this.levels[control] = level;
    this.notice(control);
  }

  /** Call after writing to `levels` directly, as a poll does to pass no fraction through a call. */
  notice(control: number): void {
    const level = this.levels[control];
    if (level < RELEASE_LEVEL) this.down[control] = 0;
    else if (level > PRESS_LEVEL && !this.down[control]) {
      this.down[control] = 1;
      this.pending[control]++;
    }
  }

  /** Holds a control that went down while we were not listening, which is no press. */
  resume(control: number): void {
    this.levels[control] = this.down[control] = 1;
  }

  /** `axes` holds x, positive to the right, at `first`, and then y, positive downwards. */
  setStick(stick: number, axes: ArrayLike<number>, first = 0): void {
    for (let i = 0; i < 4; i++) {
      this.levels[stick + i] = Math.max(0, axes[first + (i >> 1)] * (i & 1 ? 1 : -1));
      this.notice(stick + i);
    }
  }

  release(from: number, to = this.levels.length): void {
    this.levels.fill(0, from, to);
    this.down.fill(0, from, to);
  }

  /** Lets go of everything, and forgets the presses that no frame has seen. */
  clear(): void {
    this.release(0);
    this.pending.fill(0);
  }

  latch(): void {
    this.presses.set(this.pending);
    this.pending.fill(0);
  }
}
