import { api, type Item } from './api.ts';

export interface Change {
  readonly item: Item;
  readonly path: string;
  /** Undefined removes the path. */
  readonly value: unknown;
}

function write({ item, path, value }: Change): void {
  const latest = item.latest();
  // Someone else may have removed the entity, or the script, since.
  if (!latest || (path.includes('.') && !latest.has(path.slice(0, path.lastIndexOf('.'))))) return;
  const { enabled } = latest.history;
  latest.history.enabled = false;
  try {
    if (value === undefined) latest.unset(path);
    else latest.set(path, structuredClone(value));
  } finally {
    latest.history.enabled = enabled;
  }
}

/** Makes changes to entities and assets as one step of the Editor's history. */
export function edit(name: string, changes: readonly Change[]): void {
  if (changes.length === 0) return;
  const before = changes.map((it) => ({
    ...it,
    value: it.item.has(it.path) ? it.item.get(it.path) : undefined,
  }));
  const redo = (): void => changes.forEach(write);
  const undo = (): void => before.forEach(write);
  redo();
  api().history.add({ name, combine: false, undo, redo });
}

export const attributePath = (script: string, attribute: string): string =>
  `components.script.scripts.${script}.attributes.${attribute}`;

/** Where a value of a part is stored. A part is a script's name, "entity" or "collision". */
export const storedPath = (part: string, name: string): string =>
  part === 'entity'
    ? name
    : part === 'collision'
      ? `components.collision.${name}`
      : attributePath(part, name);
