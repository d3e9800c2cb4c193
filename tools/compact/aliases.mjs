// Writes `this.boom` for each use of the `boom` in `const { boom } = this`, where both must give the same value.
// That is more text but a smaller download: a path comes back in every method, and a minified local does not.
import path from 'node:path';
import ts from 'typescript';
import { nodesOf } from './syntax.mjs';
import { isWritten, Writes } from './writes.mjs';

/** Their inner loops want their locals. */
const HOT = /\/src\/(fish|collision\/geometry)\//;

const LONGEST_PATH = 2;
/** Operators that hand a value on as it is. */
const PASSING = ['=', '||', '&&', '??', '??=', '||=', '&&='];

const isArithmetic = ({ parent }) =>
  ts.isPrefixUnaryExpression(parent) ||
  (ts.isBinaryExpression(parent) && !PASSING.includes(parent.operatorToken.getText())) ||
  (ts.isCallExpression(parent) && parent.expression.expression?.text === 'Math');
const isThis = (node) => node.kind === ts.SyntaxKind.ThisKeyword;
const ownerOfThis = (node) =>
  ts.findAncestor(node, (it) => (ts.isFunctionLike(it) && !ts.isArrowFunction(it)) || ts.isClassLike(it));
const isPlain = (element) =>
  ts.isIdentifier(element.name) && !element.initializer && !element.dotDotDotToken && !element.type;

/**
 * @param members the short name for each declaration that has one
 * @returns a function that gives a file's edits, each as `{ start, end, text }`
 */
export function aliasEdits(program, members) {
  const checker = program.getTypeChecker();
  const writes = new Writes(program);
  const nameOf = (member) => members.get(member.declarations[0]) ?? member.name;
  const symbolOf = (node) =>
    ts.isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node);

  return (file) => {
    const isHot = HOT.test(path.resolve(file.fileName));
    const nodes = nodesOf(file);
    const edits = [];
    const blank = (node, end = node.end) => edits.push({ start: node.getStart(), end, text: '' });
    const uses = new Map();
    for (const node of nodes.filter(ts.isIdentifier)) {
      const isUse = node.parent.name !== node || ts.isShorthandPropertyAssignment(node.parent);
      const symbol = isUse && node.parent.propertyName !== node && symbolOf(node);
      if (symbol) uses.set(symbol, [...(uses.get(symbol) ?? []), node]);
    }
    /** For each local that is done away with, `{ root, steps }`: where its value is read from, and through what. */
    const paths = new Map();

    function pathOf(node) {
      if (isThis(node)) return { root: node, steps: [] };
      if (ts.isPropertyAccessExpression(node) && !node.questionDotToken && ts.isIdentifier(node.name))
        return extend(pathOf(node.expression), checker.getSymbolAtLocation(node.name));
      const symbol = ts.isIdentifier(node) && symbolOf(node);
      if (!symbol || symbol.flags & ts.SymbolFlags.Alias || uses.get(symbol).some(isWritten))
        return undefined;
      if (members.has(symbol.valueDeclaration) || !(symbol.flags & ts.SymbolFlags.Variable)) return undefined;
      return paths.get(symbol) ?? { root: node, steps: [] };
    }

    const extend = (path, member) =>
      path && member?.declarations?.length > 0 ? { ...path, steps: [...path.steps, member] } : undefined;

    function isInScope(root, use) {
      if (isThis(root)) return ownerOfThis(root) === ownerOfThis(use);
      return (
        ts.isParameter(root) ||
        checker.resolveName(root.text, use, ts.SymbolFlags.Variable) === symbolOf(root)
      );
    }

    function canInline(declaration, path) {
      if (!path || !isPlain(declaration) || path.steps.length > LONGEST_PATH) return false;
      const all = uses.get(declaration.symbol) ?? [];
      // V8 would box a number anew for each call that it is passed to.
      const isNumber = checker.getTypeAtLocation(declaration.name).flags & ts.TypeFlags.NumberLike;
      if (isNumber && all.filter((use) => !isArithmetic(use)).length > 1) return false;
      return all.every(
        (use) =>
          !isWritten(use) &&
          !(isHot && ts.findAncestor(use, (it) => it.pos > declaration.pos && ts.isIterationStatement(it))) &&
          isInScope(path.root, use) &&
          path.steps.every((member) => writes.holds(member, declaration, use)),
      );
    }

    function inline(declaration, { root, steps }) {
      paths.set(declaration.symbol, { root, steps });
      const start = isThis(root) ? 'this' : (root.text ?? `$${root.pos}`);
      const text = [start, ...steps.map(nameOf)].join('.');
      for (const use of uses.get(declaration.symbol) ?? []) {
        const { parent } = use;
        const key = ts.isShorthandPropertyAssignment(parent) ? `${members.get(parent) ?? use.text}: ` : '';
        edits.push({ start: use.getStart(), end: use.end, text: key + text });
      }
    }

    /** The elements of a pattern that can go, each with its path. */
    function inlinable(pattern, source) {
      if (pattern.elements.some((it) => it.dotDotDotToken)) return [];
      const type = checker.getTypeAtLocation(pattern).getNonNullableType();
      return pattern.elements
        .map((it) => [it, extend(source, type.getProperty((it.propertyName ?? it.name).text ?? ''))])
        .filter(([it, path]) => canInline(it, path));
    }

    function visitStatement(statement, declaration) {
      const { name, initializer } = declaration;
      const source = pathOf(initializer);
      if (source?.steps.length > 0 && canInline(declaration, source)) {
        inline(declaration, source);
        return blank(statement);
      }
      if (!ts.isObjectBindingPattern(name)) return;
      const going = inlinable(name, source);
      for (const it of going) inline(...it);
      if (going.length === name.elements.length) return blank(statement);
      for (const [it] of going) blank(it, it.end + Number(file.text[it.end] === ','));
    }

    function visitParameter(parameter) {
      const { name } = parameter;
      const going = inlinable(name, { root: parameter, steps: [] });
      const staying = name.elements.filter((it) => !going.some(([gone]) => gone === it));
      const { body, parameters } = parameter.parent;
      // What stays is taken out as the body starts, which the other parameters' defaults would not see.
      const canMove = ts.isBlock(body) && staying.every(isPlain) && !parameters.some((it) => it.initializer);
      if (staying.length > 0 && !(canMove && going.length > 0)) return;
      for (const it of going) inline(...it);
      edits.push({ start: name.getStart(), end: name.end, text: `$${parameter.pos}` });
      const type = checker.getTypeAtLocation(name);
      const kept = staying.map(
        (it) => `${nameOf(type.getProperty((it.propertyName ?? it.name).text))}: ${it.name.text}`,
      );
      const start = body.getStart() + 1;
      if (kept.length > 0) edits.push({ start, end: start, text: `let { ${kept} } = $${parameter.pos};` });
    }

    for (const node of nodes) {
      if (ts.isParameter(node) && node.parent.body && ts.isObjectBindingPattern(node.name))
        visitParameter(node);
      if (!ts.isVariableStatement(node) || ts.isSourceFile(node.parent)) continue;
      const [declaration, ...others] = node.declarationList.declarations;
      if (declaration.initializer && others.length === 0) visitStatement(node, declaration);
    }
    return edits;
  };
}
