import { type Entity, Vec3 } from 'playcanvas';
import type { ModeName } from '../src/character/diver/state.ts';
import { diverAttributes } from '../src/character/diver/attributes.ts';
import { SwimInput } from '../src/character/diver/input.ts';
import { DiverRuntime } from '../src/character/diver/diver-runtime.ts';
import { ScriptedInput } from '../src/character/scripted-input.ts';
import type { CastHit } from '../src/collision/scene/scene-casts.ts';
import { fathomScript } from '../src/core/fathom-script.ts';
import { ReferenceFrame } from '../src/math/reference-frame.ts';

/**
 * Swims its entity freely in three dimensions, and leaps, floats, walks and rides. Fires `stroke` (effort, up to 1),
 * `boost` (place in the chain), `boostready` as the chain's window opens, `flip`, `breach` (speed), `splash` (speed),
 * `surface`, `dive`, `land` (speed), `step` (foot, entity underfoot), `pushoff`, `grab` and `release` (entity, which of
 * its creatures) and `hit` (entity, normal, speed).
 */
export class DiverController extends fathomScript('DiverController', diverAttributes, DiverRuntime) {
  static override scriptName = 'fathomDiverController';

  /** @internal */
  scriptedInput = new ScriptedInput(new SwimInput(), { steer: -1, pitch: -1, swim: 0 });

  /** Metres a second, in the world. Zero while the script is not running. */
  get velocity(): Readonly<Vec3> {
    return this.runtime?.diver.mover.velocity ?? Vec3.ZERO;
  }

  /** The heading, in degrees, at which the diver comes to rest if all input is released now. */
  get predictedYaw(): number {
    return this.runtime?.predictedYaw ?? new ReferenceFrame().headingOf(this.entity.getRotation());
  }

  /** `swimming`, `floating`, `airborne`, `walking` or `riding`. */
  get mode(): ModeName {
    return this.runtime?.diver.mode ?? 'swimming';
  }

  /** How many well-timed boosts the present one is the last of; 0 while the diver is not boosting. */
  get boostChain(): number {
    return this.runtime?.diver.boost.level ?? 0;
  }

  /** The entity that the diver rides, or the school that the mount is in. */
  get mount(): Entity | null {
    return (this.runtime?.diver.mount?.owner as Entity | undefined) ?? null;
  }

  /**
   * Adds metres a second, in the world. Under water that dies away as a glide does, over `stroke.glideTime`. It knocks
   * the diver off its feet or its mount.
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

  /** Ends a ride at once. Call it before destroying a mount. */
  letGo(): void {
    this.runtime?.letGo();
  }

  /**
   * Replaces the player's devices until it is called with null. `steer` (right) and `pitch` (up) run from -1 to 1,
   * and `swim` from 0 to 1. `boost`, `flip` and `grab` are buttons. Omitted fields are 0 or false.
   */
  setInput(input: Partial<SwimInput> | null): void {
    this.scriptedInput.set(input);
  }

  override swap(old: this): void {
    this.scriptedInput = old.scriptedInput;
    super.swap(old);
  }
}
