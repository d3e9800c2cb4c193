import { Vec3 } from 'playcanvas';
import { TunnelVolume, type TunnelSettings } from './tunnel.ts';
import { isFiniteRotation } from '../../math/vector.ts';
import type { Host } from '../../core/host.ts';
import { VolumeRuntime } from './volume-runtime.ts';
import { Waypoints } from '../entity/waypoints.ts';
import { Tunnels } from './tunnels.ts';

export class TunnelRuntime extends VolumeRuntime<TunnelVolume> {
  private readonly waypoints: Waypoints;

  constructor(host: Host<TunnelSettings>) {
    super(host, new TunnelVolume(host.attributes.settings, host.entity), Tunnels);
    this.waypoints = new Waypoints(this.volume.path.curve, host.report);
  }

  override update(): void {
    super.update();
    const rotation = this.host.entity.getRotation();
    if (isFiniteRotation(rotation)) rotation.transformVector(Vec3.FORWARD, this.volume.path.axis);
    this.waypoints.update(this.volume.settings.waypoints);
  }
}
