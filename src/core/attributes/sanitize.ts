import { Color, Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { isFiniteVector } from '../../math/vector.ts';
import type { Report, Rule, SetupRules } from './rules.ts';

export type Values = Record<string, unknown>;

export interface Inspector {
  readonly report: Report;
  /** What an entity attribute's value refers to. A game looks at the entity, a stored scene at its table. */
  resolve(reference: unknown): 'entity' | 'gone' | 'other';
}

/** Filled in one by one, a large group becomes a dictionary in V8, which boxes each number that is read. */
export function blankSettings(fields: Readonly<Record<string, Rule>>): Values {
  return Object.fromEntries(
    Object.entries(fields).map(([name, { kind }]) => [name, kind === 'number' ? NaN : null]),
  );
}

/** Fills `out` with the nearest sane value for every attribute, and reports each that had to be changed. */
export function sanitize<Settings>(
  rules: SetupRules<Settings>,
  values: Values,
  defaults: Values,
  out: Settings,
  inspector: Inspector,
): void {
  sanitizeFields(rules.fields, '', values, defaults, out as Values, inspector);
  rules.reconcile?.(out, inspector.report);
}

function sanitizeFields(
  fields: Readonly<Record<string, Rule>>,
  prefix: string,
  values: Values,
  defaults: Values,
  out: Values,
  inspector: Inspector,
): void {
  for (const name in fields) {
    const rule = fields[name];
    const value = values[name] === undefined ? defaults[name] : values[name];
    if (rule.kind === 'group') {
      const isGroup = typeof value === 'object' && value !== null;
      if (!isGroup) inspector.report(prefix + name, `is ${show(value)}`, 'Give it an object of settings');
      const stranger = isGroup && Object.keys(value).find((key) => !(key in rule.fields));
      if (stranger) {
        const fix = `Use one of ${Object.keys(rule.fields).join(', ')}`;
        inspector.report(`${prefix}${name}.${stranger}`, 'is not a setting, so it does nothing', fix);
      }
      const fallback = defaults[name] as Values;
      const fields = isGroup ? (value as Values) : fallback;
      sanitizeFields(
        rule.fields,
        `${prefix}${name}.`,
        fields,
        fallback,
        (out[name] ??= blankSettings(rule.fields)) as Values,
        inspector,
      );
    } else {
      out[name] = saneValue(rule, prefix + name, value, defaults[name], inspector);
    }
  }
}

function saneValue(
  rule: Rule,
  name: string,
  value: unknown,
  fallback: unknown,
  inspector: Inspector,
): unknown {
  const replace = (used: unknown, fix: string): unknown => {
    inspector.report(name, `is ${show(value)}, so ${show(used)} is used`, fix);
    return used;
  };
  switch (rule.kind) {
    case 'number': {
      if (typeof value !== 'number' || !Number.isFinite(value)) return replace(fallback, numberFix(rule));
      const near = clamp(rule.whole ? Math.round(value) : value, rule.min, rule.max);
      return near === value ? value : replace(near, numberFix(rule));
    }
    case 'flag':
      return typeof value === 'boolean' ? value : replace(Boolean(value), 'Set it to true or false');
    case 'text':
      return typeof value === 'string' ? value : replace(fallback, 'Set it to text');
    case 'choice':
      if (rule.options.includes(value as string)) return value;
      return replace(fallback, `Choose one of ${rule.options.map(show).join(', ')}`);
    case 'vector':
      if (value instanceof Vec3 && isFiniteVector(value)) return value;
      return replace(fallback, 'Set it to a Vec3 of three finite numbers');
    case 'color':
      if (value instanceof Color && Number.isFinite(value.r + value.g + value.b)) return value;
      return replace(fallback, 'Set it to a Color');
    case 'entity':
      return value === null || value === undefined ? null : liveEntity(name, value, inspector);
    case 'entities':
      if (!Array.isArray(value)) return value === null ? [] : replace([], 'Set it to a list of entities');
      return value.filter((item) => liveEntity(name, item, inspector) !== null);
    default:
      return value;
  }
}

function liveEntity(name: string, value: unknown, inspector: Inspector): unknown {
  const found = inspector.resolve(value);
  if (found === 'entity') return value;
  if (found === 'gone') {
    inspector.report(name, 'refers to an entity that was destroyed', 'Pick another entity, or clear it');
  } else if (value === null || value === undefined) {
    inspector.report(name, 'has an empty slot, which is skipped', 'Put an entity in it, or remove the slot');
  } else {
    inspector.report(name, `is ${show(value)}, not an entity`, 'Pick an entity');
  }
  return null;
}

function numberFix({ min, max, whole }: Rule & { kind: 'number' }): string {
  const noun = whole ? 'a whole number' : 'a number';
  if (max < Infinity) return `Set it to ${noun} from ${min} to ${max}`;
  return min > -Infinity ? `Set it to ${noun} of ${min} or more` : `Set it to ${noun}`;
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return value.length > 0 ? 'a list' : 'an empty list';
  if (value instanceof Vec3 || value instanceof Color) return value.toString(false);
  return typeof value === 'function' || (typeof value === 'object' && value !== null)
    ? 'an object'
    : String(value);
}
