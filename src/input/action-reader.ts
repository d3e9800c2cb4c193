import { isOnPad, LEFT_STICK, PAD_BUTTONS, parseBinding, RIGHT_STICK, TOUCH_STICK } from './control-names.ts';
import type { Host } from '../core/host.ts';
import { Claim, DEVICES, type Bindings, type DeviceSetting } from './claim.ts';
import type { ControlState } from './control-state.ts';
import { inputLayerOf, type InputLayer } from './input-runtime.ts';
import { shapeStick, type StickSettings } from './stick.ts';

export type InputHost = Pick<Host<unknown>, 'app' | 'entity' | 'report' | 'onEnd'> & {
  readonly attributes: { readonly version: number };
};

/** A `controls` group: a binding for each action, and for some the text of a touch button. */
export type ControlSettings<Name extends string> = StickSettings & { enabled: boolean } & Record<
    Name,
    string
  > &
  Partial<Record<`${Name}Label`, string>>;

export const hasKeyboard = (devices: DeviceSetting): boolean => devices[0] !== 'p';

/** Something that the player can ask for, with any of the controls bound to it. */
class Action<Name extends string> {
  /** From 0 to 1. A tap too short to be seen held counts as 1. */
  level = 0;
  /** The level of its sticks alone, and of the rest. */
  stickLevel = 0;
  buttonLevel = 0;
  /** How often it was pressed since it was last acted on. */
  presses = 0;
  taps = 0;
  binding: string | null = null;
  label: string | undefined = undefined;
  controls: number[] = [];
  readonly labelName: `${Name}Label`;

  constructor(readonly name: Name) {
    this.labelName = `${name}Label`;
  }
}

/** Turns the app's input into one script's actions, by the bindings in its `controls` group. */
export class ActionReader<Name extends string> implements Bindings {
  readonly actions: Readonly<Record<Name, Readonly<Action<Name>>>>;
  readonly claim = new Claim();
  readonly layer: InputLayer;
  readonly list: Action<Name>[];
  readonly host: InputHost;
  revision = 0;
  private boundVersion = -1;
  private readonly sticks = new Float64Array(PAD_BUTTONS);

  constructor(host: InputHost, names: readonly Name[]) {
    this.list = names.map((name) => new Action(name));
    this.actions = Object.fromEntries(this.list.map((it) => [it.name, it])) as Record<Name, Action<Name>>;
    this.host = host;
    this.layer = inputLayerOf(host.app);
    this.layer.join(this.claim);
    host.onEnd(() => this.layer.leave(this.claim));
  }

  /**
   * Updates `actions`. Returns false, with all of them at 0, while switched off or paused.
   * @param keep adds to the presses of the last reading, which have yet to be acted on
   */
  read(
    settings: ControlSettings<Name>,
    devices: DeviceSetting = 'all',
    paused = false,
    keep = false,
  ): boolean {
    const { layer, claim, list, sticks } = this;
    const { clock } = layer;
    const pad = layer.padStates[DEVICES.indexOf(devices)];
    const rest = hasKeyboard(devices) ? layer.state : layer.idle;
    layer.latch();
    claim.frame = clock.frame;
    this.rebind(settings);
    if (claim.active !== settings.enabled) {
      claim.active = settings.enabled;
      layer.serve();
    }

    const live = settings.enabled && !paused;
    shapeStick(pad.levels, LEFT_STICK, settings, sticks);
    shapeStick(pad.levels, RIGHT_STICK, settings, sticks);
    shapeStick(rest.levels, TOUCH_STICK, settings, sticks);
    for (let i = 0; i < list.length; i++) {
      const action = list[i];
      action.level = action.stickLevel = action.buttonLevel = 0;
      if (!keep || !live) action.presses = action.taps = 0;
      if (live) this.gather(action, pad, rest);
    }
    return live;
  }

  private gather(action: Action<Name>, pad: ControlState, rest: ControlState): void {
    for (let i = 0; i < action.controls.length; i++) {
      const control = action.controls[i];
      const { levels, presses } = isOnPad(control) ? pad : rest;
      action.presses += presses[control];
      if (control < PAD_BUTTONS) action.stickLevel = Math.max(action.stickLevel, this.sticks[control]);
      else {
        action.buttonLevel = Math.max(action.buttonLevel, levels[control]);
        action.taps += presses[control];
      }
    }
    if (action.taps > 0 && action.buttonLevel === 0) action.buttonLevel = 1;
    action.level = Math.max(action.stickLevel, action.buttonLevel);
  }

  /** Parses the bindings that changed. */
  protected rebind(settings: ControlSettings<Name>): void {
    const { list, claim, host } = this;
    if (host.attributes.version === this.boundVersion) return;
    this.boundVersion = host.attributes.version;
    let changed = false;
    for (let i = 0; i < list.length; i++) {
      const action = list[i];
      const binding = settings[action.name];
      const label = settings[action.labelName] as string | undefined;
      if (binding === action.binding && label === action.label) continue;
      action.binding = binding;
      action.label = label;
      action.controls = parseBinding(binding, `controls.${action.name}`, host.report);
      changed = true;
    }
    if (!changed) return;
    this.revision = ++this.layer.revisions;
    claim.controls.clear();
    for (const action of list) for (const control of action.controls) claim.controls.set(control, action);
    if (claim.active) this.layer.serve();
  }
}
