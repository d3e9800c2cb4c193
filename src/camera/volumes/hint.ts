import { Quat, Vec3 } from 'playcanvas';
import { atLeast, between, choice, entity, flag, type SetupRules } from '../../core/attributes/rules.ts';
import { CameraVolume, volumeFields, type VolumeSettings } from './volume.ts';

export interface HintSettings extends VolumeSettings {
  focus: object | null;
  aim: 'focus' | 'direction' | 'none';
  overridePitch: boolean;
  pitch: number;
  distance: number;
  fov: number;
  lock: boolean;
}

export const hintRules: SetupRules<HintSettings> = {
  fields: {
    focus: entity,
    aim: choice('focus', 'direction', 'none'),
    overridePitch: flag,
    pitch: between(-90, 90),
    distance: atLeast(0),
    fov: between(0, 170),
    lock: flag,
    ...volumeFields,
  },

  reconcile({ aim, focus }, report) {
    if (aim !== 'focus' || focus) return;
    report('focus', 'is empty, so the hint turns nothing', 'Pick the entity to keep in view, or change aim');
  },
};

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
