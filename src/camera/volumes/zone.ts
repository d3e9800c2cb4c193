import { atLeast, type SetupRules } from '../../core/attributes/rules.ts';
import { SHORTEST_DISTANCE } from '../settings.ts';
import { CameraVolume, volumeFields, type VolumeSettings } from './volume.ts';

export interface ZoneSettings extends VolumeSettings {
  minDistance: number;
  maxDistance: number;
}

export const zoneRules: SetupRules<ZoneSettings> = {
  fields: { minDistance: atLeast(0), maxDistance: atLeast(SHORTEST_DISTANCE), ...volumeFields },

  reconcile(settings, report) {
    const { minDistance, maxDistance } = settings;
    if (minDistance <= maxDistance) return;
    const problem = `is ${minDistance}, above maxDistance (${maxDistance}), so it is used for both`;
    report('minDistance', problem, 'Raise maxDistance or lower minDistance');
    settings.maxDistance = minDistance;
  },
};

export class ZoneVolume extends CameraVolume<ZoneSettings> {}
