import { describeBrowser } from '../../browser/support.mjs';
import { box, Level, playLevel, script } from './levels.mjs';
import { open } from './tabs.mjs';

/* global double, editor, pc -- in the page */

function createLevel() {
  const level = new Level().addPlayer();
  level.entities.Camera.components.camera.clearColor = [0, 0, 1, 1];
  level.add('Focus', { position: [-20, 1, 0] });
  level.add('Hint', { collision: box(3, 2, 3), script: script('fathomCameraHint', { focus: 'Focus' }) });
  level.add('Rig', { position: [30, 0, 0], rotation: [0, 60, 0] });
  level.add('Shot', {
    parent: 'Rig',
    position: [0, 3, 9],
    script: script('fathomCameraShot', { playOnStart: true }),
  });
  return level;
}

describeBrowser('the companion in the viewport', () => {
  async function openLevel(level = createLevel()) {
    const tab = await open({ project: { entities: level.entities, assets: [] }, pixels: true });
    const { page } = tab;
    await tab.section('Gizmos').waitFor();
    /** Resolves once the viewport has nothing more to draw. */
    const rest = async () => {
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
      await page.waitForFunction(() => !double.viewport.app.redraw);
    };
    const act = (work, argument) => page.evaluate(work, argument).then(rest);
    await rest();
    return {
      ...tab,
      rest,
      act,
      select: (...ids) =>
        act((ids) => {
          const { selection, entities } = editor.api.globals;
          selection.set(ids.map((id) => entities.get(id)));
        }, ids),
      set: (...args) =>
        act(([id, path, value]) => void editor.api.globals.entities.get(id).set(path, value), args),
      caption: () => tab.section('Preview').locator('.fathom-note').innerText(),
    };
  }

  /** Draws a frame, and gives near each of these points the most (0 to 255) by which one channel exceeds another. */
  const excessAt = ({ page }, points, more, less) =>
    page.evaluate(
      ([points, more, less]) => {
        const { app, camera, draw, readPixels } = double.viewport;
        draw();
        const { height } = app.graphicsDevice;
        return points.map((point) => {
          const { x, y } = camera.camera.worldToScreen(new pc.Vec3(point));
          const pixels = readPixels(Math.round(x) - 2, Math.round(height - y) - 2, 5, 5);
          return Math.max(
            ...Array.from({ length: 25 }, (_, i) => pixels[4 * i + more] - pixels[4 * i + less]),
          );
        });
      },
      [points, more, less],
    );
  const yellowAt = (tab, points) => excessAt(tab, points, 0, 2);

  test("a pad's arc follows its landing", async () => {
    const level = new Level();
    level.add('Landing', { position: [3, 0, 0] });
    const pad = script('fathomForceZone', { landing: 'Landing', height: 2 });
    level.add('Pad', { position: [-3, 0, 0], collision: box(0.5, 0.1, 0.5), script: pad });
    const tab = await openLevel(level);
    await tab.select('Pad');
    const tops = [
      [0, 2, 0],
      [-3, 2, 2],
    ];
    const drawn = async () => (await excessAt(tab, tops, 1, 0)).map((it) => it > 100);
    expect(await drawn()).toEqual([true, false]);
    await tab.set('Landing', 'position', [-3, 0, 4]);
    expect(await drawn()).toEqual([false, true]);
  });

  test('a gizmo is faint, bold when it or its marker is selected, and follows edits, undo and deletion', async () => {
    const tab = await openLevel();
    const edges = [
      [3, 2, 0],
      [3, 0.5, 1.5],
    ];
    const strengths = async () =>
      (await yellowAt(tab, edges)).map((it) => (it > 150 ? 'bold' : it > 35 ? 'faint' : 'none'));
    expect(await strengths()).toEqual(['faint', 'none']);
    for (const [id, expected] of [
      ['Focus', 'bold'],
      ['Root', 'faint'],
      ['Hint', 'bold'],
    ]) {
      await tab.select(id);
      expect((await strengths())[0]).toBe(expected);
    }
    await tab.select();
    await tab.set('Hint', 'components.collision.halfExtents', [3, 0.5, 3]);
    expect(await strengths()).toEqual(['none', 'faint']);
    await tab.undo();
    await tab.set('Root', 'position', [0, -1.5, 0]);
    expect((await strengths())[1]).toBe('faint');
    await tab.undo();
    await tab.act(() => void (editor.api.globals.entities.get('Hint').viewportEntity.enabled = false));
    expect(await strengths()).toEqual(['none', 'none']);
    await tab.set('Hint', 'enabled', false);
    await tab.undo();
    expect(await strengths()).toEqual(['faint', 'none']);
    await tab.act(() => editor.api.globals.entities.remove(editor.api.globals.entities.get('Hint')));
    expect(await strengths()).toEqual(['none', 'none']);
  });

  test('the preview of an orthographic mode sees through a roof, and leaves the roof as it was', async () => {
    const level = createLevel();
    const solid = { collision: box(10, 0.2, 10), rigidbody: { type: 'static' }, render: { type: 'box' } };
    level.add('Roof', { position: [40, 4, 40], scale: [20, 0.4, 20], ...solid });
    level.add('Mode', { script: script('fathomCameraMode', { preset: 'isometric' }) });
    const tab = await openLevel(level);
    await tab.select('Mode');
    await tab.page.waitForFunction(() => {
      const canvas = document.querySelector('.fathom-preview canvas');
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      context.drawImage(canvas, 0, 0);
      const { data } = context.getImageData(canvas.width / 2 - 40, canvas.height / 2, 8, 8);
      const sky = data.filter((it, i) => i % 4 === 2 && it > 200).length;
      return sky > 32 && sky < 64;
    });
    const opacity = () =>
      double.viewport.app.root.findByName('Roof').render.meshInstances[0].material.opacity;
    expect(await tab.page.evaluate(opacity)).toBe(1);
  });

  test('the preview shows what the camera sees as the stand-in is dragged, then rests, and stores nothing', async () => {
    const level = createLevel();
    // An unlit box, between the hint and its focus.
    level.add('Block', { position: [-12, 1, 0], scale: [1, 30, 4], render: { type: 'box' } });
    const tab = await openLevel(level);
    const { page } = tab;
    const before = await tab.save();
    const skyAbove = (sky) =>
      page.waitForFunction((sky) => {
        const canvas = document.querySelector('.fathom-preview canvas');
        const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        context.drawImage(canvas, 0, 0);
        // The canvas is shown upside down.
        const { data } = context.getImageData(0, canvas.height - 5, canvas.width, 1);
        return data[2] > 200 && data[2 * canvas.width + 2] > 200 === sky;
      }, sky);
    await tab.select('Hint');
    expect(await tab.caption()).toMatch(/^Hint 100% · 5.0 m/);
    await skyAbove(false);
    await tab.set('Focus', 'position', [0, 1, -20]);
    await skyAbove(true);
    await tab.undo();
    await tab.rest();

    // The double's viewport is small, and would be under the panels.
    await page.addStyleTag({ content: '.fathom-panel, .fathom-preview { top: 280px !important }' });
    const { x, y, width, height } = await page.locator('.fathom-pin').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 190, y + 30, { steps: 2 });
    await page.mouse.up();
    await tab.rest();
    expect(await tab.caption()).toMatch(/Hint has no effect here/);
    expect((await page.locator('.fathom-pin').boundingBox()).x + width / 2).toBeCloseTo(x + 190, -1);
    await page.click('text=Reset stand-in');
    await tab.rest();
    expect(await tab.caption()).toMatch(/^Hint 100%/);

    await tab.select();
    expect([await tab.section('Preview').isVisible(), await page.isVisible('.fathom-pin')]).toEqual([
      false,
      false,
    ]);
    expect(await tab.save()).toEqual(before);
    expect(await page.evaluate(() => pc.AppBase.getApplication() === double.viewport.app)).toBe(true);
  });

  test("Set from viewport gives a shot the viewport's view in one undo step, and the saved scene plays it", async () => {
    const tab = await openLevel();
    const before = await tab.save();
    await tab.select('Rig');
    await tab.page.click('text=Set from viewport');
    const after = await tab.save();
    await tab.undo();
    expect(await tab.save()).toEqual(before);
    await tab.redo();
    expect(await tab.save()).toEqual(after);

    const game = await playLevel(after.entities);
    game.run(1);
    const camera = game.app.root.findByName('Camera');
    expect([
      ...camera.getPosition().toArray(),
      ...camera.getEulerAngles().toArray(),
      camera.script.fathomOrbitCamera.fov,
    ]).toEqual([9.2, 6, 9, -25, 45, 0, 45].map((it) => expect.closeTo(it, 2)));
  });
});
