import { readdirSync } from 'node:fs';
import { describeBrowser } from '../../browser/support.mjs';
import { Level } from './levels.mjs';
import { addTemplate, projectWith } from './projects.mjs';
import { open } from './tabs.mjs';

/** Where the selected entity and the corners of its box are in the viewport, from 0 to 1. */
const onScreen = (tab) =>
  tab.page.evaluate(async () => {
    const { camera, app, draw } = window.double.viewport;
    const [item] = window.editor.api.globals.selection.items;
    const half = new window.pc.Vec3(item.get('components.collision.halfExtents'));
    draw();
    const { width, height } = app.graphicsDevice.clientRect;
    const project = (...signs) => {
      const point = new window.pc.Vec3(signs).mul(half).add(item.viewportEntity.getPosition());
      const { x, y } = camera.camera.worldToScreen(point);
      return [x / width, y / height];
    };
    const corners = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].flatMap((z) => project(x, y, z))));
    return { middle: project(0, 0, 0), corners, height: item.viewportEntity.getPosition().y };
  });
const MIDDLE = [expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)];

describeBrowser('Add', () => {
  test('puts a template whole in the middle of the view, also under a moved root and seen from the top', async () => {
    const { entities } = new Level();
    Object.assign(entities.Root, { position: [30, 0, 0], rotation: [0, 90, 0] });
    const tab = await open({ project: projectWith(entities) });
    await tab.page.evaluate(() => void window.double.viewport.camera.setPosition(9, 40, 9));
    for (const [menu, name] of [
      ['Camera', 'Zoom zone'],
      ['Fish', 'Eagle rays'],
    ]) {
      await addTemplate(tab, menu, name);
      const { middle, corners } = await onScreen(tab);
      expect(middle).toEqual(MIDDLE);
      expect(corners.filter((it) => it < 0 || it > 1)).toEqual([]);
    }
    await tab.page.evaluate(() => {
      const { camera } = window.double.viewport;
      camera.camera.projection = window.pc.PROJECTION_ORTHOGRAPHIC;
      camera.setPosition(12, 1000, 5);
      camera.setEulerAngles(-90, 0, 0);
    });
    await addTemplate(tab, 'World', 'Pool');
    expect(await onScreen(tab)).toMatchObject({ middle: MIDDLE, height: expect.closeTo(0) });
  });

  test('stops at the grid in an empty scene', async () => {
    const tab = await open({ project: projectWith(new Level().entities) });
    await addTemplate(tab, 'Camera', 'Camera hint');
    expect(await onScreen(tab)).toMatchObject({ middle: MIDDLE, height: expect.closeTo(0) });
  });

  test('stops at the floor that is in the way', async () => {
    const level = new Level();
    level.add('Floor', { position: [0, 1.5, 0], scale: [80, 1, 80], render: { enabled: true, type: 'box' } });
    const tab = await open({ project: projectWith(level.entities) });
    await addTemplate(tab, 'Camera', 'Camera hint');
    expect(await onScreen(tab)).toMatchObject({ middle: MIDDLE, height: expect.closeTo(2) });
  });

  test('offers every template, but not the character until its assets are there', async () => {
    const tab = await open({ project: projectWith(new Level().entities) });
    await tab.section('Add').getByText('Player').click();
    expect(await tab.page.locator('.pcui-menu-item').count()).toBe(readdirSync('templates').length + 1);
    expect(await tab.page.locator('.pcui-menu-item.pcui-disabled').allInnerTexts()).toEqual([
      expect.stringMatching(/^Explorer with camera/),
    ]);
  });
});
