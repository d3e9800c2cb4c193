import { Vec3 } from 'playcanvas';
import { angleBetween, clamp, lerp } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import { Tilt } from '../follow/tilt.ts';
import { Turn } from '../follow/turn.ts';
import { WallSwing } from '../follow/wall-swing.ts';
import { PlayerLook } from '../look/player-look.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import type { Layer } from './layer.ts';
import { Modes, type Read } from './modes.ts';

/** Degrees. */
const ROUNDING = 1e-6;
/** Seconds in which a mode with a fixed pitch, back on top, loses most of the look that it took meanwhile. */
const RETURN_TIME = 0.2;

const yaw: Read<number> = (values) => values.yaw;
const pitch: Read<number> = (values) => values.pitch;
const speed: Read = ({ look }) => look.speed;
const freedom: Read<string> = ({ look }) => look.freedom;
const withYaw: Read<Layer> = (values, layer) => (values.yaw === undefined ? undefined : layer);

const turns = (it: string | undefined): boolean => it !== 'steps' && it !== 'fixed';
const pitches = (it: string | undefined): boolean => turns(it) && it !== 'turn';

const way = new Vec3();

/** The share of a turn of the view that one owner of an angle takes. */
class Gain {
  /** At the end of this frame, over this frame, and over the last. */
  end: number;
  mean: number;
  last: number;

  constructor(initial: number) {
    this.end = this.mean = this.last = initial;
  }

  advance(end: number): void {
    this.last = this.mean;
    this.mean = (this.end + end) / 2;
    this.end = end;
  }
}

/** How far the view has been taken from a mode's own angles, in degrees. */
export class Departure {
  /** By the player, with the whole turns that make the blend go the short way round. */
  yaw = 0;
  pitch = 0;
  /** By a volume, in a mode that cannot be turned. */
  bent = 0;
  readonly yawGain = new Gain(0);
  readonly pitchGain = new Gain(0);
}

/**
 * Blends the yaw and the pitch to a mode's own. Whatever then turns the view turns those of its owners that show,
 * so the hand is always obeyed in full, and the player's view waits untouched under a mode that hides it.
 */
export class ModeAngles extends Behaviour {
  override readonly name = 'modeAngles';
  /** The player's own view. The yaw is within half a turn of what is shown. */
  ownYaw = 0;
  ownPitch = 0;
  private readonly modes = this.use(Modes);
  private readonly turn = this.use(Turn);
  private readonly motion = this.use(Motion);
  private readonly tilt = this.use(Tilt);
  protected readonly after = [this.use(PlayerLook), this.use(WallSwing)];
  private readonly departures = new WeakMap<Layer, Departure>();
  /** As it left them in the last frame, with the yaw unwrapped, and how much of each the modes decided. */
  yaw = 0;
  pitch = 0;
  private yawWeight = 0;
  private pitchWeight = 0;
  private yawBeforeLook = 0;
  private chosenTurn = 0;
  private yawGain = new Gain(1);
  private pitchGain = new Gain(1);

  /** A mode has a say in the yaw or the pitch. */
  get deciding(): boolean {
    return this.yawWeight + this.pitchWeight > 0;
  }

  /** Turns the player's own view, under the modes. */
  carry(degrees: number): void {
    this.ownYaw += degrees;
  }

  departureOf(layer: Layer): Departure {
    let departure = this.departures.get(layer);
    if (!departure) this.departures.set(layer, (departure = new Departure()));
    return departure;
  }

  override begin({ look, orbit }: CameraState): void {
    const { modes } = this;
    const { value, weight } = modes.mix(speed, true);
    const free = modes.top(freedom);
    look.yaw *= turns(free) ? lerp(1, value, weight) : 0;
    look.pitch *= pitches(free) ? lerp(1, value, weight) : 0;
    if (free === 'fixed') look.yawSteps = 0;
    if (!turns(free)) look.reset = look.holding = false;
    this.yawBeforeLook = orbit.yaw;
  }

  override control(state: CameraState): void {
    const { choices } = this.rig;
    const top = this.modes.top(withYaw);
    const away = top && this.departureOf(top);
    // A saved view has been restored.
    if (away && choices.turn !== this.chosenTurn) away.yaw = choices.turn;
    this.blendYaw(state);
    this.blendPitch(state);
    choices.turn = this.chosenTurn = away ? away.yaw : 0;
  }

  /** The leash and the like give way to a mode's heading, and are the last to come back. */
  override suggest(): void {
    this.turn.drift *= (1 - this.modes.mix(yaw, true).weight) ** 2;
  }

  /** Whether the game has set an angle that is to wait for the player: under a mode that cannot take it, or with a cut, as on loading. */
  private isOwn({ aimed, view, cut }: CameraState, change: number, frees: typeof turns): boolean {
    if (!aimed || view.away || Math.abs(change) < ROUNDING) return false;
    return cut === 'teleport' || !frees(this.modes.top(freedom));
  }

  /** Each owner takes a turn by its share over this, and together they then show all of it. */
  private spread(weight: number): number {
    const { layers } = this.modes;
    let sum = (1 - weight) ** 2;
    for (let i = 0; i < layers.length; i++) sum += layers[i].share ** 2;
    return sum;
  }

