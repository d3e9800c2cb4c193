import { group, number, type SettingsOf } from '../../core/attributes/declare.ts';
import { SHORTEST_DISTANCE } from '../shared-attributes.ts';
import { CameraVolume, volumeFields } from './volume.ts';

export const zoneAttributes = group({
  /**
   * The nearest that the camera stays, in metres. Raise it to open up a wide space. Walls still push it
   * closer.
   */
  minDistance: number(0, { min: 0, slider: [0, 50] }),
  /** The farthest that the camera goes, in metres. Lower it for a tight space; higher lets it out. */
  maxDistance: number(3, { min: SHORTEST_DISTANCE, slider: [0.5, 50] }),
  ...volumeFields,
}).checkedBy((settings, report) => {
  const { minDistance, maxDistance } = settings;
  if (minDistance <= maxDistance) return;
  const problem = `is ${minDistance}, above maxDistance (${maxDistance}), so it is used for both`;
  report('minDistance', problem, 'Raise maxDistance or lower minDistance');
  settings.maxDistance = minDistance;
});

export type ZoneSettings = SettingsOf<typeof zoneAttributes>;

export class ZoneVolume extends CameraVolume<ZoneSettings> {}
