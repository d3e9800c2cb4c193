import { rm, writeFile } from 'node:fs/promises';
import { buildCommand } from './tools/build-command.mjs';
import { buildCharacter } from './tools/build-character.mjs';
import { buildDemo } from './tools/build-demo.mjs';
import { buildEditorFolder, buildEditorPanel } from './tools/build-editor.mjs';
import { buildKernel } from './tools/build-kernel.mjs';
import { buildKit } from './tools/build-kit.mjs';
import { buildPackage } from './tools/build-package.mjs';
import { parseEditorFolder, writeHints, writeSchemas } from './tools/schemas.mjs';

await rm('dist', { recursive: true, force: true });
await buildKernel('src/fish/kernel.generated.js');
await buildCharacter('dist/character');
await buildEditorFolder('dist/editor');
const scripts = await parseEditorFolder('dist/editor');
// Parsing takes seconds, so the attribute tables are written from this.
await writeFile('.cache/parsed-scripts.json', JSON.stringify(scripts));
await writeSchemas(scripts, 'src/schemas.generated.js');
await writeHints(scripts, 'src/debug/panel/hints.generated.js');
await buildEditorPanel('dist/editor');
await buildPackage('dist');
await buildCommand('dist/cli');
await buildDemo('dist/demo', 'dist/editor', scripts);
await buildKit('dist', scripts);
console.log(`Built ${scripts.length} scripts into dist/.`);
