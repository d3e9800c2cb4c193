import { Vec3 } from 'playcanvas';
import type { AmbienceLayer } from '../core/records/ambience.ts';

type Sets = (layer: AmbienceLayer) => boolean;

export const setsFog: Sets = ({ visibility }) => visibility > 0;
export const setsTint: Sets = (layer) => layer.setsTint;
export const setsExposure: Sets = (layer) => layer.setsExposure;
export const setsSound: Sets = ({ sound, volume }) => sound !== null || volume === 0;

/** Sets each layer's `share`, giving each priority what the higher ones left. Returns what no layer takes. */
export function shareOut(layers: AmbienceLayer[], sets: Sets): number {
  sortByPriority(layers);
  let kept = 1;
  for (let first = 0, end = 0; first < layers.length; first = end) {
    let total = 0;
    do {
      const layer = layers[end];
      layer.share = layer.weight * Number(sets(layer));
      total += layer.share;
    } while (++end < layers.length && layers[end].priority === layers[first].priority);
    for (let i = first; i < end; i++) layers[i].share *= kept / Math.max(1, total);
    kept *= Math.max(0, 1 - total);
  }
  return kept;
}

/** The built-in sort makes garbage, and the list is nearly always in order. */
function sortByPriority(layers: AmbienceLayer[]): void {
  for (let i = 1; i < layers.length; i++) {
    const layer = layers[i];
    let slot = i;
    for (; slot > 0 && layers[slot - 1].priority < layer.priority; slot--) layers[slot] = layers[slot - 1];
    layers[slot] = layer;
  }
}

/** The look that all the layers come to. */
export class LayerMix {
  /** The share of the scene's own fog, which the next two still lack. */
  fogKept = 1;
  readonly fogColor = new Vec3();
  /** One over the visibility, which blends evenly from no fog at all. */
  thickness = 0;
  /** Factors for the scene's own values: exactly 1 when no layer sets them. */
  readonly tint = new Vec3();
  exposure = 1;

  resolve(layers: AmbienceLayer[]): void {
    this.fogKept = shareOut(layers, setsFog);
    this.fogColor.set(0, 0, 0);
    this.thickness = 0;
    for (let i = 0; i < layers.length; i++) {
      const { fogColor, visibility, share } = layers[i];
      if (share === 0) continue;
      this.fogColor.x += fogColor.r * share;
      this.fogColor.y += fogColor.g * share;
      this.fogColor.z += fogColor.b * share;
      this.thickness += share / visibility;
    }

    this.tint.x = this.tint.y = this.tint.z = shareOut(layers, setsTint);
    for (let i = 0; i < layers.length; i++) {
      const { tint, share } = layers[i];
      this.tint.x += tint.r * share;
      this.tint.y += tint.g * share;
      this.tint.z += tint.b * share;
    }

    this.exposure = shareOut(layers, setsExposure);
    for (let i = 0; i < layers.length; i++) this.exposure += layers[i].exposure * layers[i].share;
  }
}
