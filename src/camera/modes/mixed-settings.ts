import type { Values } from '../../core/attributes/declare.ts';
import { lerp } from '../../math/scalar.ts';
import type { Modes, Read } from './modes.ts';

/** These are the mode's own, and not `OrbitCamera`'s of the same name. */
const APART = ['distance', 'controls'];

interface Slot {
  readonly own: Values;
  readonly mixed: Values;
  readonly name: string;
  readonly read: Read;
  readonly isRate: boolean;
}

const isGroup = (value: unknown): value is Values => value?.constructor === Object;

/** A copy of a camera's settings, with every value that its modes name mixed over it. */
export class MixedSettings<Settings extends object> {
  readonly settings: Settings;
  private readonly slots: Slot[] = [];

  constructor(own: Settings) {
    this.settings = this.copy(own as Values, null) as Settings;
  }

  /** Numbers blend. Anything else changes as its mode starts and stops. */
  update(modes: Modes): void {
    for (let i = 0; i < this.slots.length; i++) {
      const { own, mixed, name, read, isRate } = this.slots[i];
      const base = own[name];
      if (typeof base === 'number') {
        const { value, weight } = modes.mix(read, isRate);
        mixed[name] = weight === 0 ? base : weight === 1 ? value : lerp(base, value, weight);
      } else mixed[name] = modes.top(read) ?? base;
    }
  }

  private copy(own: Values, group: string | null): Values {
    const mixed = { ...own };
    for (const name in own) {
      const value = own[name];
      const apart = group === null && APART.includes(name);
      const read = (values: Values): unknown =>
        apart ? undefined : (group === null ? values : (values[group] as Values | undefined))?.[name];
      if (isGroup(value) && !apart) mixed[name] = this.copy(value, name);
      else this.slots.push({ own, mixed, name, read: read as Read, isRate: group === 'follow' });
    }
    return mixed;
  }
}
