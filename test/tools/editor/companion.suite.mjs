import { describeBrowser } from '../../browser/support.mjs';
import { Level } from './levels.mjs';
import { addTemplate, projectWith, selectedNames } from './projects.mjs';
import { companionText } from './support.mjs';
import { open } from './tabs.mjs';

test('it is a userscript that runs in the page of the Editor', () => {
  expect(companionText()).toMatch(
    /^\/\/ ==UserScript==\n[^]*@match +https:\/\/playcanvas.com\/editor\/\*\n[^]*@grant +none\n[^]*==\/UserScript==/,
  );
});

describeBrowser('the companion', () => {
  test('pasted before the Editor has loaded, and again after, it shows one panel', async () => {
    const tab = await open({ start: false });
    await tab.paste();
    await tab.load();
    await tab.page.locator('.fathom-panel').waitFor();
    await tab.paste();
    expect(await tab.page.locator('.fathom-panel').count()).toBe(1);
  });

  test('a part whose call is missing says so once, and the rest works', async () => {
    const tab = await open({
      project: projectWith(new Level().entities),
      without: ['scripts:parse'],
      start: false,
    });
    // It waits seconds for a call that may yet come.
    await tab.page.evaluate(() => {
      const { setTimeout } = window;
      window.setTimeout = (work, ms, ...args) => setTimeout(work, ms / 10, ...args);
    });
    await tab.load().then(tab.paste);
    await addTemplate(tab, 'Camera', 'Zoom zone');
    expect(await selectedNames(tab)).toEqual(['Zoom zone']);
    const notice = 'Install is off: this Editor lacks "scripts:parse". Look for a newer Fathom.';
    await tab.page.getByText(notice).waitFor();
    expect(tab.problems.splice(0)).toEqual([`warning: [Fathom] ${notice}`]);
  });
});
