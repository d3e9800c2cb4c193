// Installs the package as a user does, in a folder outside the checkout. Needs the npm registry, or npm's cache.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { startService } from './service.mjs';
import { makeFolder, run, VERSION } from './support.mjs';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const GAME = `
import { Application, NullGraphicsDevice, Template } from 'playcanvas';
import { DiverController, OrbitCamera, registerFathom } from 'playcanvas-fathom';

export function swim(canvas: HTMLCanvasElement, template: object): number[] {
  const app = new Application(canvas, { graphicsDevice: new NullGraphicsDevice(canvas) });
  registerFathom(app);
  app.start();
  const rig = new Template(app, template).instantiate();
  app.root.addChild(rig);
  const diver = rig.findScript('fathomDiverController') as unknown as DiverController;
  const camera = rig.findScript('fathomOrbitCamera') as unknown as OrbitCamera;
  diver.setInput({ swim: 1 });
  // @ts-expect-error
  if (!app) camera.distance = 'far';
  for (let frame = 0; frame < 180; frame++) app.update(1 / 60);
  return [diver, camera].map(({ entity }) => entity.getPosition().z);
}`;
const MAIN = `
import { createRequire } from 'node:module';
import { swim } from './game.js';
const template = createRequire(import.meta.url)('playcanvas-fathom/templates/diver-with-camera.json');
console.log(JSON.stringify(swim({ id: 'game', width: 640, height: 360 }, template)));`;

async function succeed(cwd, program, ...args) {
  // Under `npm test`, npm's variables would point a nested npm at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local_prefix)|^GIT_/i.test(name)),
  );
  const result = await run(program, args, {
    cwd,
    env,
    shell: program !== process.execPath && process.platform === 'win32',
  });
  if (result.status !== 0) throw new Error(`${program} ${args.join(' ')}\n${result.stdout}${result.stderr}`);
  return result.stdout;
}

function copyCheckout(names) {
  const folder = makeFolder({}, 'fathom-');
  for (const name of names.filter(existsSync)) cpSync(name, path.join(folder, name), { recursive: true });
  return folder;
}

/** Packs a copy of today's build, since `prepare` would rebuild dist/ under the other tests. */
async function packed() {
  const folder = copyCheckout(['dist', 'templates', 'LICENSE', 'CHANGELOG.md', '.gitignore']);
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  await succeed(folder, 'npm', 'pack');
  return path.join(folder, `${manifest.name}-${VERSION}.tgz`);
}

async function committed() {
  const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const folder = copyCheckout(listing.toString().split('\0'));
  const identity = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'All']])
    await succeed(folder, 'git', ...identity, ...args);
  return `git+${pathToFileURL(folder)}`;
}

// For a git URL npm installs every build tool and builds, which takes longer than all of the command's other tests.
const SOURCES = [['npm pack', packed], ...(process.env.CI ? [['a git URL', committed]] : [])];

test.concurrent.each(SOURCES)(
  'from %s, it runs in Node, bundles with types and provides the command',
  async (_, makeSource) => {
    const project = makeFolder({ 'package.json': '{"type":"module"}', 'game.ts': GAME, 'main.js': MAIN });
    const engine = `playcanvas@${JSON.parse(readFileSync('node_modules/playcanvas/package.json', 'utf8')).version}`;
    await succeed(
      project,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      engine,
      await makeSource(),
    );

    expect(readdirSync(path.join(project, 'node_modules', manifest.name))).toContain('CHANGELOG.md');

    const options = '--strict --skipLibCheck --target es2022 --module nodenext game.ts'.split(' ');
    await succeed(project, process.execPath, path.resolve('node_modules/typescript/bin/tsc'), ...options);
    const [diver, camera] = JSON.parse(await succeed(project, process.execPath, 'main.js'));
    expect(diver).toBeLessThan(-4);
    expect(camera).toBeLessThan(diver + 8);

    const web = { bundle: true, format: 'esm', platform: 'browser', external: ['playcanvas'], write: false };
    const { outputFiles } = buildSync({ entryPoints: [path.join(project, 'game.ts')], ...web });
    expect(outputFiles[0].text.includes('fathomOrbitCamera')).toBe(true);

    expect(await succeed(project, 'npm', 'exec', '--no', '--', 'fathom', '--version')).toBe(`${VERSION}\n`);
    const service = await startService();
    const command = path.join(project, 'node_modules', manifest.name, manifest.bin.fathom);
    for (const args of [['sync'], ['templates'], ['check', path.resolve('dist/demo')]]) {
      expect(await service.fathom(args, { command })).toMatchObject({ status: 0, stderr: '' });
    }
  },
  600_000,
);
