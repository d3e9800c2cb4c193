import { clamp, lerp, ramp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { CameraState } from '../state.ts';
import type { Room } from './room.ts';
import { NOTICEABLE, OPEN, type RoughWall } from './rough-wall.ts';

/** Seconds to wait before taking room that has opened: usually, and at most along a rough wall. */
const SHORT_WAIT = 0.025;
const LONG_WAIT = 2.5;
/** Within these metres, level and from above, the target fills the view, which is worse than pumping, so the wait is brief. */
const CRAMPED = 1.5;
const CRAMPED_ABOVE = 1.05;
const CRAMPED_WAIT = 0.35;

/** Metres a second: the fastest that a correction still reads as a move. */
export const TOP_SPEED = 28.5;
/** The fastest that the boom lets out, or a long one in its own lengths, and the most metres that it does in a frame. */
const OPENING_SPEED = 12;
const OPENING_RATE = 2;
const LONGEST_STEP = 0.65;
/** A wall that draws away faster than this has ended. */
const STEADY_SPEED = 20;
/** Metres short of its whole length from which it eases out, rather than keeping up with a wall. */
const LAST_STRETCH = 0.7;
/** Seconds by which the spring trails on the way in. */
const CLOSING_LAG = 0.08;
/** While the target weaves, a boom of these metres or more lets out this many times more slowly... */
const ROOMY = 2.5;
const WARY = 10;
/** ...and any boom keeps to these metres a second, unless it is late for a wall. */
const WEAVING_SPEED = 11;

/** Eases the boom's length, and decides when it may let out, so that it does not pump. */
export class Recovery {
  readonly length = new Spring();
  /** The room to use. */
  allowed = OPEN;
  /** Seconds for which more has been offered than is used, and the least offer in that time. */
  private waited = 0;
  private least = OPEN;
  /** The length in the last frame. */
  private before = 0;

  constructor(private readonly rough: RoughWall) {}

  allow(state: CameraState, room: Readonly<Room>): void {
    const { found, craned } = this.rough;
    const offered = Math.max(room.foreseen, room.foreseen < room.wanted - 1e-6 ? 0 : OPEN);
    this.waited = offered <= this.allowed + 1e-3 && offered < OPEN ? 0 : this.waited + state.dt;
    const settled = this.waited > SHORT_WAIT;
    this.least = Math.max(Math.min(this.least, offered), settled ? 0 : OPEN);
    if (state.snapping || state.browsing || offered < this.allowed || (!found && settled))
      this.allowed = offered;
    else if (this.waited > (this.allowed < (craned ? CRAMPED_ABOVE : CRAMPED) ? CRAMPED_WAIT : LONG_WAIT)) {
      this.allowed = this.least;
      this.waited = 0;
    }
  }

  ease(state: CameraState, room: Readonly<Room>): void {
    const { length } = this;
    const goal = Math.min(this.allowed, room.wanted);
    const growth = goal - length.goal;
    this.before = length.value;
    const wariness = this.rough.weaving ? ramp(this.before, CRAMPED, ROOMY) : 0;
    // A wall that draws away steadily needs no easing, so the boom keeps up with it.
    const isSteady = growth > 0 && growth < STEADY_SPEED * state.dt && !this.rough.found;
    if (isSteady && wariness === 0 && length.value <= length.goal + NOTICEABLE)
      length.value += growth * Math.min(1, (room.wanted - goal) / LAST_STRETCH);
    const lag =
      goal < this.before ? CLOSING_LAG : state.settings.collision.recovery * lerp(1, WARY, wariness);
    if (state.browsing) length.reset(goal);
    else state.approach(length, goal, lag);
  }

  limit({ dt, snapping, browsing }: CameraState, room: Readonly<Room>): void {
    const { length, before } = this;
    if (!snapping && !browsing) {
      const stride = this.rough.weaving ? WEAVING_SPEED * dt : OPEN;
      length.value = Math.max(
        Math.min(
          clamp(length.value, before - stride, before + stride),
          room.latest,
          before + Math.min(Math.max(OPENING_SPEED, OPENING_RATE * room.wanted) * dt, LONGEST_STEP),
        ),
        before - TOP_SPEED * dt,
      );
    }
    // The speed of a rush inward must not carry the eye on into the target.
    const least = Math.min(before, length.goal);
    // Most frames need no call, for which V8 would box both bounds.
    if (length.value < least || length.value > room.now) length.confine(least, room.now);
  }
}
