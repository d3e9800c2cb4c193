import { fieldsOf, initialValue, type Attribute, type Fields, type Values } from './declare.ts';

/** React writes a vector or a colour as a list of numbers. */
function fromHost(value: unknown, { type, initial }: Attribute): unknown {
  const length = Array.isArray(value) && value.length;
  const fits = type === 'rgba' ? length === 3 || length === 4 : type === 'vec3' && length === 3;
  return fits ? new ((initial as object).constructor as new (parts: unknown) => object)(value) : value;
}

/**
 * Makes each attribute an accessor on its script. The engine announces no edits to ESM scripts, and comparing every
 * value in every frame would cost time and garbage.
 */
export class AttributeProperties {
  /** A value has changed since this was last cleared. */
  edited = true;
  /** Hears each change, at any depth. */
  onEdit: (() => void) | null = null;
  private asWritten = false;

  constructor(
    readonly script: Values,
    readonly fields: Fields,
    /** Hears each assignment to a top-level attribute, even of the value that it had. */
    private readonly onAssign: (name: string) => void,
  ) {
    this.reset();
  }

  /** Gives every attribute its default. */
  reset(): void {
    for (const name in this.fields) this.watch(this.script, name, this.fields);
  }

  /** Takes back the attributes that a subclass has replaced with fields of its own, which count as assigned. */
  reclaim(): void {
    for (const name in this.fields) {
      if (Object.getOwnPropertyDescriptor(this.script, name)?.set) continue;
      const own = this.script[name];
      this.watch(this.script, name, this.fields);
      this.script[name] = own;
    }
  }

  /** An attribute as it was set, with "automatic" in place of the value that it stands for. */
  written(name: string): unknown {
    this.asWritten = true;
    const value = this.script[name];
    const copy = value?.constructor === Object ? { ...value } : value;
    this.asWritten = false;
    return copy;
  }

  /** `undefined`, as from a React prop, stands for the default. */
  private watch(owner: Values, name: string, fields: Fields, first?: unknown): void {
    const inner = fieldsOf(fields[name]);
    let value: unknown;
    const take = (next = initialValue(fields[name])): void => {
      if (Object.is(next, value)) return;
      value = inner ? this.adopt(next, inner) : fromHost(next, fields[name]);
      this.edited = true;
      this.onEdit?.();
    };
    const set = (next: unknown): void => {
      take(next);
      if (owner === this.script && next !== undefined) this.onAssign(name);
    };
    take(first);
    const read = fields[name].automatic?.readerFor(this.script);
    const get = read ? () => read(value, this.asWritten) : () => value;
    Object.defineProperty(owner, name, { get, set, enumerable: true, configurable: true });
  }

  /** A group is copied, so that code may give only some of its fields and scripts may share one. */
  private adopt(given: unknown, fields: Fields): unknown {
    if (typeof given !== 'object' || given === null) return given;
    const copy: Values = { ...given };
    for (const name in fields) this.watch(copy, name, fields, copy[name]);
    return copy;
  }
}
