import { Color } from 'playcanvas';
import type { WaterBody } from '../../core/records/water-body.ts';
import type { WaterSettings } from '../attributes.ts';
import { QUALITIES } from '../gpu/quality.ts';

/** The share of the sun's light that the water scatters onto all sides of a thing, and how white that light is. */
const SCATTERED = 0.5;
const WHITENESS = 0.55;

/** How strongly one water draws each part of the sea's picture. */
export class Look {
  caustics = 0;
  colorLoss = 0;
  shafts = 0;
  motes = 0;
  window = 0;
  foam = 0;
  reflections = 0;
  bubbles = 0;
  splashes = 0;
  dimming = 0;
  /** The share of its own colours, in linear terms, that the scene's light leaves it. */
  brightness = 1;
  /** Blended things show through its surface. */
  seeThrough = false;
  /** A camera in it sees it from within, and has its sky hidden by fog. */
  surrounds = false;
  hidesSky = false;
  /** Linear. */
  readonly scatter = new Color();
  /** Its surface as last drawn: three waves, then their origin and the facet size. All 0 if it never was. */
  readonly shape = new Float32Array(16);
  /** The quality that it asks for, if any. */
  level: number | null = null;

  constructor(readonly body: WaterBody) {}

  read({ look, underwater, drawSurface, quality }: WaterSettings): void {
    // A water that only adds a current has neither a surface nor a light of its own.
    const within = underwater.enabled ? look.strength : 0;
    const surface = drawSurface ? look.strength : 0;
    this.caustics = look.caustics * within;
    this.colorLoss = look.colorLoss * within;
    this.shafts = look.shafts * within;
    this.motes = look.motes * within;
    this.window = look.window * surface;
    this.foam = look.foam * surface;
    this.reflections = look.reflections * surface;
    this.bubbles = look.bubbles * Math.max(within, surface);
    this.splashes = look.splashes * Math.max(within, surface);
    this.dimming = look.dimming * look.strength;
    this.seeThrough = surface > 0;
    this.surrounds = underwater.enabled;
    this.hidesSky = underwater.enabled && underwater.visibility > 0;
    this.scatter.lerp(this.scatter.linear(underwater.color), Color.WHITE, WHITENESS).mulScalar(SCATTERED);
    this.level = quality === 'auto' ? null : QUALITIES[quality];
  }
}