  private blendYaw(state: CameraState): void {
    const { orbit } = state;
    const { layers } = this.modes;
    const { weight } = this.modes.mix(yaw);
    if (weight === 0 && this.yawWeight === 0) return;
    if (this.yawWeight === 0) this.yaw = this.ownYaw = this.yawBeforeLook;
    // The player's turn is this frame's, and the automatic one the last frame's.
    const looked = angleBetween(this.yawBeforeLook, orbit.yaw);
    const drifted = angleBetween(this.yaw, this.yawBeforeLook);
    const shown = this.yaw + looked + drifted;
    const spread = this.spread(weight);
    this.yawGain.advance((1 - weight) / spread);
    this.ownYaw += looked * this.yawGain.mean + drifted * this.yawGain.last;
    const own = this.isOwn(state, drifted, turns);
    if (own) this.ownYaw = shown;
    if (this.yawWeight === 1) this.ownYaw = shown + angleBetween(shown, this.ownYaw);

    let mixed = this.ownYaw * (1 - weight);
    let handsOver = false;
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i];
      const { values, share } = layer;
      if (values.yaw === undefined) continue;
      const away = this.departureOf(layer);
      const named = values.yaw + layer.heading;
      const free = turns(values.look.freedom);
      const hidden = away.yawGain.end === 0;
      away.yawGain.advance(share / spread);
      const gain = away.yawGain.mean;
      const drift = drifted * away.yawGain.last;
      if (free || (values.look.freedom === 'steps' && layer.playing)) away.yaw += looked * gain;
      else away.bent += looked * gain;
      if (free) away.yaw += own ? 0 : drift;
      else if (!state.aimed) away.bent += drift;
      // One that comes into sight, or is all that shows, may be counted from any whole turn.
      if (hidden || share === 1) away.yaw += 360 * Math.round((shown - named - away.yaw - away.bent) / 360);
      mixed += share * (named + away.yaw + away.bent);
      handsOver ||= share === 1 && !!values.handOver;
      if (share === 1 && !free) this.straighten(state, away);
    }
    if (handsOver) this.ownYaw = mixed;
    this.turn.imposed ||= weight < 1 || this.yawWeight < 1;
    orbit.yaw += mixed - shown;
    this.tell(state, mixed - shown);
    this.yaw = mixed;
    orbit.toOwnYaw = this.ownYaw - mixed;
    this.yawWeight = weight;
    if (weight === 0) this.yawGain = new Gain(1);
  }

  /** Following goes by the yaw half-way through the frame, or it would depend on the frame's length. */
  private tell({ orbit, look, target, dt }: CameraState, turned: number): void {
    const { motion } = this;
    this.turn.restingYaw += turned / 2;
    const middle = orbit.yaw + (orbit.turnRate * dt - turned - look.yaw) / 2;
    motion.away = motion.level.dot(target.frame.direction(middle, 0, way));
  }

  /** A volume leaves the view where it had turned it, and in this mode the player cannot turn it back. */
  private straighten({ goals }: CameraState, away: Departure): void {
    if (Math.abs(away.bent) < ROUNDING) return;
    this.turn.wishes.add(-away.bent, 1, -Number.MAX_VALUE);
    goals.following = 1;
  }

  private blendPitch(state: CameraState): void {
    const { orbit } = state;
    const { tilt } = this;
    const { layers } = this.modes;
    const { weight } = this.modes.mix(pitch);
    if (weight === 0 && this.pitchWeight === 0) return;
    if (this.pitchWeight === 0) this.pitch = this.ownPitch = tilt.elevation;
    // The elevation takes the player's look late in a frame, so this is the last one's.
    const looked = tilt.elevation - this.pitch;
    const spread = this.spread(weight);
    const own = this.isOwn(state, looked, pitches);
    const fixed = !pitches(this.modes.top(freedom));
    this.pitchGain.advance((1 - weight) / spread);
    this.ownPitch = own ? tilt.elevation : clamp(this.ownPitch + looked * this.pitchGain.last, -90, 90);

    let mixed = this.ownPitch * (1 - weight);
    for (let i = 0; i < layers.length; i++) {
      const { values, share } = layers[i];
      if (values.pitch === undefined) continue;
      const away = this.departureOf(layers[i]);
      away.pitchGain.advance(share / spread);
      if (fixed && !pitches(values.look.freedom)) away.pitch *= Math.exp(-state.dt / RETURN_TIME);
      else if (!own) away.pitch += looked * away.pitchGain.last;
      mixed += share * (values.pitch + away.pitch);
    }
    if (weight === 0) this.pitchGain = new Gain(1);
    // What a shot hands over, or the game sets, is no pitch for a mode that has its own.
    if (state.aimed) orbit.pitch = mixed;
    else orbit.pitch += mixed - tilt.elevation;
    this.pitch = tilt.elevation = mixed;
    orbit.toOwnPitch = this.ownPitch - mixed;
    this.pitchWeight = weight;
  }
}
