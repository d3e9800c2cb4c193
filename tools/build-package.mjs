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

/**
 * The overlay's panel is bundled apart. A game's bundler wraps every file that a late import can reach,
 * which would cost all games bytes. So the panel has its own copy of what it imports, and that must hold no state.
 */
const panelApart = {
  name: 'panel-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/panel\/panel\.ts$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { path: './panel.mjs', external: true } : undefined,
    ),
};
const PANEL_MAY_COPY = /^(src\/debug\/panel\/|src\/core\/attributes\/declare\.ts$|name:)|node_modules/;

/** A game's bundler lays files out in the order of their imports, and gzip sees only the last 32 KB. So like goes with like. */
const LAYOUT = [
  'name:',
  'src/core/',
  'src/input/',
  'src/collision/queries',
  'src/collision/scene/colliders',
  'src/collision/scene/',
  'src/collision/ammo/',
  'src/collision/entity-region',
  'src/camera/target/pivot',
  'src/math/path',
  'src/math/',
  'src/camera/follow/tilt',
  'src/camera/avoidance/reframe',
  'src/collision/motion',
  'src/core/records/',
  'src/camera/target/',
  'src/camera/',
  'src/camera/avoidance/',
  'src/camera/shots/',
  'src/camera/volumes/',
  'src/collision/geometry/',
  'src/camera/follow/reach',
  '',
];

function inLayoutOrder(code, { outputs }, folder) {
  const rankOf = (statement) => {
    const { inputs } = outputs[path.posix.join(folder, statement.match(/"(.*)"/)[1])];
    const [largest = ''] = Object.keys(inputs).sort(
      (a, b) => inputs[b].bytesInOutput - inputs[a].bytesInOutput,
    );
    const [closest] = LAYOUT.filter((it) => largest.startsWith(it)).sort((a, b) => b.length - a.length);
    return LAYOUT.indexOf(closest);
  };
  const statements = code.match(/^import [^;]*"\.\/lib\/[^;]*;\n/gm);
  const sorted = [...statements].sort((a, b) => rankOf(a) - rankOf(b));
  return code.replace(statements.join(''), () => sorted.join(''));
}

/** @param sources the compacted TypeScript, by path */
export async function buildPackage(folder, sources) {
  const scripts = (await readdir('scripts')).filter((file) => file.endsWith('.ts'));
  const common = {
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    sourcemap: true,
    // A game's minifier finds more to take out on a second pass.
    minifySyntax: true,
    write: false,
    plugins: [panelApart, withTexts(sources, 'ts', /^playcanvas$/)],
  };
  const main = await build({
    ...common,
    // An entry for each script splits the code by who needs it, so a game's bundler drops whole files.
    entryPoints: [
      { in: 'src/index.ts', out: 'index' },
      { in: 'src/register.ts', out: 'lib/register' },
      { in: 'src/collision/scene/scene-casts.ts', out: 'lib/casts' },
      { in: 'src/input/menu/key-bindings-runtime.ts', out: 'lib/key-bindings' },
      { in: 'src/collision/ammo/ammo-solids.ts', out: 'lib/ammo' },
      ...scripts.map((file) => ({ in: `scripts/${file}`, out: `lib/${path.basename(file, '.ts')}` })),
    ],
    chunkNames: 'lib/shared-[hash]',
    splitting: true,
    metafile: true,
    inject: ['tools/compact/math.mjs'],
  });
  const panel = await build({
    ...common,
    entryPoints: [{ in: 'src/debug/panel/panel.ts', out: 'lib/panel' }],
    metafile: true,
  });
  const copied = Object.keys(panel.metafile.inputs).find((file) => !PANEL_MAY_COPY.test(file));
  if (copied)
    throw new Error(
      `The overlay's panel would get its own copy of ${copied}. Pass it in through the overlay.`,
    );
  const finish = (file) => {
    if (file.path.endsWith('.map')) return withOriginals(file);
    return file.path === path.resolve(folder, 'index.mjs')
      ? inLayoutOrder(file.text, main.metafile, folder)
      : dropBareFields(file.text);
  };
  await mkdir(path.join(folder, 'lib'), { recursive: true });
  for (const file of [...main.outputFiles, ...panel.outputFiles])
    await writeFile(file.path, await finish(file));
}
