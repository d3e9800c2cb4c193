import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { buildPage, describeBrowser, launchBrowser, serveFolder } from '../browser/support.mjs';
import { openGame, playExample, viewIn } from './support.mjs';
import { faultsIn, givenIn, readBack, SCRIPTS } from './values.mjs';

const FOLDER = '.cache/react';

/** With the built package, and minified as a game's would be, which takes the names of its classes. */
async function buildExample() {
  const contents = `${readFileSync('examples/react/main.jsx')}
    import { AppBase } from 'playcanvas';
    window.findApp = () => AppBase.getApplication();`;
  await build({
    stdin: { contents, resolveDir: '.', loader: 'jsx' },
    outfile: `${FOLDER}/example/main.js`,
    alias: { 'playcanvas-fathom': './dist/index.mjs' },
    // Only a development build of React is strict.
    define: { 'process.env.NODE_ENV': '"development"' },
    external: ['node:*', 'fs', 'path'],
    jsx: 'automatic',
    format: 'esm',
    bundle: true,
    minify: true,
    logLevel: 'error',
  });
  const page = readFileSync('examples/react/index.html', 'utf8');
  writeFileSync(`${FOLDER}/example/index.html`, page.replace('main.jsx', 'main.js'));
}

describeBrowser('@playcanvas/react', () => {
  let browser, server;
  beforeAll(async () => {
    await Promise.all([buildExample(), buildPage('test/hosts/react-page.jsx', `${FOLDER}/scripts`)]);
    [browser, server] = await Promise.all([launchBrowser(), serveFolder(FOLDER)]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  test('the example plays; its camera stops when unmounted, and takes its props when mounted again', async () => {
    const game = await openGame(browser, `${server.url}example/`, 'Camera');
    const { page, play } = game;
    await playExample(game, 'react');

    await page.getByLabel('Follow').click();
    await play(0.1);
    const { eye } = await viewIn(page);
    await page.evaluate(() => window.findApp().root.findByName('Player').setPosition(10, 0, 10));
    await play(0.5);
    expect((await viewIn(page)).eye).toEqual(eye);

    await page.getByLabel('Wide').click();
    await page.getByLabel('Follow').click();
    await play(1);
    expect((await viewIn(page)).distance).toBeCloseTo(5, 1);
    expect(game.problems).toEqual([]);
  });

  test('every script takes arrays, groups and entities, follows changing props, unmounts and mounts again', async () => {
    const { page, play, problems } = await openGame(browser, `${server.url}scripts/`, 'OrbitCamera');
    const gone = Object.fromEntries(SCRIPTS.map((name) => [name, null]));
    for (const given of [givenIn(1), givenIn(2), null, givenIn(1)]) {
      await page.evaluate((it) => window.show(it), given);
      await play(0.5);
      expect(await page.evaluate(readBack, given ?? givenIn(1))).toEqual(given ?? gone);
    }
    expect(faultsIn(problems)).toEqual([]);
  });
});
