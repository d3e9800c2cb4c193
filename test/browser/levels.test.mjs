import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describeBrowser, launchBrowser, openPage, screenshot, serveFolder } from './support.mjs';

const LEVELS = JSON.parse(readFileSync('dist/demo/config.json', 'utf8')).scenes.map(({ name }) => name);
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1024, height: 576 } };

/** Runs in the page before it loads. Software rendering is slow, so frames are stepped by hand. */
function holdFrames() {
  let now = 0;
  window.requestAnimationFrame = () => 0;
  window.tick = (milliseconds = 1000 / 60) => window.app.tick((now += milliseconds));
}

/** Runs in the page: the shares of the picture that change when the scenery is hidden, or the fish and the character. */
function sharesOfPicture() {
  const { app } = window;
  function draw(hidden) {
    const shown = hidden.filter((it) => it.visible);
    for (const instance of shown) instance.visible = false;
    app.render();
    for (const instance of shown) instance.visible = true;
    const copy = new OffscreenCanvas(200, 200).getContext('2d');
    copy.drawImage(app.graphicsDevice.canvas, 0, 0, 200, 200);
    return copy.getImageData(0, 0, 200, 200).data;
  }
  const meshesIn = (entity) => entity?.findComponents('render').flatMap((it) => it.meshInstances) ?? [];
  const fish = app.scene.layers
    .getLayerByName('World')
    .meshInstances.filter((it) => it.getParameter('fish_fit'));
  const named = (...names) => names.flatMap((name) => meshesIn(app.root.findByName(name)));
  const cast = [...fish, ...named('Diver', 'Walker')];
  const others = [...cast, ...named('Sky')];
  const whole = draw([]);
  function shareOf(instances) {
    const without = draw(instances);
    const differs = (at) => Math.abs(whole[at] - without[at]) > 12;
    const changed = whole.filter((_, at) => at % 4 === 0 && [at, at + 1, at + 2].some(differs));
    return (4 * changed.length) / whole.length;
  }
  return {
    nothing: shareOf([]),
    scenery: shareOf(meshesIn(app.root).filter((it) => !others.includes(it))),
    cast: shareOf(cast),
  };
}

/** Runs in the page: all that a level could leave behind in the engine. */
function takeStock() {
  const { app } = window;
  const { graphicsDevice: device, scene } = app;
  const listeners = (handler) => [...handler._callbacks.values()].flat().length;
  const handlers = [
    app,
    scene,
    device,
    app.systems,
    app.assets,
    app.mouse,
    app.keyboard,
    ...app.systems.list,
  ];
  return {
    entities: Object.keys(app._entityIndex).length,
    assets: app.assets.list().length,
    listeners: handlers.map(listeners),
    layers: scene.layers.layerList.map((layer) => `${layer.name} ${layer.meshInstances.length}`),
    videoMemory: { ...device._vram },
    resources: [device.textures, device.buffers, device.targets].map((it) => it.size ?? it.length),
    ammoHeap: window.Ammo.HEAP8.length,
    bodies: Object.keys(app.systems.rigidbody.store).length,
    elements: document.querySelectorAll('*').length,
  };
}

