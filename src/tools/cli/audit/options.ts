// The part of `audit` that every subcommand loads.
import { InvalidArgumentError } from 'commander';

export interface AuditOptions {
  readonly scene?: string;
  readonly start?: number[][];
  readonly seed: number;
  readonly out?: string;
  readonly baseline?: string;
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const MAX_SEED = 2 ** 32 - 1;

/** Takes a point as the Editor, a log or this command writes it, and adds it to those given before. */
export function addStart(text: string, starts: number[][] = []): number[][] {
  const bare = text
    .trim()
    .replace(/^[[(](.*)[\])]$/, '$1')
    .replaceAll('\u2212', '-')
    .trim();
  // PowerShell hands 1,2,3 to a program as "1 2 3".
  const parts = bare.split(bare.includes(',') ? /\s*,\s*/ : /\s+/);
  if (parts.length === 3 && parts.every((it) => DECIMAL.test(it) && Number.isFinite(Number(it)))) {
    return [...starts, parts.map(Number)];
  }
  throw new InvalidArgumentError('Give three numbers with no spaces, such as 12,0.5,-3.');
}

export function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${MAX_SEED}.`);
}
