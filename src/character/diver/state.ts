import { Vec3 } from 'playcanvas';
import type { Shape } from '../../collision/geometry/shape.ts';
import type { Herd, Mount } from '../../core/records/creatures.ts';
import { Pushed } from '../../core/records/forces.ts';
import { WaterSample } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import type { Member } from '../crowd/member.ts';
import type { Mover } from '../mover/mover.ts';
import { Attitude } from './attitude.ts';
import type { DiverSettings } from './attributes.ts';
import { Boost } from './boost.ts';
import type { DiverEvents } from './events.ts';
import { Flip } from './flip.ts';
import { GroundProbe } from './ground-probe.ts';
import { Presses, SwimInput, TimedInput } from './input.ts';
import { SteeringLock } from './steering-lock.ts';

/** Pitch input below this is a thumb that strays while it steers. */
const DELIBERATE_PITCH = 0.1;

export type ModeName = 'swimming' | 'floating' | 'airborne' | 'walking' | 'riding';

/** What the diver swims among, besides solids. */
export interface DiverWorld {
  readonly water: Water;
  readonly creatures: Herd;
  /** The shapes that the diver stays inside; none leaves it free. */
  playArea: readonly Shape[];
}

/** What the diver's modes and corrections act on. */
export class DiverState {
  readonly input = new SwimInput();
  readonly presses = new Presses();
  readonly timed = new TimedInput();
  mode: ModeName = 'swimming';
  readonly events: DiverEvents = [];

  /** Input and corrections turn this at once, and the body follows. So this is exactly where a drift ends. */
  readonly aim: Attitude;
  readonly body: Attitude;
  /** Degrees a second at which the body turns about its own right, up and back. */
  readonly spin = new Vec3();
  /** Degrees of lean into a turn, drawn on top of the body's rotation. It is only for show. */
  bank = 0;
  /** How hard the diver kicks, from 0 to 1. */
  effort = 0;
  /** Metres a second through the water. */
  waterSpeed = 0;
  readonly boost = new Boost();
  readonly flip = new Flip();
  readonly steeringLock = new SteeringLock();

  readonly mover: Mover;
  readonly ground: GroundProbe;
  readonly pushed = new Pushed();
  /** At the diver's centre. With no body of water at all, it is infinitely deep. */
  readonly water = new WaterSample();

  /** Set by corrections: the flow that carries the diver, and the share of its speed that it may use. */
  readonly flow = new Vec3();
  speedScale = 1;
  /** Degrees of yaw that corrections added in the last step. */
  correctionYaw = 0;

  /** Airborne: it leapt, and did not just fall; and the seconds for which there has been no water below. */
  leaping = false;
  timeOverLand = 0;
  /** Walking: the steps taken, with the share of the present one; and metres a second over the ground. */
  stride = 0;
  groundSpeed = 0;
  /** Riding: the mount; and its colliders, which are ignored until shortly after the ride. */
  mount: Mount | null = null;
  mountColliders: object | null = null;
  /** Swimming, after a ride that ended near a floor: the seconds of swimming for which grab means to land. */
  alighting = 0;

  constructor(
    readonly settings: DiverSettings,
    readonly frame: ReferenceFrame,
    readonly member: Member,
    readonly world: DiverWorld,
  ) {
    const mover = (this.mover = member.mover);
    this.aim = new Attitude(frame);
    this.body = new Attitude(frame);
    this.ground = new GroundProbe(mover, frame);
  }

  /** The player holds the nose up or down, so corrections must not fight a climb, a dive or a loop. */
  get pitching(): boolean {
    return Math.abs(this.input.pitch) >= DELIBERATE_PITCH;
  }

  /** How fast the body turns to the left, and up, from -1 to 1. */
  get turnShare(): number {
    return this.spin.y / Math.max(this.settings.steering.turnRate, Math.abs(this.spin.y), 1);
  }

  get pitchShare(): number {
    return this.spin.x / Math.max(this.settings.steering.pitchRate, Math.abs(this.spin.x), 1);
  }

  /** The player drives it on. Only then may a correction change the heading, or no drift could be predicted. */
  get driven(): boolean {
    return this.input.swim > 0 || this.input.boost || this.mode === 'riding';
  }
}

/** One way of getting about. It sets the aim, the body and the velocity; the mover does the rest. */
export interface Mode {
  /** Forgets all that it had built up: it has just begun, or the diver was put somewhere. */
  reset(diver: DiverState): void;
  enter?(diver: DiverState): void;
  leave?(diver: DiverState): void;
  /** Moves the places that it remembers, along with the level. */
  shiftOrigin?(diver: DiverState, by: Readonly<Vec3>): void;
  step(diver: DiverState, dt: number): void;
  /** Returns the mode to change to, or null to stay. */
  afterMove(diver: DiverState, dt: number): ModeName | null;
}
