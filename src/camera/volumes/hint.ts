import { Quat, Vec3 } from 'playcanvas';
import { choice, entity, flag, group, number, type SettingsOf } from '../../core/attributes/declare.ts';
import { CameraVolume, volumeFields } from './volume.ts';

export const hintAttributes = group({
  /**
   * The entity to keep in view together with the subject: a boss, a tower, a vista. One straight above or below changes
   * only the pitch.
   */
  focus: entity().visibleIf("aim === 'focus'"),
  /**
   * Focus orbits to show the focus. Direction looks the way that this entity faces, along its -Z. None does
   * not turn.
   */
  aim: choice('focus', ['focus', 'direction', 'none']),
  /** Uses the pitch below, in place of the player's or the one that would frame the focus. */
  overridePitch: flag(false),
  /** In degrees. Higher looks up; negative looks down. */
  pitch: number(-15, { min: -90, max: 90, slider: [-80, 70] }).visibleIf('overridePitch'),
  /** Metres from the subject. Higher shows more; 0 keeps the camera's own. */
  distance: number(0, { min: 0, slider: [0, 50] }),
  /** Field of view in degrees. Higher is wider; 0 keeps the camera's own. */
  fov: number(0, { min: 0, max: 170, slider: [0, 120] }),
  /** Ignores the player's look input inside the volume. Without it, the player always wins. */
  lock: flag(false),
  ...volumeFields,
}).checkedBy(({ aim, focus }, report) => {
  if (aim !== 'focus' || focus) return;
  report('focus', 'is empty, so the hint turns nothing', 'Pick the entity to keep in view, or change aim');
});

export type HintSettings = SettingsOf<typeof hintAttributes>;

export class HintVolume extends CameraVolume<HintSettings> {
  hasFocus = false;
  readonly focus = new Vec3();
  /** Of the hint's entity, whose forward is the direction to suggest. */
  readonly rotation = new Quat();

  override get turns(): boolean {
    const { aim, overridePitch, lock } = this.settings;
    return aim === 'focus' ? this.hasFocus : aim === 'direction' || overridePitch || lock;
  }

  override get locks(): boolean {
    return this.settings.lock;
  }
}