describeBrowser('the levels of the built demo', () => {
  let browser, site;
  beforeAll(async () => ([browser, site] = await Promise.all([launchBrowser(), serveFolder('dist/demo')])));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function openDemo(address, options) {
    const requested = [];
    async function prepare(page) {
      page.on('request', (request) => requested.push(request.url()));
      await page.addInitScript(holdFrames);
    }
    const opened = await openPage(browser, site.url + address, { prepare, ...options });
    const { page } = opened;
    const arrive = (level) =>
      page.waitForFunction(
        (name) => document.querySelector('[aria-current=true]')?.textContent === name,
        level,
        { polling: 20 },
      );
    async function choose(level) {
      await page.evaluate(
        (name) => document.querySelector(`nav [href='#${name.toLowerCase()}']`).click(),
        level,
      );
      await arrive(level);
    }
    await page.waitForSelector('#loading.done, #loading p:has-text("could not")', { state: 'attached' });
    expect(opened.problems).toEqual([]);
    // As text, because Jest would rewrite the import.
    await page.evaluate("import('playcanvas').then((pc) => void (window.app = pc.AppBase.getApplication()))");
    return { ...opened, requested, arrive, choose };
  }

  test.each([
    ['desktop', DESKTOP],
    ['phone', PHONE],
  ])(
    'each opens from the menu on a %s, with no error',
    async (device, options) => {
      const { page, problems, requested, choose, close } = await openDemo('', options);
      const files = new Set(requested.map((url) => url.slice(site.url.length).split('?')[0] || 'index.html'));
      const sizes = [...files].map((file) => gzipSync(readFileSync(`dist/demo/${file}`)).length);
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(5e6);
      for (const level of LEVELS) {
        await choose(level);
        await page.evaluate(() => {
          for (let frame = 0; frame < 30; frame++) window.app.update(1 / 30);
          window.tick();
        });
        await screenshot(page, `${level.toLowerCase()}-${device}`);
        const { nothing, scenery, cast } = await page.evaluate(sharesOfPicture);
        expect(nothing).toBe(0);
        expect(scenery).toBeGreaterThan(0.05);
        expect(cast).toBeGreaterThan(0.0003);
        expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
      }
      expect(problems).toEqual([]);
      await close();
    },
    240_000,
  );

  test('switching twenty times leaks nothing', async () => {
    const small = { viewport: { width: 160, height: 90 } };
    const { page, problems, choose, close } = await openDemo('?quality=0.6', small);
    const session = await page.context().newCDPSession(page);
    await page.evaluate(() => void (window.seen = []));
    async function visitAll({ drawn }) {
      for (const level of [...LEVELS.slice(1), LEVELS[0]]) {
        await choose(level);
        await page.evaluate((draw) => {
          const { app, seen } = window;
          app.autoRender = draw;
          window.tick();
          app.root.children[0].forEach((entity) => seen.push(new WeakRef(entity)));
        }, drawn);
      }
    }
    async function measure() {
      await visitAll({ drawn: true });
      await session.send('HeapProfiler.collectGarbage');
      const { jsEventListeners } = await session.send('Memory.getDOMCounters');
      // Arrays and WebAssembly memory. The rest of the heap grows as V8 compiles, so entities are counted instead.
      const { backingStorageSize } = await session.send('Runtime.getHeapUsage');
      const uncollected = await page.evaluate(() => window.seen.filter((it) => it.deref()).length);
      return {
        stock: { ...(await page.evaluate(takeStock)), jsEventListeners },
        uncollected,
        backingStorageSize,
      };
    }
    await visitAll({ drawn: false });
    const before = await measure();
    for (let switches = LEVELS.length; switches < 20; switches += LEVELS.length)
      await visitAll({ drawn: false });
    const after = await measure();
    expect(after.stock).toEqual(before.stock);
    // The collector may be late with an entity or two. One left by each round of the levels would make seven.
    expect(after.uncollected - before.uncollected).toBeLessThan(4);
    expect(after.backingStorageSize - before.backingStorageSize).toBeLessThan(50_000);
    expect(problems).toEqual([]);
    await close();
  }, 240_000);

  test('a slow device gets fewer fish and pixels, and keys and a gamepad choose the level', async () => {
    const { page, problems, arrive, close } = await openDemo('');
    const load = () =>
      page.evaluate(() => ({
        fish: window.app.root.findScripts('fathomFishSchool').reduce((sum, { count }) => sum + count, 0),
        width: window.app.graphicsDevice.width,
        effects: window.app.root.findByTag('costly').filter(({ enabled }) => enabled).length,
      }));
    const full = await load();
    await page.evaluate(() => {
      window.app.autoRender = false;
      for (let frame = 0; frame < 20; frame++) window.tick(250);
    });
    const low = await load();
    expect(low.fish).toBeLessThan(full.fish / 4);
    expect(low).toMatchObject({ width: full.width / 2, effects: 0 });

    await page.keyboard.press('Digit2');
    await arrive(LEVELS[1]);
    await page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
      const pad = { id: 'pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [pad];
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
      window.tick();
      buttons[9] = { pressed: true, touched: true, value: 1 };
      window.tick();
    });
    await arrive(LEVELS[2]);
    expect(problems).toEqual([]);
    await close();
  });
});
