export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The objects in a list or a table, whichever `value` is. */
export const objectsIn = (value: unknown): JsonObject[] => Object.values(value ?? {}).filter(isObject);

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

/** What people who type JSON by hand get wrong. */
const JSON_SLIPS = [
  [/(^|\s)\/[/*]/, 'has no comments'],
  [/,\s*[}\]]/, 'has no comma after the last item'],
  [/[{,]\s*['“\w]+[\w'”]*\s*:|:\s*['“]/, 'needs straight double quotes round names and text'],
] as const;

/** The object in a JSON text, or what is wrong with it. That never quotes the text, which may hold a key. */
export function parseObject(text: string): JsonObject | string {
  if (text.trim() === '') return 'is empty';
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : 'does not hold a JSON object';
  } catch (error) {
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const line = position && text.slice(0, Number(position)).split('\n').length;
    const hint = JSON_SLIPS.find(([pattern]) => pattern.test(text))?.[1];
    return `is not valid JSON${line ? ` (line ${line})` : ''}${hint ? `, which ${hint}` : ''}`;
  }
}
