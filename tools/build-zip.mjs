// One zip of what a designer without Node needs.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { zipSync } from 'fflate';
import { COMPANION } from './build-companion.mjs';
import { readFolder } from './companion-kit.mjs';

/** A fixed date, so that the same sources make the same zip. */
const MODIFIED = new Date(2000, 0, 1);

const instructions = (version) => `Fathom ${version} for the PlayCanvas Editor (engine 2)

1. Open a scene in the Editor, and the browser's console (Ctrl+Shift+J, or Cmd+Option+J on a Mac).
   Paste in all of "paste-into-console.txt" and press Enter. If the browser asks, type
   "allow pasting" first.
2. Press Install in the Fathom panel, at the top right of the viewport.
3. Under Add, choose Player, then "Diver with camera". Press Launch. W swims, and dragging the
   mouse looks round.

To have the panel whenever you open the Editor, give "${COMPANION}" to a userscript manager
such as Violentmonkey. It is the same text.

To update, run the new file and press Update.

"scripts" and "character" hold the files that Install uploads, for setting up by hand.
`;

/** Writes the zip into the demo site. */
export async function buildZip(dist) {
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));
  const companion = await readFile(path.join(dist, COMPANION));
  const files = [
    ['README.txt', Buffer.from(instructions(version))],
    ['CHANGELOG.txt', await readFile('CHANGELOG.md')],
    ['LICENSE.txt', await readFile('LICENSE')],
    [COMPANION, companion],
    // Windows would run a .js file that is double-clicked, where it opens a .txt to be copied.
    ['paste-into-console.txt', companion],
    ...(await readFolder(path.join(dist, 'editor'), 'scripts/')),
    ...(await readFolder(path.join(dist, 'character'), 'character/')),
  ];
  await mkdir(path.join(dist, 'demo'), { recursive: true });
  await writeFile(
    path.join(dist, 'demo/fathom.zip'),
    zipSync(Object.fromEntries(files), { mtime: MODIFIED }),
  );
}
