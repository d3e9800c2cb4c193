import ts from 'typescript';
import { nodesOf } from './syntax.mjs';

/** The names that a class's constructor assigns whatever happens. */
function assignedNames({ members }) {
  const statements = members.find(ts.isConstructorDeclaration)?.body.statements ?? [];
  return statements.flatMap(({ expression: it }) =>
    it?.operatorToken?.kind === ts.SyntaxKind.EqualsToken &&
    it.left.expression?.kind === ts.SyntaxKind.ThisKeyword
      ? (it.left.name?.text ?? [])
      : [],
  );
}

/** Blanks each field of the JavaScript's classes that is declared with no value and then assigned by the constructor. */
export function dropBareFields(code) {
  const file = ts.createSourceFile('bundle.mjs', code, ts.ScriptTarget.ES2022);
  const bare = nodesOf(file)
    .filter(ts.isClassLike)
    .flatMap((type) =>
      type.members.filter(
        (it) =>
          ts.isPropertyDeclaration(it) &&
          ts.isIdentifier(it.name) &&
          !it.initializer &&
          !it.modifiers &&
          assignedNames(type).includes(it.name.text),
      ),
    );
  let [result, at] = ['', 0];
  for (const field of bare.sort((a, b) => a.pos - b.pos)) {
    result += code.slice(at, field.getStart(file));
    at = field.end;
  }
  return result + code.slice(at);
}
