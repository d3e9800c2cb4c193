import { Color, Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { isFiniteVector } from '../../math/vector.ts';
import { resolveEntity } from '../entities.ts';
import type { Report } from '../report.ts';
import { fieldsOf, initialValue, type Attribute, type Fields, type Values } from './declare.ts';

/** Filled in one by one, a large group becomes a dictionary in V8, which boxes each number that is read. */
export function blankSettings(fields: Fields): Values {
  return Object.fromEntries(
    Object.entries(fields).map(([name, { type }]) => [name, type === 'number' ? NaN : null]),
  );
}

/** Fills `out` with the nearest sane value for every field of a group, and reports each that had to be changed. */
export function sanitize(
  group: Attribute,
  values: Values,
  out: Values,
  report: Report,
  script = values,
): void {
  for (const name in group.fields) {
    const attribute = group.fields[name];
    const usual = (): unknown => attribute.automatic?.valueFor(script) ?? initialValue(attribute);
    const value = values[name] === undefined ? usual() : values[name];
    const fields = fieldsOf(attribute);
    if (!fields) {
      out[name] = saneValue(attribute, name, value, usual, report);
      continue;
    }
    const reportField: Report = (field, ...rest) => report(`${name}.${field}`, ...rest);
    const isGroup = typeof value === 'object' && value !== null;
    if (!isGroup) report(name, `is ${show(value)}`, 'Give it an object of settings');
    const unknown = isGroup && Object.keys(value).find((key) => !(key in fields));
    if (unknown)
      reportField(
        unknown,
        'is not a setting, so it does nothing',
        `Use one of ${Object.keys(fields).join(', ')}`,
      );
    sanitize(
      attribute,
      isGroup ? (value as Values) : {},
      (out[name] ??= blankSettings(fields)) as Values,
      reportField,
      script,
    );
  }
  // What dies in play, such as a boss, is no mistake of the designer's, and a number that was replaced has had its warning.
  group.reconcile?.(out, (name, ...rest) => {
    const replaced = typeof values[name] === 'number' && values[name] !== out[name];
    if (!replaced && ![values[name]].flat().some(hasDied)) report(name, ...rest);
  });
}

function saneValue(
  attribute: Attribute,
  name: string,
  value: unknown,
  usual: () => unknown,
  report: Report,
): unknown {
  const replace = (fix: string, used = usual()): unknown => {
    report(name, `is ${show(value)}, so ${show(used)} is used`, fix);
    return used;
  };
  const { min, max, whole, options, array } = attribute;
  if (options)
    return options.includes(value as string)
      ? value
      : replace(`Choose one of ${options.map(show).join(', ')}`);
  switch (attribute.type) {
    case 'number': {
      const limits = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` of ${min} or more` : '';
      const fix = `Set it to a ${whole ? 'whole ' : ''}number${limits}`;
      if (typeof value !== 'number' || !Number.isFinite(value)) return replace(fix);
      const near = clamp(whole ? Math.round(value) : value, min, max);
      return near === value || value === attribute.initial ? value : replace(fix, near);
    }
    case 'boolean':
      return typeof value === 'boolean' ? value : replace('Set it to true or false', Boolean(value));
    case 'string':
      return typeof value === 'string' ? value : replace('Set it to text');
    case 'vec3':
      if (value instanceof Vec3 && isFiniteVector(value)) return value;
      return replace('Set it to a Vec3 of three finite numbers');
    case 'rgba':
      if (value instanceof Color && Number.isFinite(value.r + value.g + value.b)) return value;
      return replace('Set it to a Color');
    case 'entity':
      if (!array) return value === null ? null : liveEntity(name, value, report);
      if (!Array.isArray(value)) return value === null ? [] : replace('Set it to a list of entities');
      return value.filter((item) => liveEntity(name, item, report) !== null);
    default:
      return value;
  }
}

/** Entities that were alive when an attribute last held them. */
const seenAlive = new WeakSet<object>();
const hasDied = (value: unknown): boolean =>
  seenAlive.has(value as object) && resolveEntity(value) === 'gone';

function liveEntity(name: string, value: unknown, report: Report): unknown {
  const found = resolveEntity(value);
  if (found === 'entity') {
    seenAlive.add(value as object);
    return value;
  }
  if (hasDied(value)) return null;
  if (found === 'gone') {
    report(name, 'refers to an entity that was destroyed', 'Pick another, or clear it');
  } else if (value === null || value === undefined) {
    report(name, 'has an empty slot, which is skipped', 'Put an entity in it, or remove the slot');
  } else {
    report(name, `is ${show(value)}, not an entity`, 'Pick an entity');
  }
  return null;
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return value.length > 0 ? 'a list' : 'an empty list';
  if (value instanceof Vec3 || value instanceof Color) return value.toString(false);
  return typeof value === 'function' || (typeof value === 'object' && value !== null)
    ? 'an object'
    : String(value);
}
