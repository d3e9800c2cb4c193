import type { Vec3 } from 'playcanvas';
import { Waterline } from '../src/camera/avoidance/waterline.ts';
import { addBehaviour } from '../src/camera/entity/added-behaviours.ts';
import { fathomScript } from '../src/core/fathom-script.ts';
import { WaterRuntime } from '../src/water/water-runtime.ts';
import { waterAttributes, type WaterSettings } from '../src/water/attributes.ts';
import { ambienceFor } from '../src/ambience/scene-ambience.ts';
import { mufflerFor } from '../src/ambience/audio/muffler.ts';
import { migrateWater } from '../src/water/migrations.ts';
import type { Values } from '../src/core/attributes/declare.ts';
import { isFromScene } from '../src/core/engine-internals.ts';
import { AUTOMATIC } from '../src/core/attributes/automatic.ts';
import type { Host } from '../src/core/host.ts';

class Runtime extends WaterRuntime {
  constructor(host: Host<WaterSettings>) {
    super(host, ambienceFor(host), mufflerFor(host));
    addBehaviour(host.app, Waterline);
  }
}

/**
 * Fills this entity's box or cylinder with water; with no collision shape, it is a sea at the entity's height. Fires
 * `enter` and `leave` with a character's entity; one that floats is still in. Fires `cameraenter` and `cameraleave` with
 * a camera's.
 */
export class WaterVolume extends fathomScript('WaterVolume', waterAttributes, Runtime) {
  static override scriptName = 'fathomWaterVolume';

  /** The world height of the surface over or under a point. Minus infinity beside this water, or while it is off. */
  heightAt(point: Readonly<Vec3>): number {
    return this.runtime?.heightAt(point) ?? -Infinity;
  }

  /** Draws a splash and its rings, about `size` metres across, on the surface over or under a point. */
  splash(point: Readonly<Vec3>, size = 1): void {
    this.runtime?.splash(point, size);
  }

  protected override migrate(stored: Readonly<Values>): void {
    const isOld = isFromScene(this) && migrateWater(stored).look;
    const look = this.writtenAttribute('look') as Values;
    if (isOld && (look.strength ?? AUTOMATIC) === AUTOMATIC) this.look.strength = 0;
  }
}
