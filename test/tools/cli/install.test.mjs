// Installs the package as a user does, in a folder outside the checkout. Needs the npm registry, or npm's cache.
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { findChromium, launchBrowser, openPage, screenshot } from '../../browser/support.mjs';
import { PAGES, proseOf, shellLines } from '../../docs/pages.mjs';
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

// Under `npm test`, npm's variables would point a nested npm at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local_prefix)|^GIT_/i.test(name)),
);

async function succeed(cwd, program, ...args) {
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
  const folder = copyCheckout([...manifest.files, 'LICENSE', 'README.md', '.gitignore']);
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

/** Runs the command that `init` gave, and holds W in the page. Returns the metres that the character went. */
async function playStarter(project, start, name) {
  const server = spawn(`${start} --host 127.0.0.1`, {
    cwd: project,
    env: { ...env, NO_COLOR: '1', npm_config_prefer_offline: 'true' },
    shell: true,
    detached: true,
  });
  const browser = await launchBrowser();
  try {
    const url = await new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => /http:\S+/.test(text) && resolve(/http:\S+/.exec(text)[0]));
      server.on('close', () => reject(new Error(`${start} ended`)));
    });
    const prepare = (page) => {
      page.setDefaultTimeout(120_000);
      return page.addInitScript('window.requestAnimationFrame = () => 0');
    };
    const { page, problems } = await openPage(browser, url, { prepare });
    await page.keyboard.down('KeyW');
    const metres = await page.evaluate(`import('/main.js').then(({ app }) => {
      const body = app.root.findByName('${name}');
      const start = body.getPosition().clone();
      for (let frame = 0; frame < 120; frame++) app.update(1 / 60);
      app.render();
      return body.getPosition().distance(start);
    })`);
    await screenshot(page, `init-${name}`);
    expect(problems).toEqual([]);
    return metres;
  } finally {
    await browser.close();
    process.kill(-server.pid);
  }
}

const [INSTALL] = shellLines('npm install playcanvas ');

// For a git URL npm installs every build tool and builds, which takes longer than all of the command's other tests.
const SOURCES = [
  ['npm pack', packed, 'reef', 'Diver'],
  ...(process.env.CI ? [['a git URL', committed, 'walker', 'Walker']] : []),
];

test.concurrent.each(SOURCES)(
  'from %s, it runs in Node, bundles with types, has its manual and starts a game',
  async (_, makeSource, template, character) => {
    const project = makeFolder({ 'package.json': '{"type":"module"}', 'game.ts': GAME, 'main.js': MAIN });
    const engine = `playcanvas@${JSON.parse(readFileSync('node_modules/playcanvas/package.json', 'utf8')).version}`;
    const pinned = { playcanvas: engine, SOURCE: await makeSource() };
    const words = INSTALL.split(' ').map((word) => pinned[word] ?? word);
    await succeed(project, ...words, '--prefer-offline', '--no-audit', '--no-fund');

    const installed = path.join(project, 'node_modules', manifest.name);
    expect(readdirSync(installed)).toContain('CHANGELOG.md');
    const linked = Object.entries(PAGES).flatMap(([page, text]) =>
      [...proseOf(text).matchAll(/\]\(([\w./-]+)[#)]/g)].map((it) => path.join(path.dirname(page), it[1])),
    );
    expect(linked.filter((it) => !existsSync(path.join(installed, it)))).toEqual([]);
    expect(readdirSync(path.join(project, 'node_modules'))).not.toContain('playcanvas-sync');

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
    // The command gets a home of its own, so it is told of this machine's registry and cache.
    const npm = { npm_config_update_notifier: 'false' };
    for (const key of ['registry', 'cache', 'userconfig'])
      npm[`npm_config_${key}`] = (await succeed(project, 'npm', 'config', 'get', key)).trim();
    for (const args of [['sync'], ['templates'], ['check', path.resolve('dist/demo')]]) {
      expect(await service.fathom(args, { command, env: npm })).toMatchObject({ status: 0, stderr: '' });
    }
    expect(service.assets.map(({ name }) => name)).toContain('fathom-core.mjs');

    const made = await succeed(project, process.execPath, command, 'init', '--template', template, '--json');
    if (findChromium())
      expect(await playStarter(project, JSON.parse(made).start, character)).toBeGreaterThan(3);
  },
  600_000,
);
