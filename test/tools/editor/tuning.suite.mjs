import { buildPage, describeBrowser, serveFolder } from '../../browser/support.mjs';
import { box, Level, script } from './levels.mjs';
import { open } from './tabs.mjs';

/* global app, config, double, launch, play -- in the pages */

const FOLDER = '.cache/launch-page';
const HINT = '<img src=x>Hint';

function createLevel() {
  const level = new Level().addPlayer('fathomWalkerController', { distance: 5, follow: { lag: 0.1 } });
  level.add(HINT, { collision: box(2, 2, 2), script: script('fathomCameraHint', { aim: 'direction' }) });
  level.add('Shot', { script: script('fathomCameraShot', { fov: 0 }) });
  level.add('Overlay', { script: script('fathomDebugOverlay') });
  return level;
}

describeBrowser('Keep my tuning', () => {
  let site;
  beforeAll(async () => {
    await buildPage('test/tools/editor/double/launch.mjs', FOLDER);
    site = await serveFolder(FOLDER);
  });
  afterAll(() => site?.close());

  /** An Editor, and the page that it has launched from another origin. */
  async function launchGame(more) {
    const { entities } = createLevel();
    const tab = await open({ project: { entities, assets: [] }, start: false });
    const context = tab.page.context();
    await context.route(`${site.url}**`, (route) => route.continue());
    await tab.load();
    await tab.page.evaluate((url) => {
      config.url.launch = url;
      document.querySelector('#canvas-3d').onclick = () => double.launch(url);
    }, site.url);
    await tab.paste();
    await tab.section('Gizmos').waitFor();
    const opened = context.waitForEvent('page');
    await tab.page.click('#canvas-3d', { position: { x: 400, y: 200 } });
    const game = await opened;
    await game.waitForFunction(() => window.launch);
    const home = new URL(tab.page.url()).origin;
    const own = { project: { id: 1 }, scene: { id: 1 }, url: { home }, ...more };
    await game.evaluate(([config, entities]) => launch(config, entities), [own, entities]);
    await game.waitForSelector('text=Keep my tuning');
    await game.evaluate(
      () => new Promise((ok) => addEventListener('message', ({ source }) => ok(void (window.tab = source)))),
    );
    return { tab, game, list: tab.section('Keep my tuning') };
  }

  test('values, a volume and a shot tuned in the launched game arrive in the scene, as one undo step', async () => {
    const { tab, game, list } = await launchGame();
    const row = (name) => game.locator(`.lil-controller:has(.lil-name:text-is("${name}"))`).first();
    const choose = (label) => row('Script').locator('select').selectOption({ label });
    const type = async (folder, name, text) => {
      const title = game.locator(`.lil-title:text-is("${folder}")`);
      if (folder && (await title.getAttribute('aria-expanded')) !== 'true') await title.click();
      await row(name).locator('input').fill(text);
    };
    const before = await tab.save();
    await type('', 'distance', '6.5');
    await type('follow', 'lag', '0.3');
    await choose(`${HINT}: CameraHint`);
    await type(`Place: ${HINT}`, 'position x', '-3');
    await type(`Place: ${HINT}`, 'halfExtents y', '7');
    await choose('Shot: CameraShot');
    await row('Free camera').click();
    await game.keyboard.down('KeyW');
    await game.evaluate(() => play(60));
    await game.keyboard.up('KeyW');
    await game.click('text=Set from this view');
    const eye = await game.evaluate(() => app.root.findByName('Camera').getPosition().toArray());
    await game.click('text=Keep my tuning');
    await game.waitForSelector('text=Sent');

    expect(await list.innerText()).toMatch(
      /distance: 5 → 6.5[^]*<img src=x>Hint\s+position: \(0, 0, 0\) → \(-3, 0, 0\)/,
    );
    expect(await tab.save()).toEqual(before);
    await list.locator('.fathom-tweak:has-text("follow.lag") .pcui-boolean-input').click();
    await list.getByText('Apply 5 changes').click();
    const after = await tab.save();
    const { Camera, Shot, [HINT]: hint } = after.entities;
    expect(Camera.components.script.scripts.fathomOrbitCamera.attributes).toEqual({
      distance: 6.5,
      follow: { lag: 0.1 },
    });
    expect([hint.position, hint.components.collision.halfExtents]).toEqual([
      [-3, 0, 0],
      [2, 7, 2],
    ]);
    expect(Shot.position).toEqual(eye.map((it) => expect.closeTo(it, 2)));
    expect(eye[2]).toBeLessThan(42);
    await tab.undo();
    expect(await tab.save()).toEqual(before);
    await tab.redo();
    expect(await tab.save()).toEqual(after);

    // The scene has taken 6.5, so going back to 5 is a change.
    await game.click('text=Undo changes');
    await game.click('text=Keep my tuning');
    await list.getByText('distance: 6.5 → 5').waitFor();
  });

  test('a game that expects its Editor elsewhere sends nothing, and says why in full', async () => {
    const home = new URL(site.url).origin;
    const { game, list } = await launchGame({ url: { home } });
    await game.locator('.lil-controller:has(.lil-name:text-is("distance")) input').first().fill('6.5');
    await game.click('text=Keep my tuning');
    const line = game.getByText(/The Editor|No Editor|Sent/);
    expect(await line.innerText()).toBe(`The Editor is not at ${home}: use Copy changes`);
    const overflows = (it) => [it.scrollWidth > it.clientWidth, it.offsetHeight > it.parentNode.offsetHeight];
    expect(await line.evaluate(overflows)).toEqual([false, false]);
    expect(await list.isVisible()).toBe(false);
  });

  test('a list is not applied without permission, and goes with its scene', async () => {
    const { tab, game, list } = await launchGame();
    await game.locator('.lil-controller:has(.lil-name:text-is("distance")) input').first().fill('6.5');
    await game.click('text=Keep my tuning');
    await game.waitForSelector('text=Sent');
    const before = await tab.save();
    await tab.page.evaluate(() => (double.canWrite = false));
    await list.getByText('Apply 1 change').click();
    expect(await tab.save()).toEqual(before);
    expect(await list.innerText()).toMatch(/5 → 6.5[^]*may not edit this project, so nothing was applied/);
    await tab.page.evaluate((copy) => double.openScene('2', copy), before.entities);
    expect(await list.isVisible()).toBe(false);
  });

  test('only the launched page of this project and scene is heard, and only values that fit are offered', async () => {
    const { tab, game, list } = await launchGame();
    const tweak = (path, value, more) => ({
      entity: 'Camera',
      name: 'Camera',
      part: 'fathomOrbitCamera',
      path: path.split('.'),
      value,
      ...more,
    });
    const message = { fathom: 'tuning', project: 1, scene: 1, tweaks: [tweak('distance', 9)] };
    const send = (data) => game.evaluate((it) => window.tab.postMessage(it, '*'), data);
    const ask = (data) =>
      game.evaluate(
        (it) =>
          new Promise((resolve) => {
            addEventListener('message', ({ data }) => data.fathom === 'receipt' && resolve(data.refusal));
            window.tab.postMessage(it, '*');
          }),
        data,
      );

    await send({ ...message, project: 2 });
    await send(null);
    await tab.page.evaluate((it) => postMessage(it, '*'), message);
    // Of the launch page's origin, but not launched.
    await tab.page.evaluate(
      (src) =>
        new Promise((onload) =>
          document.body.append(
            Object.assign(document.createElement('iframe'), { src, onload, hidden: true }),
          ),
        ).then(() => {}),
      site.url,
    );
    await tab.page.frames()[1].evaluate((it) => parent.postMessage(it, '*'), message);
    expect(await ask({ ...message, scene: 2 })).toMatch(/another scene/);
    expect(await ask({ ...message, branch: 'other' })).toMatch(/another branch/);
    await tab.page.evaluate(() => (double.canWrite = false));
    expect(await ask(message)).toMatch(/may not edit/);
    expect(await list.isVisible()).toBe(false);

    await tab.page.evaluate(() => (double.canWrite = true));
    const unfit = [
      tweak('distance', 'far'),
      tweak('distance', NaN),
      tweak('target', 'Spawned'),
      tweak('nothing', 1),
      tweak('__proto__.x', 1),
      tweak('scale', [2, 2, 2], { part: 'entity' }),
      tweak('radius', 2, { part: 'collision' }),
      tweak('distance', 3, { entity: 'Spawned' }),
      null,
    ];
    await ask({ ...message, tweaks: [...unfit, tweak('follow.lag', 0.1), tweak('target', 'Player')] });
    expect(await list.getByText('left out').count()).toBe(unfit.length);
    const expected = await tab.save();
    await list.getByText('Apply 1 change').click();
    expected.entities.Camera.components.script.scripts.fathomOrbitCamera.attributes.target = 'Player';
    expect(await tab.save()).toEqual(expected);
  });
});
