import { ZoneVolume, type ZoneSettings } from './zone.ts';
import type { Host } from '../../core/host.ts';
import { VolumeRuntime } from './volume-runtime.ts';
import { ZoomZones } from './zoom-zones.ts';

export class ZoneRuntime extends VolumeRuntime<ZoneVolume> {
  constructor(host: Host<ZoneSettings>) {
    super(host, new ZoneVolume(host.attributes.settings, host.entity), ZoomZones);
  }
}
