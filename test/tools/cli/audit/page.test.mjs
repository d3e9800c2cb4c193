// The report's floors, and its page in Chromium, from a report made by hand.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { BoxGeometry, Vec3 } from 'playcanvas';
import { writePage } from '../../../../src/tools/cli/audit/page-file.ts';
import { findFloors } from '../../../../src/tools/cli/audit/page/floors.ts';
import { spreadPins } from '../../../../src/tools/cli/audit/page/pins.ts';
import { describeBrowser, launchBrowser } from '../../../browser/support.mjs';
import { makeFolder } from '../support.mjs';

/** Cells from -`half` to `half` metres. `describe(x, z)` gives a height and what else differs. */
function cellsOf(half, describe) {
  const middles = Array.from({ length: half }, (_, index) => 2 * index - half + 1);
  return middles.flatMap((x) =>
    middles.map((z) => {
      const { y, ...rest } = describe(x, z);
      return { position: [x, y, z], swims: false, played: 4, suffered: 0, ...rest };
    }),
  );
}

const sizesOf = (cells) => findFloors(cells).map(({ tiles }) => tiles.length);

test('a hillside is one floor, and a bridge over it another', () => {
  const hill = cellsOf(20, (x, z) => ({ y: 0.6 * x + Math.sin(z) }));
  expect(sizesOf(hill)).toEqual([400]);
  expect(sizesOf([...hill, ...cellsOf(4, () => ({ y: 8 }))])).toEqual([400, 16]);
});

test('storeys that a stair joins are floors of their own, and no play is lost', () => {
  const storeys = [0, 3, 6].flatMap((y) => cellsOf(10, () => ({ y })));
  const stair = [1, 2, 4, 5].map((y, index) => ({ ...storeys[0], position: [11, y, index % 2 ? 1 : 3] }));
  const floors = findFloors([...storeys, ...stair]);
  expect(
    floors.map(({ tiles }) => [...new Set(tiles.filter((it) => it.column < 5).map((it) => it.height))]),
  ).toEqual([[0], [3], [6]]);
  expect(floors.flatMap(({ tiles }) => tiles).reduce((sum, it) => sum + it.played, 0)).toBe(4 * 304);
});

test('deep water is a few layers', () => {
  const depths = Array.from({ length: 30 }, (_, index) => -2 * index);
  expect(sizesOf(depths.flatMap((y) => cellsOf(4, () => ({ y, swims: true }))))).toEqual([16, 16, 16, 16]);
});

