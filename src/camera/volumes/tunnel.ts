import { between, entities, flag, type SetupRules } from '../../core/attributes/rules.ts';
import { TunnelPath } from './tunnel-path.ts';
import { CameraVolume, volumeFields, type VolumeSettings } from './volume.ts';

export interface TunnelSettings extends VolumeSettings {
  waypoints: readonly object[];
  oneWay: boolean;
  slopeShare: number;
  lock: boolean;
}

export const tunnelRules: SetupRules<TunnelSettings> = {
  fields: { waypoints: entities, oneWay: flag, slopeShare: between(0, 1), lock: flag, ...volumeFields },

  reconcile({ waypoints }, report) {
    if (waypoints.length !== 1) return;
    report('waypoints', "has only one point, so the entity's Z axis is used", 'Add a second, or remove it');
  },
};

export class TunnelVolume extends CameraVolume<TunnelSettings> {
  readonly path = new TunnelPath();

  override get turns(): boolean {
    return true;
  }

  override get locks(): boolean {
    return this.settings.lock;
  }
}
