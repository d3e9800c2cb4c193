import { Asset, Color, Curve, Entity, Quat, Vec3, type AppBase } from 'playcanvas';
import { fieldsOf, type Attribute, type Fields, type Values } from '../core/attributes/declare.ts';
import { isDestroyed } from '../core/entities.ts';
import { perApp } from '../core/per-app.ts';
import { eulerAnglesOf, PLACE_FIELDS } from './placing.ts';
import type { Listed } from './roster.ts';

export const round = (value: number): number => Number(value.toPrecision(6));

/** A value as the Editor's inspector would show it. */
export function plain(value: unknown): unknown {
  if (typeof value === 'number') return round(value);
  if (value instanceof Vec3) return [value.x, value.y, value.z].map(round);
  if (value instanceof Color) return value.toString(false);
  if (value instanceof Entity) return value.path || value.name;
  if (value instanceof Asset) return value.name;
  if (value instanceof Curve) return value.keys;
  return Array.isArray(value) ? value.map(plain) : (value ?? null);
}

/** Namesakes differ, though they are shown alike. */
const isSame = (a: unknown, b: unknown): boolean =>
  Array.isArray(a) && Array.isArray(b)
    ? a.length === b.length && a.every((it, i) => isSame(it, b[i]))
    : a instanceof Entity || a instanceof Asset
      ? a === b
      : JSON.stringify(plain(a)) === JSON.stringify(plain(b));

/** In the order that they were first set. Hiding or disabling the overlay forgets none. */
const touchedOf = perApp(() => new Set<Knob>());

function touchedKnobs(app: AppBase): Knob[] {
  const touched = touchedOf(app);
  for (const knob of touched) if (knob.gone) touched.delete(knob);
  return [...touched];
}

export const changedKnobs = (app: AppBase): Knob[] => touchedKnobs(app).filter((it) => it.changed);

const sent = new WeakSet<Knob>();

/** The scene may have taken what was sent before, so that is sent again even if it is back where it began. */
export function knobsToSend(app: AppBase): Knob[] {
  const knobs = touchedKnobs(app).filter((it) => it.changed || sent.has(it));
  for (const knob of knobs) sent.add(knob);
  return knobs;
}

/** One value that the overlay can set. It remembers what it was before that. */
export abstract class Knob {
  private original: { written: unknown; shown: unknown } | null = null;

  constructor(
    readonly app: AppBase,
    readonly entity: Entity,
    /** A script's name, "entity" or "collision". */
    readonly part: string,
    /** The value's name, after its group's if it has one. */
    readonly path: readonly string[],
    readonly declared: Attribute,
  ) {}

  get value(): unknown {
    return this.read();
  }

  /** Vectors, colours and lists are replaced, never edited: the script must notice, and others may share them. */
  set value(value: unknown) {
    this.remember(this.written(), this.read());
    this.write(value);
  }

  get changed(): boolean {
    return this.original !== null && !isSame(this.original.shown, this.value);
  }

  get gone(): boolean {
    return isDestroyed(this.entity);
  }

  undo(): void {
    if (this.original) this.write(this.original.written);
    this.original = null;
  }

  protected remember(written: unknown, shown: unknown): void {
    this.original ??= { written, shown: shown instanceof Color ? shown.clone() : shown };
    touchedOf(this.app).add(this);
  }

  protected abstract read(): unknown;
  protected abstract write(value: unknown): void;

  /** What `write` takes to restore it. */
  protected written(): unknown {
    return this.read();
  }
}

class AttributeKnob extends Knob {
  constructor(
    private readonly listed: Listed,
    path: readonly string[],
    declared: Attribute,
  ) {
    super(listed.script.app, listed.script.entity, listed.name, path, declared);
  }

  override get gone(): boolean {
    return !this.entity.script?.scripts.includes(this.listed.script as never);
  }

  protected read(): unknown {
    return this.owner?.[this.path[this.path.length - 1]];
  }

  /** A script may answer by clearing a switch, as a pivot clears `autoPivotHeight`. That is a change too. */
  protected write(value: unknown): void {
    const { owner, listed } = this;
    const switches = Object.keys(listed.fields)
      .filter((name) => listed.fields[name].type === 'boolean' && name !== this.path[0])
      .map((name) => findKnob(listed, name) as AttributeKnob);
    const before = switches.map((it) => it.value);
    if (owner) owner[this.path[this.path.length - 1]] = value;
    switches.forEach((it, i) => it.value !== before[i] && it.remember(before[i], before[i]));
  }

  protected override written(): unknown {
    const [name, field] = this.path;
    const written = this.listed.script.writtenAttribute(name);
    return field ? (written as Values | null)?.[field] : written;
  }

  /** Null for a group that was set to something else. */
  private get owner(): Values | null {
    const script = this.listed.script as unknown as Values;
    const owner = this.path.length > 1 ? script[this.path[0]] : script;
    return typeof owner === 'object' ? (owner as Values | null) : null;
  }
}

/** An entity's local position or rotation, or a size or an offset of its collider. */
class PlaceKnob extends Knob {
  protected read(): unknown {
    const { entity } = this;
    const [name] = this.path;
    if (name === 'position') return entity.getLocalPosition().clone();
    const value: unknown =
      name === 'rotation' ? entity.getLocalRotation() : Reflect.get(entity.collision ?? {}, name);
    return value instanceof Quat ? eulerAnglesOf(value) : value instanceof Vec3 ? value.clone() : value;
  }

  protected write(value: unknown): void {
    const { entity } = this;
    const [name] = this.path;
    if (name === 'position') entity.setLocalPosition(value as Vec3);
    else if (name === 'rotation') entity.setLocalEulerAngles(value as Vec3);
    else if (entity.collision)
      Reflect.set(
        entity.collision,
        name,
        name === 'angularOffset' ? new Quat().setFromEulerAngles(value as Vec3) : value,
      );
  }
}

const knobsOf = new WeakMap<object, Map<string, Knob>>();

function keep(owner: object, name: string, create: () => Knob): Knob {
  const knobs = knobsOf.get(owner) ?? new Map<string, Knob>();
  const knob = knobs.get(name) ?? create();
  knobsOf.set(owner, knobs.set(name, knob));
  return knob;
}

/** The declaration of an attribute such as "flocking.cohesion". A whole group has none. */
export function declarationOf(attributes: Attribute, path: readonly string[]): Attribute | undefined {
  let declared: Attribute | undefined = attributes;
  for (const name of path) {
    const fields: Fields | undefined = declared && fieldsOf(declared);
    declared = fields && Object.hasOwn(fields, name) ? fields[name] : undefined;
  }
  return declared && !fieldsOf(declared) ? declared : undefined;
}

/** The knob for an attribute such as "flocking.cohesion", or null if the script has no such attribute. */
export function findKnob(listed: Listed, attribute: string): Knob | null {
  const path = attribute.split('.');
  const declared = declarationOf(listed.script.definition.attributes, path);
  return declared ? keep(listed.script, attribute, () => new AttributeKnob(listed, path, declared)) : null;
}

/** The knob for one of `PLACE_FIELDS`. */
export function placeKnob(app: AppBase, entity: Entity, part: keyof typeof PLACE_FIELDS, name: string): Knob {
  return keep(entity, name, () => new PlaceKnob(app, entity, part, [name], PLACE_FIELDS[part].fields[name]));
}
