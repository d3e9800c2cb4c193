import { AUTOMATIC, isStoredAutomatic } from '../core/attributes/automatic.ts';
import type { Values } from '../core/attributes/declare.ts';

/** Format 1 stored these, and none of them could be automatic. */
const TELLING = { surface: ['opacity', 'facetSize'], underwater: ['deepAt', 'muffle'] };

/** The attributes that a stored water needs in order to look as it did. Format 1 had no `look`. */
export function migrateWater(stored: Readonly<Values>): Values {
  const groupOf = (name: string) => (stored[name] ?? {}) as Values;
  const values = Object.entries(TELLING).flatMap(([group, names]) => names.map((it) => groupOf(group)[it]));
  const isNew = values.some(isStoredAutomatic) || (!!stored.look && values.includes(undefined));
  return isNew || (groupOf('look').strength ?? AUTOMATIC) !== AUTOMATIC ? {} : { look: { strength: 0 } };
}
