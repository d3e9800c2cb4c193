import { Vec3 } from 'playcanvas';
import { perApp } from '../per-app.ts';
import type { Target } from './target.ts';

/** What a character or a body tells the force zones after each step, and what they answer. */
export class Pushed {
  /** Its middle, and the metres along up from that to its soles. */
  readonly position = new Vec3();
  halfHeight = 0;
  readonly up = new Vec3(0, 1, 0);
  /** A launch replaces this, and keeps its level part unless it is aimed. */
  readonly velocity = new Vec3();
  /** Metres a second that it gains in each second of a fall. */
  gravity = 0;
  /** Under water, where nothing falls: the metres that it glides for each metre a second. Otherwise 0. */
  glide = 0;
  grounded = false;

  /** Seconds until an aimed launch arrives. Whatever takes it off its arc sets this to 0. */
  flightLeft = 0;
  /** The velocity of the air or water round it; and the level part of that, as far as it has taken it up. */
  readonly flow = new Vec3();
  readonly drift = new Vec3();
  /** Metres a second upward that it gains in each second, against gravity. */
  lift = 0;
}

/** All the force zones of a level. */
export interface ForceField {
  /** Call after each fixed step. Returns whether the character is launched, at its new `velocity`. */
  actOn(entity: object, character: Pushed, target: Target): boolean;
  /** A zone has thrown or lifted it, and it has yet to come down. */
  isAloft(target: Target): boolean;
  /** Whether fish anywhere in a box may be carried. */
  stirs(min: Readonly<Vec3>, max: Readonly<Vec3>): boolean;
  /** Returns whether a fish at a point in that box is carried, at the velocity in `out`. */
  carries(point: Readonly<Vec3>, out: Vec3): boolean;
}

/** There is no field until a zone starts. */
export const forcesOf = perApp(() => ({ field: null as ForceField | null }));
