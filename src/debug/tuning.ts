import type { AppBase, Entity } from 'playcanvas';
import type { Values } from '../core/attributes/declare.ts';
import { changedKnobs, plain } from './knobs.ts';
import type { Listed } from './roster.ts';

/** By entity path, and then by script name, "entity" or "collision": what differs from what it was before tuning. */
export type Changes = Record<string, Record<string, Values>>;

export function listChanges(app: AppBase, all: readonly Listed[]): Changes {
  const knobs = changedKnobs(app);
  const changes = new Map<string, Record<string, Values>>();
  const taken = new Set<string>();
  // Namesakes are numbered in the order of the hierarchy, whether or not they changed.
  for (const entity of new Set<Entity>([
    ...all.map((it) => it.script.entity),
    ...knobs.map((it) => it.entity),
  ])) {
    const name = entity.path || entity.name;
    let place = name;
    for (let number = 2; taken.has(place); number++) place = `${name} (${number})`;
    taken.add(place);
    for (const { part, path, value } of knobs.filter((it) => it.entity === entity)) {
      const parts = changes.get(place) ?? {};
      changes.set(place, parts);
      const values = (parts[part] ??= {});
      const owner = path.length > 1 ? ((values[path[0]] ??= {}) as Values) : values;
      owner[path[path.length - 1]] = plain(value);
    }
  }
  return Object.fromEntries(changes);
}
