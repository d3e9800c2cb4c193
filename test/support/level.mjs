import { readFileSync } from 'node:fs';
import { Asset, Sound, Texture } from 'playcanvas';

const read = (url) => readFileSync(`dist/demo/${url}`);

/** Loads a scene of the built demo, with its models but not its script files, into an app not yet started. */
export async function loadLevel(app, name) {
  const { assets, scenes } = JSON.parse(read('config.json'));
  const level = name.toLowerCase();
  app.loader.getHandler('animstategraph').fetch = ({ load }, _, done) => done(null, JSON.parse(read(load)));
  for (const { id, name, type, file, data, tags } of Object.values(assets)) {
    if (!tags.includes('shared') && !tags.includes(level)) continue;
    // Node has no XMLHttpRequest, so the engine is handed each file's bytes.
    const contents = file && new Uint8Array(read(file.url)).buffer;
    const asset = new Asset(name, type, file && { ...file, contents }, data);
    // Nor can it decode audio or a picture.
    if (type === 'audio') Object.assign(asset, { resource: new Sound(null), loaded: true });
    if (type === 'texture') Object.assign(asset, { resource: new Texture(app.graphicsDevice), loaded: true });
    app.assets.add(Object.assign(asset, { id, preload: true }));
  }
  await new Promise((resolve) => app.preload(resolve));
  const { url } = scenes.find((scene) => scene.name === name);
  // As `configure` does. Bodies made before the physics world would never join it.
  app.onLibrariesLoaded();
  app.systems.script.preloading = true;
  const root = app.loader.getHandler('hierarchy').open(url, JSON.parse(read(url)));
  app.systems.script.preloading = false;
  app.root.addChild(root);
  app.start();
}
