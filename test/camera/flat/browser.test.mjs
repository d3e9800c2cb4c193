import {
  buildPage,
  describeBrowser,
  launchBrowser,
  openPage,
  serveFolder,
  WEBGPU,
} from '../../browser/support.mjs';

const FOLDER = '.cache/cutaway';

describeBrowser('a cutaway in Chromium', () => {
  let site, browser;
  beforeAll(async () => {
    await buildPage('test/camera/flat/cutaway-page.mjs', FOLDER);
    [site, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser(WEBGPU)]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test.each(['webgl2', 'webgpu'])(
    'on %s a vast wall gets a hole, and fog holds as the view flattens',
    async (type) => {
      const { page, problems, close } = await openPage(browser, site.url, {
        viewport: { width: 96, height: 48 },
      });
      const views = await page.evaluate((type) => window.colours(type), type);
      await close();
      expect(problems).toEqual([]);
      const [[[, , fog]]] = views;
      expect(fog).toBeGreaterThan(50);
      for (const [middle, edge] of views) {
        expect(middle[0] - middle[1]).toBeGreaterThan(120);
        expect(edge[1] - edge[0]).toBeGreaterThan(150);
        expect(Math.abs(middle[2] - fog)).toBeLessThan(6);
      }
    },
  );
});
