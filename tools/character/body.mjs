import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

// The rig is the built-in body, so its shape and its stride come from the product's own TypeScript.
const outfile = `.cache/character/body.mjs`;
const contents = ['body/skeleton', 'body/shape', 'walker/pose/walk-pose']
  .map((it) => `export * from './${it}.ts';`)
  .join('');
await build({
  stdin: { contents, resolveDir: 'src/character' },
  outfile,
  bundle: true,
  packages: 'external',
  format: 'esm',
});
export const body = await import(pathToFileURL(outfile));
