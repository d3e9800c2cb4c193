import { anyNumber, atLeast, between, flag, type Fields } from '../../core/attributes/rules.ts';
import type { Blend } from '../blend.ts';

export interface VolumeSettings {
  blendDistance: number;
  strength: number;
  priority: number;
  keepCollider: boolean;
}

export const volumeFields: Fields<VolumeSettings> = {
  blendDistance: atLeast(0),
  strength: between(0, 1),
  priority: anyNumber,
  keepCollider: flag,
};

/** A designer's volume, as the stages see it. */
export abstract class CameraVolume<Settings extends VolumeSettings = VolumeSettings> {
  /** Metres from the subject to the shape: negative inside. */
  distance = Infinity;
  /** From 0 to 1: the strength, faded toward the edge. */
  weight = 0;

  constructor(readonly settings: Settings) {}

  /** It has a say in where the view points. */
  get turns(): boolean {
    return false;
  }

  /** It holds the view against the player. */
  get locks(): boolean {
    return false;
  }

  /** Adds a wish with this volume's priority and weight, for the caller to give a value. */
  wish(blend: Blend): { value: number; weight: number } {
    const wish = blend.add(this.settings.priority);
    wish.weight = this.weight;
    return wish;
  }
}
