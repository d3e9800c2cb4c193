import { type Entity, Vec3 } from 'playcanvas';
import type { MoveToOptions } from '../src/character/walker/errand-runtime.ts';
import type { CastHit } from '../src/collision/scene/scene-casts.ts';
import { WalkInput } from '../src/character/walker/input.ts';
import { walkerAttributes } from '../src/character/walker/attributes.ts';
import { ScriptedInput } from '../src/character/scripted-input.ts';
import { WalkerRuntime } from '../src/character/walker/walker-runtime.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/**
 * Walks, runs and jumps its entity, whose origin is at the feet. Fires `jump`, `airjump` (its number), `fall` on leaving
 * an edge with no jump, `land` (downward speed), `step` (`'left'` or `'right'`, entity underfoot), `dash`, `crouch`,
 * `stand`, and `hit` (entity, normal, speed) on running into something at 1 m/s or more.
 */
export class WalkerController extends fathomScript('WalkerController', walkerAttributes, WalkerRuntime) {
  static override scriptName = 'fathomWalkerController';

  /** @internal */
  scriptedInput = new ScriptedInput(new WalkInput(), { x: -1, y: -1 });

  /** Metres a second, in the world, with that of any platform. Zero while the script is not moving the walker. */
  get velocity(): Readonly<Vec3> {
    return this.runtime?.target.velocity ?? Vec3.ZERO;
  }

  /** Whether it stands on something. */
  get grounded(): boolean {
    return this.runtime?.walker.grounded ?? false;
  }

  /** Set it to start or end a flight, if `flight.enabled` is on. */
  get flying(): boolean {
    return this.runtime?.walker.flying ?? false;
  }

  set flying(value: boolean) {
    this.runtime?.walker.fly(value);
  }

  /** Whether it is down. Setting it holds it down until it is set to false, and there is room to stand. */
  get crouching(): boolean {
    return this.runtime?.walker.crouch.down ?? false;
  }

  set crouching(value: boolean) {
    this.started()?.walker.crouch.hold(value);
  }

  /** Whether it is in a dash. */
  get dashing(): boolean {
    return this.runtime?.walker.dash.active ?? false;
  }

  /**
   * Adds metres a second, in the world; over 1,000 is refused with a warning. The upward part is a leap; the sideways
   * part slides along walls, and goes half its speed times `motion.knockbackTime`.
   */
  addImpulse(velocity: Vec3): void {
    this.started()?.addImpulse(velocity);
  }

  /**
   * Moves it at once by so many metres, in the world, as far as solids allow, and slides it along them. Returns
   * what stopped it or turned it aside, or null.
   */
  move(offset: Vec3): CastHit | null {
    return this.started()?.move(offset) ?? null;
  }

  /**
   * Walks straight to a point or an entity, with the options `speed` and `within`, and heeds no input meanwhile. It
   * finds no path, but waits in a queue that is moving. Resolves to true on arriving, or to false if it is blocked, as
   * by a crowd round the goal, teleported, or given another goal or null.
   */
  moveTo(goal: Vec3 | Entity | null, options: MoveToOptions = {}): Promise<boolean> {
    return this.started()?.moveTo(goal, options) ?? Promise.resolve(false);
  }

  /**
   * Replaces the player's devices until it is called with null. `x` (right) and `y` (away from the camera) run from -1
   * to 1. `sprint`, `jump`, `descend`, `crouch` and `dash` are buttons. Omitted fields are 0 or false.
   */
  setInput(input: Partial<WalkInput> | null): void {
    this.scriptedInput.set(input);
  }

  override swap(old: this): void {
    this.scriptedInput = old.scriptedInput;
    super.swap(old);
  }
}
