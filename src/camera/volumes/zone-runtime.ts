import { ZoneVolume, type ZoneSettings } from './zone.ts';
import type { Host } from '../../core/host.ts';
import { VolumeRuntime } from './volume-runtime.ts';

export class ZoneRuntime extends VolumeRuntime<ZoneVolume> {
  constructor(host: Host<ZoneSettings>) {
    super(host, new ZoneVolume(host.attributes.settings));
  }
}
