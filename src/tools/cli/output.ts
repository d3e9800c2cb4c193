import type { ExitCode, Failure } from './failure.ts';

/** What a subcommand has to say, for a person and for a program. */
export interface Outcome {
  readonly exit: ExitCode;
  readonly lines: readonly string[];
  readonly json: object;
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Names and messages come from files and servers, and must neither break a line nor steer the terminal. */
export const oneLine = (text: string): string => text.replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' ');

/** All that the command prints passes through here, so that the API key cannot. */
export class Output {
  private readonly secrets: string[] = [];

  constructor(private readonly asJson: boolean) {}

  hide(secret: string): void {
    this.secrets.push(secret, encodeURIComponent(secret), encodeURI(secret));
  }

  /** With `--json`, standard output holds only the result, so progress is shown only to a terminal. */
  progress(line: string): void {
    if (!this.asJson) process.stdout.write(`${this.redact(oneLine(line))}\n`);
    else if (process.stderr.isTTY) process.stderr.write(`${this.redact(oneLine(line))}\n`);
  }

  finish({ exit, lines, json }: Outcome): void {
    if (this.asJson) this.printJson({ ok: exit === 0, ...json });
    else process.stdout.write(`${this.redact(lines.join('\n'))}\n`);
    process.exitCode = exit;
  }

  fail({ exit, message, problem, fix }: Failure): void {
    process.stderr.write(`fathom: ${this.redact(oneLine(message))}\n`);
    if (this.asJson) this.printJson({ ok: false, error: { problem, fix } });
    process.exitCode = exit;
  }

  redact(text: string): string {
    return this.secrets.reduce((rest, secret) => rest.replaceAll(secret, '[API key]'), text);
  }

  private printJson(value: object): void {
    const clean = (_: string, it: unknown): unknown => (typeof it === 'string' ? this.redact(it) : it);
    process.stdout.write(`${JSON.stringify(value, clean, 2)}\n`);
  }
}
