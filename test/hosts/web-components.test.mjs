// These run on a double of the elements. WEB_COMPONENTS, the path of a real `pwc.mjs`, puts that in its place.
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as fathom from 'playcanvas-fathom';
import { describeBrowser, launchBrowser, serveFolder } from '../browser/support.mjs';
import { openGame, playExample } from './support.mjs';
import { faultsIn, givenIn, readBack, SCRIPTS } from './values.mjs';

const FOLDER = '.cache/web-components';
const ELEMENTS = 'node_modules/@playcanvas/web-components/dist/pwc.mjs';
const kebab = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();

const instanceOf = (name, values) =>
  `<pc-script-instance name="${fathom[name].scriptName}" attributes='${JSON.stringify(values)}'></pc-script-instance>`;

const pageWithAll = (given) => `<link rel="icon" href="data:,">
  <script type="importmap">{ "imports": { "playcanvas": "./node_modules/playcanvas/build/playcanvas.mjs" } }</script>
  <script type="module" src="${ELEMENTS}"></script>
  <pc-app backend="webgl2" style="display: block; height: 90px">
    ${SCRIPTS.map((it) => `<pc-asset src="node_modules/playcanvas-fathom/dist/editor/fathom${kebab(it)}.mjs"></pc-asset>`).join('')}
    <pc-scene>
      <pc-entity name="Helper1"></pc-entity><pc-entity name="Helper2"></pc-entity>
      ${SCRIPTS.map((it) => `<pc-entity name="${it}"><pc-script>${instanceOf(it, given[it])}</pc-script></pc-entity>`).join('')}
    </pc-scene>
  </pc-app>`;

function install() {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(path.dirname(`${FOLDER}/${ELEMENTS}`), { recursive: true });
  cpSync(process.env.WEB_COMPONENTS ?? 'test/hosts/web-components-double.mjs', `${FOLDER}/${ELEMENTS}`);
  cpSync('dist/editor', `${FOLDER}/node_modules/playcanvas-fathom/dist/editor`, { recursive: true });
  symlinkSync(path.resolve('node_modules/playcanvas'), `${FOLDER}/node_modules/playcanvas`, 'junction');
  cpSync('examples/web-components', FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/all.html`, pageWithAll(givenIn(1)));
}

describeBrowser('<pc-script>', () => {
  let browser, server;
  beforeAll(async () => {
    install();
    [browser, server] = await Promise.all([launchBrowser(), serveFolder(FOLDER)]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  test('the example plays', async () => {
    const game = await openGame(browser, server.url, 'Camera');
    await playExample(game, 'web-components');
    expect(game.problems).toEqual([]);
  });

  test('every script takes arrays, groups and entities, follows edits, and is removed and added again', async () => {
    const { page, play, problems } = await openGame(browser, `${server.url}all.html`, 'OrbitCamera');
    const read = async () => (await play(0.5), page.evaluate(readBack, givenIn(1)));
    const each = (edit, values) => page.locator('pc-script').evaluateAll(edit, values);
    expect(await read()).toEqual(givenIn(1));

    const edits = SCRIPTS.map((it) => JSON.stringify(givenIn(2)[it]));
    await each(
      (all, edits) => all.forEach((it, i) => it.firstChild.setAttribute('attributes', edits[i])),
      edits,
    );
    expect(await read()).toEqual(givenIn(2));

    await each((all) => all.forEach((it) => it.firstChild.remove()));
    expect(Object.values(await read())).toEqual(SCRIPTS.map(() => null));

    const tags = SCRIPTS.map((it) => instanceOf(it, givenIn(1)[it]));
    await each((all, tags) => all.forEach((it, i) => (it.innerHTML = tags[i])), tags);
    expect(await read()).toEqual(givenIn(1));
    expect(faultsIn(problems)).toEqual([]);
  });
});
