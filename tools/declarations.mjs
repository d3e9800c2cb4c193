// Loads the scripts' attribute declarations with their tooltips, which are comments so that no game downloads them.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import ts from 'typescript';

const BUNDLE = '.cache/declarations.mjs';

/** Turns the doc comment of each property that is set by a call or a name into that value's `tooltip`. */
const keepTooltips = (context) =>
  function visit(node) {
    const { factory } = context;
    const visited = ts.visitEachChild(node, visit, context);
    const comment = ts.isPropertyAssignment(node) && ts.getTextOfJSDocComment(node.jsDoc?.at(-1).comment);
    if (!comment) return visited;
    const tooltip = factory.createStringLiteral(comment.replace(/\s+/g, ' '));
    const call = factory.createCallExpression(
      factory.createIdentifier('withTooltip'),
      [],
      [visited.initializer, tooltip],
    );
    return factory.createPropertyAssignment(node.name, call);
  };

const tooltips = {
  name: 'tooltips',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path: file }) => {
      const source = await readFile(file, 'utf8');
      if (!source.includes('/attributes/declare.ts')) return undefined;
      const compilerOptions = { target: 'ES2022', module: 'ES2022', verbatimModuleSyntax: true };
      return {
        contents: ts.transpileModule(source, { compilerOptions, transformers: { before: [keepTooltips] } })
          .outputText,
      };
    });
  },
};

/** @returns `{ className, name, attributes }` for each script, where `attributes` is its declared group. */
export async function loadDeclarations() {
  await build({
    entryPoints: ['src/scripts.ts'],
    outfile: BUNDLE,
    bundle: true,
    format: 'esm',
    external: ['playcanvas', '*/panel.ts'],
    banner: {
      js: 'const withTooltip = (it, tooltip) => (it?.visibleIf ? Object.assign(it, { tooltip }) : it);',
    },
    plugins: [tooltips],
  });
  const scripts = await import(pathToFileURL(path.resolve(BUNDLE)));
  return Object.entries(scripts).map(([className, { scriptName, definition }]) => ({
    className,
    name: scriptName,
    attributes: definition.attributes,
  }));
}
