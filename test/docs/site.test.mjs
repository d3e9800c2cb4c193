import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describeBrowser, launchBrowser, openPage, screenshot, serveFolder } from '../browser/support.mjs';
import { PAGES } from './pages.mjs';

const SITE = 'dist/demo/manual';
const RECIPES = JSON.parse(readFileSync(`${SITE}/recipes.json`, 'utf8'));

test('every link of the site leads to a file, and to a heading that is there', () => {
  const broken = Object.keys(PAGES).flatMap((source) => {
    const page = `${SITE}/${source.replace('README', 'index').replace(/md$/, 'html')}`;
    return [...readFileSync(page, 'utf8').matchAll(/ (?:href|src)="((?!\w+:)[^"]*)"/g)].flatMap(
      ([, link]) => {
        const [target, anchor] = link.split('#');
        const file = target ? posix.join(posix.dirname(page), target) : page;
        const anchored =
          !anchor || target.endsWith('live.html') || readFileSync(file, 'utf8').includes(` id="${anchor}"`);
        return existsSync(file) && anchored ? [] : `${source}: ${link}`;
      },
    );
  });
  expect(broken).toEqual([]);
});

describeBrowser("the demo site's manual", () => {
  let browser, site;
  beforeAll(async () => ([browser, site] = await Promise.all([launchBrowser(), serveFolder('dist/demo')])));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test('is searched by the words that people know, and a query stays text', async () => {
    const viewport = { width: 1200, height: 700 };
    const { page, problems, close } = await openPage(browser, `${site.url}manual/docs/scripts/seabed.html`, {
      viewport,
    });
    const search = async (query) => {
      await page.evaluate("document.querySelector('#results').replaceChildren()");
      await page.fill('input', query);
      await page.waitForSelector('#results li');
      return page.locator('#results li').allTextContents();
    };
    const words =
      'aiming crosshair top-down isometric side-scroller dialogue rebinding knockback occlusion boids birds';
    for (const word of words.split(' '))
      expect((await search(word)).slice(0, 4).join('\n')).toMatch(
        new RegExp(`^Recipes: .{0,50}${word}`, 'im'),
      );
    expect((await search('craneDistance')).join()).toContain('OrbitCamera');
    expect(await search('<qzxv>')).toEqual(['Nothing has “<qzxv>”.']);
    await search('occlusion');
    await screenshot(page, 'manual');
    await search('boids birds');
    await Promise.all([page.waitForURL(/recipes.html#birds/), page.press('input', 'Enter')]);
    expect(await page.locator('a.play').count()).toBe(RECIPES.length);
    expect(problems).toEqual([]);
    await close();
  });

  test.each(RECIPES)('plays "$title"', async ({ name }) => {
    const prepare = (page) => page.addInitScript('window.requestAnimationFrame = () => 0');
    const { page, problems, close } = await openPage(browser, `${site.url}manual/live.html#${name}`, {
      prepare,
    });
    await page.waitForFunction("document.querySelector('#hint').textContent !== 'Loading…'", null, {
      polling: 50,
    });
    const play = (seconds) =>
      page.evaluate(`{
        for (let frame = 0; frame < ${seconds * 30}; frame++) app.update(1 / 30);
        app.root.findComponent('camera').entity.getPosition().toArray();
      }`);
    const start = await play(0.2);
    await page.evaluate("document.querySelector('button')?.click()");
    // The first is for the example that waits for a key to bind.
    for (const [key, seconds] of Object.entries({ KeyP: 0.1, KeyD: 0.4, KeyW: 1.2 })) {
      await page.keyboard.down(key);
      await play(seconds);
      await page.keyboard.up(key);
    }
    const end = await play(0.1);
    await page.evaluate('app.render()');
    await screenshot(page, `live-${name}`);
    expect(problems).toEqual([]);
    expect(Math.hypot(...end.map((it, axis) => it - start[axis]))).toBeGreaterThan(0.3);
    await close();
  });
});
