// Does what the start-up script of a published PlayCanvas build does. It knows nothing of any level or script.
import {
  Application,
  GamePads,
  Keyboard,
  Mouse,
  TouchDevice,
  WasmModule,
  createGraphicsDevice,
  platform,
} from 'playcanvas';

/** Turns one of the engine's calls with a callback into a promise. */
const call = (what, start) =>
  new Promise((resolve, reject) => {
    start((error) => (error ? reject(new Error(`Loading ${what} failed: ${error}`)) : resolve()));
  });

/** `?webgpu` in the address asks for that, where there is one. */
async function createApp(canvas) {
  try {
    const deviceTypes = new URLSearchParams(location.search).has('webgpu') ? ['webgpu'] : [];
    const graphicsDevice = await createGraphicsDevice(canvas, {
      deviceTypes,
      powerPreference: 'high-performance',
    });
    if (graphicsDevice.isNull) throw new Error('The browser gave no graphics context.');
    return new Application(canvas, {
      graphicsDevice,
      keyboard: new Keyboard(window),
      mouse: new Mouse(canvas),
      touch: platform.touch ? new TouchDevice(canvas) : undefined,
      gamepads: new GamePads(),
    });
  } catch (cause) {
    throw new Error('It needs WebGL 2. Turn on hardware acceleration, or try another browser.', { cause });
  }
}

function loadAmmo(done) {
  const urls = { glueUrl: 'lib/ammo.wasm.js', wasmUrl: 'lib/ammo.wasm.wasm' };
  WasmModule.setConfig('Ammo', { ...urls, errorHandler: done });
  WasmModule.getInstance('Ammo', () => done());
}

/** `preload` carries on past an asset that fails, which would leave a level with holes in it. */
function preload(app, done) {
  const failure = app.assets.on('error', (error, asset) => asset.preload && done(`${asset.name}: ${error}`));
  app.preload(() => {
    failure.off();
    done();
  });
}

/** Assets that did not load. The engine counts them as loaded, and would never try again. */
const failed = new Set();

/** Starts the app from config.json, with no scene yet. */
export async function launch(canvas) {
  const app = await createApp(canvas);
  await call('physics', loadAmmo);
  // config.json preloads the first level, which may not be the one that is asked for.
  const deferring = app.assets.on('add', (asset) => (asset.preload &&= asset.type === 'script'));
  await call('config.json', (done) => app.configure('config.json', done));
  deferring.off();
  app.assets.on('error', (_, asset) => failed.add(asset));
  addEventListener('resize', () => app.resizeCanvas());
  app.resizeCanvas();
  app.start();
  return app;
}

/** Replaces the scene, unless `signal` aborts first. Its assets are the scripts, and those tagged `shared` or with its name in lower case. */
export async function openScene(app, name, signal, onProgress) {
  for (const old of [...app.root.children]) old.destroy();
  for (const asset of failed) asset.unload();
  failed.clear();
  const tags = ['shared', name.toLowerCase()];
  for (const asset of app.assets.list()) {
    if (asset.type !== 'script') asset.preload = tags.some((tag) => asset.tags.has(tag));
  }
  const progress = app.on('preload:progress', (share) => signal.aborted || onProgress(share));
  await call('assets', (done) => preload(app, done)).finally(() => progress.off());
  signal.throwIfAborted();
  await call(name, (done) => app.scenes.loadSceneData(name, done));
  signal.throwIfAborted();
  await call(name, (done) => app.scenes.changeScene(name, done));
  app.scenes.unloadSceneData(name);
}
