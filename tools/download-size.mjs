// What a game downloads, minified and gzipped, without the engine.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

export const CAMERA = ['OrbitCamera', 'CameraHint', 'ZoomZone', 'CameraTunnel'];
/** Kilobytes that the camera with its volumes may take from the package. */
export const CAMERA_BAR = 62;

function kilobytes(contents) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: '.' },
    external: ['playcanvas'],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
}

/** For a game that imports these names from the package, and bundles them. */
export const packageSize = (names) => kilobytes(`export { ${names} } from './dist/index.mjs';`);

/** The files of the Editor's kit that load when these scripts alone are preloaded. */
export function editorFiles(names) {
  const files = new Set(names.map((name) => `fathom${name.replace(/[A-Z]/g, '-$&').toLowerCase()}.mjs`));
  for (const file of files) {
    for (const [, imported] of readFileSync(`dist/editor/${file}`, 'utf8').matchAll(
      / from ['"]\.\/(.+)['"];$/gm,
    ))
      files.add(imported);
  }
  return [...files];
}

/** The Editor's publishing keeps each file whole, since any may be loaded by its path. */
export const editorSize = (names) =>
  kilobytes(
    editorFiles(names)
      .map((file, index) => `export * as file${index} from './dist/editor/${file}';`)
      .join('\n'),
  );
