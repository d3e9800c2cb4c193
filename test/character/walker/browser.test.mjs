import { cp } from 'node:fs/promises';
import { buildPage, describeBrowser, launchBrowser, openPage, serveFolder } from '../../browser/support.mjs';

/* global addWalker, app, camera, OrbitCamera, play, walker -- from page.mjs, in the page */

const FOLDER = '.cache/walker-page';

describeBrowser('a walker in Chromium', () => {
  let site, browser;
  beforeAll(async () => {
    await buildPage('test/character/walker/page.mjs', FOLDER);
    await cp('dist/character', `${FOLDER}/character`, { recursive: true });
    [site, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function open(rigged, options) {
    const opened = await openPage(browser, site.url, options);
    await opened.page.evaluate(async (rigged) => {
      window.walker = await addWalker([0, 0, 0], rigged, { rootMotion: { debug: true } });
      camera.script.create(OrbitCamera, { properties: { autoFollow: false } });
      play(0.1);
    }, rigged);
    const after = (seconds) => opened.page.evaluate((it) => (play(it), walker.velocity.toArray()), seconds);
    return { ...opened, after };
  }

  test('keys run, sprint and jump the rigged character, and the walker is drawn with no complaint', async () => {
    const { page, problems, after, close } = await open(true);
    await page.keyboard.down('KeyW');
    expect((await after(1))[2]).toBeCloseTo(-4.5, 2);
    await page.keyboard.down('Shift');
    expect((await after(1))[2]).toBeCloseTo(-7.5, 2);
    await page.keyboard.press('Space');
    expect((await after(1 / 60))[1]).toBeGreaterThan(6);
    await page.evaluate(() => app.render());
    expect(problems).toEqual([]);
    await close();
  });

  test('the touch stick moves the walker and the button jumps', async () => {
    const { page, problems, after, close } = await open(false, { hasTouch: true });
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const middleOf = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    await page.touchscreen.tap(320, 40);
    await after(0.1);
    const stick = await middleOf(page.locator('.fathom-touch-stick'));
    await touch('touchStart', stick);
    await touch('touchMove', { x: stick.x + 150, y: stick.y });
    expect((await after(1))[0]).toBeCloseTo(4.5, 1);
    await touch('touchEnd');
    await touch('touchStart', await middleOf(page.getByText('Jump')));
    expect((await after(0.05))[1]).toBeGreaterThan(5);
    expect(await page.getByText('Sprint').isVisible()).toBe(true);
    await page.evaluate(() => app.render());
    expect(problems).toEqual([]);
    await close();
  });
});
