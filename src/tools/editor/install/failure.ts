import { waitFor } from '../wait.ts';

/** The Editor never answers if its connection drops. */
const PATIENCE_MS = 60_000;

/** Its message has the cause and the fix, with no full stop. */
export class Failure extends Error {}

export function reasonOf(error: unknown): string {
  const { fileName, message = String(error) } = Object(error) as { fileName?: string; message?: string };
  return fileName ? `${fileName}: ${message}` : message;
}

export async function expect<Result>(what: string, check: () => Result): Promise<NonNullable<Result>> {
  const result = await waitFor(check, PATIENCE_MS);
  if (!result) throw new Failure(`The Editor did not finish ${what}. Reload it`);
  return result;
}
