/** The command's exit codes. */
export const Exit = {
  ok: 0,
  /** `check` found mistakes, or `audit` findings. */
  findings: 1,
  /** An argument, a setting or the input cannot be used. */
  input: 2,
  /** PlayCanvas refused the key, the project or the branch. */
  refused: 3,
  /** The network, the service or its build failed. */
  service: 4,
  /** Files could not be written. */
  disk: 5,
  /** A fault in the command itself. */
  internal: 70,
} as const;

export type ExitCode = (typeof Exit)[keyof typeof Exit];

/** An expected way to fail, shown as one line: the cause, then the fix. */
export class Failure extends Error {
  constructor(
    readonly exit: ExitCode,
    readonly problem: string,
    readonly fix: string,
  ) {
    super(`${problem}. ${fix}.`);
  }
}

/** The shortest true account of an error from Node: its code if it has one. */
export function reasonOf(error: unknown): string {
  const { cause, code, message } = (error ?? {}) as { cause?: unknown; code?: unknown; message?: string };
  if (cause) return reasonOf(cause);
  return typeof code === 'string' ? code : (message ?? String(error));
}
