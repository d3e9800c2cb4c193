import type { PlayerLook } from '../look/player-look.ts';
import type { CameraState } from '../state.ts';
import type { Motion } from '../target/motion.ts';
import type { Room } from './room.ts';

/** Metres by which the room must shrink, or grow again, to make a dip. */
export const NOTICEABLE = 0.04;
/** This many dips, each within so many seconds of the last, show a rough wall... */
const ROUGH_DIPS = 3;
const ROUGH_GAP = 2;
/** ...which has ended once there has been none for this many times the longest gap lately. */
const ENDED = 2;
/** Share of the longest gap that is still remembered one dip later. */
const GAP_MEMORY = 0.9;
/** Seconds of rest after which the target has stopped. */
const STOPPED = 0.3;
/** Degrees of lift from which the crane is up. */
const CRANED = 20;
/** Degrees a second of turning, or of craning, that make dips of their own. */
const SWINGING = 25;
/** Metres that stand for all the room that is wanted. V8 would box a number that it chose against infinity. */
export const OPEN = 1e6;

/** Notices that the room dips again and again, as along a rough wall or a row of pillars. */
export class RoughWall {
  found = false;
  /** Letting out and coming in would be a rise and a fall, so less counts as rough. */
  craned = false;
  /** The target's own turns swing the boom, so a rock that it has left is soon back. */
  weaving = false;
  /** The room is in a dip, and its least in this dip; or it is not, and its most since the last. */
  private dipping = false;
  private extreme = OPEN;
  private sinceDip = Infinity;
  /** Of the dips that have come in a row. */
  private dips = 0;
  private longestGap = 0;
  private lastLift = 0;

  constructor(
    private readonly motion: Motion,
    private readonly playerLook: PlayerLook,
  ) {}

  watch({ dt, snapping, orbit, target }: CameraState, room: Readonly<Room>): void {
    const craned = (this.craned = orbit.lift > CRANED);
    const swinging = Math.abs(orbit.turnRate) * dt + Math.abs(orbit.lift - this.lastLift) > SWINGING * dt;
    const stopped = this.motion.stillTime > (craned ? ROUGH_GAP : STOPPED);
    this.weaving = target.steered && !stopped && !this.playerLook.turning;
    this.lastLift = orbit.lift;
    this.sinceDip += dt;
    // Only travel makes a wall rough. A player who stops or looks round wants the room now.
    if (snapping || this.playerLook.turning || swinging || stopped) {
      this.sinceDip = Infinity;
      this.dips = 0;
    }
    this.countDips(room);
    this.found = this.dips >= (craned ? 2 : ROUGH_DIPS) && this.sinceDip < this.longestGap * ENDED;
  }

  private countDips({ now, foreseen, wanted }: Readonly<Room>): void {
    const left = this.craned ? foreseen : now;
    const room = Math.max(left, left < wanted - 1e-6 ? 0 : OPEN);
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
