import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';
import { dropBareFields } from './compact/bare-fields.mjs';
import { withTexts } from './esbuild-plugins.mjs';

/** Makes a source map show the files as they were written. */
async function withOriginals({ path: file, text }) {
  const map = JSON.parse(text);
  const original = (source, index) =>
    source.endsWith('.ts')
      ? readFile(path.resolve(path.dirname(file), source), 'utf8')
      : map.sourcesContent[index];
  return JSON.stringify({ ...map, sourcesContent: await Promise.all(map.sources.map(original)) });
}

/** @param sources the compacted TypeScript, by path */
export async function buildPackage(folder, sources) {
  const scripts = (await readdir('scripts')).filter((file) => file.endsWith('.ts'));
  const { outputFiles } = await build({
    // An entry for each script splits the code by who needs it, so a game's bundler drops whole files.
    entryPoints: [
      { in: 'src/index.ts', out: 'index' },
      { in: 'src/register.ts', out: 'lib/register' },
      ...scripts.map((file) => ({ in: `scripts/${file}`, out: `lib/${path.basename(file, '.ts')}` })),
    ],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    chunkNames: 'lib/shared-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    inject: ['tools/compact/math.mjs'],
    sourcemap: true,
    write: false,
    plugins: [withTexts(sources, 'ts', /^playcanvas$/)],
  });
  await mkdir(path.join(folder, 'lib'), { recursive: true });
  for (const file of outputFiles)
    await writeFile(
      file.path,
      file.path.endsWith('.map') ? await withOriginals(file) : dropBareFields(file.text),
    );
}
