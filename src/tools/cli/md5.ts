import { createHash } from 'node:crypto';

/** The hash by which PlayCanvas knows a file. */
export const md5 = (content: Uint8Array | string): string => createHash('md5').update(content).digest('hex');
