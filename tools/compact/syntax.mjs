import ts from 'typescript';

/** A node and all that is under it, in the order of the text. */
export function nodesOf(node, nodes = []) {
  nodes.push(node);
  ts.forEachChild(node, (child) => void nodesOf(child, nodes));
  return nodes;
}

export const isOurs = (node) => !node.getSourceFile().isDeclarationFile;
export const hasModifier = (node, flags) => (ts.getCombinedModifierFlags(node) & flags) !== 0;
export const resolved = (symbol, checker) =>
  symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
