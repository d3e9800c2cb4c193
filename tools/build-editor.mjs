// The Editor's parser finds no script in an esbuild bundle, and an unbundled esbuild file loses its
// JSDoc tags. So esbuild bundles `src/` alone, and TypeScript transpiles `scripts/` file by file.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { withAttributes } from './editor-attributes.mjs';

const CORE = 'fathom-core.mjs';
const DEBUG = 'fathom-debug-core.mjs';
const PANEL = 'fathom-debug-panel.mjs';
const DEBUG_SOURCE = 'src/debug';
const RELATIVE_IMPORT = /^import \{([^}]*)\} from '(\.[^']+)';$/gm;

const compilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ES2022,
  useDefineForClassFields: true,
  verbatimModuleSyntax: true,
  removeComments: false,
  newLine: ts.NewLineKind.LineFeed,
};

const editorName = (source) => `fathom-${path.basename(source, '.ts')}.mjs`;

const isWithin = (folder, file) => file.startsWith(path.resolve(folder) + path.sep);
const transpile = async (source) =>
  ts.transpileModule(await readFile(source, 'utf8'), { compilerOptions }).outputText;

/**
 * Points imports at sibling files, and notes in `needs` what each bundle must provide.
 * Imports from the bundle that `source` is itself in are left to esbuild.
 */
function flattenImports(code, source, needs) {
  const bundleOf = (file) => (isWithin(DEBUG_SOURCE, file) ? DEBUG : isWithin('src', file) ? CORE : null);
  return code.replace(RELATIVE_IMPORT, (statement, list, specifier) => {
    const names = list.split(',').flatMap((name) => name.trim() || []);
    const imported = path.resolve(path.dirname(source), specifier);
    const bundle = bundleOf(imported);
    if (bundle && bundle === bundleOf(path.resolve(source))) return statement;
    if (bundle)
      for (const name of names) needs[bundle].add(`export { ${name} } from ${JSON.stringify(imported)};`);
    return `import { ${names.join(', ')} } from './${bundle ?? editorName(imported)}';`;
  });
}

/** The overlay's bundle takes the rest of `src/` from the core, and its panel from a file of its own. */
const leaveTheRestOut = (needs) => ({
  name: 'leave-the-rest-out',
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^\.\/fathom-core\.mjs$/ }, () => ({ external: true }));
    onResolve({ filter: /\/panel\/panel\.ts$/ }, () => ({ path: `./${PANEL}`, external: true }));
    onLoad({ filter: /\.ts$/ }, async ({ path: source }) => ({
      contents: flattenImports(await transpile(source), source, needs),
    }));
  },
});

function bundle(folder, name, lines, plugins = []) {
  return build({
    // Sorted, because plugins run in any order and a file that differs is synced again.
    stdin: { contents: [...lines].sort().join('\n'), resolveDir: '.' },
    outfile: path.join(folder, name),
    bundle: true,
    format: 'esm',
    target: 'es2022',
    external: ['playcanvas'],
    plugins,
  });
}

/** `fathom check` looks for this text. Held by the base of every script, it survives publishing's tree-shaking. */
async function versionMark() {
  const { name, version } = JSON.parse(await readFile('package.json', 'utf8'));
  return `import { FathomScript as Base } from './src/core/fathom-script.ts';
    Base.release = '${name}@${version}';`;
}

export async function buildEditorFolder(folder, declarations) {
  await mkdir(folder, { recursive: true });
  const needs = { [CORE]: new Set([await versionMark()]), [DEBUG]: new Set() };
  for (const source of (await readdir('scripts')).map((file) => path.join('scripts', file))) {
    const code = flattenImports(await transpile(source), source, needs);
    const script = declarations.find(({ className }) => code.includes(`export class ${className} `));
    await writeFile(path.join(folder, editorName(source)), withAttributes(code, script));
  }
  await bundle(folder, DEBUG, needs[DEBUG], [leaveTheRestOut(needs)]);
  await bundle(folder, CORE, needs[CORE]);
  await bundle(folder, PANEL, [`export { Panel } from './${DEBUG_SOURCE}/panel/panel.ts';`]);
}
