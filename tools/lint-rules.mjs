// The two rules of the architecture that ESLint's own cannot express.
import path from 'node:path';
import ts from 'typescript';

/** A folder may import itself and those of lower rows. `src/*.ts`, the package's entry, counts as `scripts`. */
const ROWS = [
  ['math'],
  ['core'],
  ['input', 'collision'],
  ['camera', 'character', 'water', 'fish', 'ambience', 'forces', 'scans'],
  ['debug'],
  ['scripts'],
  ['tools'],
];
export const FEATURES = ROWS[3];

function folderOf(file) {
  const [top, folder, ...rest] = path.relative(path.join(import.meta.dirname, '..'), file).split(path.sep);
  return top === 'src' && rest.length > 0 ? folder : top === 'src' ? 'scripts' : top;
}

const rowOf = (folder) => ROWS.findIndex((row) => row.includes(folder));

const importDirection = {
  create(context) {
    const own = folderOf(context.filename);
    const allowed = [own, ...ROWS.slice(0, Math.max(0, rowOf(own))).flat()];
    const check = (node) => {
      if (!node?.value?.startsWith?.('.')) return;
      const other = folderOf(path.resolve(path.dirname(context.filename), node.value));
      if (allowed.includes(other)) return;
      context.report({ node, message: `${own} may not import ${other}, only: ${allowed.join(', ')}.` });
    };
    return {
      'ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration, ImportExpression': (node) =>
        check(node.source),
      TSImportType: (node) => check(node.source),
    };
  },
};

const fileOf = (declaration) => declaration.getSourceFile().fileName;
const isEngines = (declaration) => fileOf(declaration).includes('/node_modules/playcanvas/');
const commentOf = (node) => node.getFullText().slice(0, node.getLeadingTriviaWidth());
const HIDDEN = /@(ignore|private|protected|internal)\b/;

/** Goes by the engine's typings, in which a member of the API has a doc comment that does not hide it. */
const enginePrivates = {
  create(context) {
    const { program, getTypeAtLocation, getSymbolAtLocation } = context.sourceCode.parserServices;
    const report = (node, problem) =>
      context.report({ node, message: `${problem}. Use the engine's API, or src/core/engine-internals/.` });

    function check(node, owner, assigned = false) {
      const name = String(node.name ?? node.value);
      const all =
        (owner ? getTypeAtLocation(owner).getNonNullableType().getProperty(name)?.declarations : []) ?? [];
      const members = all.filter((it) => isEngines(it) && ts.isClassLike(it.parent));
      const comment = members.map(commentOf).join('');
      const hidden = members.length
        ? HIDDEN.test(comment) || !comment.includes('/**')
        : /^_[a-z]/i.test(name) && !all.some((it) => fileOf(it).includes('/node_modules/'));
      if (hidden) report(node, `${name} is private to the engine`);
      else if (assigned && members.some(ts.isMethodDeclaration)) report(node, `This patches ${name}`);
    }

    const isNamed = (node, key) => !node.computed || key.type === 'Literal';
    return {
      MemberExpression(node) {
        const assigned = node.parent.type === 'AssignmentExpression' && node.parent.left === node;
        if (isNamed(node, node.property)) check(node.property, node.object, assigned);
      },
      Property(node) {
        if (isNamed(node, node.key)) check(node.key, node.parent.type === 'ObjectPattern' && node.parent);
      },
      'ImportDeclaration[source.value="playcanvas"][importKind="value"] > ImportSpecifier[importKind="value"]'(
        node,
      ) {
        const { declarations = [] } = program
          .getTypeChecker()
          .getAliasedSymbol(getSymbolAtLocation(node.local));
        if (declarations.some((it) => HIDDEN.test(commentOf(it))))
          report(node, `${node.local.name} is private to the engine`);
      },
    };
  },
};

export const plugin = { rules: { 'import-direction': importDirection, 'engine-privates': enginePrivates } };
