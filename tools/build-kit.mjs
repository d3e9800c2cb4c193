// What a designer needs, with or without Node: the snippet for the Editor's console, and one zip of everything.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { zipSync } from 'fflate';
import { installFathom } from './console-snippet.mjs';

const SNIPPET = 'fathom-templates.js';
/** A fixed date, so that the same sources make the same zip. */
const MODIFIED = new Date(2000, 0, 1);

const instructions = (version) => `Fathom ${version} for the PlayCanvas Editor (engine 2)

1. Open your project in the Editor. In the Assets panel, make a folder "fathom" and open it.
2. Drag all the files in "scripts" into that folder, and wait for the uploads to end.
3. Open the browser's console (Ctrl+Shift+J, or Cmd+Option+J on a Mac). Paste in all of
   "fathom-templates.txt" and press Enter. If the browser asks, type "allow pasting" first.
4. When it says "Fathom is ready", drag "Diver with camera" from the folder "Fathom templates"
   into the scene.
5. Press Launch. W swims, and dragging the mouse looks round.

The diver and the walker have built-in bodies. "character" holds a rigged one: explorer.glb, whose
state graph the snippet creates as "Explorer graph".

For a smaller game, untick Preload on each script that it does not use.

To update, drag the new files into the same folder and paste the new snippet.
`;

async function readFolder(folder, prefix = '') {
  const names = (await readdir(folder, { recursive: true })).filter(path.extname).sort();
  return Promise.all(
    names.map(async (name) => [
      prefix + name.replaceAll(path.sep, '/'),
      await readFile(path.join(folder, name)),
    ]),
  );
}

async function makeSnippet(dist, scripts, version) {
  const data = [
    (await readdir(path.join(dist, 'editor'))).sort(),
    scripts.map(({ file, name }) => ({ file, name })),
    (await readFolder('templates')).map(([, json]) => JSON.parse(json)),
    JSON.parse(await readFile(path.join(dist, 'character/explorer-graph.json'))),
  ];
  return `// Fathom ${version}. Paste all of this into the console of the PlayCanvas Editor, with a scene open.
// It parses Fathom's scripts, turns Preload off for its libraries, and creates its templates and a state graph.
// It is safe to run again.
(${installFathom})(
  editor,
${data.map((it) => `  ${JSON.stringify(it)},`).join('\n')}
);
`;
}

/** Writes the snippet into `dist`, and the zip into the demo site. */
export async function buildKit(dist, scripts) {
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));
  const snippet = await makeSnippet(dist, scripts, version);
  await writeFile(path.join(dist, SNIPPET), snippet);
  const files = [
    ['README.txt', Buffer.from(instructions(version))],
    ['CHANGELOG.txt', await readFile('CHANGELOG.md')],
    ['LICENSE.txt', await readFile('LICENSE')],
    // Windows would run a .js file that is double-clicked, where it opens a .txt to be copied.
    ['fathom-templates.txt', Buffer.from(snippet)],
    ...(await readFolder(path.join(dist, 'editor'), 'scripts/')),
    ...(await readFolder(path.join(dist, 'character'), 'character/')),
  ];
  await mkdir(path.join(dist, 'demo'), { recursive: true });
  await writeFile(
    path.join(dist, 'demo/fathom.zip'),
    zipSync(Object.fromEntries(files), { mtime: MODIFIED }),
  );
}
