import { Vec3, type Quat } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import type { Herd } from '../../core/records/creatures.ts';
import type { Shape } from '../../collision/geometry/shape.ts';
import type { Solids } from '../../collision/queries.ts';
import { WaterSample } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import { Mover } from '../mover/mover.ts';
import { Presses, type SwimInput } from './input.ts';
import { Attitude } from './attitude.ts';
import { Bank } from './bank.ts';
import { Boost } from './boost.ts';
import { confine } from './corrections/boundary.ts';
import { Flip } from './flip.ts';
import { Kick } from './stroke.ts';
import { Floor } from './ground-probe.ts';
import { Airborne } from './modes/airborne.ts';
import { Floating } from './modes/floating.ts';
import { Riding } from './modes/riding.ts';
import { Swimming } from './modes/swimming.ts';
import { Walking } from './modes/walking.ts';
import type { DiverSettings } from './attributes.ts';
import { TimedInput } from './timed-input.ts';
import { Turnabout } from './steering-lock.ts';

/** Pitch input below this is a thumb that strays while it steers. */
const DELIBERATE_PITCH = 0.1;

/** Zero, as a fraction. Fields that start whole and turn fractional one by one leave V8 boxing them all. */
const FRACTION = -0;

const throughWater = new Vec3();

export type ModeName = 'swimming' | 'floating' | 'airborne' | 'walking' | 'riding';
export type DiverEvent =
  | 'stroke'
  | 'boost'
  | 'boostready'
  | 'flip'
  | 'breach'
  | 'splash'
  | 'surface'
  | 'dive'
  | 'land'
  | 'step'
  | 'pushoff'
  | 'grab'
  | 'release';

/** One way of getting about. It sets her aim, her body and her velocity; the mover does the rest. */
export interface Mode {
  readonly name: ModeName;
  /** Forgets all that it had built up: it has just begun, or she was put somewhere. */
  reset(): void;
  step(diver: Diver, dt: number): void;
  /** Runs once she has moved, and may hand her to another mode. */
  review(diver: Diver, dt: number): void;
}

/** What she swims among. */
export interface DiverWorld {
  readonly solids: Solids;
  readonly water: Water;
  readonly creatures: Herd;
  /** The shapes that she stays inside; none leaves her free. */
  playArea: readonly Shape[];
}

/** The diver's simulation: the state that all her modes share. */
export class Diver {
  /** Input and corrections turn this at once, and her body follows. So this is exactly where a drift ends. */
  readonly aim: Attitude;
  readonly body: Attitude;
  /** Degrees a second at which her body turns about her own right, up and back. */
  readonly spin = new Vec3();
  readonly bank = new Bank();
  /** How hard she kicks, from 0 to 1. */
  effort = FRACTION;
  /** Metres a second through the water. */
  waterSpeed = FRACTION;
  readonly mover: Mover;
  readonly presses = new Presses();
  readonly timed = new TimedInput();
  readonly boost = new Boost();
  readonly flip = new Flip();
  private readonly kick = new Kick();
  readonly turnabout = new Turnabout();
  readonly floor = new Floor();
  /** Where she is. With no body of water at all, she is infinitely deep. */
  readonly water = new WaterSample();
  /** Left by corrections: the flow that carries her, her share of her speed, and how firmly she is held vertical. */
  readonly flow = new Vec3();
  pace = FRACTION;
  plumb = FRACTION;
  /** Degrees of yaw that corrections added in the last step. */
  nudge = FRACTION;
  readonly modes: {
    swimming: Swimming;
    floating: Floating;
    airborne: Airborne;
    walking: Walking;
    riding: Riding;
  };
  mode: Mode;
  /** What has happened since they were last taken: each event's name and arguments. */
  readonly events: [DiverEvent, unknown?, unknown?][] = [];

  constructor(
    readonly settings: DiverSettings,
    readonly input: Readonly<SwimInput>,
    readonly frame: ReferenceFrame,
    readonly world: DiverWorld,
  ) {
    this.aim = new Attitude(frame);
    this.body = new Attitude(frame);
    this.mover = new Mover(world.solids);
    this.modes = {
      swimming: new Swimming(),
      floating: new Floating(),
      airborne: new Airborne(),
      walking: new Walking(),
      riding: new Riding(world.solids),
    };
    this.mode = this.modes.swimming;
    this.pace = 1;
  }

  /** The player holds her nose up or down, so corrections must not fight a climb, a dive or a loop. */
  get pitching(): boolean {
    return Math.abs(this.input.pitch) >= DELIBERATE_PITCH;
  }

  /** The player drives her on. Only then may a correction change her heading, or no drift could be predicted. */
  get driven(): boolean {
    return this.input.swim > 0 || this.input.boost || this.mode === this.modes.riding;
  }

  step(dt: number): void {
    this.nudge = 0;
    this.timed.step(this.input);
    this.boost.step(this, dt);
    this.flip.step(this, dt);
    this.turnabout.step(this, dt);
    this.modes.riding.forget(dt);
    this.mode.step(this, dt);
    this.kick.step(this, dt);
    this.bank.step(this, dt);
    confine(this);
    this.mover.move(dt);
    this.feelWater();
    this.mode.review(this, dt);
    this.presses.clear();
    const { x, y, z } = throughWater.sub2(this.mover.velocity, this.flow);
    this.waterSpeed = Math.sqrt(x * x + y * y + z * z);
  }

  feelWater(): void {
    const { water } = this.world;
    water.sample(this.mover.position, this.water);
    if (water.bodies.length === 0) this.water.depth = Infinity;
  }

  enter(mode: Mode): void {
    this.mode = mode;
    this.plumb = 0;
    this.pace = 1;
    if (mode.name === 'walking' || mode.name === 'airborne') this.flow.set(0, 0, 0);
    mode.reset();
  }

  /** Points her somewhere, with no turn under way. */
  face(rotation: Readonly<Quat>): void {
    this.aim.set(rotation);
    this.body.set(rotation);
    this.spin.set(0, 0, 0);
    this.bank.angle = this.nudge = 0;
    this.flip.cancel();
    this.turnabout.cancel();
    this.timed.forget();
    this.mode.reset();
  }
}
