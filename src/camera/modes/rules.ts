import { lerp } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import { Shoulder } from '../follow/shoulder.ts';
import { LockOn } from '../lock-on/lock-on-runtime.ts';
import type { CameraState } from '../state.ts';
import { Volumes } from '../volumes/volumes.ts';
import { MixedSettings } from './mixed-settings.ts';
import { Modes, type Read } from './modes.ts';

const strafe: Read<boolean> = ({ look }) => look.strafe;
const volumes: Read = (values) => values.volumes;
const shoulder: Read<number> = ({ frame }) => frame.shoulder;

/** Tells the camera's other behaviours what its modes ask of them. The script's attributes are never written. */
export class ModeRules extends Behaviour {
  override readonly name = 'modeRules';
  private readonly modes = this.use(Modes);
  private readonly lockOn = this.use(LockOn);
  private readonly volumes = this.use(Volumes);
  private readonly shoulder = this.use(Shoulder);
  private readonly own = this.rig.state.settings;
  private readonly mixed = new MixedSettings(this.own);
  private version = -1;

  override input(state: CameraState): void {
    const { modes } = this;
    const version = modes.version + this.rig.host.attributes.version;
    if (version === this.version) return;
    this.version = version;
    this.mixed.update(modes);
    state.settings = modes.layers.length > 0 ? this.mixed.settings : this.own;
    this.lockOn.modeStrafes = modes.top(strafe) ?? false;
    this.shoulder.borrowed = !!modes.top(shoulder);
    const { value, weight } = modes.mix(volumes);
    this.volumes.share = lerp(1, value, weight);
  }
}
