// Reads what a script's file says of its public members and its events.
import { readFile } from 'node:fs/promises';
import ts from 'typescript';

const { NonPublicAccessibilityModifier, Static, Override } = ts.ModifierFlags;
/** The engine calls these. */
const HOOKS = ['update'];

const commentOf = (node) => ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(node).at(-1)?.comment) ?? '';
const isPublic = (member) =>
  member.name &&
  !(ts.getCombinedModifierFlags(member) & (NonPublicAccessibilityModifier | Static | Override)) &&
  !ts.getJSDocTags(member).some(({ tagName }) => tagName.text === 'internal') &&
  !HOOKS.includes(member.name.text);

function signatureOf(member) {
  if (!ts.isMethodDeclaration(member)) return member.name.text;
  const parameters = member.parameters.map(({ name, initializer, questionToken }) => {
    if (initializer && ts.isNumericLiteral(initializer)) return `${name.text} = ${initializer.text}`;
    return name.text + (initializer || questionToken ? '?' : '');
  });
  return `${member.name.text}(${parameters.join(', ')})`;
}

/** `events` is the class's comment from its first "Fires" on, and each of `members` has a `signature` and a `meaning`. */
export async function readMembers(file) {
  const source = ts.createSourceFile(file, await readFile(file, 'utf8'), ts.ScriptTarget.Latest, true);
  const script = source.statements.findLast(ts.isClassDeclaration);
  const settable = script.members.filter(ts.isSetAccessor).map(({ name }) => name.text);
  const members = script.members
    .filter((it) => !ts.isSetAccessor(it) && isPublic(it))
    .map((it) => ({
      signature: signatureOf(it),
      meaning:
        commentOf(it) + (ts.isGetAccessor(it) && !settable.includes(it.name.text) ? ' Read only.' : ''),
    }));
  return { events: /\bFires\s.*/s.exec(commentOf(script))?.[0] ?? '', members };
}
