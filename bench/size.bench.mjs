// What a game downloads: the built package, bundled as a game's own build would, minified and gzipped.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import * as fathom from 'playcanvas-fathom';
import { verdict } from './measure.mjs';

/** Leaves out the package's files that were built from `source`, which esbuild names in a comment. */
const without = (source) => ({
  name: 'without',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\.?\/.*\.mjs$/ }, ({ path, resolveDir }) =>
      readFileSync(`${resolveDir}/${path}`, 'utf8').includes(`\n// ${source}`) ? { external: true } : null,
    ),
});

async function kilobytes(names, ...plugins) {
  const { outputFiles } = await build({
    stdin: { contents: `export { ${names} } from './dist/index.mjs';`, resolveDir: '.' },
    external: ['playcanvas'],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
    plugins,
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
}

const all = Object.keys(fathom);
const camera = await kilobytes('OrbitCamera, CameraHint, ZoomZone, CameraTunnel');
const rest = await kilobytes(all, without('src/debug/'));
const drawing = await kilobytes(all, without('src/debug/panel/'));
const panel = (await kilobytes(all)) - drawing;
verdict('The camera with its volumes', camera, { atMost: 35, unit: ' KB' });
verdict('Everything but the overlay', rest, { atMost: 90, unit: ' KB' });
console.log(
  `The overlay adds ${(drawing - rest).toFixed(1)} KB, and its panel ${panel.toFixed(1)} KB when first shown.`,
);
