// What the Editor's tab and its launch page say to each other. The page cannot reach the tab, so the tab speaks first.
import { Asset, Color, Curve, Entity, Vec3 } from 'playcanvas';
import { idOf } from '../core/engine-internals.ts';
import { round, type Knob } from './knobs.ts';

/** One changed value, in the form that scenes store. */
export interface Tweak {
  /** The entity's id, and its name in case the Editor has no such entity. */
  readonly entity: string;
  readonly name: string;
  /** A script's name, "entity" or "collision". */
  readonly part: string;
  readonly path: readonly string[];
  readonly value: unknown;
}

export type Message = { readonly project: number } & (
  | { readonly fathom: 'greeting' }
  | {
      readonly fathom: 'tuning';
      readonly scene: number;
      readonly branch?: string;
      readonly tweaks: readonly Tweak[];
    }
  | { readonly fathom: 'receipt'; readonly refusal?: string }
);

export function storedForm(value: unknown): unknown {
  if (typeof value === 'number') return round(value);
  if (value instanceof Vec3) return [value.x, value.y, value.z].map(round);
  if (value instanceof Color) return [value.r, value.g, value.b, value.a].map(round);
  if (value instanceof Entity) return idOf(value);
  if (value instanceof Asset) return value.id;
  if (value instanceof Curve) return { type: value.type, keys: value.keys.flat() };
  return Array.isArray(value) ? value.map(storedForm) : (value ?? null);
}

export function tweakOf({ entity, part, path, value }: Knob): Tweak {
  return { entity: idOf(entity), name: entity.name, part, path, value: storedForm(value) };
}
