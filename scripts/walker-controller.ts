import { Entity, Vec3 } from 'playcanvas';
import type { WalkInput } from '../src/character/walker/walk-input.ts';
import type { WalkerSettings } from '../src/character/walker/settings.ts';
import { WalkCommand } from '../src/character/walker/walk-command.ts';
import { WalkerRuntime } from '../src/character/walker/walker-runtime.ts';
import { FathomScript } from '../src/core/fathom-script.ts';
import { WalkControls } from './groups/walk-controls.ts';
import { WalkerFlight } from './groups/walker-flight.ts';
import { WalkerJumping } from './groups/walker-jumping.ts';
import { WalkerMotion } from './groups/walker-motion.ts';
import { WalkerRootMotion } from './groups/walker-root-motion.ts';

/** Walks, runs and jumps its entity, whose origin is at her feet. Fires `jump`, `fall`, `land` and `step`. */
export class WalkerController extends FathomScript<WalkerSettings, WalkerRuntime> {
  static override scriptName = 'fathomWalkerController';

  /**
   * The camera that she moves relative to. Empty takes the one that follows her, or else the scene's first.
   * @attribute
   * @type {Entity}
   */
  camera: Entity | null = null;

  /**
   * Metres a second with the stick fully over. Higher is faster. Clips that travel set their own speed.
   * @attribute
   * @range [0, 20]
   */
  runSpeed = 4.5;

  /**
   * Metres a second in a sprint. Higher is faster.
   * @attribute
   * @range [0, 40]
   */
  sprintSpeed = 7.5;

  /**
   * Metres that she jumps with the press held. Higher reaches higher ledges; 0 never jumps.
   * @attribute
   * @range [0, 10]
   */
  jumpHeight = 1.2;

  /**
   * Metres from her feet to the top of her head. Higher needs higher doors, and enlarges the built-in body.
   * @attribute
   * @range [0.1, 10]
   */
  height = 1.8;

  /**
   * Metres from her axis that she keeps clear of solids. Higher needs wider gaps.
   * @attribute
   * @range [0.05, 5]
   */
  radius = 0.3;

  /**
   * How she turns, speeds up and climbs.
   * @attribute
   * @type {WalkerMotion}
   */
  motion: Partial<WalkerMotion> = new WalkerMotion();

  /**
   * How she jumps and falls.
   * @attribute
   * @type {WalkerJumping}
   */
  jumping: Partial<WalkerJumping> = new WalkerJumping();

  /**
   * Whether she can fly, and how fast.
   * @attribute
   * @type {WalkerFlight}
   */
  flight: Partial<WalkerFlight> = new WalkerFlight();

  /**
   * How her animation clips move her.
   * @attribute
   * @type {WalkerRootMotion}
   */
  rootMotion: Partial<WalkerRootMotion> = new WalkerRootMotion();

  /**
   * The keys, gamepad and touch that move her.
   * @attribute
   * @type {WalkControls}
   */
  controls: Partial<WalkControls> = new WalkControls();

  /** @internal */
  command = new WalkCommand();

  /** Metres a second, in the world, with that of any platform. Zero while the script is not moving her. */
  get velocity(): Readonly<Vec3> {
    return this.runtime?.subject.velocity ?? Vec3.ZERO;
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
    this.command.set(input);
  }

  override swap(old: this): void {
    this.command = old.command;
    super.swap(old);
  }

  protected runtimeClass(): typeof WalkerRuntime {
    return WalkerRuntime;
  }
}
