import { findMost } from '../../demo/page/fish-search.mjs';
import { describeBrowser, launchBrowser, openPage, serveFolder, WEBGPU } from './support.mjs';

describe('the search for the most fish', () => {
  const device = (most) => async (count) => ({ fps: Math.min(60, (60 * most) / count) });

  test.each([2500, 37_000, 1_300_000])('comes within a fifth of %d, from below', async (most) => {
    const { count } = await findMost(device(most), 60, 2_000_000);
    expect(count).toBeLessThanOrEqual(most);
    expect(count * 1.2).toBeGreaterThanOrEqual(most);
  });

  test('stops at the limit, and finds nothing on a device that is too slow', async () => {
    expect(await findMost(device(1e9), 60, 250_000)).toEqual({ count: 250_000, fps: 60 });
    expect(await findMost(device(100), 60, 250_000)).toBeNull();
  });
});

describeBrowser("the built demo's page that measures fish", () => {
  let browser, site;
  beforeAll(
    async () => ([browser, site] = await Promise.all([launchBrowser(WEBGPU), serveFolder('dist/demo')])),
  );
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test('measures both kernels', async () => {
    // Any rate will do: software is not being judged.
    const url = `${site.url}fish.html?fps=0.001&most=100`;
    const { page, problems, close } = await openPage(browser, url, { viewport: { width: 240, height: 320 } });
    await page.click('button');
    await page.waitForSelector('[role=status]:text-matches("The most|could not")', { timeout: 100_000 });
    const rows = await page.locator('tr[id]').allInnerTexts();
    await close();
    expect(problems).toEqual([]);
    expect(rows).toEqual(['CPU', 'GPU'].map((it) => expect.stringMatching(`^${it}\t100\t\\d+\t[\\d.]+ ms$`)));
  }, 120_000);
});
