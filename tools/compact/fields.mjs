// Puts a class's fields in one order, by how they start, so that each class's list repeats those before it.
import ts from 'typescript';
import { nodesOf } from './syntax.mjs';

/** First values that do nothing and read nothing, so that their order cannot matter. */
const INERT = [
  /^0$/,
  /^-?([\d.]+|Infinity|NaN)$/,
  /^false$/,
  /^true$/,
  /^null$/,
  /^\[\]$/,
  /^new (Vec3|Quat|Spring)\(\)$/,
];

const rankOf = (member) =>
  ts.isPropertyDeclaration(member) &&
  !member.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.StaticKeyword)
    ? INERT.findIndex((it) => it.test(member.initializer?.getText()))
    : -1;

/** A class's members with the inert fields first, where no other field can miss them. */
export function sortedMembers({ members }) {
  const key = (it) => `${rankOf(it)}${it.initializer.getText()}`;
  const inert = members.filter((it) => rankOf(it) >= 0).sort((a, b) => key(a).localeCompare(key(b)));
  return [...inert, ...members.filter((it) => rankOf(it) < 0)];
}

/** @param members the short name for each declaration that has one. The others keep their place, as their order may show. */
export const fieldEdits = (members) => (file) =>
  nodesOf(file)
    .filter(ts.isClassLike)
    .flatMap((type) => {
      const moved = sortedMembers(type).filter((it) => rankOf(it) >= 0 && members.has(it));
      const text = moved.map((it) => `${members.get(it)} = ${it.initializer.getText()};`).join(' ');
      const start = type.members.pos;
      return [
        { start, end: start, text },
        ...moved.map((it) => ({ start: it.getStart(), end: it.end, text: '' })),
      ];
    });
