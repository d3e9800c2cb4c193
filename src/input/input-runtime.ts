import type { AppBase, Entity } from 'playcanvas';
import { perApp } from '../core/per-app.ts';
import { schedulerOf, type Clock } from '../core/scheduler.ts';
import type { Bindings, Claim } from './claim.ts';
import { ControlState } from './control-state.ts';
import { Devices } from './dom/devices.ts';

/** An app's input, shared by its scripts. It listens to the page only while one of them is running. */
export class InputLayer {
  readonly state = new ControlState();
  /** Each player's gamepad alone, and a state that nothing works. */
  readonly pads = [0, 1, 2, 3].map(() => new ControlState());
  readonly idle = new ControlState();
  /** Where a gamepad's controls are read for each of `DEVICES`. */
  readonly padStates = [this.state, this.idle, this.pads[0], ...this.pads];
  readonly clock: Readonly<Clock>;
  /** Null with no DOM. */
  devices: Devices | null = null;
  /** The bindings with which each camera is worked while it follows a character. */
  readonly cameras = new WeakMap<Entity, Bindings>();
  /** Counts the changes to any script's bindings. */
  revisions = 0;
  private readonly claims: Claim[] = [];
  private latchedFrame = -1;
  private leaveScheduler: (() => void) | null = null;

  constructor(private readonly app: AppBase) {
    this.clock = schedulerOf(app).clock;
  }

  join(claim: Claim): void {
    this.claims.push(claim);
    const { app } = this;
    const { canvas } = app.graphicsDevice;
    const window = (canvas as Partial<HTMLCanvasElement>).ownerDocument?.defaultView;
    if (this.devices || !window) return;
    this.devices = new Devices(app, canvas, window, this.state, this.pads);
    // Also in frames where no script reads, so that nothing piles up.
    this.leaveScheduler = schedulerOf(app).add('input', app.root, () => this.latch());
  }

  leave(claim: Claim): void {
    this.claims.splice(this.claims.indexOf(claim), 1);
    if (this.claims.length > 0) return claim.active ? this.serve() : undefined;
    this.devices?.detach();
    this.leaveScheduler?.();
    this.devices = this.leaveScheduler = null;
    for (const state of this.padStates) state.latch();
  }

  /** Fixes the input of this frame, once, so that all scripts see the same whatever their order. */
  latch(): void {
    const { frame } = this.clock;
    if (frame === this.latchedFrame) return;
    this.latchedFrame = frame;
    this.devices?.latch();
    let lapsed = false;
    for (let i = 0; i < this.claims.length; i++) {
      const claim = this.claims[i];
      // A script that code has taken over stops reading.
      if (!claim.active || claim.frame >= frame - 1) continue;
      claim.active = false;
      lapsed = true;
    }
    if (lapsed) this.serve();
  }

  /** Call after changing a claim. */
  serve(): void {
    this.devices?.serve(this.claims.filter((it) => it.active));
  }
}

export const inputLayerOf = perApp((app) => new InputLayer(app));
