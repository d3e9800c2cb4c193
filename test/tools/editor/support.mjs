// Opens the double of the Editor in Chromium, with the built companion.
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildPage, launchBrowser, openPage, serveFolder } from '../../browser/support.mjs';
import { md5, SCRIPT_ASSETS } from './projects.mjs';

const parsed = Object.fromEntries(SCRIPT_ASSETS.map(({ file, data }) => [file.hash, data.scripts]));

export const companionText = () => readFileSync('dist/fathom.user.js', 'utf8');

export const storedEntity = (name, parent, more = {}) => ({
  ...{ name, resource_id: name, parent, children: [], enabled: true, tags: [], components: {} },
  ...{ position: [0, 0, 0], rotation: [0, 0, 0], scale: [1, 1, 1], ...more },
});

export const emptyProject = () => ({ entities: { Root: storedEntity('Root', null) }, assets: [] });

/** Builds and serves the double, and starts a browser. `open` gives an Editor's tab. */
export async function startDouble(flags) {
  const folder = mkdtempSync(path.join(tmpdir(), 'fathom-editor-'));
  await buildPage('test/tools/editor/double/page.mjs', folder);
  copyFileSync('node_modules/playcanvas/build/playcanvas.min.js', path.join(folder, 'playcanvas.js'));
  const [site, browser] = await Promise.all([serveFolder(folder), launchBrowser(flags)]);
  /** Pages whose tabs have closed. One that is reloaded has the engine compiled already. */
  const spare = [];

  async function createPage() {
    const opened = await openPage(browser, site.url, {
      viewport: { width: 1000, height: 700 },
      // PCUI's style sheet asks PlayCanvas for its icons.
      prepare: (it) => it.route(/\.(woff2?|ttf|eot|svg)\b/, (route) => route.fulfill({ status: 204 })),
    });
    await opened.page.exposeFunction('md5OfBase64', (text) => md5(Buffer.from(text, 'base64')));
    return opened;
  }

  /** With `start` false, the test calls `load` and `paste` itself. The other options are those of `double.load`. */
  async function open({ project = emptyProject(), without = [], slow, pixels, start = true } = {}) {
    const { page, problems } = spare.pop() ?? (await createPage());
    // A moving progress bar keeps a core busy where pages are drawn in software.
    await page.addStyleTag({ content: '* { animation: none !important; transition: none !important; }' });
    const tab = {
      page,
      problems,
      async close() {
        for (const other of page.context().pages()) if (other !== page) await other.close();
        await page.evaluate(() => localStorage.clear());
        await page.reload();
        spare.push({ page, problems });
      },
      load: () =>
        page.evaluate(
          (text) => window.double.load(JSON.parse(text)),
          JSON.stringify({ project, without, slow, pixels, parsed }),
        ),
      paste: () => page.evaluate(companionText()),
      // As text, since the engine would not know the arrays of Playwright's realm for arrays.
      save: async () => JSON.parse(await page.evaluate(() => JSON.stringify(window.double.save()))),
      undo: () => page.evaluate(() => window.editor.api.globals.history.undo()),
      redo: () => page.evaluate(() => window.editor.api.globals.history.redo()),
      section: (name) => page.locator(`.fathom-section[data-part="${name}"]`),
    };
    if (start) await tab.load().then(tab.paste);
    return tab;
  }

  async function close() {
    await Promise.all([browser.close(), site.close()]);
    rmSync(folder, { recursive: true });
  }
  return { open, close };
}

/** Gives the function that opens a tab. Tabs close after each test, and must have logged no problem. */
export function useDouble() {
  let double;
  const tabs = [];
  afterAll(async () => (await double)?.close());
  afterEach(async () => {
    const opened = tabs.splice(0);
    await Promise.all(opened.map((it) => it.close()));
    expect(opened.flatMap((it) => it.problems.splice(0))).toEqual([]);
  });
  return async (options) => {
    // With no graphics card, the page is put together sooner without a software one.
    double ??= startDouble(['--disable-gpu-compositing']);
    return tabs[tabs.push(await (await double).open(options)) - 1];
  };
}
