// A newcomer who knows nothing of the dive, and does only what the page's words say.
import { describeBrowser, launchBrowser, openPage, screenshot, serveFolder } from './support.mjs';

/** Seconds between looks at the screen. */
const REACTION = 0.2;
const STICK = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

function keyboard(page) {
  let held = [];
  return async (names) => {
    for (const key of held.filter((it) => !names.includes(it)))
      await page.keyboard.up(key.length > 1 ? key : `Key${key}`);
    for (const key of names.filter((it) => !held.includes(it)))
      await page.keyboard.down(key.length > 1 ? key : `Key${key}`);
    held = names;
  };
}

async function thumbs(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const middleOf = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  let held = '';
  return async (names) => {
    if (held === names.join()) return;
    if (held) await send('touchEnd', []);
    held = names.join();
    if (!held) return;
    const ways = names.map((it) => STICK[it.replace('stick ', '')]);
    const places = names.map((it, i) =>
      middleOf(ways[i] ? '.fathom-touch-stick' : `.fathom-touch-button:text-is("${it}")`),
    );
    const points = (await Promise.all(places)).map((it, id) => ({ ...it, id }));
    await send('touchStart', points);
    await send(
      'touchMove',
      points.map(({ x, y, id }) => ({
        x: x + 45 * (ways[id]?.[0] ?? 0),
        y: y + 45 * (ways[id]?.[1] ?? 0),
        id,
      })),
    );
    // Chromium hands moves to the page with its next picture.
    await page.evaluate('new Promise(nextPicture)');
  };
}

describeBrowser('someone who reads nothing but the screen', () => {
  let browser, site;
  beforeAll(async () => ([browser, site] = await Promise.all([launchBrowser(), serveFolder('dist/demo')])));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test.each([
    ['keyboard', keyboard, {}],
    ['touch', thumbs, { hasTouch: true, isMobile: true }],
  ])(
    'finishes the dive by %s',
    async (device, connect, options) => {
      const prepare = (page) =>
        page.addInitScript(
          'window.nextPicture = requestAnimationFrame.bind(window); requestAnimationFrame = () => 0',
        );
      const { page, problems, close } = await openPage(browser, `${site.url}?quality=0`, {
        prepare,
        ...options,
      });
      await page.waitForSelector('#loading.done', { state: 'attached' });
      await page.evaluate(
        "import('playcanvas').then((pc) => void (window.app = pc.AppBase.getApplication()))",
      );
      await page.evaluate("app.root.findByName('Fish').enabled = false");
      const look = () =>
        page.evaluate(`{
          for (let frame = 0; frame < ${REACTION * 30}; frame++) app.update(1 / 30);
          [...document.querySelectorAll('#prompt, #turn')].map((it) => it.textContent);
        }`);
      const hold = await connect(page);
      const read = new Set();
      let [prompt, turn] = await look();
      const swim = /Hold (\w+) to swim/.exec(prompt)[1];
      let boost = null;
      for (let time = 0; time < 200 && !prompt.includes('found the grotto'); time += REACTION) {
        boost = /Hold (\w+) as well/.exec(prompt)?.[1] ?? (/Keep boosting/.test(prompt) ? boost : null);
        const grab = time % 1 < REACTION && /press (\w+) to land/.exec(prompt)?.[1];
        await hold([swim, boost, grab, turn.split(': ')[1]].filter(Boolean));
        [prompt, turn] = await look();
        if (time === 0)
          expect(await page.evaluate("app.root.findScript('fathomCameraShot').playing")).toBe(false);
        if (/foot of the cliff|Keep boosting/.test(prompt) && !read.has(prompt)) {
          await page.evaluate('app.render()');
          await screenshot(page, `guide-${device}-${read.size}`);
        }
        read.add(prompt);
      }
      expect([...read].join('\n')).toMatch(/leap.*ride.*land.*You are walking.*found the grotto/s);
      expect(await page.evaluate("app.root.findByName('Diver').getPosition().z")).toBeLessThan(-155);
      expect(problems).toEqual([]);
      await close();
    },
    300_000,
  );
});
