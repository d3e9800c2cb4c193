import { entities, flag, group, number, type SettingsOf } from '../../core/attributes/declare.ts';
import { TunnelPath } from './tunnel-path.ts';
import { CameraVolume, volumeFields } from './volume.ts';

export const tunnelAttributes = group({
  /**
   * Entities along a winding passage, in order. With none, it runs along this entity's Z axis. Where the curve passes
   * close to itself the nearest stretch decides, so give a hairpin two tunnels.
   */
  waypoints: entities(),
  /**
   * Always looks from the first waypoint to the last, or along -Z. Without it, the nearer direction is taken.
   */
  oneWay: flag(false),
  /**
   * How much of the passage's climb is added to the pitch. Higher follows it more closely. In a shaft steeper than 85
   * degrees, only the pitch is set.
   */
  slopeShare: number(1, { min: 0, max: 1 }),
  /** Ignores the player's look input inside the volume. Without it, the player always wins. */
  lock: flag(false),
  ...volumeFields,
}).checkedBy(({ waypoints }, report) => {
  if (waypoints.length !== 1) return;
  report('waypoints', "has only one point, so the entity's Z axis is used", 'Add a second, or remove it');
});

export type TunnelSettings = SettingsOf<typeof tunnelAttributes>;

export class TunnelVolume extends CameraVolume<TunnelSettings> {
  readonly path = new TunnelPath();

  override get turns(): boolean {
    return true;
  }

  override get locks(): boolean {
    return this.settings.lock;
  }
}