test('pins in one place do not cover each other', () => {
  const pins = spreadPins(Array.from({ length: 6 }, (_, index) => [index, 0]));
  const gaps = pins.flatMap(([x, y], index) =>
    pins.slice(0, index).map(([u, v]) => Math.hypot(u - x, v - y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(24);
});

const NAME = '</script><img src=x onerror="document.title=1"> & <b>Wall</b>';

function geometryOf(...boxes) {
  const [positions, indices] = [[], []];
  for (const [centre, half] of boxes) {
    const box = new BoxGeometry({ halfExtents: new Vec3(half) });
    indices.push(...box.indices.map((it) => it + positions.length / 3));
    positions.push(...box.positions.map((it, index) => it + centre[index % 3]));
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}

/** Two seconds of a camera that looks along -Z from `distance(frame)` behind the character. */
const replayOf = (distance) =>
  Array.from({ length: 60 }, (_, frame) => [
    -5,
    1,
    distance(frame),
    0,
    0,
    0,
    1,
    55,
    -5,
    0,
    0,
    +(distance(frame) < 2),
  ]).flat();

const finding = {
  severity: 0.7,
  radius: 2,
  entities: [],
  fix: null,
  replay: null,
  replayFixed: null,
  known: false,
};
const REPORT = {
  level: NAME,
  seed: 1,
  start: [0, 0, 8],
  madeUp: [],
  character: { bottom: 0, top: 1.8, radius: 0.3 },
  played: 800,
  suffered: 40,
  cells: [
    ...cellsOf(10, (x, z) => ({ y: 0, suffered: x < -2 && z < -2 ? 4 : 0 })),
    ...cellsOf(10, () => ({ y: 4 })),
  ],
  findings: [
    {
      ...finding,
      kind: 'crushed',
      position: [-5, 0, 0],
      message: `By ${NAME}.`,
      entities: [{ id: 'a', path: NAME }],
      fix: { kind: 'tag', description: `Tag ${NAME}.`, before: 9, after: 1.5 },
      replay: replayOf((frame) => (frame < 30 ? 5 : 1)),
      replayFixed: replayOf(() => 4),
    },
    { ...finding, kind: 'unreached', position: [5, 4, 5], message: 'Upstairs.' },
  ],
};
const GEOMETRY = geometryOf(
  [
    [0, 1.5, 9],
    [14, 1.5, 0.05],
  ],
  [
    [0, -0.5, 0],
    [10, 0.5, 10],
  ],
  [
    [0, 3.9, 0],
    [10, 0.1, 10],
  ],
  [
    [6, 1.5, -4],
    [0.6, 1.5, 3],
  ],
);

describeBrowser("the audit's page", () => {
  let browser, page;
  const [faults, requests] = [[], []];
  const painted = () => page.waitForSelector('#map[aria-busy=false]');

  /** The map's colour at a place, which is found from the first finding's pin and the scale bar. */
  const colourAt = (x, z) =>
    page.evaluate(
      ([x, z]) => {
        const [plan, bar, pin] = ['#plan', '#scale', '.pin'].map((it) => document.querySelector(it));
        const scale = parseFloat(bar.style.width) / parseFloat(bar.textContent);
        const place = [
          parseFloat(pin.style.left) + (x + 5) * scale,
          parseFloat(pin.style.top) + 19 + z * scale,
        ];
        const [u, v] = place.map((it) => (it * plan.width) / plan.clientWidth);
        return [...plan.getContext('2d').getImageData(u, v, 1, 1).data];
      },
      [x, z],
    );

  /** The share of the player's view that the character fills, after a click that redraws it. */
  const characterShare = (selector) =>
    page.evaluate((selector) => {
      document.querySelector(selector).click();
      const pen = new OffscreenCanvas(160, 90).getContext('2d');
      pen.drawImage(document.querySelector('#view'), 0, 0, 160, 90);
      const { data } = pen.getImageData(0, 0, 160, 90);
      return data.filter((it, index) => index % 4 === 0 && it > 1.5 * data[index + 2]).length / (160 * 90);
    }, selector);

  beforeAll(async () => {
    const file = path.join(makeFolder(), 'audit.html');
    writePage(file, 'dist/cli/audit-page', REPORT, GEOMETRY);
    browser = await launchBrowser();
    page = await browser.newPage({
      viewport: { width: 900, height: 480 },
      reducedMotion: 'reduce',
      offline: true,
    });
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (it) => it.type() === 'error' && faults.push(it.text()));
    page.on('request', (it) => requests.push(new URL(it.url()).protocol));
    await page.goto(pathToFileURL(file).href);
    await painted();
  });
  afterEach(() => expect(faults).toEqual([]));
  afterAll(() => browser?.close());

  test('it asks for nothing, and names stay text', async () => {
    expect(requests).toEqual(['file:']);
    expect(await page.title()).toBe(`${NAME}: camera audit`);
    expect(await page.locator('img').count()).toBe(0);
    const text = await page.locator('#findings li').first().innerText();
    expect(text.split(NAME)).toHaveLength(4);
    expect(text).toMatch(/9 s[^]*1\.5 s/);
  });

  test('the map shows good ground, bad ground and walls, under the floor above', async () => {
    const [good, bad, wall] = [await colourAt(2, 4), await colourAt(-7, -7), await colourAt(6, -4)];
    expect(good[1]).toBeGreaterThan(3 * good[0]);
    expect(bad[0]).toBeGreaterThan(3 * bad[1]);
    expect(wall[2]).toBeGreaterThan(1.2 * wall[1]);
    const behindThinWall = await colourAt(2, 9.6);
    expect(behindThinWall[1]).toBeLessThan(good[1] / 2);
  });

  test('the replay waits at the bad moment, and shows it with the fix too', async () => {
    const slider = page.getByRole('slider', { name: 'Before' });
    expect(await slider.inputValue()).toBe('45');
    expect(await slider.getAttribute('style')).toMatch(/0 50%, var\(--bad\) 0 100%/);
    const fixed = await characterShare('#tracks button:last-of-type');
    expect(fixed).toBeGreaterThan(0.02);
    expect(await characterShare('#tracks button')).toBeGreaterThan(5 * fixed);
    expect(await page.locator('#screen.suffers').count()).toBe(1);
    await slider.fill('10');
    expect(await page.locator('#screen.suffers').count()).toBe(0);
    await page.click('#play');
    await page.waitForSelector('#screen.suffers');
  });

  test('choosing a finding goes to its floor', async () => {
    expect(await page.locator('.pin:visible').allInnerTexts()).toEqual(['1']);
    await page.click('#findings li:nth-child(2) button');
    await painted();
    expect(await page.locator('#floors [aria-current=true]').innerText()).toMatch(/^Floor 2 · 4 m/);
    expect(await page.locator('.pin:visible').allInnerTexts()).toEqual(['2']);
    expect(await page.isHidden('#replay')).toBe(true);
  });
});
