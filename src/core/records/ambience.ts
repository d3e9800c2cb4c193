import { Color, type Entity, type LightComponent, type Sound, type Vec3 } from 'playcanvas';
import type { Lease } from '../lease.ts';

/**
 * How one part of the game would like the scene to look and sound. Its owner edits it before the `ambience` phase.
 * Fog, tint, exposure and sound are each mixed on their own, and one that is as it starts here is left to other layers.
 */
export class AmbienceLayer {
  /** From 0, for no effect, to 1. */
  weight = 0;
  /** A higher priority is laid over a lower one, by its weight. Equal ones mix. */
  priority = 0;
  /** Metres at which the fog hides nearly everything. */
  visibility = 0;
  readonly fogColor = new Color();
  /** Multiplies the scene's own ambient and directional light. */
  readonly tint = new Color(1, 1, 1);
  setsTint = false;
  /** Multiplies the scene's own exposure. */
  exposure = 1;
  setsExposure = false;
  sound: Sound | null = null;
  volume = 1;
  muffled = true;
  /** Makes it right for a camera at another place, so that each has its own fog. Without this, all share the viewer's. */
  aim: ((eye: Readonly<Vec3>) => void) | null = null;
  /** Its part in whichever of them was last shared out. */
  share = 0;
}

/** The one owner of an app's fog, light and exposure. */
export interface AmbienceBlender {
  /** The camera for which the scene's look is chosen. */
  readonly viewer: Entity | null;
  readonly sun: Entity | null;
  /** Of every type, on or off. */
  readonly lights: readonly LightComponent[];
  /** Blends `layer` in for as long as the lease runs. */
  add(lease: Pick<Lease, 'onEnd'>, layer: AmbienceLayer): void;
}

export interface Muffler {
  /** Muffles all sound for this frame, from 0 to 1. The largest amount counts. Call it before the `ambience` phase. */
  muffle(amount: number): void;
}
