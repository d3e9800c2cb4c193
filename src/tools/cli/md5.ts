import { createHash, type Hash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';

export const startMd5 = (): Hash => createHash('md5');

/** The hash by which PlayCanvas knows a file. */
export const md5 = (content: Uint8Array | string): string => startMd5().update(content).digest('hex');

const piece = Buffer.alloc(1 << 16);

/** Of a path or an open file, however large. */
export function md5OfFile(file: string | number): string {
  const descriptor = typeof file === 'number' ? file : openSync(file, 'r');
  try {
    const hash = startMd5();
    for (let at = 0, length; (length = readSync(descriptor, piece, 0, piece.length, at)); at += length) {
      hash.update(piece.subarray(0, length));
    }
    return hash.digest('hex');
  } finally {
    if (descriptor !== file) closeSync(descriptor);
  }
}
