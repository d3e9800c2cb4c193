import type { Script } from 'playcanvas';
import { reporterFor } from '../../core/warnings.ts';
import { CONTROL_NAMES, isOnPad, parseBinding } from '../control-names.ts';
import { nextControl } from './dom-next-control.ts';
import { actionsOf, type Action } from './script-actions-runtime.ts';

/** One row of an options menu. */
export interface BoundAction {
  /** The name that its script was given, a dot, and the action, such as "walker.jump". */
  action: string;
  /** Such as "Jump" or "Swap Shoulder". */
  title: string;
  controls: string[];
  /** What `reset` would give it. */
  defaults: string[];
}

/** A control that works more than one action. */
export interface Clash {
  control: string;
  actions: string[];
}

export interface ListenOptions {
  /** Gives up the wait, as Escape does. */
  signal?: AbortSignal;
}

const deviceOf = (control: string): string =>
  isOnPad(CONTROL_NAMES.indexOf(control)) ? 'pad' : control.startsWith('Touch') ? 'touch' : 'keyboard';

/** Lists and changes the controls of some of Fathom's scripts, for an options menu. Make one for each player. */
export class KeyBindings {
  readonly #actions: readonly Action[];
  #waiting: AbortController | null = null;

  /** @param scripts by names of your choice, which saved bindings go by: `{ walker, camera: rig }` */
  constructor(scripts: Readonly<Record<string, Script>>) {
    this.#actions = Object.entries(scripts ?? {}).flatMap(([name, script]) => actionsOf(name, script));
    if (this.#actions.length === 0)
      throw new TypeError(
        '[Fathom] KeyBindings was given no script. Give it some, as in { walker, camera: rig }.',
      );
  }

  /** The actions that the player can use. Those of the free camera are listed only while a control starts it. */
  list(): BoundAction[] {
    return this.#inUse().map(({ id, title, controls, defaults }) => ({
      action: id,
      title,
      controls,
      defaults,
    }));
  }

  /** Gives an action these controls and no others. An unknown action or control is refused with a warning. */
  set(action: string, controls: string | readonly string[]): boolean {
    const found = this.#find('set()', action);
    const names = found && this.#parse('set()', action, controls);
    if (found && names) found.controls = names;
    return !!names;
  }

  /** Waits for the player's next key, mouse button, pad button or push of a stick. Escape, or another wait, gives null. */
  async nextControl({ signal }: ListenOptions = {}): Promise<string | null> {
    this.#waiting?.abort();
    const waiting = (this.#waiting = new AbortController());
    if (signal?.aborted) return null;
    signal?.addEventListener('abort', () => waiting.abort(), { signal: waiting.signal });
    const devices = this.#actions.find((it) => it.devices)?.devices ?? 'all';
    const control = await nextControl(this.#actions[0].script.app, devices, waiting.signal);
    waiting.abort();
    return control;
  }

  /** Waits likewise, and puts the control in place of those that the action has on the same device. */
  async rebind(action: string, options?: ListenOptions): Promise<string | null> {
    const found = this.#find('rebind()', action);
    const control = found ? await this.nextControl(options) : null;
    if (found && control)
      found.controls = [control, ...found.controls.filter((it) => deviceOf(it) !== deviceOf(control))];
    return control;
  }

  /** The controls with which one press does two things. */
  clashes(): Clash[] {
    const actions = this.#inUse();
    return [...new Set(actions.flatMap((it) => it.controls))].flatMap((control) => {
      const sharing = actions.filter((it) => it.controls.includes(control));
      const rivals = sharing.filter((it) => sharing.some((other) => it.competesWith(other)));
      return rivals.length > 0 ? { control, actions: rivals.map((it) => it.id) } : [];
    });
  }

  /** Gives one action, or all, the controls that the designer chose. */
  reset(action?: string): void {
    for (const it of action === undefined ? this.#actions : [this.#find('reset()', action)]) it?.reset();
  }

  /** What differs from the designer's choice, as plain JSON. */
  save(): Record<string, string[]> {
    const changed = this.#actions.filter((it) => it.controls.join() !== it.defaults.join());
    return Object.fromEntries(changed.map((it) => [it.id, it.controls]));
  }

  /**
   * Resets all, then applies what `save` gave; null is nothing saved. An action that the game has dropped is skipped.
   * Anything else is refused with a warning, and changes nothing.
   */
  load(saved: Readonly<Record<string, readonly string[]>> | null): boolean {
    if (typeof saved !== 'object' || Array.isArray(saved)) {
      this.#report('load()', 'was given no saved bindings, and ignored', 'Give it the object from save()');
      return false;
    }
    const changes = new Map<Action, string[]>();
    for (const it of this.#actions.filter(({ id }) => saved?.[id] !== undefined)) {
      const names = this.#parse('load()', it.id, saved?.[it.id]);
      if (!names) return false;
      changes.set(it, names);
    }
    this.reset();
    for (const [it, names] of changes) it.controls = names;
    return true;
  }

  #inUse(): Action[] {
    return this.#actions.filter((it) => it.inUse);
  }

  #find(call: string, action: string): Action | undefined {
    const found = this.#actions.find((it) => it.id === action);
    const fix = `Use one from list(), such as "${this.#actions[0].id}"`;
    if (!found) this.#report(call, `was given "${String(action)}", which is no action`, fix);
    return found;
  }

  #parse(call: string, action: string, controls: unknown): string[] | null {
    const list = [controls].flat();
    let sound = list.every((it) => typeof it === 'string');
    if (!sound) this.#report(call, `has no names for ${action}`, 'Give it some, such as ["KeyF", "PadX"]');
    const parsed = parseBinding(sound ? list.join(' ') : '', action, (_, problem, fix) => {
      this.#report(call, `for ${action} ${problem}`, fix);
      sound = false;
    });
    return sound ? parsed.map((it) => CONTROL_NAMES[it]) : null;
  }

  #report(call: string, problem: string, fix: string): void {
    reporterFor(this.#actions[0].script.entity, 'KeyBindings')(call, problem, fix);
  }
}
