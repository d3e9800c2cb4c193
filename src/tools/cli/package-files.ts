import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path in the package's dist/, from the built command in dist/cli/. */
export const inDist = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url));

const manifest = JSON.parse(readFileSync(inDist('../package.json'), 'utf8')) as {
  version: string;
  devDependencies: Record<string, string>;
};

export const VERSION = manifest.version;
export const PCSYNC_VERSION = manifest.devDependencies['playcanvas-sync'];
