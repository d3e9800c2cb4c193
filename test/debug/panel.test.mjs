import { buildPage, describeBrowser, launchBrowser, openPage, serveFolder } from '../browser/support.mjs';

/* global add, app, box, fathom, overlay, play, rig, walker -- from page.mjs, in the page */

const FOLDER = '.cache/debug-page';

describeBrowser("the overlay's panel in Chromium", () => {
  let site, browser;
  beforeAll(async () => {
    await buildPage('test/debug/page.mjs', FOLDER);
    [site, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test('gives the keys back to the game once a control has been used', async () => {
    const { page, problems, close } = await openPage(browser, site.url, {
      viewport: { width: 900, height: 900 },
    });
    const run = (seconds = 0.2) => page.evaluate((it) => play(it), seconds);
    const row = (name) => page.locator(`.lil-controller:has(.lil-name:text-is("${name}"))`).first();
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    /** Whether a held key moves the walker. */
    async function walks(key) {
      await run(1);
      await page.keyboard.down(key);
      await run();
      await page.keyboard.up(key);
      return page.evaluate(() => walker.velocity.length() > 0.5);
    }
    await run();
    await press('Backquote');
    await run();
    await page.waitForSelector('.fathom-debug');
    await run();
    const dropdown = row('Script').locator('select');
    const uses = {
      'a changed dropdown': async () => (await dropdown.click(), press('ArrowDown', 'Enter')),
      'a dropdown changed back': async () => (await dropdown.click(), press('ArrowUp', 'Enter')),
      'a dropdown left as it was': async () => (await dropdown.click(), press('Escape')),
      'a tick': () => row('Freeze').locator('input').dblclick(),
      'a button': () => page.click('text=Undo changes'),
      'a slider': () => row('distance').locator('.lil-slider').click(),
    };
    for (const [use, act] of Object.entries(uses)) {
      for (const key of ['KeyW', 'ArrowDown']) {
        await act();
        await run();
        const chosen = await dropdown.inputValue();
        expect([use, key, await walks(key), await dropdown.inputValue()]).toEqual([use, key, true, chosen]);
        // Twice there and back would leave the camera's own fields.
        if (use.includes('changed')) break;
      }
    }

    await row('Freeze').locator('input').focus();
    await press('Shift+Tab', 'Tab', 'Space');
    expect(await page.evaluate(() => overlay.frozen)).toBe(true);
    await press('Space');
    expect(await page.evaluate(() => overlay.frozen)).toBe(false);
    expect(await walks('KeyS')).toBe(true);
    expect(problems).toEqual([]);
    await close();
  }, 120_000);

  test('explains, tunes and copies, keeps its input from the game, and goes without a trace', async () => {
    const { page, problems } = await openPage(browser, site.url, { viewport: { width: 900, height: 700 } });
    const run = (seconds = 0.2) => page.evaluate((it) => play(it), seconds);
    const row = (name) => page.locator(`.lil-controller:has(.lil-name:text-is("${name}"))`).first();
    const choose = async (name, label) => (await row(name).locator('select').selectOption({ label }), run());
    const pose = () => page.evaluate(() => [rig.yaw, rig.pitch, ...walker.entity.getPosition().toArray()]);
    const bare = () => page.evaluate(() => document.querySelectorAll('*').length);
    await page.evaluate(() => {
      add('Fish', [0, 9, -30], { collision: box(3, 3, 3) }, fathom.FishSchool, { count: 5 });
      window.presses = 0;
      app.mouse.on('mousedown', () => window.presses++);
    });
    await run();
    const elements = await bare();

    await page.keyboard.press('Backquote');
    await run();
    await page.waitForSelector('.fathom-debug');
    await run();
    expect(await page.textContent('.fathom-causes')).toMatch(
      /Boom shortened <img src=x>Walldistance -2\.\d\d m/,
    );
    expect(await page.locator('img').count()).toBe(0);
    expect(await row('distance').getAttribute('title')).toMatch(/^distance\n.*metres/is);

    const before = await pose();
    const { x, y, width } = await row('distance').locator('.lil-slider').boundingBox();
    await page.mouse.move(x + width / 2, y + 5);
    await page.mouse.down();
    await page.mouse.move(100, 100, { steps: 3 });
    await run();
    await page.mouse.up();
    expect(await page.evaluate(() => rig.distance)).toBeLessThan(2);
    await row('distance').locator('input').fill('');
    await page.keyboard.type('2.5wdj`', { delay: 1 });
    await page.keyboard.down('KeyW');
    await run();
    await page.keyboard.up('KeyW');
    await row('pivotOffset x').locator('input').fill('0.25');
    await choose('Script', 'Fish: FishSchool');
    await choose('leader', 'Walker');
    await choose('waypoints 1', 'Sun');
    await choose('waypoints 2', 'Floor');
    await page.click('.lil-title:text-is("look")');
    await row('finColor').locator('[type=text]').fill('ff8000');
    await choose('species', 'barb');
    expect(await pose()).toEqual(before);
    expect(await page.evaluate(() => window.presses)).toBe(0);

    const changes = {
      Camera: {
        fathomOrbitCamera: {
          distance: 2.5,
          pivotOffset: [0.25, expect.any(Number), 0],
          autoPivotHeight: false,
        },
      },
      Fish: {
        fathomFishSchool: {
          species: 'barb',
          leader: 'Walker',
          waypoints: ['Sun', 'Floor'],
          look: { finColor: '#ff8000' },
        },
      },
    };
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.click('text=Copy changes');
    await page.waitForSelector('text=Copied');
    expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(changes);
    await page.evaluate(
      () => void (navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))),
    );
    await page.click('text=Copied');
    expect(JSON.parse(await page.locator('textarea:visible').inputValue())).toEqual(changes);
    await page.click('text=Undo changes');
    expect(await page.evaluate(() => [overlay.changes(), rig.distance])).toEqual([{}, 5]);

    await row('Free camera').click();
    expect(await page.evaluate(() => rig.freeCamera)).toBe(true);
    await row('Free camera').click();

    // A click on the panel does not keep the keys from the game afterwards.
    await page.waitForFunction(() => document.activeElement === document.body, null, { polling: 20 });
    await page.keyboard.down('KeyW');
    await page.keyboard.press('Backquote');
    await run(0.5);
    expect((await pose())[4]).toBeLessThan(-0.5);
    expect(await page.isVisible('.fathom-debug')).toBe(false);
    await page.evaluate(() => (app.render(), overlay.entity.destroy()));
    expect(await bare()).toBe(elements);
    expect(problems).toEqual([]);
  });

  test('saves a replay as a file, plays it after a relaunch, and refuses another file', async () => {
    const { page, problems, close } = await openPage(browser, site.url, {
      viewport: { width: 900, height: 900 },
    });
    const run = (seconds = 0.2) => page.evaluate((it) => play(it), seconds);
    const walked = () => page.evaluate(() => walker.entity.getPosition().length());
    async function openFolder() {
      await page.evaluate(() => (overlay.visible = true));
      await run();
      await page.waitForSelector('.fathom-debug');
      await page.click('.lil-title:text-is("Replay")');
    }
    async function pick(file) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.click('text=Replay a file'),
      ]);
      await chooser.setFiles(file);
      await page.waitForFunction(() => document.querySelector('[type=file]').value === '');
    }
    await openFolder();
    await page.keyboard.down('KeyD');
    await page.mouse.move(100, 400);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(200, 420);
    await page.mouse.wheel(0, 200);
    await run(1);
    await page.keyboard.up('KeyD');
    await page.mouse.up({ button: 'right' });
    expect(await walked()).toBeGreaterThan(1);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.click('text=Save the last 30 s'),
    ]);
    expect(download.suggestedFilename()).toBe('fathom-replay.json');
    const file = await download.path();

    await page.reload();
    await openFolder();
    await pick('package.json');
    await run();
    expect(await page.innerText('.fathom-debug')).toContain('is not a recording');
    expect(problems.splice(0)).toEqual([expect.stringContaining('is not a recording')]);
    await pick(file);
    await run(1);
    expect(await page.innerText('.fathom-debug')).toContain('Replaying');
    expect(await walked()).toBeGreaterThan(1);
    await run(0.5);
    expect(await page.innerText('.fathom-debug')).toMatch(
      /Replayed 1\.2 s. The two are up to 0\.0[0-2] m apart/,
    );
    expect([(await walked()) < 0.1, problems]).toEqual([true, []]);
    await close();
  });
});
