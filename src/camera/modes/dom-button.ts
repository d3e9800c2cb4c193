import type { Host } from '../../core/host.ts';
import { ActionReader } from '../../input/action-reader.ts';
import { characterBindingsOf, reportClashes } from '../../input/clashes.ts';
import { KEYS, TOUCH_BUTTONS } from '../../input/control-names.ts';
import type { CameraRuntime } from '../camera-runtime.ts';
import type { ModeSettings } from './attributes.ts';

const AIM_BINDING = 'MouseRight PadLT Touch5';
const ACTIONS = ['play'] as const;
/** A trigger that rests a little way in is not held. */
const HELD = 0.3;

export interface Playable {
  readonly playing: boolean;
  play(byPlayer?: boolean): unknown;
  stop(): unknown;
}

export function automaticBindingOf(mode: {
  preset: string;
  trigger: object | null;
  event: string;
  animState: string;
}): string {
  return mode.preset === 'aim' && !mode.trigger && !mode.event && !mode.animState ? AIM_BINDING : '';
}

/** The controls that play a mode, or an empty string. */
export function bindingOf(settings: ModeSettings): string {
  const binding = settings.controls.play.trim();
  if (/^auto$/i.test(binding)) return automaticBindingOf(settings);
  return /^none$/i.test(binding) ? '' : binding;
}

/** Plays a mode while a control is held, or toggles it. */
export class ModeButton {
  private reader: ActionReader<'play'> | null = null;
  private readonly controls = { enabled: true, play: '', playLabel: '', deadZone: 0.5, responseCurve: 1 };
  private version = -1;
  private held = false;
  private camera: CameraRuntime | null = null;
  /** The sum of the revisions that were last compared. */
  private compared = 0;

  constructor(
    private readonly host: Host<ModeSettings>,
    private readonly mode: Playable,
  ) {
    // By then the camera has read its own bindings, which may have changed in this frame too.
    host.each('afterCamera', () => {
      if (this.reader && this.camera && this.controls.enabled) this.compare(this.reader, this.camera);
    });
  }

  update(camera: CameraRuntime | null): void {
    const { host, controls, mode } = this;
    const { settings, version } = host.attributes;
    if (version !== this.version) {
      this.version = version;
      controls.play = bindingOf(settings);
      controls.playLabel = settings.controls.playLabel;
    }
    if (!controls.play && !this.reader) return;
    const reader = (this.reader ??= new ActionReader(host, ACTIONS));
    // A menu or a cutscene that has taken the camera's controls has taken this too.
    controls.enabled =
      settings.controls.enabled && !!camera && camera.state.settings.controls.enabled && camera.pauses === 0;
    reader.read(controls, camera?.state.settings.controls.devices);
    this.camera = camera;
    const { level, presses } = reader.actions.play;
    // A thumb cannot hold a button and look as well.
    const touched = this.isTouched(reader);
    if (settings.controls.toggle || touched) {
      if (presses % 2 === 1) void (mode.playing ? mode.stop() : mode.play(true));
      if (touched) return;
    }
    const held = !settings.controls.toggle && level > HELD;
    if (held === this.held) return;
    this.held = held;
    if (held) mode.play(true);
    else mode.stop();
  }

  private compare(reader: ActionReader<'play'>, { entity, state }: CameraRuntime): void {
    const camera = reader.layer.cameras.get(entity);
    const characters = characterBindingsOf(this.host.app);
    let sum = reader.revision + (camera?.revision ?? 0);
    for (let i = 0; i < characters.length; i++)
      if (characters[i].plays(state.followed)) sum += characters[i].revision;
    if (sum === this.compared) return;
    this.compared = sum;
    if (camera) reportClashes(reader, camera);
    for (const it of characters) if (it.plays(state.followed)) reportClashes(reader, it, 'character');
  }

  private isTouched({ actions, layer }: ActionReader<'play'>): boolean {
    const { controls } = actions.play;
    const { levels, presses } = layer.state;
    for (let i = 0; i < controls.length; i++) {
      const it = controls[i];
      if (it >= TOUCH_BUTTONS && it < KEYS && levels[it] + presses[it] > 0) return true;
    }
    return false;
  }
}
