// Writes a module's functions as arrows, which a minifier joins into one `var` and rids of `return`.
import ts from 'typescript';
import { hasModifier, nodesOf } from './syntax.mjs';

/** The parts of a statement that run as the module loads. */
function eagerPartsOf(statement) {
  if (ts.isFunctionDeclaration(statement)) return [];
  if (!ts.isClassDeclaration(statement)) return [statement];
  const statics = statement.members.filter((it) => hasModifier(it, ts.ModifierFlags.Static));
  return [...(statement.heritageClauses ?? []), ...statics];
}

/** The names that these nodes lead to, through the module's own functions and classes. */
function namesReached(nodes, { statements }) {
  const names = new Set();
  const queue = new Set(nodes);
  for (const node of queue) {
    for (const { text } of nodesOf(node).filter(ts.isIdentifier)) names.add(text);
    for (const it of statements) if (names.has(it.name?.text)) queue.add(it);
  }
  return names;
}

/** Leaves a function that needs to be one: an arrow is not hoisted, and has no `this` or overloads. */
export function arrowEdits(file) {
  return file.statements.flatMap((it, index) => {
    if (!ts.isFunctionDeclaration(it) || it.asteriskToken || it.symbol.declarations.length > 1) return [];
    if (!it.body || it.type?.assertsModifier || it.parameters[0]?.name.text === 'this') return [];
    if (namesReached(file.statements.slice(0, index).flatMap(eagerPartsOf), file).has(it.name.text))
      return [];
    const first =
      it.modifiers?.find(({ kind }) => kind === ts.SyntaxKind.AsyncKeyword) ??
      it.getChildren().find(({ kind }) => kind === ts.SyntaxKind.FunctionKeyword);
    const text = `const ${it.name.text} =${first.kind === ts.SyntaxKind.AsyncKeyword ? ' async' : ''}`;
    return [
      { start: first.getStart(), end: it.name.end, text },
      { start: it.body.getStart(), end: it.body.getStart() + 1, text: '=> {' },
      { start: it.end - 1, end: it.end, text: '};' },
    ];
  });
}
