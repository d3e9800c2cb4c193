import { Entity, Vec3 } from 'playcanvas';
import type { ModeName } from '../src/character/diver/diver.ts';
import type { DiverSettings } from '../src/character/diver/settings.ts';
import type { SwimInput } from '../src/character/diver/swim-input.ts';
import { DiverRuntime } from '../src/character/diver/diver-runtime.ts';
import { SwimCommand } from '../src/character/diver/swim-command.ts';
import { FathomScript } from '../src/core/fathom-script.ts';
import { ReferenceFrame } from '../src/math/reference-frame.ts';
import { DiverCorrections } from './groups/diver-corrections.ts';
import { DiverCurve } from './groups/diver-curve.ts';
import { DiverMoves } from './groups/diver-moves.ts';
import { DiverSteering } from './groups/diver-steering.ts';
import { DiverStroke } from './groups/diver-stroke.ts';
import { DiverView } from './groups/diver-view.ts';
import { SwimControls } from './groups/swim-controls.ts';

/**
 * Swims its entity freely in three dimensions, and leaps, floats, walks and rides. Fires `stroke`, `boost`,
 * `boostready`, `flip`, `breach`, `splash`, `surface`, `dive`, `land`, `step`, `pushoff`, `grab` and `release`.
 */
export class DiverController extends FathomScript<DiverSettings, DiverRuntime> {
  static override scriptName = 'fathomDiverController';

  /**
   * Metres from her centre that she keeps clear of solids. Higher needs wider gaps, and enlarges the built-in body.
   * @attribute
   * @range [0.05, 5]
   */
  radius = 0.5;

  /**
   * Metres a second that she swims. Higher is faster, with wider turns.
   * @attribute
   * @range [0, 20]
   */
  speed = 4;

  /**
   * Metres a second during a boost. Higher gives a stronger burst.
   * @attribute
   * @range [0, 40]
   */
  boostSpeed = 9;

  /**
   * Her weight in kilograms, against the dynamic bodies that she pushes. Higher shoves harder; 0 moves nothing.
   * @attribute
   * @range [0, 500]
   */
  mass = 70;

  /**
   * An entity whose collision shape she stays inside. She turns back near its edge.
   * @attribute
   * @type {Entity}
   */
  playArea: Entity | null = null;

  /**
   * How she turns.
   * @attribute
   * @type {DiverSteering}
   */
  steering: Partial<DiverSteering> = new DiverSteering();

  /**
   * How she gains and loses speed.
   * @attribute
   * @type {DiverStroke}
   */
  stroke: Partial<DiverStroke> = new DiverStroke();

  /**
   * The soft nudges that keep her level, clear of rocks and in the play area.
   * @attribute
   * @type {DiverCorrections}
   */
  corrections: Partial<DiverCorrections> = new DiverCorrections();

  /**
   * Flips, leaps, walking and riding.
   * @attribute
   * @type {DiverMoves}
   */
  moves: Partial<DiverMoves> = new DiverMoves();

  /**
   * The bones of your model that curve into a turn, on top of its animation.
   * @attribute
   * @type {DiverCurve}
   */
  curve: Partial<DiverCurve> = new DiverCurve();

  /**
   * How a camera that follows her answers her moves.
   * @attribute
   * @type {DiverView}
   */
  view: Partial<DiverView> = new DiverView();

  /**
   * The keys, gamepad and touch that steer her.
   * @attribute
   * @type {SwimControls}
   */
  controls: Partial<SwimControls> = new SwimControls();

  /** @internal */
  command = new SwimCommand();

  /** Metres a second, in the world. Zero while the script is not running. */
  get velocity(): Readonly<Vec3> {
    return this.runtime?.diver.mover.velocity ?? Vec3.ZERO;
  }

  /** The heading, in degrees, at which she comes to rest if all input is released now. */
  get predictedYaw(): number {
    return this.runtime?.predictedYaw ?? new ReferenceFrame().headingOf(this.entity.getRotation());
  }

  /** How she is getting about. */
  get mode(): ModeName {
    return this.runtime?.diver.mode.name ?? 'swimming';
  }

  /** How many well-timed boosts the present one is the last of; 0 while she is not boosting. */
  get boostChain(): number {
    return this.runtime?.diver.boost.level ?? 0;
  }

  /** The entity that she rides, or the school that it is in. */
  get mount(): Entity | null {
    return (this.runtime?.diver.modes.riding.mount?.owner as Entity | undefined) ?? null;
  }

  /** Ends a ride at once. */
  letGo(): void {
    this.runtime?.letGo();
  }

  /**
   * Replaces the player's devices until it is called with null. `steer` (right) and `pitch` (up) run from -1 to 1,
   * and `swim` from 0 to 1. `boost`, `flip` and `grab` are buttons. Omitted fields are 0 or false.
   */
  setInput(input: Partial<SwimInput> | null): void {
    this.command.set(input);
  }

  override swap(old: this): void {
    this.command = old.command;
    super.swap(old);
  }

  protected runtimeClass(): typeof DiverRuntime {
    return DiverRuntime;
  }
}
