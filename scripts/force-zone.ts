import { addBehaviour } from '../src/camera/entity/added-behaviours.ts';
import { KeepUp } from '../src/camera/follow/keep-up.ts';
import { fathomScript } from '../src/core/fathom-script.ts';
import type { Host } from '../src/core/host.ts';
import { forceZoneAttributes, type ForceZoneSettings } from '../src/forces/attributes.ts';
import { ForceZoneRuntime } from '../src/forces/zone-runtime.ts';

class Runtime extends ForceZoneRuntime {
  constructor(host: Host<ForceZoneSettings>) {
    super(host);
    addBehaviour(host.app, KeepUp);
  }
}

/**
 * Launches whatever enters this entity's collision shape, or pushes whatever is inside it. Fires `enter` (entity),
 * `launch` (entity, velocity) and, 10 cm outside, `leave` (entity), for characters and rigidbodies but not for fish.
 */
export class ForceZone extends fathomScript('ForceZone', forceZoneAttributes, Runtime) {
  static override scriptName = 'fathomForceZone';
}
