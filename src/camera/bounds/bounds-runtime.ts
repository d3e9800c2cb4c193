import type { Vec3 } from 'playcanvas';
import { mayReach } from '../../collision/entity-region.ts';
import type { Shape } from '../../collision/geometry/shape.ts';
import type { Host } from '../../core/host.ts';
import { enlist } from '../../core/lease.ts';
import { VolumeRuntime } from '../volumes/volume-runtime.ts';
import { CameraVolume } from '../volumes/volume.ts';
import type { BoundsSettings } from './attributes.ts';
import { boundsOf, Confiner } from './entity-confiner.ts';
import type { Bounds } from './rooms.ts';

class BoundsVolume extends CameraVolume<BoundsSettings> {}

export class BoundsRuntime extends VolumeRuntime<BoundsVolume> implements Bounds {
  constructor(host: Host<BoundsSettings>) {
    super(host, new BoundsVolume(host.attributes.settings, host.entity), Confiner);
    host.onEnd(enlist<Bounds>(boundsOf(host.app), this));
  }

  shapesFor(target: Readonly<Vec3>): readonly Shape[] {
    // It may hold a camera from any distance, so it is kept up to date at any.
    if (this.host.attributes.edited) this.update();
    else mayReach(this.region, target, 0);
    return this.region.shapes;
  }
}
