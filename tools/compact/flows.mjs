// Finds each place in the code where a value changes its type, or leaves the checker's sight.
import ts from 'typescript';
import { Links } from './links.mjs';
import { isOurs, nodesOf, pickedFrom, resolved } from './syntax.mjs';

const { AmpersandAmpersandToken, BarBarToken, InKeyword, KeyOfKeyword, NeverKeyword, QuestionQuestionToken } =
  ts.SyntaxKind;

/** The language calls these with no type to say so. */
const IMPLICIT = ['toString', 'toJSON', 'valueOf', 'then'];

const isChoice = (node) =>
  ts.isConditionalExpression(node) ||
  [AmpersandAmpersandToken, BarBarToken, QuestionQuestionToken].includes(node.operatorToken?.kind);

/** A pattern makes up a type for its value, which says nothing. */
const isDestructured = ({ parent }) =>
  [isChoice, ts.isParenthesizedExpression, ts.isAwaitExpression, ts.isArrayLiteralExpression].some((is) =>
    is(parent),
  )
    ? isDestructured(parent)
    : parent.name && ts.isBindingPattern(parent.name) && !parent.type;

const isInInterface = (it) => it && isOurs(it) && ts.isTypeElement(it) && !ts.isClassLike(it.parent);

/** A class's methods and accessors are not among an instance's own keys. */
const isOwn = ({ valueDeclaration: it }) => !it || !ts.isFunctionLike(it) || !ts.isClassLike(it.parent);

/**
 * @returns `links`, which says what is renamed together, and `names`, which any public member keeps,
 * since the code looks for them on objects of unknown type.
 */
