import type { Report, Rule } from './rules.ts';
import type { Values } from './sanitize.ts';

/** Whether an entity's GUID, or an asset's id, names something. */
export type Exists = (reference: string | number) => boolean;

/**
 * Reports stored references that lead nowhere. The engine silently makes them null, so in `values` they look like
 * slots that were left empty on purpose.
 */
export function checkReferences(
  fields: Readonly<Record<string, Rule>>,
  stored: Values | undefined,
  values: Values | undefined,
  exists: Exists,
  report: Report,
  prefix = '',
): void {
  for (const name in fields) {
    const rule = fields[name];
    if (rule.kind === 'group') {
      const [group, now] = [stored?.[name], values?.[name]] as Values[];
      checkReferences(rule.fields, group, now, exists, report, `${prefix}${name}.`);
    }
    const isEntity = rule.kind === 'entity' || rule.kind === 'entities';
    if (!isEntity && rule.kind !== 'unchecked') continue;
    const now = [values?.[name]].flat();
    const isLost = (it: unknown, index: number): boolean =>
      typeof it === (isEntity ? 'string' : 'number') && !!it && !now[index] && !exists(it as string | number);
    if ([stored?.[name]].flat().some(isLost)) {
      const lost = isEntity ? 'an entity that is not in the scene' : 'an asset that is not in the project';
      report(prefix + name, `refers to ${lost}`, 'Pick another, or clear it');
    }
  }
}
