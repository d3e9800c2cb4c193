// What the companion adds to the viewport's frame, in the double of the Editor. One tab draws each frame twice, once with the
// companion's meshes hidden and its listeners deaf. Two tabs would differ by a tenth with no companion in either.
import { Random } from '../src/math/random.ts';
import { findChromium } from '../test/browser/support.mjs';
import { box, Level, script } from '../test/tools/editor/levels.mjs';
import { startDouble } from '../test/tools/editor/support.mjs';
import { median, verdict } from './measure.mjs';

/* global double, editor -- in the page */

const VOLUMES = 200;
const BLOCKS = 1000;
const FRAMES = 150;
const WARM_UP = 30;

function createLevel() {
  const random = new Random(1);
  const level = new Level().addPlayer();
  const somewhere = () => [random.range(-100, 100), 2, random.range(-100, 100)];
  const render = { type: 'box' };
  level.add('Sun', { rotation: [45, 30, 0], light: { castShadows: true, shadowDistance: 100 } });
  level.add('Ground', { position: [0, -0.5, 0], scale: [200, 1, 200], render });
  for (let i = 0; i < BLOCKS; i++) {
    const { components } = Object.assign(level.wall(`Block ${i}`, somewhere(), [1, 2, 1]), {
      scale: [2, 4, 2],
    });
    components.render = render;
  }
  for (let i = 0; i < VOLUMES; i++) {
    const name = ['fathomCameraHint', 'fathomZoomZone', 'fathomCameraTunnel'][i % 3];
    level.add(`Volume ${i}`, {
      position: somewhere(),
      collision: box(4, 2, 4),
      script: script(name, { aim: 'direction' }),
    });
  }
  return level;
}

/** One frame of an orbit of the level: its milliseconds on the main thread, and until its pixels are drawn. */
function orbit([frame, bare]) {
  const { app, camera, draw, readPixels } = double.viewport;
  const isOurs = (node) => !!node && (node.name.startsWith('Fathom ') || isOurs(node.parent));
  const drawn = app.scene.layers.layerList.flatMap((it) => it.meshInstances);
  const ours = drawn.filter((it) => it.visible && isOurs(it.node));
  if (ours.length === 0) throw new Error('The companion draws nothing.');
  const { emit } = editor;
  if (bare) editor.emit = () => {};
  for (const instance of ours) instance.visible = !bare;
  camera.setPosition(90 * Math.sin(frame / 24), 40, 90 * Math.cos(frame / 24));
  camera.lookAt(0, 0, 0);
  const start = performance.now();
  draw();
  const script = performance.now() - start;
  readPixels(0, 0, 1, 1);
  const whole = performance.now() - start;
  editor.emit = emit;
  for (const instance of bare ? ours : []) instance.visible = true;
  return { script, whole };
}

/** Counts the frames that are drawn, and the timers that are set, in a second of doing nothing. */
async function idle() {
  const { setTimeout } = window;
  let count = 0;
  const frames = editor.on('viewport:postRender', () => count++);
  window.setTimeout = (...args) => (count++, setTimeout(...args));
  await new Promise((resolve) => setTimeout(resolve, 1000));
  window.setTimeout = setTimeout;
  frames.unbind();
  return count;
}

if (!findChromium()) {
  console.log('Skipped: it needs Chromium.');
  process.exit();
}
const editors = await startDouble();
try {
  const project = { entities: createLevel().entities, assets: [] };
  const tab = await editors.open({ project, pixels: true });
  const { page } = tab;
  await tab.section('Gizmos').waitFor();
  for (const [state, selected] of [
    ['nothing selected', []],
    ['a hint previewed', ['Volume 0']],
  ]) {
    await page.evaluate(
      (ids) => editor.api.globals.selection.set(ids.map(editor.api.globals.entities.get)),
      selected,
    );
    // The list of problems is worked out once, in a worker.
    await page.waitForTimeout(4000);
    await page.waitForFunction(() => !double.viewport.app.redraw);
    const rounds = [];
    for (let round = -WARM_UP; round < FRAMES; round++) {
      const pair = [];
      for (const i of round % 2 ? [0, 1] : [1, 0]) pair[i] = await page.evaluate(orbit, [round, i === 0]);
      if (round >= 0) rounds.push(pair);
    }
    for (const [kind, label] of [
      ['script', 'on the main thread'],
      ['whole', 'with its pixels, drawn in software'],
    ]) {
      const bare = median(rounds.map(([it]) => it[kind]));
      const added = 100 * (median(rounds.map(([without, within]) => within[kind] / without[kind])) - 1);
      verdict(`${VOLUMES} volumes, ${state}: added to a frame of ${bare.toFixed(1)} ms ${label}`, added, {
        atMost: 10,
        unit: '%',
      });
    }
    verdict(`${state}: frames and timers while idle`, await page.evaluate(idle), { atMost: 0 });
  }
} finally {
  await editors.close();
}
