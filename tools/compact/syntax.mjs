import ts from 'typescript';

/** A node and all that is under it, in the order of the text. */
export function nodesOf(node, nodes = []) {
  nodes.push(node);
  ts.forEachChild(node, (child) => void nodesOf(child, nodes));
  return nodes;
}

export const isOurs = (node) => !node.getSourceFile().isDeclarationFile;
export const hasModifier = (node, flags) => (ts.getCombinedModifierFlags(node) & flags) !== 0;
export const isPrivate = ({ valueDeclaration: it }) => !!it && hasModifier(it, ts.ModifierFlags.Private);
export const resolved = (symbol, checker) =>
  symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

/** For a key in `Pick<Type, 'key' | 'other'>`, the type. */
export function pickedFrom(node) {
  if (!ts.isStringLiteral(node) || !ts.isLiteralTypeNode(node.parent)) return undefined;
  const keys = ts.isUnionTypeNode(node.parent.parent) ? node.parent.parent : node.parent;
  return keys.parent.typeName?.text === 'Pick' ? keys.parent.typeArguments[0] : undefined;
}
