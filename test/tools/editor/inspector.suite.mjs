import { describeBrowser } from '../../browser/support.mjs';
import { Level, script } from './levels.mjs';
import { addTemplate, projectWith, select, setValue } from './projects.mjs';
import { open } from './tabs.mjs';

const PATH = 'components.script.scripts.fathomOrbitCamera.attributes';

describeBrowser('the inspector', () => {
  test("folds Fathom's groups, marks what is not the default, and restores it", async () => {
    const level = new Level();
    level.add('Own', { script: script('mine', { group: { size: 2 } }) });
    const project = projectWith(level.entities);
    const group = { name: 'group', type: 'json', schema: [{ name: 'size', type: 'number', default: 1 }] };
    project.assets.push({
      id: 99,
      name: 'mine.mjs',
      type: 'script',
      data: { scripts: { mine: { attributes: { group } } } },
    });
    const tab = await open({ project });
    const { page } = tab;
    const openGroups = page.locator(
      '.pcui-inspector > .pcui-panel:not(.pcui-collapsed) > .pcui-panel-header',
    );
    const marked = page.locator('.fathom-changed');
    await addTemplate(tab, 'Player', 'Diver with camera');
    const id = Object.values((await tab.save()).entities).find((it) => it.name === 'Camera').resource_id;
    await select(tab, id);
    await marked.waitFor();
    expect([await marked.allTextContents(), await openGroups.count()]).toEqual([['target'], 0]);

    await setValue(tab, id, `${PATH}.limits.maxPitch`, 12);
    await page.locator('[data-fathom-changes="1"]', { hasText: 'limits' }).click();
    await select(tab, 'Own');
    await openGroups.getByText('group').waitFor();
    expect(await marked.count()).toBe(0);
    await select(tab, id);
    await openGroups.getByText('limits').waitFor();
    expect(await marked.allTextContents()).toEqual(['target', 'maxPitch']);

    await marked.last().locator('.fathom-mark').click();
    await page.locator('[data-fathom-changes]').waitFor({ state: 'detached' });
    await tab.undo();
    expect(
      (await tab.save()).entities[id].components.script.scripts.fathomOrbitCamera.attributes.limits.maxPitch,
    ).toBe(12);
  });
});
