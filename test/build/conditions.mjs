// The Editor evaluates `@visibleif` with a small language of its own. It skips characters that it does not know, and
// shows an attribute whose condition names something unknown, so most faults are silent there.
import ts from 'typescript';

const BINARY = ['||', '&&', '==', '!=', '===', '!==', '<', '<=', '>', '>=', '+', '-', '*', '/'];
const LITERAL = /^(true|false|null|undefined|\d*\.?\d+|'[^'\\]*'|"[^"\\]*")$/;

/** The attribute that a name or a member access stands for; `{}` for a part of one; undefined for nothing. */
function attributeAt(node, scope) {
  if (ts.isIdentifier(node)) return scope.find(({ name }) => name === node.text);
  const isMember = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
  const owner = isMember && !node.questionDotToken ? attributeAt(node.expression, scope) : undefined;
  const key = node.name ?? node.argumentExpression;
  // The inspector holds a vector or a colour as a list, and an entity or an asset as its id.
  if (owner?.array || ['vec3', 'rgba'].includes(owner?.type))
    return key.text === 'length' || ts.isNumericLiteral(key) ? {} : undefined;
  return owner?.schema?.find(({ name }) => name === key.text);
}

function isSound(node, scope) {
  if (LITERAL.test(node.getText())) return true;
  if (ts.isParenthesizedExpression(node)) return isSound(node.expression, scope);
  if (ts.isPrefixUnaryExpression(node))
    return ['!', '+', '-'].includes(ts.tokenToString(node.operator)) && isSound(node.operand, scope);
  if (!ts.isBinaryExpression(node)) {
    const attribute = attributeAt(node, scope);
    // A list or a group is true even when it is empty.
    return attribute !== undefined && !attribute.array && attribute.type !== 'json';
  }
  const sides = [node.left, node.right];
  const options = sides.map((it) => attributeAt(it, scope)?.enum?.flatMap(Object.values)).find(Boolean);
  const word = sides.find(ts.isStringLiteral);
  if (options && word && !options.includes(word.text)) return false;
  return BINARY.includes(node.operatorToken.getText()) && sides.every((it) => isSound(it, scope));
}

/** @param scope the parsed attributes that the condition may name */
export function isSoundCondition(condition, scope) {
  const { statements, parseDiagnostics } = ts.createSourceFile(
    'it.js',
    condition,
    ts.ScriptTarget.ES2022,
    true,
  );
  const [{ expression } = {}, ...more] = statements;
  return (
    parseDiagnostics.length + more.length === 0 && expression !== undefined && isSound(expression, scope)
  );
}
