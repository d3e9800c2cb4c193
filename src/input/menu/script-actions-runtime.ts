import type { Script } from 'playcanvas';
import type { Values } from '../../core/attributes/declare.ts';
import { FathomScript } from '../../core/fathom-script.ts';
import { cameraRecordsOf } from '../../core/records/cameras.ts';
import { DEVICES, type DeviceSetting } from '../claim.ts';
import { CONTROL_NAMES, parseBinding } from '../control-names.ts';
import { titleOf } from '../titles.ts';

type Controlled = Script & { controls?: Values; automaticBinding?(): string };

const CHARACTERS = ['DiverController', 'WalkerController'];

/** Each script's bindings as they were first seen, so that a menu which is made afresh still knows the designer's. */
const designed = new WeakMap<Script, Values>();

/** One binding in a script's `controls` group. */
export class Action {
  constructor(
    readonly id: string,
    readonly script: Script,
    private readonly name: string,
    private readonly kind: string,
  ) {}

  get title(): string {
    const label = this.group[`${this.name}Label`];
    return typeof label === 'string' && label ? label : titleOf(this.name);
  }

  get controls(): string[] {
    return this.namesIn(this.group[this.name]);
  }

  set controls(names: string[]) {
    this.group[this.name] = names.join(' ') || 'None';
  }

  get defaults(): string[] {
    return this.namesIn(designed.get(this.script)?.[this.name]);
  }

  get inUse(): boolean {
    return !this.flies || this.namesIn(this.group.freeCamera).length > 0;
  }

  /** Those of its player, if the script or its camera says. */
  get devices(): DeviceSetting | undefined {
    const { app, entity } = this.script;
    const camera = cameraRecordsOf(app).find((it) => it.target === entity);
    const said = [this.group.devices, camera?.host.attributes.settings.controls.devices];
    return said.find((it) => DEVICES.includes(it as DeviceSetting)) as DeviceSetting | undefined;
  }

  reset(): void {
    this.group[this.name] = designed.get(this.script)?.[this.name];
  }

  /** Characters rest while the free camera flies, and two controllers on one entity take turns. */
  competesWith(other: Action): boolean {
    if (other.script === this.script) return other !== this;
    const areCharacters = [this, other].every((it) => CHARACTERS.includes(it.kind));
    return !this.flies && !other.flies && !(areCharacters && other.script.entity === this.script.entity);
  }

  private get flies(): boolean {
    return this.kind === 'OrbitCamera' && this.name.startsWith('fly');
  }

  private get group(): Values {
    return (this.script as Controlled).controls ?? {};
  }

  private namesIn(binding: unknown): string[] {
    const text = typeof binding === 'string' ? binding : '';
    const meant = /^auto$/i.test(text.trim())
      ? ((this.script as Controlled).automaticBinding?.() ?? '')
      : text;
    // The script itself warns of a name that is unknown.
    return parseBinding(meant, '', () => {}).map((it) => CONTROL_NAMES[it]);
  }
}

export function actionsOf(name: string, script: Script): Action[] {
  const definition = script instanceof FathomScript ? script.definition : undefined;
  const fields = definition?.attributes.fields.controls?.fields;
  if (!definition || !fields)
    throw new TypeError(`[Fathom] KeyBindings: "${name}" is not a script of Fathom's that has controls.`);
  if (!designed.has(script)) designed.set(script, { ...(script as Controlled).controls });
  return Object.entries(fields)
    .filter(([field, it]) => it.type === 'string' && !it.options && !field.endsWith('Label'))
    .map(([field]) => new Action(`${name}.${field}`, script, field, definition.title));
}
