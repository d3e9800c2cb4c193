// The Editor's parser finds no script in an esbuild bundle, and an unbundled esbuild file loses its JSDoc tags.
// So esbuild bundles `src/` into a few libraries, and TypeScript transpiles `scripts/` file by file.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build, transform } from 'esbuild';
import ts from 'typescript';
import { dropBareFields } from './compact/bare-fields.mjs';
import { withAttributes } from './editor-attributes.mjs';
import { API, assignLibraries, CORE } from './editor-libraries.mjs';
import { NAMED_IMPORT, namesIn, withTexts } from './esbuild-plugins.mjs';

const ANY_IMPORT = /^(?:import|export) (?:[^;'"]* from )?['"]([^'"]+)['"];$/gm;
const NAMESPACE_IMPORT = /^import \* as (\w+) from ['"]([^'"]+)['"];$/gm;
const LAZY_IMPORT = /\bimport\(['"](\.[^'"]+)['"]\)/g;

const compilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ES2022,
  useDefineForClassFields: true,
  removeComments: false,
  newLine: ts.NewLineKind.LineFeed,
};

const binding = (name, local) => (name === local ? name : `${name} as ${local}`);
const isScript = (file) => path.dirname(file) === path.resolve('scripts');
const resolve = (file, specifier) => path.resolve(path.dirname(file), specifier);

/** The JavaScript of the scripts and of all that they import, with the paths of those imports. */
async function readModules(scripts, sources) {
  const modules = new Map();
  const queue = new Set(scripts);
  for (const file of queue) {
    const source = sources.get(file) ?? (await readFile(file, 'utf8'));
    const code = isScript(file)
      ? ts.transpileModule(source, { compilerOptions }).outputText
      : (await transform(source, { loader: 'ts', target: 'es2022' })).code;
    const [imports, lazyImports] = [ANY_IMPORT, LAZY_IMPORT].map((pattern) =>
      [...code.matchAll(pattern)].flatMap((it) =>
        it.at(-1).startsWith('.') ? resolve(file, it.at(-1)) : [],
      ),
    );
    modules.set(file, { code, imports, lazyImports });
    for (const imported of [...imports, ...lazyImports]) queue.add(imported);
  }
  return modules;
}

/** Points imports that leave a file of the kit at their new home, and notes what each library must export. */
class Linker {
  /** By library, then by exported name: the statement that exports it. */
  exports = {};

  /** @param files the name of each module's file, by path */
  constructor(files) {
    this.files = files;
  }

  link(file, code) {
    const { files } = this;
    const leaves = (specifier) =>
      (files.get(resolve(file, specifier)) ?? files.get(file)) !== files.get(file);
    const relink = (keyword, names, specifier) => {
      const imported = resolve(file, specifier);
      const bindings = names.map(([name, local]) => binding(this.exportOf(imported, name), local));
      return `${keyword} { ${bindings.join(', ')} } from './${files.get(imported)}';`;
    };
    const linked = code
      .replace(NAMED_IMPORT, (statement, keyword, list, specifier) =>
        leaves(specifier) ? `${relink(keyword, namesIn(list), specifier)}\n` : statement,
      )
      .replace(NAMESPACE_IMPORT, (statement, local, specifier) =>
        leaves(specifier) ? relink('import', [['*', local]], specifier) : statement,
      )
      .replace(LAZY_IMPORT, (_, specifier) => {
        const imported = resolve(file, specifier);
        (this.exports[files.get(imported)] ??= {})['*'] = `export * from ${JSON.stringify(imported)};`;
        return `import('./${files.get(imported)}')`;
      });
    // esbuild would put a second copy of that module, with its own state, in this library.
    const [stray] = [...linked.matchAll(ANY_IMPORT)].find(([, specifier]) => leaves(specifier)) ?? [];
    if (stray) throw new Error(`${file} has "${stray}", which leaves its feature. Import by name instead.`);
    return linked;
  }

  /** The name under which a module's export leaves its file. Two in a library may have one name, so they are numbered. */
  exportOf(file, name) {
    if (isScript(file)) return name;
    const exports = (this.exports[this.files.get(file)] ??= {});
    const stem = name === '*' ? 'namespace' : name;
    for (let count = 1; ; count++) {
      const alias = count > 1 ? `${stem}$${count}` : stem;
      const what = name === '*' ? `* as ${alias}` : `{ ${name} as ${alias} }`;
      const statement = `export ${what} from ${JSON.stringify(file)};`;
      if ((exports[alias] ??= statement) === statement) return alias;
    }
  }
}

/** Gathers the imports at the top, with one line for each file. */
function mergeImports(code) {
  const names = {};
  const rest = code.replace(NAMED_IMPORT, (statement, keyword, list, specifier) => {
    if (keyword === 'export') return statement;
    (names[specifier] ??= []).push(...namesIn(list).map((it) => binding(...it)));
    return '';
  });
  const lines = Object.entries(names).map(
    ([specifier, list]) => `import { ${list.join(', ')} } from '${specifier}';\n`,
  );
  return lines.join('') + rest;
}

/** @param texts the code of the library's modules, by path */
async function bundle(statements, texts) {
  const { outputFiles } = await build({
    stdin: { contents: statements.join('\n'), resolveDir: '.' },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    plugins: [withTexts(texts, 'js', /^(playcanvas|\.\/fathom-[a-z-]+\.mjs)$/)],
  });
  // esbuild heads each module with a comment, even one that is only an import.
  const code = mergeImports(outputFiles[0].text).replace(/^\/\/ name:.*\n+/gm, '');
  return dropBareFields(code);
}

/** `fathom check` looks for this text. Held by the base of every script, it survives publishing's tree-shaking. */
async function versionMark() {
  const { name, version } = JSON.parse(await readFile('package.json', 'utf8'));
  return `import { FathomScript as Base } from './src/core/fathom-script.ts';
    Base.release = '${name}@${version}';`;
}

/** @param sources TypeScript by path, to use in place of what the files hold */
export async function buildEditorFolder(folder, declarations, sources) {
  const scripts = (await readdir('scripts')).sort().map((file) => path.resolve('scripts', file));
  const modules = await readModules([...scripts, API.source], sources);
  const files = assignLibraries(modules, scripts);
  const linker = new Linker(files);
  const codeOf = new Map([...modules].map(([file, { code }]) => [file, linker.link(file, code)]));

  (linker.exports[API.file] ??= {})['*'] = `export * from ${JSON.stringify(API.source)};`;

  await mkdir(folder, { recursive: true });
  for (const file of scripts) {
    const code = mergeImports(codeOf.get(file));
    const script = declarations.find(({ className }) => code.includes(`export class ${className} `));
    await writeFile(path.join(folder, files.get(file)), withAttributes(code, script));
  }
  for (const [name, exports] of Object.entries(linker.exports)) {
    const statements = [...Object.values(exports).sort(), ...(name === CORE ? [await versionMark()] : [])];
    const texts = new Map([...codeOf].filter(([file]) => files.get(file) === name));
    await writeFile(path.join(folder, name), await bundle(statements, texts));
  }
}
