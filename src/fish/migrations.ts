import { isStoredAs, isStoredAutomatic, storedAutomatic } from '../core/attributes/automatic.ts';
import type { Values } from '../core/attributes/declare.ts';
import { LARGE_COUNT, MAX_COUNT } from './attributes.ts';
import { speciesNamed, type Species } from './species.ts';

/** What a species gave in format 1, by group. */
const GIVEN: Record<string, (keyof Species)[]> = {
  '': ['count', 'maxFlockSize', 'fishLength', 'speed', 'neighborRadius'],
  look: ['backColor', 'bellyColor', 'finColor', 'markColor', 'sizeVariety'],
  flocking: ['alignment', 'spacing', 'swirl'],
  motion: ['turnRate', 'maxPitch', 'shyDistance', 'idleness'],
  wildlife: ['strikeDistance'],
};

/**
 * The attributes that a stored school needs in order to play as it did; of a group, only the fields that change.
 * Format 1 stored every value, none of them automatic, and left to the species each that was the sardine's or its own.
 */
export function migrateSchool(stored: Readonly<Values>): Values {
  const kinds = [speciesNamed('sardine'), speciesNamed(stored.species)];
  const migrated: Values = {};
  for (const [group, names] of Object.entries(GIVEN)) {
    for (const name of names) {
      const value = ((group ? stored[group] : stored) as Values | undefined)?.[name];
      if (value === undefined || isStoredAutomatic(value)) return {};
      if (!kinds.some((kind) => isStoredAs(value, kind[name]))) continue;
      ((group ? (migrated[group] ??= {}) : migrated) as Values)[name] = storedAutomatic(value);
    }
  }
  return mustStayOnCpu(stored) ? { ...migrated, simulation: 'cpu' } : migrated;
}

/** Whether `auto` would take a school of format 1 to the GPU, where its game's code would get late answers. */
function mustStayOnCpu({ count, simulation = 'auto' }: Readonly<Values>): boolean {
  return simulation === 'auto' && Number(count) >= LARGE_COUNT && Number(count) <= MAX_COUNT;
}
