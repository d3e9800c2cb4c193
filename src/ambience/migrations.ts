import { Color } from 'playcanvas';
import { isStoredAs, isStoredAutomatic, storedAutomatic } from '../core/attributes/automatic.ts';
import type { Values } from '../core/attributes/declare.ts';

/**
 * The attributes that a stored zone needs in order to play as it did.
 * Format 1 stored every value, none of them automatic, and took white and 1 to mean "as around the zone".
 */
export function migrateZone(stored: Readonly<Values>): Values {
  const neutral = Object.entries({ tint: Color.WHITE, exposure: 1, volume: 1 });
  if (neutral.some(([name]) => stored[name] === undefined || isStoredAutomatic(stored[name]))) return {};
  const left = neutral.filter(([name, value]) => isStoredAs(stored[name], value));
  return Object.fromEntries(left.map(([name]) => [name, storedAutomatic(stored[name])]));
}
