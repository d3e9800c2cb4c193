import { accessSync, constants, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import sirv from 'sirv';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--enable-unsafe-swiftshader',
];
/** For `launchBrowser`: WebGPU with no graphics card. */
export const WEBGPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
  '--use-angle=swiftshader',
];
/** Chromium's note that reading pixels back is slow says nothing about the page. */
const READBACK_NOTE = /GPU stall due to ReadPixels/;

function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The path of Chromium, or null. A wrong CHROMIUM_PATH throws, so that a typo cannot skip the tests. */
export function findChromium({ CHROMIUM_PATH, PATH = '' } = process.env) {
  if (CHROMIUM_PATH) {
    if (isProgram(CHROMIUM_PATH)) return CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, which is not a program. Correct it or unset it.`);
  }
  const folders = PATH.split(path.delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(isProgram) ?? null;
}

/** `describe`, for tests that need Chromium. Without it they are skipped, and under CI that is a failure. */
export function describeBrowser(name, tests) {
  if (findChromium()) return describe(name, tests);
  const advice = 'Chromium was not found. Put it on PATH or set CHROMIUM_PATH.';
  if (process.env.CI) {
    return test(name, () => {
      throw new Error(advice);
    });
  }
  // Not console.warn, which the tests capture.
  process.stderr.write(`\nSKIPPED "${name}": ${advice}\n\n`);
  return describe.skip(name, tests);
}

/** Starts Chromium. The caller closes it. */
export function launchBrowser(extraFlags = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...extraFlags] });
}

/** Bundles `entry` with the source into `folder`, and writes an index.html that runs it. Returns that HTML. */
export async function buildPage(entry, folder, alias = {}) {
  await build({
    entryPoints: { page: entry },
    outdir: folder,
    alias: { 'playcanvas-fathom': './src/index.ts', ...alias },
    // The engine's debug build reports what is wrong with a shader or a buffer.
    conditions: ['development'],
    external: ['node:*', 'fs', 'path'],
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    logOverride: { 'import-is-undefined': 'silent' },
  });
  const page =
    '<link rel="icon" href="data:,"><canvas></canvas><script type="module" src="page.js"></script>';
  await writeFile(`${folder}/index.html`, page);
  return page;
}

/** Serves `folder` on loopback under a sub-path, outside which all is 404. Returns `{ url, close }`. */
export async function serveFolder(folder, subPath = '/some/sub-path/') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(subPath)) return response.writeHead(404).end();
    request.url = request.url.slice(subPath.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${subPath}`,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

/**
 * Opens `url` in a context of its own. `problems` collects console errors and warnings, page errors and
 * requests to any other origin, which are aborted.
 * @param options.prepare gets the page before it loads; the other options are Playwright's, for the context
 */
export async function openPage(browser, url, { prepare, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  const page = await context.newPage();
  const problems = [];
  page.on('console', (message) => {
    const isProblem = ['error', 'warning'].includes(message.type()) && !READBACK_NOTE.test(message.text());
    if (isProblem) problems.push(`${message.type()}: ${message.text()}`);
  });
  page.on('pageerror', (error) => problems.push(`uncaught: ${error.stack}`));
  const { origin } = new URL(url);
  await context.route(
    (requested) => requested.origin !== origin,
    (route) => {
      problems.push(`outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  await prepare?.(page);
  await page.goto(url);
  return { page, problems, close: () => context.close() };
}

/** Saves a picture of the page as test-output/`name`.png. */
export async function screenshot(page, name) {
  await mkdir('test-output', { recursive: true });
  await page.screenshot({ path: `test-output/${name}.png` });
}
