// Finds the members of our classes that nothing outside can name, and gives each a letter or two.
// A class whose instances go to a library must say so with `implements`, or the members that it reads are renamed.
import ts from 'typescript';
import { hasModifier, isOurs, nodesOf, resolved } from './syntax.mjs';

/** The commonest letters come first, since they compress best. */
const ALPHABET = 'etisnorahlcdufpmgyvwbxkjqzETISNORAHLCDUFPMGYVWBXKJQZ';
const letters = (index) =>
  index < 0 ? '' : letters(Math.floor(index / ALPHABET.length) - 1) + ALPHABET[index % ALPHABET.length];

/** The members that a game can reach from the package's exports, or from what an event carries. */
function reachableNames(program, nodes) {
  const checker = program.getTypeChecker();
  const [seen, names] = [new Set(), []];
  function visit(type) {
    if (seen.has(type)) return;
    seen.add(type);
    type.types?.forEach(visit);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference) checker.getTypeArguments(type).forEach(visit);
    checker.getIndexInfosOfType(type).forEach((it) => visit(it.type));
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      if (signature.declaration && !isOurs(signature.declaration)) continue;
      signature.parameters.forEach((it) => visit(checker.getTypeOfSymbol(it)));
      visit(signature.getReturnType());
    }
    for (const property of type.getProperties()) {
      const [declaration] = property.declarations ?? [];
      if (declaration && !isPublished(declaration)) continue;
      names.push(property.name);
      visit(checker.getTypeOfSymbol(property));
    }
  }
  for (const root of program.getRootFileNames()) {
    for (const exported of checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(root)),
    )) {
      const symbol = resolved(exported, checker);
      visit(checker.getDeclaredTypeOfSymbol(symbol));
      if (symbol.flags & ts.SymbolFlags.Function) visit(checker.getTypeOfSymbol(symbol));
    }
  }
  const events = nodes.filter((it) => ts.isCallExpression(it) && it.expression.name?.text === 'fire');
  for (const value of events.flatMap((it) => it.arguments)) visit(checker.getTypeAtLocation(value));
  return names;
}

const isPublished = (declaration) =>
  isOurs(declaration) &&
  !hasModifier(declaration, ts.ModifierFlags.NonPublicAccessibilityModifier) &&
  !ts.getJSDocTags(declaration).some(({ tagName }) => tagName.text === 'internal');

/** Names that may stand for a member of any class: in a string, an object, an interface or the language itself. */
function sharedNames(program, nodes) {
  const checker = program.getTypeChecker();
  const language = program.getSourceFiles().filter(({ fileName }) => /\/lib\.es[^/]*$/.test(fileName));
  const claimed = [
    ...nodes.filter((it) => it.token === ts.SyntaxKind.ImplementsKeyword).flatMap(({ types }) => types),
    ...nodes.filter((it) => ts.isAsExpression(it) && ts.isAsExpression(it.expression)),
  ];
  const named = [
    ...[...nodes, ...language.flatMap((file) => nodesOf(file))].filter(
      (it) => ts.isTypeElement(it) && !ts.isClassLike(it.parent),
    ),
    ...nodes.filter(ts.isObjectLiteralExpression).flatMap(({ properties }) => properties),
    ...nodes.filter((it) => ts.isClassElement(it) && it.questionToken),
  ];
  return [
    ...nodes.filter(ts.isStringLiteralLike).map(({ text }) => text),
    ...named.map(({ name }) => name?.text),
    ...claimed.flatMap((it) => checker.getTypeAtLocation(it).getProperties()).map(({ name }) => name),
  ];
}

/** An object of the engine's or the browser's can stand for a class that has only public members. */
function imitableNames(program, classes) {
  const libraries = program.getSourceFiles().flatMap((file) => (isOurs(file) ? [] : nodesOf(file)));
  const theirs = new Set(
    libraries.filter((it) => ts.isClassElement(it) || ts.isTypeElement(it)).map(({ name }) => name?.text),
  );
  const isPublic = ({ valueDeclaration: it }) =>
    !it || !hasModifier(it, ts.ModifierFlags.NonPublicAccessibilityModifier);
  const names = classes
    .filter((members) => members.every(isPublic))
    .map((members) => members.map(({ name }) => name));
  return names.filter((all) => all.every((name) => theirs.has(name))).flat();
}

