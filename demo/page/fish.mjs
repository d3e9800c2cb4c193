// Measures how many fish each kernel simulates and draws at frame rate. `?fps=30` sets the rate, and `?most=N` a limit.
import * as pc from 'playcanvas';
import { findMost } from './fish-search.mjs';
import { FishSchool } from './scripts/fathom-fish-school.mjs';

const LIMITS = { cpu: 250_000, gpu: 2_000_000 };
const MILLION = 1_000_000;
/** Frames come a little unevenly even when nothing is late. */
const TOLERANCE = 0.93;
const WATER = new pc.Color(0.03, 0.3, 0.46);

const options = new URLSearchParams(location.search);
const button = document.querySelector('button');
const say = (text) => (document.querySelector('[role=status]').textContent = text);
const pretty = (count) => count.toLocaleString('en');

async function openSea(canvas) {
  const graphicsDevice = await pc.createGraphicsDevice(canvas, { deviceTypes: ['webgpu', 'webgl2'] });
  const app = new pc.Application(canvas, { graphicsDevice });
  app.setCanvasFillMode(pc.FILLMODE_FILL_WINDOW);
  app.setCanvasResolution(pc.RESOLUTION_AUTO);
  addEventListener('resize', () => app.resizeCanvas());
  Object.assign(app.scene.fog, { type: pc.FOG_EXP2, color: WATER });
  app.scene.ambientLight = new pc.Color(0.45, 0.62, 0.72);
  const add = (components) => {
    const entity = new pc.Entity();
    app.root.addChild(entity);
    for (const [type, data] of Object.entries(components)) entity.addComponent(type, data);
    return entity;
  };
  const camera = add({ camera: { clearColor: WATER } });
  add({ light: { intensity: 1.5 } }).setEulerAngles(55, 30, 0);
  app.start();

  let school = null;
  /** A new school, always as dense, seen from the edge of its volume. */
  const stock = (properties) => {
    const half = Math.cbrt(properties.count / 8) + 4;
    school?.entity.destroy();
    camera.setPosition(0, -half / 6, half + 3);
    camera.lookAt(0, 0, 0);
    app.scene.fog.density = 0.55 / half;
    const collision = { type: 'box', halfExtents: new pc.Vec3(half, half / 3, half) };
    return (school = add({ collision, script: {} }).script.create(FishSchool, { properties }));
  };
  return { app, stock };
}

/** The frame rate, and the main thread's milliseconds a frame, over some seconds. */
async function watch(app, seconds) {
  const gpuDone = () => app.graphicsDevice.wgpu?.queue.onSubmittedWorkDone();
  let [frames, busy, began] = [0, 0, 0];
  const frameEnd = () => new Promise((resolve) => app.once('frameend', resolve));
  await frameEnd();
  const timing = [
    app.on('frameupdate', () => (began = performance.now())),
    app.on('frameend', () => ((busy += performance.now() - began), frames++)),
  ];
  const start = performance.now();
  while (frames < 3 || performance.now() - start < seconds * 1000) await frameEnd();
  for (const event of timing) event.off();
  // A browser may let frames pile up in front of the GPU.
  await gpuDone();
  return { fps: (1000 * frames) / (performance.now() - start), busy: busy / frames };
}

/** The GPU's milliseconds for a step of a million fish that all think in every step, with nothing drawn. */
async function timeMillion({ app, stock }) {
  const STEPS = 30;
  stock({ count: MILLION, simulation: 'gpu', lod: false });
  app.autoRender = false;
  app.timeScale = 0;
  let start;
  for (const steps of [2 * STEPS, STEPS]) {
    start = performance.now();
    for (let step = 0; step < steps; step++) app.update(1 / 60);
    await app.graphicsDevice.wgpu.queue.onSubmittedWorkDone();
  }
  app.autoRender = true;
  app.timeScale = 1;
  return (performance.now() - start) / STEPS;
}

function fillRow(kernel, ...texts) {
  const row = document.getElementById(kernel);
  row.replaceChildren(row.cells[0]);
  for (const text of texts) row.insertCell().textContent = text;
  if (texts.length === 1) row.cells[1].colSpan = 3;
}

async function measure(sea) {
  const { app, stock } = sea;
  say('Timing the display.');
  stock({ count: 1 });
  await watch(app, 0.5);
  const fps = Number(options.get('fps')) || Math.min(60, Math.round((await watch(app, 1)).fps));
  let shown = { count: 2000 };
  let million = '';
  for (const [simulation, limit] of Object.entries(LIMITS)) {
    if (stock({ count: 1, simulation }).simulatedOn !== simulation) {
      fillRow(simulation, 'This browser has no WebGPU.');
      continue;
    }
    const trial = async (count) => {
      say(`Trying ${pretty(count)} fish on the ${simulation.toUpperCase()}. Keep this tab in front.`);
      const school = stock({ count, simulation });
      await watch(app, 0.6);
      const result = await watch(app, 1.5);
      // The device may hold fewer, or may have been lost.
      return school.getFlock(count - 1) >= 0 && school.simulatedOn === simulation ? result : { fps: 0 };
    };
    const best = await findMost(
      trial,
      fps * TOLERANCE,
      Math.min(Number(options.get('most')) || limit, limit),
    );
    if (!best) {
      fillRow(simulation, 'Even a small school is too slow.');
      continue;
    }
    fillRow(simulation, pretty(best.count), best.fps.toFixed(0), `${best.busy.toFixed(1)} ms`);
    if (best.count >= shown.count) shown = { count: best.count, simulation };
    // A slower device would be kept waiting too long.
    if (simulation === 'gpu' && best.count >= MILLION / 10)
      million = ` A step of a million fish takes its GPU ${(await timeMillion(sea)).toFixed(1)} ms.`;
  }
  stock(shown);
  say(`The most sardines that this device simulates and draws at ${fps} frames a second.${million}`);
}

const fail = (error) => {
  say(`The page could not go on. ${error.message}`);
  console.error(error);
};

openSea(document.querySelector('canvas')).then((sea) => {
  sea.stock({ count: 2000 });
  say('It takes about a minute, and works the device hard.');
  button.disabled = false;
  button.onclick = async () => {
    button.disabled = true;
    await measure(sea).catch(fail);
    button.disabled = false;
  };
}, fail);
