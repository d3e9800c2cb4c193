import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path in the package's dist/, from the built command in dist/cli/. */
export const inDist = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url));

const manifest = JSON.parse(readFileSync(inDist('../package.json'), 'utf8')) as {
  version: string;
  devDependencies: Record<string, string>;
};

export const VERSION = manifest.version;
export const PCSYNC_VERSION = manifest.devDependencies['playcanvas-sync'];

/** The folders of a package that Node would find from a file, nearest first. */
export function installedCopies(name: string, file: string): string[] {
  const homes = createRequire(file).resolve.paths(name) ?? [];
  return homes.map((it) => path.join(it, name)).filter(existsSync);
}
