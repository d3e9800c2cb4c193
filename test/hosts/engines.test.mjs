import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { StorageBuffer } from 'playcanvas';
import { gpuCapacity } from '../../src/fish/gpu/choice.ts';
import { isTooOld, OLDEST_ENGINE } from '../../src/core/engine-version.ts';
import { buildPage, describeBrowser, launchBrowser, openPage, serveFolder } from '../browser/support.mjs';

const FOLDER = '.cache/engines';
const readJson = (file) => JSON.parse(readFileSync(file));
const TEMPLATES = Object.fromEntries(
  readdirSync('templates').map((it) => [it.replace('.json', ''), readJson(`templates/${it}`)]),
);

test('the peer range starts at the oldest engine that is tested and let run', () => {
  expect(readJson('package.json').peerDependencies.playcanvas).toBe(`^${OLDEST_ENGINE}`);
  expect(readJson('node_modules/playcanvas-oldest/package.json').version).toBe(OLDEST_ENGINE);
  const versions = ['1.77.0', '2.8.2', '2.9.0', '2.10.0', '2.25.0-beta.1', '$_CURRENT_SDK_VERSION'];
  expect(versions.filter(isTooOld)).toEqual(['1.77.0', '2.8.2']);
});

test('on an engine that is too old the package loads, and all its scripts together give one message', () => {
  const contents = `import * as pc from 'playcanvas';
    import * as fathom from 'playcanvas-fathom';
    console.warn = console.error = console.log;
    const canvas = { id: 'old', width: 8, height: 8, getBoundingClientRect: () => canvas };
    const app = new pc.Application(canvas, { graphicsDevice: new pc.NullGraphicsDevice(canvas) });
    fathom.registerFathom(app);
    app.start();
    for (const Script of Object.values(fathom).filter((it) => it.scriptName)) {
      const entity = new pc.Entity();
      app.root.addChild(entity);
      entity.addComponent('script').create(Script);
    }
    app.update(1 / 60);`;
  const outfile = `${FOLDER}/too-old.mjs`;
  const alias = { playcanvas: 'playcanvas-too-old', 'playcanvas-fathom': './src/index.ts' };
  const external = ['playcanvas-too-old'];
  buildSync({
    stdin: { contents, resolveDir: '.' },
    outfile,
    alias,
    external,
    bundle: true,
    format: 'esm',
    ignoreAnnotations: true,
  });
  expect(execFileSync(process.execPath, [outfile], { encoding: 'utf8' })).toBe(
    '[Fathom] PlayCanvas on "Untitled": version is 2.2.0, so no script runs. Use 2.9.0 or later.\n',
  );
});

test('fish stay off the GPU on an engine that cannot copy between its buffers', () => {
  const device = {
    supportsCompute: true,
    getIndirectDrawSlot: () => 0,
    limits: { maxStorageBufferBindingSize: 2 ** 27, maxBufferSize: 2 ** 27 },
  };
  const copy = Object.getOwnPropertyDescriptor(StorageBuffer.prototype, 'copy');
  delete StorageBuffer.prototype.copy;
  const without = gpuCapacity(device);
  Object.defineProperty(StorageBuffer.prototype, 'copy', copy);
  expect([without, gpuCapacity(device) > 0]).toEqual([0, true]);
});

/** The share of pixels that differ by more than a shade. */
function shareChanged(first, second) {
  let count = 0;
  for (let at = 0; at < first.length; at += 4)
    if ([0, 1, 2].some((channel) => Math.abs(first[at + channel] - second[at + channel]) > 24)) count++;
  return count / (first.length / 4);
}

describeBrowser('the oldest engine beside the newest', () => {
  let browser, server, pages;
  beforeAll(async () => {
    const entry = 'test/hosts/engines-page.mjs';
    await buildPage(entry, `${FOLDER}/oldest`, { playcanvas: 'playcanvas-oldest' });
    await buildPage(entry, `${FOLDER}/newest`);
    [browser, server] = await Promise.all([launchBrowser(), serveFolder(FOLDER)]);
    const viewport = { width: 256, height: 144 };
    pages = await Promise.all(
      ['oldest', 'newest'].map((it) => openPage(browser, `${server.url}${it}/`, { viewport })),
    );
    mkdirSync('test-output', { recursive: true });
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  async function play({ page, problems }, scene) {
    await page.waitForFunction(() => window.playScene, null, { polling: 50 });
    const result = await page.evaluate((args) => window.playScene(...args), [scene, TEMPLATES]);
    expect(problems.splice(0)).toEqual([]);
    if (result.png) writeFileSync(`test-output/${scene}-on-${result.version}.png`, result.png, 'base64');
    return result;
  }

  test.each(['reef', 'meadow', 'isometric'])(
    '%s plays and looks the same',
    async (scene) => {
      const [old, latest] = await Promise.all(pages.map((it) => play(it, scene)));
      expect(old.version).toBe(OLDEST_ENGINE);
      expect(old.numbers).toEqual(latest.numbers.map((it) => expect.closeTo(it, 2)));
      const share = shareChanged(...[old, latest].map((it) => Buffer.from(it.pixels, 'base64')));
      expect(share).toBeLessThan(0.01);
    },
    120_000,
  );

  test('every template starts, and two copies of it keep to their own entities', async () => {
    expect((await play(pages[0], 'copies')).faults).toEqual([]);
  });
});
