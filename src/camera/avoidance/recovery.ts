import type { CameraState } from '../state.ts';
import type { PlayerLook } from '../look/player-look.ts';
import type { Motion } from '../target/motion.ts';
import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';

/** Seconds to wait before taking room that has opened: usually, and at most along a rough wall. */
const SHORT_WAIT = 0.06;
const LONG_WAIT = 2.5;
/** Within this many metres the target fills the view or fades, which is worse than pumping, so the wait is brief. */
const CRAMPED = 1.5;
const CRAMPED_WAIT = 0.35;
/** Metres by which the room must shrink, or grow again, to make a dip. */
const NOTICEABLE = 0.04;
/** This many dips, each within so many seconds of the last, show a rough wall... */
const ROUGH_DIPS = 3;
const ROUGH_GAP = 2;
/** ...which has ended once there has been none for this many times the longest gap lately. */
const ENDED = 2;
/** Share of the longest gap that is still remembered one dip later. */
const GAP_MEMORY = 0.9;

/** Metres a second: the fastest that a correction still reads as a move. */
export const TOP_SPEED = 43;
/** The fastest that the boom lets out, and the most metres that it eases in a frame unless it is late. */
const OPENING_SPEED = 20;
const LONGEST_STEP = 0.65;
/** Seconds by which the spring trails on the way in. */
const CLOSING_LAG = 0.08;

/** Metres of boom. */
export class Room {
  wanted = 0;
  /** What solids leave it now. */
  now = 0;
  /** What those that are coming allow now: at any moment that is foreseen, and at the soonest. */
  foreseen = 0;
  soonest = 0;
}

/** Eases the boom's length, and decides when it may let out, so that it does not pump along a rough wall or a row of pillars. */
export class Recovery {
  readonly length = new Spring();
  /** The room to use. */
  allowed = Infinity;
  /** Seconds for which more has been offered than is used, and the least offer in that time. */
  private waited = 0;
  private least = Infinity;
  /** The room is in a dip, and its least in this dip; or it is not, and its most since the last. */
  private dipping = false;
  private extreme = Infinity;
  private sinceDip = Infinity;
  /** Of the dips that have come in a row. */
  private dips = 0;
  private longestGap = 0;

  constructor(
    private readonly motion: Motion,
    private readonly playerLook: PlayerLook,
  ) {}

  update(state: CameraState, room: Readonly<Room>): void {
    const offered = room.foreseen < room.wanted - 1e-6 ? room.foreseen : Infinity;
    this.watchDips(state, room);
    this.waited = offered <= this.allowed + 1e-3 && offered < Infinity ? 0 : this.waited + state.dt;
    const rough = this.dips >= ROUGH_DIPS && this.sinceDip < this.longestGap * ENDED + SHORT_WAIT;
    this.least = this.waited > SHORT_WAIT ? Math.min(this.least, offered) : Infinity;
    if (state.snapping || state.browsing || offered < this.allowed || (!rough && this.waited > SHORT_WAIT))
      this.allowed = offered;
    else if (this.waited > (this.allowed < CRAMPED ? CRAMPED_WAIT : LONG_WAIT)) {
      this.allowed = this.least;
      this.waited = 0;
    }
    this.ease(state, room);
  }

  private ease(state: CameraState, room: Readonly<Room>): void {
    const { length } = this;
    const { dt } = state;
    const goal = Math.min(this.allowed, room.wanted);
    const before = length.value;
    state.approach(length, goal, goal < before ? CLOSING_LAG : state.settings.collision.recovery);
    if (!state.snapping) {
      const late = before - room.soonest > 2 * LONGEST_STEP;
      const inward = late ? TOP_SPEED * dt : Math.min(TOP_SPEED * dt, LONGEST_STEP);
      const outward = Math.min(OPENING_SPEED * dt, LONGEST_STEP);
      length.value = clamp(length.value, before - inward, before + outward);
    }
    if (state.browsing) length.reset(goal);
    length.confine(0, room.now);
  }

  private watchDips({ dt, snapping }: CameraState, { now, wanted }: Readonly<Room>): void {
    const room = now < wanted - 1e-6 ? now : Infinity;
    this.sinceDip += dt;
    // Only travel makes a wall rough. A player who stops or looks round wants the room now.
    if (snapping || this.playerLook.turning || this.motion.stillTime > 0.3) {
      this.sinceDip = Infinity;
      this.dips = 0;
    }
    const turned = this.dipping ? room > this.extreme + NOTICEABLE : room < this.extreme - NOTICEABLE;
    if (turned || this.dipping === room < this.extreme) this.extreme = room;
    if (!turned) return;
    this.dipping = !this.dipping;
    if (!this.dipping) return;
    const inRow = this.sinceDip < ROUGH_GAP;
    this.dips = inRow ? this.dips + 1 : 1;
    this.longestGap = inRow ? Math.max(this.sinceDip, this.longestGap * GAP_MEMORY) : 0;
    this.sinceDip = 0;
  }
}
