// Builds the Editor's companion: one file that is a userscript, and can be pasted into the console.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { gatherKit } from './companion-kit.mjs';

export const COMPANION = 'fathom.user.js';

const header = (version) => `// ==UserScript==
// @name         Fathom
// @namespace    playcanvas-fathom
// @version      ${version}
// @description  Installs Fathom in a PlayCanvas project, and shows its scripts in the Editor.
// @license      MIT
// @match        https://playcanvas.com/editor/*
// @exclude      https://playcanvas.com/editor/code/*
// @grant        none
// @inject-into  page
// @noframes
// ==/UserScript==
// Install this file in a userscript manager, or paste all of it into the console of the PlayCanvas Editor.
// It holds Recast & Detour (zlib licence, (c) 2009 Mikko Mononen) and recast-navigation-js (MIT, (c) Isaac Mason).
`;

/** The Editor has its own engine and widgets, as globals. */
const GLOBALS = { playcanvas: 'pc', '@playcanvas/pcui': 'pcui' };

const fromGlobals = {
  name: 'from-globals',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(playcanvas|@playcanvas\/pcui)$/ }, ({ path }) => ({ path, namespace: 'global' }));
    onLoad({ filter: /./, namespace: 'global' }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((it) => it !== 'default');
      const lines = names.map((it) => `export const ${it} = /* @__PURE__ */ take('${it}');`);
      return { contents: [`const take = (name) => globalThis.${GLOBALS[path]}[name];`, ...lines].join('\n') };
    });
  },
};

async function bundle(entry, define) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'iife',
    target: 'es2022',
    minify: true,
    // A console is slow to take one endless line.
    lineLimit: 2000,
    define,
    plugins: [fromGlobals],
  });
  return outputFiles[0].text;
}

export async function buildCompanion(dist, scripts) {
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));
  const names = scripts.map(({ name, attributes }) => [name, Object.keys(attributes)]);
  const define = { ATTRIBUTE_NAMES: JSON.stringify(Object.fromEntries(names)) };
  const checker = await bundle('src/tools/editor/problems/worker.ts', define);
  const kit = { version, checker, ...(await gatherKit(dist, scripts)) };
  // recast asks for its own address, and needs none: its wasm is inlined.
  const auditor = await bundle('src/tools/editor/audit/worker.ts', { ...define, 'import.meta.url': '""' });
  const [KIT, AUDITOR] = [JSON.stringify(kit), auditor].map((it) =>
    JSON.stringify(gzipSync(it).toString('base64')),
  );
  const code = await bundle('src/tools/editor/main.ts', { ...define, KIT, AUDITOR });
  await writeFile(path.join(dist, COMPANION), header(version) + code);
}

// After a full build, `node tools/build-companion.mjs` builds the companion alone.
if (process.argv[1] === import.meta.filename)
  await buildCompanion('dist', JSON.parse(await readFile('.cache/parsed-scripts.json')));
