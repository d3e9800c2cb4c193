import type { Entity } from 'playcanvas';
import { HintVolume, type HintSettings } from './hint.ts';
import { isFiniteRotation, isFiniteVector } from '../../math/vector.ts';
import type { Host } from '../../core/host.ts';
import { VolumeRuntime } from './volume-runtime.ts';
import { Hints } from './hints.ts';

export class HintRuntime extends VolumeRuntime<HintVolume> {
  constructor(host: Host<HintSettings>) {
    super(host, new HintVolume(host.attributes.settings, host.entity), Hints);
  }

  override update(): void {
    super.update();
    const { volume } = this;
    const focus = (volume.settings.focus as Entity | null)?.getPosition();
    volume.hasFocus = focus !== undefined && isFiniteVector(focus);
    if (focus) volume.focus.copy(focus);
    const rotation = this.host.entity.getRotation();
    if (isFiniteRotation(rotation)) volume.rotation.copy(rotation);
  }
}
