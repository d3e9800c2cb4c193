import type { Color } from 'playcanvas';
import { volumeFields, type VolumeSettings } from '../camera/volumes/volume.ts';
import { atLeast, between, choice, color, flag, unchecked, type SetupRules } from '../core/attributes/rules.ts';

export interface AmbienceZoneSettings extends VolumeSettings {
  visibility: number;
  fogColor: Color;
  tint: Color;
  exposure: number;
  sound: unknown;
  volume: number;
  muffled: boolean;
  medium: 'both' | 'air' | 'water';
  fadeTime: number;
}

export const ambienceZoneRules: SetupRules<AmbienceZoneSettings> = {
  fields: {
    visibility: atLeast(0),
    fogColor: color,
    tint: color,
    exposure: atLeast(0),
    sound: unchecked,
    volume: between(0, 1),
    muffled: flag,
    medium: choice('both', 'air', 'water'),
    fadeTime: atLeast(0),
    ...volumeFields,
  },
};
