// What a school on the GPU costs the main thread. Chromium's software WebGPU runs the shaders, so their own time says
// nothing of a graphics card: the demo's fish.html measures that.
import {
  buildPage,
  findChromium,
  launchBrowser,
  openPage,
  serveFolder,
  WEBGPU,
} from '../test/browser/support.mjs';
import { median, verdict } from './measure.mjs';

/* global add, addSchool, app, box, camera, clearSea, openSea, placesOf, settle -- from test/fish/gpu-page.mjs */

const FOLDER = '.cache/gpu-fish-bench';
const COUNTS = [10_000, 1_000_000];
const [WARM_UP, FRAMES] = [150, 9];

/** Runs in the page. Gives a function that plays and draws one frame, and tells the main thread's milliseconds. */
function stock(count) {
  const half = Math.cbrt(count / 8) + 4;
  window.school = addSchool({ count, lod: true }, box(half, half / 3, half));
  for (let rock = 0; rock < 20; rock++)
    add([Math.sin(rock) * half * 0.7, -half / 3, (rock / 10 - 1) * half], {
      collision: box(1, 2, 1),
      rigidbody: {},
    });
  camera.setPosition(0, half / 8, half + 3);
  window.frame = async () => {
    const { queue } = app.graphicsDevice.wgpu;
    // With few cores the software GPU would take the processor from the frame that is being timed, so it starts last.
    const held = [];
    queue.submit = (buffers) => void held.push(...buffers);
    app.once('postrender', () => {
      queue.submit = (buffers) => (delete queue.submit, queue.submit([...held, ...buffers]));
    });
    const start = performance.now();
    app.update(1 / 60);
    app.render();
    const main = performance.now() - start;
    await settle();
    return { main, whole: performance.now() - start };
  };
}

if (findChromium()) {
  await buildPage('test/fish/gpu-page.mjs', FOLDER);
  const [site, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser(WEBGPU)]);
  try {
    const pages = [];
    for (const count of COUNTS) {
      // Only an isolated page has a fine clock.
      const prepare = (page) =>
        page.route(site.url, async (route) => {
          const headers = {
            'Cross-Origin-Opener-Policy': 'same-origin',
            'Cross-Origin-Embedder-Policy': 'require-corp',
          };
          await route.fulfill({ path: `${FOLDER}/index.html`, headers });
        });
      const { page, problems } = await openPage(browser, site.url, {
        viewport: { width: 160, height: 90 },
        prepare,
      });
      await page.evaluate(() => openSea('webgpu'));
      await page.evaluate(stock, 50);
      for (let frame = 0; frame < WARM_UP; frame++) await page.evaluate(() => window.frame());
      await page.evaluate(() => clearSea());
      await page.evaluate(stock, count);
      await page.evaluate(async () => (app.update(0), app.render(), await settle(), window.frame()));
      pages.push({ page, problems, count, frames: [] });
    }
    for (let frame = 0; frame < FRAMES; frame++)
      for (const { page, frames } of pages) frames.push(await page.evaluate(() => window.frame()));

    const [few, many] = pages.map(({ count, frames }) => {
      const [main, whole] = ['main', 'whole'].map((name) => median(frames.map((it) => it[name])));
      console.log(
        `${count} fish: ${main.toFixed(2)} ms of the main thread, ${whole.toFixed(0)} ms in software`,
      );
      return main;
    });
    verdict("The main thread's frame, a million fish against 10,000", many / few, { atMost: 1.5 });
    const swimming = await pages[1].page.evaluate(async () => {
      const { school, frame } = window;
      const before = await placesOf(school);
      await frame();
      const moves = (await placesOf(school)).map((it, index) => it.distance(before[index]));
      return school.simulatedOn === 'gpu' ? moves.filter((it) => it > 0 && it < 0.5).length : 0;
    });
    verdict('Of the million, those that swam on in a step', swimming / 10_000, { atLeast: 99.9, unit: '%' });
    for (const problem of new Set(pages.flatMap((it) => it.problems))) {
      console.error(problem);
      process.exitCode = 1;
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
} else console.log('Skipped: Chromium was not found. Put it on PATH or set CHROMIUM_PATH.');
