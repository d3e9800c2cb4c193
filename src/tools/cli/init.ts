import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Exit, Failure, reasonOf } from './failure.ts';
import { oneLine, type Outcome } from './output.ts';
import { inDist, installedCopies } from './package-files.ts';

export const STARTERS = {
  reef: { file: 'reef', controls: 'W swims, A and D steer, Q and E pitch, Shift boosts. Drag to look.' },
  walker: { file: 'walker-with-camera', controls: 'WASD runs, Space jumps, Shift sprints. Drag to look.' },
};

export interface InitOptions {
  readonly template: keyof typeof STARTERS;
}

/** The newest that runs on Node 20. */
const VITE = 'npx --yes vite@6';

const read = (file: string): string => readFileSync(inDist(`../${file}`), 'utf8');

function checkInstalled(folder: string): void {
  const main = path.resolve(folder, 'main.js');
  const missing = ['playcanvas', 'playcanvas-fathom'].find((it) => installedCopies(it, main).length === 0);
  if (!missing) return;
  const fix = 'Choose a folder in the project where you installed playcanvas and playcanvas-fathom';
  throw new Failure(Exit.input, `A game in "${folder}" would not find ${missing}`, fix);
}

function write(folder: string, files: Record<string, string>): void {
  const written: string[] = [];
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(path.join(folder, name), text, { flag: 'wx' });
      written.push(name);
    }
  } catch (error) {
    for (const name of written) rmSync(path.join(folder, name));
    const problem = `The game could not be written in "${folder}" (${reasonOf(error)})`;
    throw new Failure(Exit.disk, problem, 'Check the name, the permissions and the free space');
  }
}

/** A path as one word, for sh and for PowerShell. */
function asArgument(folder: string): string {
  const relative = path.relative('.', folder).replaceAll(path.sep, '/').replace(/^-/, './-') || '.';
  const quote = process.platform === 'win32' ? "''" : "'\\''";
  return /^[\w./-]+$/.test(relative) ? relative : `'${relative.replaceAll("'", quote)}'`;
}

export function init(folder: string, { template }: InitOptions): Outcome {
  const { file, controls } = STARTERS[template];
  const files = {
    'index.html': read('starter/index.html').replace('<!-- controls -->', controls),
    'main.js': read('starter/main.js'),
    'level.json': read(`templates/${file}.json`),
  };
  const taken = Object.keys(files).find((name) => existsSync(path.join(folder, name)));
  if (taken) throw new Failure(Exit.input, `"${folder}" already has ${taken}`, 'Name another folder');
  checkInstalled(folder);
  write(folder, files);
  const start = `${VITE} ${asArgument(folder)}`;
  const build = `${VITE} build ${asArgument(folder)} --base ./`;
  return {
    exit: Exit.ok,
    lines: [`Made a game in "${folder}".`, `Play it:   ${start}`, `Build it:  ${build}`].map(oneLine),
    json: { folder: path.resolve(folder), files: Object.keys(files), start, build },
  };
}
