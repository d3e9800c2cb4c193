import { chmod, copyFile, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';

const NODE = { bundle: true, platform: 'node', target: 'node20', metafile: true };
const PAGE = 'src/tools/cli/audit/page';
const DRACO = 'node_modules/draco3dgltf';
const APACHE_TEXT = 'node_modules/typescript/LICENSE.txt';

/** Draco's decoder is CommonJS, and looks for its wasm beside itself. Its encoder is left out. */
async function buildDraco(folder) {
  await copyFile(`${DRACO}/draco_decoder_gltf.wasm`, path.join(folder, 'draco_decoder_gltf.wasm'));
  const contents = `exports.createDecoderModule = require('./${DRACO}/draco_decoder_gltf_nodejs.js');`;
  const outfile = path.join(folder, 'draco.cjs');
  return build({ ...NODE, stdin: { contents, resolveDir: '.' }, outfile, minify: true });
}

const dracoApart = {
  name: 'draco-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^draco3dgltf$/ }, () => ({ path: './draco.cjs', external: true })),
};

/** The parts that `audit --out` puts into its page. */
export function buildAuditPage(folder) {
  const entryPoints = ['main.ts', 'style.css', 'body.html'].map((it) => ({
    in: `${PAGE}/${it}`,
    out: 'audit-page',
  }));
  const loader = { '.html': 'copy' };
  return build({
    entryPoints,
    outdir: folder,
    loader,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
  });
}

async function writeLicences(folder, results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const packages = new Set(inputs.flatMap((it) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(it)?.[0] ?? []));
  const notices = [...packages].sort().map(async (root) => {
    const { name, version, license, author } = JSON.parse(await readFile(`${root}/package.json`, 'utf8'));
    const file = (await readdir(root)).find((it) => /^licen[cs]e/i.test(it));
    const source = file ? `${root}/${file}` : license === 'Apache-2.0' && APACHE_TEXT;
    const text = source ? await readFile(source, 'utf8') : '';
    return `${[`${name} ${version}`, author?.name ?? author, license].filter(Boolean).join(', ')}\n\n${text}`;
  });
  await writeFile(path.join(folder, 'LICENSES.txt'), (await Promise.all(notices)).join('\n\n'));
}

/** What is not among the package's dependencies is bundled, so the audit's libraries add nothing to a game's own. */
export async function buildCommand(folder, declarations) {
  const attributeNames = declarations.map(({ name, attributes }) => [name, Object.keys(attributes.fields)]);
  const { dependencies, peerDependencies } = JSON.parse(await readFile('package.json', 'utf8'));
  const command = await build({
    ...NODE,
    entryPoints: {
      fathom: 'src/tools/cli/fathom.ts',
      'pcsync-preload': 'src/tools/cli/sync/pcsync-preload.ts',
      'audit-worker': 'src/tools/cli/audit/worker.ts',
    },
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    // Keeps the engine, the scripts and the libraries, which only `check` and `audit` need, out of the other subcommands' start.
    splitting: true,
    format: 'esm',
    define: { ATTRIBUTE_NAMES: JSON.stringify(Object.fromEntries(attributeNames)) },
    external: Object.keys({ ...dependencies, ...peerDependencies }),
    plugins: [dracoApart],
  });
  await writeLicences(folder, [command, await buildDraco(folder)]);
  await buildAuditPage(folder);
  await chmod(path.join(folder, 'fathom.mjs'), 0o755);
}
