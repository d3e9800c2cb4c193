// Attributes' values in the form that a scene stores them.
import { isObject, type JsonObject } from '../json-object.ts';
import type { StoredAttribute } from './kit.ts';

/** The fields of a group; nothing for any other attribute. */
export const groupFields = ({
  type,
  array,
  schema,
}: StoredAttribute): readonly StoredAttribute[] | undefined =>
  type === 'json' && !array ? schema : undefined;

export function defaultOf(attribute: StoredAttribute): unknown {
  const fields = groupFields(attribute);
  if (fields) return withDefaults(fields, {});
  const value = structuredClone(attribute.default) ?? (attribute.array ? [] : null);
  return attribute.type === 'rgba' && Array.isArray(value) && value.length === 3 ? [...value, 1] : value;
}

/** The inspector needs a value for every attribute, and a template's file holds only those that it changes. */
export function withDefaults(attributes: readonly StoredAttribute[], given: JsonObject): JsonObject {
  const values = { ...given };
  for (const attribute of attributes) {
    const value = given[attribute.name];
    const fields = groupFields(attribute);
    if (value === undefined) values[attribute.name] = defaultOf(attribute);
    else if (fields && isObject(value)) values[attribute.name] = withDefaults(fields, value);
  }
  return values;
}

/** Whether `value` has all that `wanted` has. The Editor rounds numbers a little, and adds fields of its own. */
export function matches(value: unknown, wanted: unknown): boolean {
  if (typeof wanted === 'number') return typeof value === 'number' && Math.abs(value - wanted) < 1e-6;
  if (Array.isArray(wanted))
    return (
      Array.isArray(value) && value.length === wanted.length && wanted.every((it, i) => matches(value[i], it))
    );
  if (isObject(wanted))
    return isObject(value) && Object.keys(wanted).every((key) => matches(value[key], wanted[key]));
  return (value ?? null) === (wanted ?? null);
}