/** Names that are used where the checker does not follow them: as a key, through a cast, or by reflection. */
function uncheckedNames(nodes, checker) {
  const keys = nodes.map((it) =>
    it.operatorToken?.kind === ts.SyntaxKind.InKeyword
      ? it.left
      : (it.argumentExpression ?? it.indexType?.literal),
  );
  const casts = nodes.filter(ts.isAsExpression).flatMap(({ type }) => nodesOf(type));
  const reflected = nodes.flatMap((it) => {
    if (ts.isForInStatement(it)) return it.expression;
    if (!ts.isCallExpression(it) || !['Object', 'Reflect', 'JSON'].includes(it.expression.expression?.text))
      return [];
    // Of several arguments, the first is only the object that is written to.
    return it.arguments.slice(it.arguments.length > 1 && it.expression.expression.text !== 'JSON' ? 1 : 0);
  });
  // A class's methods and accessors are not among an instance's own keys.
  const isOwn = ({ valueDeclaration: it }) => !it || !ts.isFunctionLike(it) || !ts.isClassLike(it.parent);
  const namesOf = (type) =>
    type.isStringLiteral()
      ? type.value
      : (type.types?.flatMap(namesOf) ??
        type
          .getProperties()
          .filter(isOwn)
          .map(({ name }) => name));
  return [
    ...keys.filter((it) => it && ts.isStringLiteral(it)).map(({ text }) => text),
    ...casts.filter(ts.isPropertySignature).map(({ name }) => name.text),
    ...reflected.flatMap((it) => namesOf(checker.getTypeAtLocation(it))),
  ];
}

/** A short name must not be a member's, nor, since it may be a parameter's too, anything in a constructor. */
function namesInUse(nodes) {
  const isMember = (it) => ts.isPropertyAccessExpression(it) || ts.isClassElement(it) || ts.isTypeElement(it);
  const inConstructors = nodes
    .filter(ts.isConstructorDeclaration)
    .flatMap((it) => nodesOf(it).filter(ts.isIdentifier));
  return new Set(
    [...nodes.filter(isMember).map(({ name }) => name), ...inConstructors].map((it) => it?.text),
  );
}

/** @returns the short name for each declaration that gets one. */
export function shortNames(program) {
  const checker = program.getTypeChecker();
  const nodes = program.getSourceFiles().flatMap((file) => (isOurs(file) ? nodesOf(file) : []));
  const classes = nodes
    .filter(ts.isClassLike)
    .map((it) => checker.getDeclaredTypeOfSymbol(it.symbol).getProperties());
  // A game may extend a script, with members of any name.
  const isScript = (members) => members.some(({ valueDeclaration: it }) => it && !isOurs(it));
  const ofScripts = classes.filter(isScript).flat();
  const unchecked = new Set(uncheckedNames(nodes, checker));
  const kept = new Set([
    ...unchecked,
    ...sharedNames(program, nodes),
    ...imitableNames(program, classes),
    ...reachableNames(program, nodes),
    ...ofScripts.map(({ name }) => name),
  ]);

  /** What is renamed as one: a private member, or all the members of a name, since one class may stand for another. */
  const unitOf = ({ name, valueDeclaration }) =>
    hasModifier(valueDeclaration, ts.ModifierFlags.Private)
      ? !unchecked.has(name) && valueDeclaration
      : !kept.has(name) && name;
  const families = classes.filter((it) => !isScript(it));
  const neighbours = new Map();
  for (const units of families.map((members) => members.map(unitOf).filter(Boolean)))
    for (const unit of units) neighbours.set(unit, [...(neighbours.get(unit) ?? []), ...units]);

  // The first name that is free in each class that has the member: the same few come back, which compresses well.
  const inUse = namesInUse(nodes);
  const chosen = new Map();
  for (const [unit, others] of neighbours) {
    const taken = new Set(others.map((it) => chosen.get(it)));
    let index = 0;
    while (taken.has(letters(index)) || inUse.has(letters(index))) index++;
    chosen.set(unit, letters(index));
  }
  const renamed = families.flat().filter(unitOf);
  return new Map(
    renamed.flatMap((member) => member.declarations.map((it) => [it, chosen.get(unitOf(member))])),
  );
}
