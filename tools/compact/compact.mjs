// Does for the shipped code what a game's minifier cannot, because it takes the types: shortens the names of internal
// members, writes numeric constants and aliases in place and drops what only the Editor's inspector needs. `#private`
// would be shortened by any minifier, but builds for older browsers turn it into WeakMaps, which box every number.
import path from 'node:path';
import ts from 'typescript';
import { aliasEdits } from './aliases.mjs';
import { arrowEdits } from './arrows.mjs';
import { equalityEdits } from './equality.mjs';
import { fieldEdits } from './fields.mjs';
import { shaderEdits } from './shaders.mjs';
import { shortNames } from './short-names.mjs';
import { isOurs, nodesOf, pickedFrom, resolved } from './syntax.mjs';

/** The methods of an attribute that only the Editor's inspector needs. */
const EDITOR_ONLY = ['visibleIf', 'titled'];

/** By default, the program of everything that a game can import. */
export function loadProgram(root = 'src/index.ts') {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  return ts.createProgram([root], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
}

function numericConstants(files) {
  const isNumber = (it) =>
    it && ts.isNumericLiteral(it.operator === ts.SyntaxKind.MinusToken ? it.operand : it);
  const declarations = files
    .flatMap(({ statements }) => statements.filter(ts.isVariableStatement))
    .flatMap(({ declarationList: list }) => (list.flags & ts.NodeFlags.Const ? list.declarations : []));
  return new Map(
    declarations
      .filter((it) => isNumber(it.initializer) && !it.type)
      .map((it) => [it, `(${it.initializer.getText()})`]),
  );
}

/** The `slider` in the range that is passed to an attribute's declaration. */
const isSlider = (node) =>
  ts.isPropertyAssignment(node) &&
  node.name.text === 'slider' &&
  ts.isCallExpression(node.parent.parent) &&
  node.getSourceFile().text.includes('/attributes/declare.ts');

/** The module in `Object.values(module)`. Written as a list, it needs no names for its exports. */
function listedNamespace(node, checker) {
  if (!ts.isCallExpression(node) || node.expression.getText() !== 'Object.values') return;
  const symbol = resolved(checker.getSymbolAtLocation(node.arguments[0]), checker);
  return symbol?.flags & ts.SymbolFlags.ValueModule ? symbol : undefined;
}

/** What to write in place of an identifier or a picked key, if anything. */
function replacement(node, checker, members, numbers) {
  const { parent, text } = node;
  const lookUp = (table, symbol) => table.get(resolved(symbol, checker)?.declarations?.[0]);
  if (ts.isStringLiteral(node)) {
    const name = lookUp(members, checker.getTypeAtLocation(pickedFrom(node)).getProperty(text));
    return name && `'${name}'`;
  }
  if (ts.isShorthandPropertyAssignment(parent) && parent.name === node) {
    const symbol = checker.getShorthandAssignmentValueSymbol(parent);
    const value = lookUp(members, symbol) ?? lookUp(numbers, symbol);
    const key = members.get(parent);
    return (key ?? value) && `${key ?? text}: ${value ?? text}`;
  }
  if (
    ts.isBindingElement(parent) &&
    ts.isObjectBindingPattern(parent.parent) &&
    (parent.propertyName ?? parent.name) === node
  ) {
    const name =
      !parent.dotDotDotToken &&
      lookUp(members, checker.getTypeAtLocation(parent.parent).getNonNullableType().getProperty(text));
    return name && (parent.propertyName ? name : `${name}: ${text}`);
  }
  const symbol = checker.getSymbolAtLocation(node);
  const isValue = parent.name !== node && parent.propertyName !== node && !ts.isTypeQueryNode(parent);
  return lookUp(members, symbol) ?? (isValue && lookUp(numbers, symbol));
}

/**
 * @param reshape also rewrites locals and functions, which runs the same but loses the checker's narrowing
 * @returns the compacted TypeScript of each of the program's own files, by its absolute path.
 */
export function compact(program, { distinct = false, reshape = true } = {}) {
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter(isOurs);
  const members = shortNames(program, distinct);
  const numbers = numericConstants(files);
  const reshapers = reshape
    ? [aliasEdits(program, members), arrowEdits, fieldEdits(members), equalityEdits(checker), shaderEdits]
    : [];
  const candidates = new Set([...members.keys(), ...numbers.keys()].map(({ name }) => name.text));

  /** A constant that is read from a module's namespace. */
  const numberAt = (name) =>
    numbers.get(resolved(checker.getSymbolAtLocation(name), checker)?.declarations?.[0]);

  function editOf(node) {
    if (ts.isCallExpression(node) && EDITOR_ONLY.includes(node.expression.name?.text))
      return { start: node.expression.expression.end, end: node.end, text: '' };
    if (ts.isMethodDeclaration(node) && EDITOR_ONLY.includes(node.name.text))
      return { start: node.getStart(), end: node.end, text: '' };
    const namespace = listedNamespace(node, checker);
    if (namespace) {
      const names = checker
        .getExportsOfModule(namespace)
        .map(({ name }) => `${node.arguments[0].text}.${name}`);
      const cast = node.typeArguments ? ` as (${node.typeArguments[0].getText()})[]` : '';
      return { start: node.getStart(), end: node.end, text: `([${names.sort()}]${cast})` };
    }
    const constant =
      ts.isPropertyAccessExpression(node) && candidates.has(node.name.text) && numberAt(node.name);
    if (constant) return { start: node.getStart(), end: node.end, text: constant };
    if (isSlider(node)) {
      const comma = node.getSourceFile().text[node.end] === ',';
      return { start: node.getStart(), end: node.end + Number(comma), text: '' };
    }
    const text =
      (ts.isIdentifier(node) || pickedFrom(node)) &&
      candidates.has(node.text) &&
      replacement(node, checker, members, numbers);
    return text ? { start: node.getStart(), end: node.end, text } : [];
  }

  function rewrite(file) {
    let [result, at] = ['', 0];
    const edits = [...reshapers.flatMap((editsOf) => editsOf(file)), ...nodesOf(file).flatMap(editOf)];
    for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
      if (start < at) continue;
      // Padded, so that the code stays where source maps say that it is.
      result +=
        file.text.slice(at, start) + text + file.text.slice(start, end).replace(/./g, ' ').slice(text.length);
      at = end;
    }
    return result + file.text.slice(at);
  }

  return new Map(files.map((file) => [path.resolve(file.fileName), rewrite(file)]));
}
