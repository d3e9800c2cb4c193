import { chmod, readFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';

export async function buildCommand(folder, declarations) {
  const attributeNames = declarations.map(({ name, attributes }) => [name, Object.keys(attributes.fields)]);
  const { dependencies, peerDependencies } = JSON.parse(await readFile('package.json', 'utf8'));
  await build({
    entryPoints: {
      fathom: 'src/tools/cli/fathom.ts',
      'pcsync-preload': 'src/tools/cli/sync/pcsync-preload.ts',
    },
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    // Keeps the engine and the scripts, which only `check` needs, out of the other subcommands' start.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    define: { ATTRIBUTE_NAMES: JSON.stringify(Object.fromEntries(attributeNames)) },
    external: Object.keys({ ...dependencies, ...peerDependencies }),
  });
  await chmod(path.join(folder, 'fathom.mjs'), 0o755);
}
