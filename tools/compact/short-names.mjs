// Gives a letter or two to each member that nothing outside can name.
// A class whose instances go to a library as `any` must say `implements`, or the members that it reads are renamed.
import ts from 'typescript';
import { sortedMembers } from './fields.mjs';
import { followValues } from './flows.mjs';
import { isOurs, isPrivate, nodesOf } from './syntax.mjs';

/** The commonest letters come first, since they compress best. */
const LETTERS = 'tesinorahlcfupdmgvbkjq';
const KEYWORDS = ['do', 'if', 'in'];

/** Methods, and some types of field, start on letters of their own, so that a letter is mostly followed by the same thing. */
const FIRST_LETTERS = { method: LETTERS.toUpperCase(), boolean: 'gvb', Vec3: 'ahlc', Spring: 'pdm' };

function nameAt(index, kind) {
  const alphabet = [...new Set((FIRST_LETTERS[kind] ?? '') + LETTERS + LETTERS.toUpperCase())];
  return index < 0
    ? ''
    : nameAt(Math.floor(index / alphabet.length) - 1, kind) + alphabet[index % alphabet.length];
}

const WITH_MEMBERS = [
  ts.isClassLike,
  ts.isInterfaceDeclaration,
  ts.isTypeLiteralNode,
  ts.isIntersectionTypeNode,
  ts.isObjectLiteralExpression,
];

const localsOf = (constructor) =>
  nodesOf(constructor)
    .filter(
      (it) => ts.isIdentifier(it) && !(ts.isPropertyAccessExpression(it.parent) && it.parent.name === it),
    )
    .map(({ text }) => text);

/**
 * @param distinct uses no name twice, so that the type check cannot take one member for another
 * @returns the short name for each declaration that gets one.
 */
export function shortNames(program, distinct) {
  const checker = program.getTypeChecker();
  const nodes = program.getSourceFiles().flatMap((file) => (isOurs(file) ? nodesOf(file) : []));
  const { links, names } = followValues(program, nodes);
  const membersOf = (it) =>
    (ts.isClassLike(it)
      ? checker.getDeclaredTypeOfSymbol(it.symbol)
      : checker.getTypeAtLocation(it)
    ).getProperties();
  const families = nodes.filter((it) => WITH_MEMBERS.some((is) => is(it))).map(membersOf);
  for (const member of families.flat()) {
    links.join(member);
    if (names.has(member.name) && !isPrivate(member)) links.keep(member);
  }

  // V8 gives one shape to literals with the same keys, and would box the numbers of one if another held objects.
  const firstKeys = nodes.filter(ts.isObjectLiteralExpression).flatMap((it) => membersOf(it).slice(0, 1));
  /** For each unit, lists of the units and the names that it must differ from. */
  const rivals = new Map();
  for (const members of [...families, firstKeys]) {
    const all = members.map((it) => links.unitOf(it) ?? it.name);
    for (const unit of all.filter((it) => typeof it !== 'string'))
      rivals.set(unit, (rivals.get(unit) ?? new Set()).add(all));
  }
  // A parameter that declares a member is renamed with it.
  for (const constructor of nodes.filter(ts.isConstructorDeclaration))
    for (const { symbol } of constructor.parameters)
      rivals.get(links.unitOf(symbol))?.add(localsOf(constructor));

  // The first name that is free in each type that has the member: the same few come back, which compresses well.
  const chosen = new Map();
  const places = new Map(
    nodes
      .filter(ts.isClassLike)
      .flatMap(sortedMembers)
      .map((it, index) => [it, index]),
  );
  const placeOf = (unit) => (ts.isParameter(unit) ? -1 : (places.get(unit) ?? places.size));
  const parametersFirst = [...rivals].sort(([a], [b]) => placeOf(a) - placeOf(b));
  for (const [unit, lists] of parametersFirst) {
    const taken = new Set([...KEYWORDS, ...names, ...[...lists].flat().map((it) => chosen.get(it) ?? it)]);
    const isMethod = ts.isFunctionLike(unit) && !ts.isAccessor(unit);
    const type = ts.isParameter(unit) ? '' : checker.getTypeAtLocation(unit);
    const kind = isMethod
      ? 'method'
      : type && (type.flags & ts.TypeFlags.BooleanLike ? 'boolean' : type.symbol?.name);
    let index = 0;
    while (taken.has(nameAt(index, kind))) index++;
    chosen.set(unit, nameAt(index, kind) + (distinct ? `$${chosen.size}` : ''));
  }
  const renamed = families.flat().filter((it) => links.unitOf(it));
  return new Map(
    renamed.flatMap((member) => member.declarations.map((it) => [it, chosen.get(links.unitOf(member))])),
  );
}