export function followValues(program, nodes) {
  const checker = program.getTypeChecker();
  const links = new Links(checker);
  const names = new Set(IMPLICIT);
  const typeAt = (node) => checker.getTypeAtLocation(node);
  const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);
  const membersAt = (node) => links.optionsOf(typeAt(node)).flatMap((it) => it.getProperties());
  const keep = (members) => members.forEach((it) => links.keep(it));
  const keepKeys = (object, keys) => keep(membersAt(object).filter(({ name }) => keys.includes(name)));

  /** The types whose own keys are listed or cast, and what each type parameter stands for. */
  const [opened, bindings] = [new Set(), []];

  const open = (type) => (type.types ? type.types.forEach(open) : opened.add(type));

  function keepOwn(node) {
    open(typeAt(node));
    const own = membersAt(node).filter(isOwn);
    keep(own);
    return own;
  }

  function bind(parameter, node) {
    links.link(typeAt(node), parameter);
    if (parameter?.isTypeParameter()) bindings.push([parameter, node]);
  }

  function stringsAt(node) {
    const type = checker.getBaseConstraintOfType(typeAt(node)) ?? typeAt(node);
    return (type.types ?? [type]).flatMap((it) => (it.isStringLiteral() ? it.value : []));
  }

  function followExpression(node) {
    const { parent } = node;
    const type = typeAt(node);
    if (links.optionsOf(type).length === 0) return;
    if (!isDestructured(node) && !ts.isAsExpression(parent))
      links.link(type, checker.getContextualType(node));
    // Where values meet, the checker takes the type of one for all that are like it.
    if (isChoice(parent) && parent.condition !== node) links.link(type, typeAt(parent));
    if (ts.isSpreadAssignment(parent)) links.link(type, typeAt(parent.parent));
    if (ts.isArrayLiteralExpression(parent) && !checker.isTupleType(typeAt(parent)))
      links.link(type, typeAt(parent).getNumberIndexType());
    if (ts.isReturnStatement(parent)) {
      const signature = checker.getSignatureFromDeclaration(ts.findAncestor(parent, ts.isFunctionLike));
      links.link(type, signature.getReturnType());
    }
  }

  function followCast(value, type) {
    open(typeAt(value));
    if (type.kind === NeverKeyword) {
      // That blinds the checker, both to the value and to what is made of it.
      const around = ts.findAncestor(value, ts.isFunctionLike);
      for (const it of [value, around ?? value]) links.expose(typeAt(it));
    }
    links.link(typeAt(value), typeAt(type));
    if (ts.isObjectLiteralExpression(value)) return;
    const known = membersAt(value).map(({ name }) => name);
    for (const member of membersAt(type)) {
      if (known.includes(member.name) || !isInInterface(member.declarations?.[0])) continue;
      names.add(member.name);
      links.expose(typeOf(member));
    }
  }

  function followReflection(owner, given) {
    // Of several arguments, the first is only the object that is written to.
    const target = given.length > 1 && owner !== 'JSON' ? given[0] : undefined;
    for (const source of given.filter((it) => it !== target)) {
      const own = keepOwn(source);
      if (target) keepKeys(target, [...stringsAt(source), ...own.map(({ name }) => name)]);
    }
  }

  function followCall(node) {
    const { expression: callee, arguments: given = [] } = node;
    const owner = callee.expression?.text;
    if (callee.name?.text === 'fire') given.forEach((it) => links.publish(typeAt(it)));
    if (['Object', 'Reflect', 'JSON'].includes(owner)) followReflection(owner, given);
    const { declaration } = checker.getResolvedSignature(node);
    if (!(declaration?.typeParameters ?? declaration?.parent?.typeParameters)) return;
    // A generic function may take one argument as a key of another, and sees each as its constraint.
    const keys = given.flatMap(stringsAt);
    given.forEach((it) => keepKeys(it, keys));
    if (!isOurs(declaration)) return;
    const declared = checker.getSignatureFromDeclaration(declaration);
    given.forEach((it, index) => bind(declared.getTypeParameterAtPosition(index), it));
  }

  function followTypeArguments({ typeName, expression, typeArguments }) {
    const generic = resolved(checker.getSymbolAtLocation(typeName ?? expression), checker)?.declarations?.[0];
    typeArguments.forEach((it, index) => {
      const parameter = generic?.typeParameters?.[index];
      if (parameter && isOurs(parameter)) bind(typeAt(parameter), it);
      // The keys that `Pick` lists are renamed with their members.
      if (index > 0 && !nodesOf(it).some(pickedFrom)) keepKeys(typeArguments[0], stringsAt(it));
    });
  }

  function followHeritage({ symbol, heritageClauses = [] }) {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    // A game may extend a script, with members of any name.
    if (type.getProperties().some(({ valueDeclaration: it }) => it && !isOurs(it)))
      keep(type.getProperties());
    for (const base of heritageClauses.flatMap(({ types }) => types).map(typeAt)) {
      links.link(type, base);
      for (const inherited of base.symbol ? typeOf(base.symbol).getProperties() : []) {
        const own = inherited.valueDeclaration && typeOf(symbol).getProperty(inherited.name);
        if (own) links.link(typeOf(own), typeOf(inherited));
      }
    }
  }

  /** A member of a union is a member of each of its types. */
  function followAccess(object, { text = '' }) {
    const member = checker.getApparentType(typeAt(object).getNonNullableType()).getProperty(text);
    if (member) links.join(member);
  }

  function followKeys(node) {
    if (ts.isForInStatement(node)) keepOwn(node.expression);
    if (ts.isElementAccessExpression(node)) keepKeys(node.expression, stringsAt(node.argumentExpression));
    if (ts.isIndexedAccessTypeNode(node)) keepKeys(node.objectType, stringsAt(node.indexType));
    if (ts.isTypeOperatorNode(node) && node.operator === KeyOfKeyword) keep(membersAt(node.type));
    if (node.operatorToken?.kind === InKeyword) stringsAt(node.left).forEach((it) => names.add(it));
    if (ts.isConditionalTypeNode(node))
      for (const { name } of nodesOf(node.extendsType).filter(ts.isPropertySignature)) names.add(name.text);
    // An object can come to have an optional member by way of a type that lacks it.
    if (node.questionToken && isInInterface(node)) names.add(node.name.text);
    if (node.questionToken && ts.isClassElement(node)) links.keep(node.symbol);
  }

  for (const node of nodes) {
    if (ts.isExpressionNode(node) && !ts.isPropertyAccessExpression(node.parent)) followExpression(node);
    if (ts.isAsExpression(node) && !ts.isConstTypeReference(node.type))
      followCast(node.expression, node.type);
    if (ts.isTypePredicateNode(node) && node.type) followCast(node.parameterName, node.type);
    if (ts.isCallOrNewExpression(node)) followCall(node);
    if (node.typeArguments && (node.typeName ?? node.expression)) followTypeArguments(node);
    if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) followHeritage(node);
    if (ts.isPropertyAccessExpression(node)) followAccess(node.expression, node.name);
    if (ts.isObjectBindingPattern(node))
      for (const it of node.elements) followAccess(node, it.propertyName ?? it.name);
    followKeys(node);
  }

  // The set grows as one type parameter leads to another.
  for (const type of opened) for (const [parameter, node] of bindings) if (parameter === type) keepOwn(node);

  for (const root of program.getRootFileNames()) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(root));
    for (const symbol of checker.getExportsOfModule(module).map((it) => resolved(it, checker))) {
      links.publish(checker.getDeclaredTypeOfSymbol(symbol));
      if (!(symbol.flags & ts.SymbolFlags.Class)) links.publish(typeOf(symbol));
    }
  }
  return { links, names };
}
