import { describeBrowser } from '../../browser/support.mjs';
import { companionText, useDouble } from './support.mjs';

test('it is a userscript that runs in the page of the Editor', () => {
  expect(companionText()).toMatch(
    /^\/\/ ==UserScript==\n[^]*@match +https:\/\/playcanvas.com\/editor\/\*\n[^]*@grant +none\n[^]*==\/UserScript==/,
  );
});

describeBrowser('the companion', () => {
  const open = useDouble();

  test('pasted before the Editor has loaded, and again after, it shows one panel', async () => {
    const tab = await open({ start: false });
    await tab.paste();
    await tab.load();
    await tab.page.locator('.fathom-panel').waitFor();
    await tab.paste();
    expect(await tab.page.locator('.fathom-panel').count()).toBe(1);
  });
});
