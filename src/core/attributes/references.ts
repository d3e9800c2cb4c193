import type { Report } from '../report.ts';
import { fieldsOf, type Fields, type Values } from './declare.ts';

/** Whether an entity's GUID, or an asset's id, names something. */
export type Exists = (reference: string | number) => boolean;

/**
 * Reports stored references that lead nowhere. The engine silently makes them null, so in `values` they look like
 * slots that were left empty on purpose.
 */
export function checkReferences(
  fields: Fields,
  stored: Values | undefined,
  values: Values | undefined,
  exists: Exists,
  report: Report,
  prefix = '',
): void {
  for (const name in fields) {
    const { type } = fields[name];
    const inner = fieldsOf(fields[name]);
    if (inner) {
      const [group, now] = [stored?.[name], values?.[name]] as Values[];
      checkReferences(inner, group, now, exists, report, `${prefix}${name}.`);
    }
    const isEntity = type === 'entity';
    if (!isEntity && type !== 'asset') continue;
    const now = [values?.[name]].flat();
    const isLost = (it: unknown, index: number): boolean =>
      typeof it === (isEntity ? 'string' : 'number') && !!it && !now[index] && !exists(it as string | number);
    if ([stored?.[name]].flat().some(isLost)) {
      const lost = isEntity ? 'an entity that is not in the scene' : 'an asset that is not in the project';
      report(prefix + name, `refers to ${lost}`, 'Pick another, or clear it');
    }
  }
}
