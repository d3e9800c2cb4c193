import { Asset, Color, Curve, Entity, Vec3 } from 'playcanvas';
import { fieldsOf, type Attribute, type Fields, type Values } from '../core/attributes/declare.ts';
import type { Listed } from './roster.ts';

/** By entity path and script name, the attributes that differ from what they were before tuning. */
export type Changes = Record<string, Record<string, Values>>;

const round = (value: number): number => Number(value.toPrecision(6));

/** A value as the Editor's inspector would show it. */
function plain(value: unknown): unknown {
  if (typeof value === 'number') return round(value);
  if (value instanceof Vec3) return [value.x, value.y, value.z].map(round);
  if (value instanceof Color) return value.toString(false);
  if (value instanceof Entity) return value.path || value.name;
  if (value instanceof Asset) return value.name;
  if (value instanceof Curve) return value.keys;
  return Array.isArray(value) ? value.map(plain) : (value ?? null);
}

/** One attribute of one script. It remembers the value that it had before it was first set. */
export class Knob {
  private original: { value: unknown; text: string } | null = null;

  /** @param path the attribute's name, after its group's if it has one */
  constructor(
    readonly listed: Listed,
    readonly path: readonly string[],
    readonly declared: Attribute,
  ) {}

  get value(): unknown {
    return this.owner?.[this.path[this.path.length - 1]];
  }

  /** Vectors, colours and lists are replaced, never edited: the script must notice, and others may share them. */
  set value(value: unknown) {
    const { owner } = this;
    if (!owner) return;
    const [name, field] = this.path;
    const written = this.listed.script.writtenAttribute(name);
    this.original ??= {
      value: field ? (written as Values)[field] : written,
      text: JSON.stringify(plain(this.value)),
    };
    owner[this.path[this.path.length - 1]] = value;
  }

  get changed(): boolean {
    return this.original !== null && this.original.text !== JSON.stringify(plain(this.value));
  }

  undo(): void {
    if (this.original) this.value = this.original.value;
    this.original = null;
  }

  /** Null for a group that was set to something else. */
  private get owner(): Values | null {
    const script = this.listed.script as unknown as Values;
    const owner = this.path.length > 1 ? script[this.path[0]] : script;
    return typeof owner === 'object' ? (owner as Values | null) : null;
  }
}

/** They last as long as their script, so that hiding or disabling the overlay forgets no change. */
const knobsOf = new WeakMap<object, Map<string, Knob>>();

/** The knob for an attribute such as "flocking.cohesion", or null if the script has no such attribute. */
export function findKnob(listed: Listed, attribute: string): Knob | null {
  let knobs = knobsOf.get(listed.script);
  if (!knobs) knobsOf.set(listed.script, (knobs = new Map()));
  const path = attribute.split('.');
  let declared: Attribute | undefined = listed.script.definition.attributes;
  for (const name of path) {
    const fields: Fields | undefined = declared && fieldsOf(declared);
    declared = fields && Object.hasOwn(fields, name) ? fields[name] : undefined;
  }
  if (!declared || fieldsOf(declared)) return null;
  if (!knobs.has(attribute)) knobs.set(attribute, new Knob(listed, path, declared));
  return knobs.get(attribute) ?? null;
}

export function changedKnobs({ script }: Listed): Knob[] {
  return [...(knobsOf.get(script)?.values() ?? [])].filter((knob) => knob.changed);
}

export function listChanges(all: readonly Listed[]): Changes {
  const changes = new Map<string, Record<string, Values>>();
  const places = new Map<Entity, string>();
  const taken = new Set<string>();
  for (const listed of all) {
    // Namesakes are numbered in the order of the hierarchy, whether or not they changed.
    let place = places.get(listed.script.entity) ?? listed.path;
    if (!places.has(listed.script.entity))
      for (let number = 2; taken.has(place); number++) place = `${listed.path} (${number})`;
    places.set(listed.script.entity, place);
    taken.add(place);
    for (const { path, value } of changedKnobs(listed)) {
      const scripts = changes.get(place) ?? {};
      changes.set(place, scripts);
      const values = (scripts[listed.name] ??= {});
      const owner = path.length > 1 ? ((values[path[0]] ??= {}) as Values) : values;
      owner[path[path.length - 1]] = plain(value);
    }
  }
  return Object.fromEntries(changes);
}
