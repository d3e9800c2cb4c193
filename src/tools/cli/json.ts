import { isObject, type JsonObject } from '../json-object.ts';
import { LIMITS } from './limits.ts';

/** Reads UTF-8, UTF-16 with a byte-order mark, as PowerShell writes it, or failing those Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** What people and their tools leave in JSON, as it looks once the strings are emptied. */
const SLIPS = [
  [/^<{7}/m, 'the marks of a merge conflict'],
  [/\/[/*]|#/, 'a comment'],
  [/,(?=\s*[}\]])/, 'a comma after the last item'],
  [/['‘’“”]/, 'quotes other than straight double ones'],
  [/(?<=[{,]\s*)[A-Za-z_]\w*\s*:/, 'a name without double quotes'],
  [/\b(NaN|Infinity|undefined|None|True|False)\b/, 'a word other than true, false and null'],
  [/[\u00a0\u200b\ufeff]/, 'an invisible or non-breaking space'],
] as const;

const lineAt = (text: string, index: number): number => text.slice(0, index).split(/\r\n?|\n/).length;

/** Before parsing, which takes a hundred bytes for each open bracket. Also tells a text that stops short. */
function measure(text: string): { deepest: number; isOpen: boolean } {
  let [depth, deepest, inString] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const letter = text[i];
    if (letter === '"') inString = !inString;
    else if (inString) i += letter === '\\' ? 1 : 0;
    else if (letter === '{' || letter === '[') deepest = Math.max(deepest, ++depth);
    else if (letter === '}' || letter === ']') depth--;
  }
  return { deepest, isOpen: depth > 0 };
}

function diagnose(text: string, error: unknown, isOpen: boolean): string {
  if (/^\s*<[!?a-z]/i.test(text)) return 'is a web page or XML, not JSON';
  if (text.startsWith('version https://git-lfs')) return "is Git LFS's pointer to the file, not the file";
  if (!/^\s*[{[/#<]/.test(text)) return 'is not JSON';
  const position = Number(/at position (\d+)/.exec(String(error))?.[1]);
  if (isOpen && (position >= text.trimEnd().length || /end of JSON/.test(String(error))))
    return 'is cut short';
  // Only as far as the fault, since a slip further on is not what stopped the parser.
  const start = text.slice(0, position + 40 || undefined);
  const bare = start.replace(/\\./g, '').replace(/"[^"\n]*("|$)/g, '""');
  const [slip] = SLIPS.map(([pattern, what]) => ({ index: bare.search(pattern), what }))
    .filter(({ index }) => index >= 0)
    .sort((a, b) => a.index - b.index);
  const line = position >= 0 ? lineAt(text, position) : Infinity;
  if (slip && lineAt(bare, slip.index) <= line) {
    return `has ${slip.what} on line ${lineAt(bare, slip.index)}, which JSON does not allow`;
  }
  if (/escape/.test(String(error))) return `has a single backslash on line ${line}, where JSON needs two`;
  return `is not valid JSON${position >= 0 ? ` (line ${line})` : ''}`;
}

/** The object in a JSON text, or what is wrong with it. That never quotes the text, which may hold a key. */
export function parseObject(text: string): JsonObject | string {
  if (text.trim() === '') return 'is empty';
  const { deepest, isOpen } = measure(text);
  if (deepest > LIMITS.jsonDepth) return `nests its values over the limit of ${LIMITS.jsonDepth} deep`;
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : 'does not hold a JSON object';
  } catch (error) {
    return diagnose(text, error, isOpen);
  }
}
