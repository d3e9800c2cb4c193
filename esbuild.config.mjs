import { rm, writeFile } from 'node:fs/promises';
import { buildCommand } from './tools/build-command.mjs';
import { buildCharacter } from './tools/build-character.mjs';
import { buildDemo } from './tools/build-demo.mjs';
import { buildEditorFolder } from './tools/build-editor.mjs';
import { buildKernel } from './tools/build-kernel.mjs';
import { buildKit } from './tools/build-kit.mjs';
import { buildPackage } from './tools/build-package.mjs';
import { loadDeclarations } from './tools/declarations.mjs';
import { parseEditorFolder, writeTooltips } from './tools/schemas.mjs';

await rm('dist', { recursive: true, force: true });
await buildKernel('src/fish/kernel.generated.js');
await buildCharacter('dist/character');
const declarations = await loadDeclarations();
await writeTooltips(declarations, 'src/debug/panel/tooltips.generated.js');
await buildEditorFolder('dist/editor', declarations);
const scripts = await parseEditorFolder('dist/editor');
// Parsing takes seconds, so the attribute tables are written from this.
await writeFile('.cache/parsed-scripts.json', JSON.stringify(scripts));
await buildPackage('dist');
await buildCommand('dist/cli');
await buildDemo('dist/demo', 'dist/editor', scripts);
await buildKit('dist', scripts);
console.log(`Built ${scripts.length} scripts into dist/.`);
