// The rules for the copy of Fathom in a project: its version, and what is parsed and preloaded.
import { isObject, type JsonObject } from '../json-object.ts';

/** The build leaves this text in fathom-core.mjs. */
const VERSION_MARK = /playcanvas-fathom@(\d+\.\d+\.\d+[\w.+-]*)/g;

/** Each script's top-level attributes. The build writes them in, since importing the scripts would load the engine. */
declare const ATTRIBUTE_NAMES: Record<string, string[]>;
const attributeNames = new Map(Object.entries(ATTRIBUTE_NAMES));

export const isFathomScript = (name: string): boolean => attributeNames.has(name);

export const versionsIn = (code: string): string[] => [...code.matchAll(VERSION_MARK)].map(([, it]) => it);

export const isNewer = (version: string, other: string): boolean =>
  version.split('-')[0].localeCompare(other.split('-')[0], 'en', { numeric: true }) > 0;

export interface ParseFault {
  /** Continues the word "script". */
  readonly problem: string;
  /** Set where parsing would not mend it. */
  readonly fix?: string;
}

/** The engine assigns only the attributes that the stored schema has. */
export function findParseFault(name: string, assets: readonly JsonObject[]): ParseFault | null {
  const parsed = assets.flatMap(({ data }) => {
    const script = isObject(data) && isObject(data.scripts) && data.scripts[name];
    return isObject(script) ? [isObject(script.attributes) ? script.attributes : {}] : [];
  });
  if (parsed.length === 0) return { problem: 'is used, but no parsed asset has it' };
  if (parsed.length > 1)
    return { problem: `is in ${parsed.length} assets`, fix: 'Delete all copies but one' };
  const missing = (attributeNames.get(name) ?? []).filter((it) => !(it in parsed[0]));
  return missing.length > 0 ? { problem: `was last parsed without ${missing.join(', ')}` } : null;
}

export interface Preloading {
  /** Files that every player downloads, though no scene has a script of theirs. */
  readonly spare: string[];
  /** Files with a script that a scene has, and which nothing loads. */
  readonly absent: string[];
}

/** Neither difference from what the scenes need is surely a mistake, since a game's code may add a script or load one itself. */
export function findPreloading(assets: readonly JsonObject[], inScenes: readonly string[]): Preloading {
  const found: Preloading = { spare: [], absent: [] };
  for (const { type, name, data, preload } of assets) {
    if (type !== 'script' || typeof name !== 'string' || !/^fathom-[a-z-]+\.mjs$/.test(name)) continue;
    const scripts = isObject(data) && isObject(data.scripts) ? Object.keys(data.scripts) : [];
    if (!scripts.every(isFathomScript)) continue;
    const isNeeded = scripts.some((it) => inScenes.includes(it));
    if (isNeeded !== (preload === true)) (isNeeded ? found.absent : found.spare).push(name);
  }
  return found;
}
