// Decides which file of the Editor's kit holds each module of `src/`. The Editor publishes a file whole, with whatever
// it imports, so this decides what a game downloads.
import path from 'node:path';

export const CORE = 'fathom-core.mjs';
/** The calls that belong to no script, and the file from which an Editor project imports them. */
export const API = { source: path.resolve('src/api.ts'), file: 'fathom-api.mjs' };
/** The folders under every feature. They share the core. */
const FOUNDATIONS = ['math', 'core', 'collision', 'input'];
/** Characters of source from which the part of a feature that only one script needs is worth a file. */
const LARGE = 50_000;

/** Scripts that add to a feature which most games use without them. What only they need has a file of its own. */
const ADD_ONS = { 'fathom-camera-modes-core.mjs': ['camera-mode.ts', 'camera-bounds.ts', 'camera-shot.ts'] };
/** Features too small for a file of their own. They join the one that no other script loads. */
const SMALL = ['forces', 'scans'];

const foldersOf = (file) => path.relative('src', path.dirname(file)).split(path.sep);

function reach(modules, file, reached = new Set()) {
  if (reached.has(file)) return reached;
  reached.add(file);
  for (const imported of modules.get(file).imports) reach(modules, imported, reached);
  return reached;
}

/** A module's top folder. Input that only one feature reads, such as a character's touch controls, counts as that feature's. */
function featureOf(modules, file) {
  const [folder] = foldersOf(file);
  if (folder !== 'input') return folder;
  const importers = [...modules].filter(([, { imports }]) => [...imports].includes(file));
  const [first, ...others] = new Set(importers.map(([importer]) => featureOf(modules, importer)));
  return first === undefined || first === '..' || others.length > 0 ? folder : first;
}

/**
 * Each feature but the smallest is one library. Three kinds of code leave it for a file of their own: what only `import()` loads, an add-on, and, if
 * several of the feature's scripts each have a large part to themselves, those parts.
 * @param modules `{ code, imports, lazyImports }` by path
 * @param scripts the paths of the scripts
 * @returns the name of each module's file, by path
 */
export function assignLibraries(modules, scripts) {
  const lazy = [...new Set([...modules.values()].flatMap(({ lazyImports }) => lazyImports))];
  const reached = [...scripts, ...lazy, API.source].map((entry) => [entry, reach(modules, entry)]);
  const files = new Map(scripts.map((script) => [script, `fathom-${path.basename(script, '.ts')}.mjs`]));
  /** What only the overlay needs, such as each feature's drawing, stays out of other games. */
  const overlay = scripts.find((it) => path.basename(it) === 'debug-overlay.ts');
  /** By feature and then by script, the modules that only this script needs. */
  const parts = {};
  for (const file of modules.keys()) {
    if (files.has(file)) continue;
    const feature = featureOf(modules, file);
    const [user, ...others] = reached.filter(([, needs]) => needs.has(file)).map(([entry]) => entry);
    const isExclusive = others.length === 0;
    const users = [user, ...others]
      .filter((it) => it !== overlay && !lazy.includes(it))
      .map((it) => path.basename(it));
    const addOn = Object.keys(ADD_ONS).find(
      (name) => users.length > 0 && users.every((it) => ADD_ONS[name].includes(it)),
    );
    if (isExclusive && user === overlay) files.set(file, 'fathom-debug-core.mjs');
    else if (isExclusive && user === API.source) files.set(file, API.file);
    else if (SMALL.includes(feature)) files.set(file, API.file);
    else if (FOUNDATIONS.includes(feature)) files.set(file, CORE);
    else if (addOn) files.set(file, addOn);
    else if (isExclusive && lazy.includes(user)) files.set(file, `fathom-${foldersOf(user).join('-')}.mjs`);
    else {
      files.set(file, `fathom-${feature}-core.mjs`);
      if (isExclusive) ((parts[feature] ??= {})[user] ??= []).push(file);
    }
  }
  const sizeOf = (part) => part.reduce((sum, file) => sum + modules.get(file).code.length, 0);
  for (const byScript of Object.values(parts)) {
    const large = Object.entries(byScript).filter(([, part]) => sizeOf(part) >= LARGE);
    for (const [script, part] of large.length > 1 ? large : [])
      for (const file of part) files.set(file, files.get(script).replace('.mjs', '-core.mjs'));
  }
  return files;
}
