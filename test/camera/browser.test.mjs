import {
  buildPage,
  describeBrowser,
  launchBrowser,
  openPage,
  serveFolder,
  WEBGPU,
} from '../browser/support.mjs';

const FOLDER = '.cache/split-screen';

describeBrowser('split screen in Chromium', () => {
  let site, browser;
  beforeAll(async () => {
    await buildPage('test/camera/split-screen-page.mjs', FOLDER);
    [site, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser(WEBGPU)]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test.each(['webgl2', 'webgpu'])('on %s only the near camera sees its target fade', async (type) => {
    const { page, problems, close } = await openPage(browser, site.url, {
      viewport: { width: 128, height: 64 },
    });
    const [near, far] = await page.evaluate((type) => window.redShares(type), type);
    await close();
    expect(problems).toEqual([]);
    expect(near).toBeGreaterThan(0.2);
    expect(near).toBeLessThan(0.8);
    expect(far).toBe(1);
  });
});
