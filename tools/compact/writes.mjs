// Tells whether a member can change between two places in a function. It knows members by name alone, and takes any
// call that it cannot follow to change everything but what is steady: settings, and members that are tagged `@steady`.
import ts from 'typescript';
import { hasModifier, isOurs, nodesOf, resolved } from './syntax.mjs';

const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;

const EVERYTHING = '*';
/** The types of the language and the engine whose methods call nothing of ours, and what those may write. */
const HARMLESS = /^(Math|NumberConstructor|Vec[234]|Quat|Mat4|Float(32|64)Array|(Weak)?(Map|Set))$/;
const THEIR_FIELDS = ['x', 'y', 'z', 'w', 'size'];

/** Whether an expression is assigned to, alone or as part of a pattern. */
export function isWritten(node) {
  const { parent } = node;
  const operator = parent.operatorToken?.kind;
  if (operator) return parent.left === node && operator >= FirstAssignment && operator <= LastAssignment;
  if ([PlusPlusToken, MinusMinusToken].includes(parent.operator) || ts.isDeleteExpression(parent))
    return true;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === node;
  const wrappers = [
    ts.isArrayLiteralExpression,
    ts.isObjectLiteralExpression,
    ts.isObjectLiteralElement,
    ts.isSpreadElement,
    ts.isParenthesizedExpression,
    ts.isAsExpression,
    ts.isNonNullExpression,
  ];
  return wrappers.some((is) => is(parent)) && isWritten(parent);
}

const isConstant = (it) =>
  (ts.isPropertyDeclaration(it) || ts.isParameter(it)) && hasModifier(it, ts.ModifierFlags.Readonly);

const isFixed = (it) => ts.isPropertySignature(it) && hasModifier(it, ts.ModifierFlags.Readonly);

const isSteady = (it) =>
  ts.getJSDocTags(it).some(({ tagName }) => tagName.text === 'steady') ||
  (ts.isPropertyAssignment(it) &&
    ts.isCallExpression(it.initializer) &&
    it.getSourceFile().text.includes('/attributes/declare.ts'));

export class Writes {
  #checker;
  /** Our methods and accessors, by name. */
  #methods = new Map();
  /** The names of the members that are written anywhere but in a constructor. */
  #assigned = new Set();
  #ofCall = new Map();
  #ofFunction = new Map();

  constructor(program) {
    this.#checker = program.getTypeChecker();
    for (const node of program.getSourceFiles().flatMap((file) => (isOurs(file) ? nodesOf(file) : []))) {
      if (
        ts.isPropertyAccessExpression(node) &&
        isWritten(node) &&
        !ts.isConstructorDeclaration(ts.findAncestor(node, ts.isFunctionLike) ?? node)
      )
        this.#assigned.add(node.name.text);
      if (node.body && (ts.isMethodDeclaration(node) || ts.isAccessor(node)))
        this.#methods.set(node.name.text, [...(this.#methods.get(node.name.text) ?? []), node]);
    }
  }

  /** Whether reading a member at `use` gives what it gave at `declaration`. */
  holds({ name, declarations }, declaration, use) {
    if (!declarations.every(isOurs)) return false;
    const scope = ts.findAncestor(declaration, ts.isFunctionLike);
    if (declarations.every(isConstant) && !ts.isConstructorDeclaration(scope)) return true;
    const mayBeGetter = declarations.some((it) => !ts.isPropertyDeclaration(it) && !ts.isParameter(it));
    if (mayBeGetter && this.#methods.has(name)) return false;
    if (declarations.every(isFixed) && !this.#assigned.has(name)) return true;
    if (ts.findAncestor(use, ts.isFunctionLike) !== scope) return false;
    // In a loop, what comes after a use comes before the next.
    let end = use.pos;
    for (let it = use; it.pos > declaration.pos; it = it.parent)
      if (ts.isIterationStatement(it)) end = it.end;
    const between = nodesOf(scope).filter(
      (it) => this.#timeOf(it) > declaration.end && this.#timeOf(it) <= end,
    );
    const feared = declarations.every(isSteady) ? [name] : [name, EVERYTHING];
    return between.every((it) => this.#writtenBy(it).every((written) => !feared.includes(written)));
  }

  /** An assignment takes effect once its value is known. */
  #timeOf(node) {
    return ts.isExpression(node) && isWritten(node) && ts.isBinaryExpression(node.parent)
      ? node.parent.end
      : node.end;
  }

  #writtenBy(node) {
    return this.#stepsOf(node).flatMap((it) => (typeof it === 'string' ? it : this.#writtenIn(it)));
  }

  /** The names that a function writes, with all that it calls. */
  #writtenIn(start) {
    if (this.#ofCall.has(start)) return this.#ofCall.get(start);
    const reached = new Set([start]);
    for (const it of reached) {
      if (typeof it === 'string') continue;
      if (!this.#ofFunction.has(it))
        this.#ofFunction.set(it, new Set(nodesOf(it).flatMap((node) => this.#stepsOf(node))));
      for (const step of this.#ofFunction.get(it)) reached.add(step);
    }
    return this.#ofCall
      .set(
        start,
        [...reached].filter((it) => typeof it === 'string'),
      )
      .get(start);
  }

  /** The names that a node writes, and the functions that it runs. */
  #stepsOf(node) {
    const checker = this.#checker;
    if (ts.isAwaitExpression(node) || ts.isYieldExpression(node)) return [EVERYTHING];
    if (ts.isCallOrNewExpression(node)) return this.#calleesOf(node);
    if (ts.isElementAccessExpression(node) && isWritten(node))
      return [
        checker.getTypeAtLocation(node.argumentExpression).flags & ts.TypeFlags.NumberLike
          ? 'length'
          : EVERYTHING,
      ];
    const isMember = ts.isPropertyAccessExpression(node) || ts.isBindingElement(node);
    const name = isMember && (node.propertyName ?? node.name).text;
    if (!name) return [];
    const accessors = (this.#methods.get(name) ?? []).filter(ts.isAccessor);
    if (!isWritten(node))
      return checker.getSymbolAtLocation(node.name)?.declarations?.every(ts.isPropertyDeclaration)
        ? []
        : accessors;
    // The engine's setters fire events.
    const isForeign = checker
      .getSymbolAtLocation(node.name)
      ?.declarations?.some((it) => !isOurs(it) && ts.isAccessor(it));
    return [isForeign ? EVERYTHING : name, ...accessors];
  }

  #calleesOf(node) {
    const checker = this.#checker;
    const callee = node.expression.name ?? node.expression;
    const declaration = resolved(checker.getSymbolAtLocation(callee), checker)?.valueDeclaration;
    if (declaration && !isOurs(declaration))
      return HARMLESS.test((ts.isNewExpression(node) ? declaration : declaration.parent).name?.text)
        ? THEIR_FIELDS
        : [EVERYTHING];
    if (declaration && ts.isFunctionDeclaration(declaration)) return [declaration];
    if (declaration && ts.isMethodDeclaration(declaration) && ts.isClassLike(declaration.parent)) {
      const type = checker.getDeclaredTypeOfSymbol(declaration.parent.symbol);
      const isOverride = ({ parent }) =>
        ts.isClassLike(parent) &&
        checker.isTypeAssignableTo(checker.getDeclaredTypeOfSymbol(parent.symbol), type);
      return (this.#methods.get(callee.text) ?? []).filter((it) => it === declaration || isOverride(it));
    }
    return [EVERYTHING];
  }
}
