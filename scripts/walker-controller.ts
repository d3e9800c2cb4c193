import { Vec3 } from 'playcanvas';
import { WalkInput } from '../src/character/walker/input.ts';
import { walkerAttributes } from '../src/character/walker/attributes.ts';
import { ScriptedInput } from '../src/character/scripted-input.ts';
import { WalkerRuntime } from '../src/character/walker/walker-runtime.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/** Walks, runs and jumps its entity, whose origin is at the feet. Fires `jump`, `fall`, `land` and `step`. */
export class WalkerController extends fathomScript('WalkerController', walkerAttributes, WalkerRuntime) {
  static override scriptName = 'fathomWalkerController';

  /** @internal */
  scriptedInput = new ScriptedInput(new WalkInput(), { x: -1, y: -1 });

  /** Metres a second, in the world, with that of any platform. Zero while the script is not moving the walker. */
  get velocity(): Readonly<Vec3> {
    return this.runtime?.target.velocity ?? Vec3.ZERO;
  }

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

  /**
   * Replaces the player's devices until it is called with null. `x` (right) and `y` (away from the camera) run
   * from -1 to 1. Omitted fields are 0 or false.
   */
  setInput(input: Partial<WalkInput> | null): void {
    this.scriptedInput.set(input);
  }

  override swap(old: this): void {
    this.scriptedInput = old.scriptedInput;
    super.swap(old);
  }
}
