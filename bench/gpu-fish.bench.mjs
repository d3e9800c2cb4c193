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

/* global add, addSchool, app, box, camera, openSea, placesOf, settle -- from test/fish/gpu-page.mjs */

const FOLDER = '.cache/gpu-fish-bench';
const COUNTS = [10_000, 1_000_000];
const [WARM_UP, ROUNDS, FRAMES] = [20, 40, 10];

/** Runs in the page. Gives `timeFrames`, which plays and draws some, and tells the milliseconds of each. */
function stock(count) {
  const half = Math.cbrt(count / 8) + 4;
  window.school = addSchool({ count, lod: true }, box(half, half / 3, half));
  for (let rock = 0; rock < 20; rock++)
    add([Math.sin(rock) * half * 0.7, -half / 3, (rock / 10 - 1) * half], {
      collision: box(1, 2, 1),
      rigidbody: {},
    });
  // It looks out from near the edge, since software takes a minute to draw them all. The draw calls are the same.
  camera.setPosition(0, 0, 8 - half);
  /** @param isRun false records every command as usual, and hands none to the GPU */
  window.timeFrames = async (number, isRun) => {
    const { queue } = app.graphicsDevice.wgpu;
    const { submit } = Object.getPrototypeOf(queue);
    queue.submit = (buffers) => submit.call(queue, isRun ? buffers : []);
    const times = [];
    for (let frame = 0; frame < number; frame++) {
      const start = performance.now();
      app.update(1 / 60);
      app.render();
      const main = performance.now() - start;
      await settle();
      times.push({ main, whole: performance.now() - start });
    }
    delete queue.submit;
    return times;
  };
}

/** Runs in the page: the share of the fish that swim on in one frame. */
async function shareSwimming() {
  const before = await placesOf(window.school);
  await window.timeFrames(1, true);
  const moves = (await placesOf(window.school)).map((it, index) => it.distance(before[index]));
  return moves.filter((it) => it > 0 && it < 0.5).length / moves.length;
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
      await page.evaluate(stock, count);
      const run = await page.evaluate(() => window.timeFrames(4, true));
      const where = await page.evaluate(() => window.school.simulatedOn);
      console.log(
        `${count} fish on the ${where}: ${median(run.map((it) => it.whole)).toFixed(0)} ms a frame in software`,
      );
      const share = where === 'gpu' ? await page.evaluate(shareSwimming) : 0;
      verdict('Those that swim on in a step', 100 * share, { atLeast: 99.9, unit: '%' });
      pages.push({ page, problems, frames: [] });
    }

    // The software GPU would take the processor and its caches from the thread that is being timed, as no real one does.
    for (let round = -WARM_UP; round < ROUNDS; round++) {
      for (const { page, frames } of pages) {
        const times = await page.evaluate((number) => window.timeFrames(number, false), FRAMES);
        if (round >= 0) frames.push(...times.map((it) => it.main));
      }
    }
    // The quickest tenth were not kept waiting by the browser's other processes.
    const [few, many] = pages.map(({ frames }) => frames.sort((a, b) => a - b)[frames.length / 10]);
    console.log(
      `The main thread's frame, with the engine's debug build: ${few.toFixed(2)} and ${many.toFixed(2)} ms`,
    );
    verdict('A million fish against 10,000', many / few, { atMost: 1.5 });
    for (const problem of new Set(pages.flatMap((it) => it.problems))) {
      console.error(problem);
      process.exitCode = 1;
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
} else console.log('Skipped: Chromium was not found. Put it on PATH or set CHROMIUM_PATH.');
