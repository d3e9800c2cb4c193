import { number, type Group, type SettingsOf } from '../../core/attributes/declare.ts';
import { keepColliderField } from '../../collision/keep-collider.ts';
import type { Wishes } from '../wishes.ts';

export const volumeFields = {
  /** Metres outside the shape over which the effect fades away. Higher makes a softer edge. */
  blendDistance: number(1.5, { min: 0, slider: [0, 20] }),
  /** How far the view goes toward what the volume asks for. Higher is firmer; 1 is all the way. */
  strength: number(1, { min: 0, max: 1 }),
  /** Where volumes overlap, a higher priority wins and equal ones mix. */
  priority: number(0, { step: 1 }),
  ...keepColliderField,
};

export type VolumeSettings = SettingsOf<Group<typeof volumeFields>>;

/** A designer's volume, as the behaviours see it. */
export abstract class CameraVolume<Settings extends VolumeSettings = VolumeSettings> {
  /** Metres from the target to the shape: negative inside. */
  distance = Infinity;
  /** From 0 to 1: the strength, faded toward the edge. */
  weight = 0;

  constructor(
    readonly settings: Settings,
    readonly entity: object,
  ) {}

  /** It has a say in where the view points. */
  get turns(): boolean {
    return false;
  }

  /** It holds the view against the player. */
  get locks(): boolean {
    return false;
  }

  /** Asks for a value, with this volume's priority and a share of its weight. */
  wish(wishes: Wishes, value: number, share = 1): void {
    wishes.add(value, this.weight * share, this.settings.priority, this.entity);
  }
}
