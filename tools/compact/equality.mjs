// Writes `==` for `===` where the types show that nothing could be converted.
import ts from 'typescript';
import { nodesOf } from './syntax.mjs';

const { NumberLike, StringLike, BooleanLike, Object: AnObject, NonPrimitive, Null, Undefined } = ts.TypeFlags;
const KINDS = [NumberLike, StringLike, BooleanLike, AnObject | NonPrimitive];
const STRICT = [ts.SyntaxKind.EqualsEqualsEqualsToken, ts.SyntaxKind.ExclamationEqualsEqualsToken];

function comparesAlike({ left, right }, checker) {
  const sides = [left, right]
    .map((it) => checker.getTypeAtLocation(it))
    .map((it) => (it.isUnion() ? it.types : [it]));
  const isPresent = ({ flags }) => !(flags & (Null | Undefined));
  const present = sides.map((it) => it.filter(isPresent));
  // Loosely, `null` equals `undefined`, which is also what a list gives past its end whatever its type.
  if (present.some((it) => it.length === 0) || !sides.some((it) => it.every(isPresent))) return false;
  return KINDS.some((kind) => present.flat().every(({ flags }) => flags & kind));
}

export const equalityEdits = (checker) => (file) =>
  nodesOf(file)
    .filter(
      (it) =>
        ts.isBinaryExpression(it) && STRICT.includes(it.operatorToken.kind) && comparesAlike(it, checker),
    )
    .map(({ operatorToken: { end } }) => ({ start: end - 1, end, text: '' }));
