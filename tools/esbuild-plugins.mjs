import * as engine from 'playcanvas';

/** The engine's constants that scene and model files store, and which therefore cannot change. */
const STORED_CONSTANT = /^(BLEND|DITHER|PRIMITIVE|PROJECTION|SEMANTIC)_/;

/** The engine's names that nearly every game imports. One statement for them all is smaller than one for each. */
const COMMON =
  'Vec2 Vec3 Vec4 Quat Mat4 Ray Color Curve BoundingBox Entity Script MeshInstance StandardMaterial version'.split(
    ' ',
  );
const groupOf = (name, source) => (source === 'playcanvas' && COMMON.includes(name) ? COMMON.join() : name);

/** Matches `import { … } from '…'` and `export { … } from '…'`, and captures the keyword, the names and the source. */
export const NAMED_IMPORT = /^(import|export) \{([^}]*)\} from ['"]([^'"]+)['"];\n/gm;

/** The names in an import's braces, each as `[imported, local]`. */
export const namesIn = (list) =>
  list
    .split(',')
    .flatMap((it) => (it.trim() ? [it.trim().split(' as ')] : []))
    .map(([name, local = name]) => [name, local]);

/**
 * Has esbuild take `texts`, by path, in place of what the files hold, and leave out the modules that `external` matches.
 * It would import a name from those once for each file, so each name comes through a module of its own, or is written in place.
 */
export const withTexts = (texts, loader, external) => ({
  name: 'with-texts',
  setup({ onLoad, onResolve }) {
    function separate(statement, keyword, list, source) {
      if (!external.test(source)) return statement;
      const values = namesIn(list).filter(([name]) => !name.startsWith('type '));
      const statements = values.map(([name, local]) =>
        keyword === 'import' && source === 'playcanvas' && STORED_CONSTANT.test(name)
          ? `const ${local} = ${JSON.stringify(engine[name])};`
          : `${keyword} { ${name} as ${local} } from '${groupOf(name, source)}#${source}';`,
      );
      return statements.join('') + statement.replace(/./g, '');
    }

    onResolve({ filter: /^[\w$,]+#/ }, ({ path }) => ({ path, namespace: 'name' }));
    onResolve({ filter: external }, () => ({ external: true }));
    onLoad({ filter: /./, namespace: 'name' }, ({ path }) => {
      const [name, source] = path.split('#');
      return { contents: `export { ${name} } from '${source}';` };
    });
    onLoad({ filter: /./, namespace: 'file' }, ({ path }) =>
      texts.has(path) ? { contents: texts.get(path).replace(NAMED_IMPORT, separate), loader } : undefined,
    );
  },
});
