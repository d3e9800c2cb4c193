// The demo's page: loading, leaving a level, and what lies over what. Nothing is drawn, so it is quick.
import { describeBrowser, launchBrowser, openPage, screenshot, serveFolder } from './support.mjs';

/** Runs in the page: the pairs of things on it that cover each other, and those that leave the window. */
function findClashes() {
  const parts =
    'header > *, #guide p, #way-back, #fire, .lil-root, .fathom-touch-button, .fathom-touch-stick';
  const shown = [...document.querySelectorAll(parts)].filter((it) =>
    it.checkVisibility({ visibilityProperty: true }),
  );
  const name = (it) => it.id || it.className || it.tagName;
  return shown.flatMap((one, i) => {
    const a = one.getBoundingClientRect();
    const covered = shown.slice(0, i).filter((other) => {
      const b = other.getBoundingClientRect();
      const isApart = a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom;
      // The touch buttons are round.
      return !isApart && ![one, other].every((it) => it.matches('.fathom-touch-button'));
    });
    const isOutside = a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight;
    return [
      ...covered.map((it) => `${name(one)} over ${name(it)}`),
      ...(isOutside ? [`${name(one)} outside`] : []),
    ];
  });
}

describeBrowser("the demo's page", () => {
  let browser, site;
  beforeAll(async () => ([browser, site] = await Promise.all([launchBrowser(), serveFolder('dist/demo')])));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function open(level, options) {
    const requested = [];
    async function prepare(page) {
      page.on('request', (request) => requested.push(request.url()));
      await page.addInitScript('window.requestAnimationFrame = () => 0');
    }
    const opened = await openPage(browser, `${site.url}?quality=0#${level.toLowerCase()}`, {
      prepare,
      ...options,
    });
    const { page } = opened;
    const until = (test) => page.waitForFunction(test, null, { polling: 30 });
    const arrive = (name) =>
      until(
        `!!document.querySelector('#loading.done') && document.querySelector('[aria-current=true]').textContent === '${name}'`,
      );
    const choose = (name) => page.evaluate(`location.hash = '${name.toLowerCase()}'`);
    const play = () => page.evaluate('for (let frame = 0; frame < 7; frame++) app.update(1 / 30)');
    await arrive(level);
    await page.evaluate("import('playcanvas').then((pc) => void (window.app = pc.AppBase.getApplication()))");
    return { ...opened, requested, until, arrive, choose, play };
  }

  test('downloads only the level that is asked for, and survives one that fails or hangs', async () => {
    const { page, requested, until, arrive, choose, close } = await open('Aquarium');
    expect(requested.filter((it) => /dive\.|reef|playground/.test(it))).toEqual([]);

    await page.route('**/playground.glb', (route) => route.fulfill({ status: 404 }));
    await choose('Playground');
    await until("document.querySelector('[role=alert]').textContent.includes('playground.glb')");
    expect(await page.isVisible('#loading button')).toBe(true);
    expect(await page.evaluate('app.root.children.length')).toBe(0);
    const { x, y } = await page.locator('nav a').last().boundingBox();
    await page.mouse.click(x + 9, y + 9);
    await arrive('Aquarium');

    const hung = new Promise((resolve) => page.route('**/dive.glb', resolve));
    await choose('Dive');
    const route = await hung;
    await page.evaluate('history.back()');
    await arrive('Aquarium');
    await route.continue();
    await until("app.assets.find('dive.glb').loaded");

    await page.unroute('**/playground.glb');
    await choose('Playground');
    await arrive('Playground');
    expect(await page.evaluate('app.root.children.map((it) => it.name)')).toEqual(['Playground']);
    const missing =
      "app.assets.list().filter((it) => it.type === 'render' && it.preload && !it.resource?.meshes).length";
    expect(await page.evaluate(missing)).toBe(0);
    await close();
  }, 120_000);

  test('asks before a digit discards tuning, and shows the way out of the free camera', async () => {
    const { page, problems, until, arrive, play, close } = await open('Playground', {
      viewport: { width: 1280, height: 720 },
    });
    const press = async (key) => (await page.keyboard.press(key), play());
    const isFlying = () => page.evaluate("app.root.findScript('fathomOrbitCamera').freeCamera");
    await press('KeyN');
    expect([await isFlying(), await page.isVisible('#way-back')]).toEqual([true, true]);
    await page.dispatchEvent('#way-back', 'click');
    await play();
    expect([await isFlying(), await page.isVisible('#way-back')]).toEqual([false, false]);

    await press('Backquote');
    await until("!!document.querySelector('.lil-root')");
    await play();
    const field = page.locator('.lil-number:has(> .lil-name:text-matches("^distance$", "i")) input').first();
    await field.evaluate((input) => input.dispatchEvent(new Event('input'), (input.value = '7')));
    const asked = new Promise((resolve) =>
      page.once('dialog', (it) => it.dismiss().then(() => resolve(it.message()))),
    );
    await page.keyboard.press('Digit3');
    expect(await asked).toContain('tuned');
    await until("location.hash === '#playground'");
    expect(await page.evaluate("app.root.findScript('fathomOrbitCamera').distance")).toBe(7);
    page.once('dialog', (it) => it.accept());
    await page.keyboard.press('Digit3');
    await arrive('Aquarium');
    expect(problems).toEqual([]);
    await close();
  }, 120_000);

  test.each([
    ['a mouse', {}],
    ['touch', { hasTouch: true, isMobile: true }],
  ])(
    'with %s, nothing covers anything else, in any level at any size',
    async (device, options) => {
      const { page, until, arrive, choose, play, close } = await open('Dive', options);
      const clashes = [];
      for (const level of ['Dive', 'Playground', 'Aquarium']) {
        await choose(level);
        await arrive(level);
        const hasPanel = level === 'Aquarium' || (level === 'Playground' && !options.hasTouch);
        if (hasPanel && level === 'Playground')
          for (const key of ['Backquote', 'KeyN']) await page.keyboard.press(key);
        await play();
        if (hasPanel) await until("!!document.querySelector('.lil-root')");
        for (const [width, height] of [
          [640, 360],
          [360, 640],
          [1280, 720],
        ]) {
          await page.setViewportSize({ width, height });
          await page.evaluate("dispatchEvent(new Event('resize'))");
          await play();
          clashes.push(
            ...(await page.evaluate(findClashes)).map((it) => `${level} at ${width}x${height}: ${it}`),
          );
          await screenshot(page, `layout-${device.at(-1)}-${level}-${width}`);
        }
      }
      expect(clashes).toEqual([]);
      await close();
    },
    180_000,
  );
});
