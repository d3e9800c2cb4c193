import { CharacterReader, type CharacterHost } from '../../input/character-reader-runtime.ts';
import type { ScriptedInput } from '../scripted-input.ts';
import type { WalkerSettings } from './attributes.ts';
import { copyInput, WalkInput } from './input.ts';
import type { Walker } from './walker.ts';

const ACTIONS = ['forward', 'back', 'left', 'right', 'sprint', 'jump', 'descend', 'crouch', 'dash'] as const;
const NO_INPUT = new WalkInput();

/** Reads what the player, or the game in their place, asks of a walker. */
export class WalkControls {
  private readonly reader: CharacterReader<(typeof ACTIONS)[number]>;

  constructor(
    private readonly host: CharacterHost<(typeof ACTIONS)[number]>,
    private readonly scripted: ScriptedInput<WalkInput>,
  ) {
    this.reader = new CharacterReader(host, ACTIONS);
  }

  /** Call once a frame; in frames with no call, the keys and the screen are left alone. */
  drive(walker: Walker, ignored: boolean): void {
    const { scripted } = this;
    const { controls } = walker.settings;
    if (scripted.active) copyInput(scripted.read(this.host.report), walker.input);
    else this.readDevices(controls, walker.input);
    if (ignored) copyInput(NO_INPUT, walker.input);
    else {
      if (this.wasPressed('jump')) walker.jump.press();
      if (this.wasPressed('dash')) walker.dash.press();
      if (controls.toggleCrouch && !scripted.active && this.wasPressed('crouch')) walker.crouch.toggle();
    }
    scripted.clearPresses();
  }

  private readDevices(settings: WalkerSettings['controls'], out: WalkInput): void {
    this.reader.read(settings);
    const { forward, back, left, right, sprint, jump, descend, crouch, dash } = this.reader.actions;
    out.x = right.level - left.level;
    out.y = forward.level - back.level;
    out.sprint = sprint.level > 0.5;
    out.jump = jump.level > 0.5;
    out.descend = descend.level > 0.5;
    out.crouch = crouch.level > 0.5 && !settings.toggleCrouch;
    out.dash = dash.level > 0.5;
  }

  /** A button went down since it was last acted on, even if it was down before too. */
  private wasPressed(button: 'jump' | 'crouch' | 'dash'): boolean {
    const { scripted, reader } = this;
    return scripted.wasPressed(button) || (!scripted.active && reader.actions[button].presses > 0);
  }
}
