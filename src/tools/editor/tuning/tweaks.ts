// Checks what a launched game has sent. Its scripts are the project's, which need not be this companion's.
import type { Attribute } from '../../../core/attributes/declare.ts';
import { declarationOf } from '../../../debug/knobs.ts';
import type { Tweak } from '../../../debug/messages.ts';
import { PLACE_FIELDS } from '../../../debug/placing.ts';
import { api } from '../api.ts';
import { storedPath, type Change } from '../edit.ts';
import { DEFINITIONS } from '../gizmos/scene-gizmos.ts';

/** One line of the list. It has a change to make, or else says why not. */
export interface Entry {
  readonly owner: string;
  readonly label: string;
  readonly outcome: string;
  readonly change?: Change;
}

const areNumbers = (value: unknown, count?: number): boolean =>
  Array.isArray(value) && value.every(Number.isFinite) && value.length === (count ?? value.length);

const isPlain = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;

function fits(declared: Attribute, value: unknown, asItem = false): boolean {
  const { type, array, options, fields = {} } = declared;
  if (array && !asItem) return Array.isArray(value) && value.every((it) => fits(declared, it, true));
  if (options) return options.includes(value as string);
  switch (type) {
    case 'number':
      return Number.isFinite(value);
    case 'vec3':
      return areNumbers(value, 3);
    case 'rgba':
      return areNumbers(value, 4);
    case 'entity':
      return value === null || (typeof value === 'string' && !!api().entities.get(value));
    case 'asset':
      return value === null || (typeof value === 'number' && !!api().assets.get(value));
    case 'curve':
      return (
        isPlain(value) &&
        Number.isInteger(value.type) &&
        areNumbers(value.keys) &&
        Object.keys(value).length === 2
      );
    case 'json':
      return (
        isPlain(value) &&
        Object.entries(value).every(([name, it]) => Object.hasOwn(fields, name) && fits(fields[name], it))
      );
    default:
      return typeof value === type;
  }
}

function show(declared: Attribute, value: unknown): string {
  const { type } = declared;
  if (Array.isArray(value)) return `(${value.map((it) => show(declared, it)).join(', ')})`;
  if (value === null || value === undefined) return 'none';
  if (type === 'entity')
    return String(
      api()
        .entities.get(value as string)
        ?.get('name'),
    );
  if (type === 'asset')
    return String(
      api()
        .assets.get(value as number)
        ?.get('name'),
    );
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** Nothing for a value that the scene has already. */
export function entryFor(given: unknown): Entry | [] {
  const { entity, name, part, path, value } = (isPlain(given) ? given : {}) as Partial<Tweak>;
  const names = [path].flat().map(String);
  const item = typeof entity === 'string' ? api().entities.get(entity) : null;
  const line = { owner: String(item?.get('name') ?? name), label: names.join('.') };
  const refuse = (reason: string): Entry => ({ ...line, outcome: `left out: ${reason}` });
  if (!item) return refuse('this entity is not in the scene');
  const fields =
    part === 'entity' || part === 'collision'
      ? PLACE_FIELDS[part]
      : DEFINITIONS.get(String(part))?.attributes;
  const declared = fields && declarationOf(fields, names);
  if (!declared) return refuse('this Fathom has no such attribute');
  const stored = storedPath(String(part), line.label);
  if (part !== 'entity' && !item.has(stored.slice(0, stored.lastIndexOf('.'))))
    return refuse("the scene's entity lacks this script or collider");
  if (!fits(declared, value))
    return refuse(
      declared.type === 'entity' ? 'it names an entity that is not in the scene' : 'it cannot be stored',
    );
  const before = item.get(stored);
  if (JSON.stringify(before) === JSON.stringify(value)) return [];
  return {
    ...line,
    outcome: `${show(declared, before)} → ${show(declared, value)}`,
    change: { item, path: stored, value },
  };
}
