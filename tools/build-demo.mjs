import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeWav } from '../demo/sounds/wav.mjs';
import { controlsTable } from './demo-controls.mjs';
import { toGlb } from './glb.mjs';
import { parseEditorFolder, storedSchema } from './schemas.mjs';

const LIBRARIES = [
  'playcanvas/build/playcanvas.min.mjs',
  'playcanvas/scripts/esm/third-person-controller.mjs',
  'ammojs-typed/ammo/ammo.wasm.js',
  'ammojs-typed/ammo/ammo.wasm.wasm',
];
/** The engine's own scripts that the levels use. */
const ENGINE_SCRIPTS = ['camera-frame.mjs'];
/** Script assets are numbered from here, clear of the ids in demo/assets/. */
const FIRST_SCRIPT_ID = 10_000;

const readJson = async (file) => JSON.parse(await readFile(file, 'utf8'));

/** Each level's assets, tagged with its name unless they have tags. Only what the first level needs is preloaded. */
async function readAssets(scenes) {
  const levels = scenes.map(({ url }) => path.basename(url, '.json'));
  const assets = {};
  for (const tag of ['shared', ...levels]) {
    for (const [id, asset] of Object.entries(await readJson(`demo/assets/${tag}.json`))) {
      if (id in assets) throw new Error(`demo/assets/${tag}.json reuses the id ${id}. Give it another.`);
      const { tags = [tag] } = asset;
      assets[id] = { ...asset, tags, preload: tags.includes('shared') || tags.includes(levels[0]) };
    }
  }
  return assets;
}

/** Copies a folder of scripts into the site and lists each file as an asset, as the Editor would. */
async function addScripts(config, source, scripts, site) {
  await cp(source, path.join(site, 'scripts'), { recursive: true });
  for (const filename of (await readdir(source)).sort()) {
    const id = Math.max(FIRST_SCRIPT_ID, ...Object.keys(config.assets)) + 1;
    const inFile = scripts.filter(({ file }) => file === filename);
    const schemas = Object.fromEntries(inFile.map((it) => [it.name, storedSchema(it.attributes)]));
    config.assets[id] = {
      id,
      name: filename,
      type: 'script',
      // The rest are fetched by whatever imports them.
      preload: inFile.length > 0,
      tags: [],
      file: { filename, url: `scripts/${filename}` },
      data: { scripts: schemas, loading: false, loadingType: 0 },
    };
    config.application_properties.scripts.push(id);
  }
}

/** The levels' own scripts and the engine's, in one folder, as they would be in an Editor project. */
async function gatherLevelScripts() {
  const folder = '.cache/demo-scripts';
  await rm(folder, { recursive: true, force: true });
  await cp('demo/scripts', folder, { recursive: true });
  for (const file of ENGINE_SCRIPTS) {
    await cp(`node_modules/playcanvas/scripts/esm/${file}`, path.join(folder, file));
  }
  return folder;
}

/** The container NAME.glb holds the meshes that demo/models/NAME.mjs makes for demo/scenes/NAME.json. */
async function writeModels(container, assets, site) {
  const name = path.basename(container.name, '.glb');
  const { makeModels } = await import(pathToFileURL(`demo/models/${name}.mjs`));
  const models = makeModels(await readJson(`demo/scenes/${name}.json`), assets);
  const shapes = [];
  for (const { name: model, data } of Object.values(assets)) {
    if (data?.containerAsset === container.id) shapes[data.renderIndex] = models[model];
  }
  const file = path.join(site, container.file.url);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, await toGlb(shapes));
}

async function writePage(site, scenes, scripts) {
  await cp('demo/page', site, { recursive: true });
  const links = scenes.map(({ name }) => `<a href="#${name.toLowerCase()}">${name}</a>`);
  const tables = await Promise.all(
    scenes.map(async ({ name, url }) => controlsTable(name, await readJson(`demo/${url}`), scripts)),
  );
  const page = (await readFile('demo/page/index.html', 'utf8'))
    .replace('<!-- levels -->', links.join(''))
    .replace('<!-- controls -->', tables.join(''));
  await writeFile(path.join(site, 'index.html'), page);
}

async function writeSound({ name, file }, site) {
  await mkdir(path.dirname(path.join(site, file.url)), { recursive: true });
  await writeFile(path.join(site, file.url), makeWav(path.basename(name, '.wav')));
}

/** Makes the static site from demo/, the Editor folder and what the Editor's parser found in it. */
export async function buildDemo(site, editorFolder, scripts) {
  for (const folder of ['scenes', 'textures'])
    await cp(`demo/${folder}`, path.join(site, folder), { recursive: true });
  for (const file of LIBRARIES) await cp(`node_modules/${file}`, path.join(site, 'lib', path.basename(file)));

  const config = await readJson('demo/config.json');
  await writePage(site, config.scenes, scripts);
  config.assets = await readAssets(config.scenes);
  await addScripts(config, editorFolder, scripts, site);
  const levelScripts = await gatherLevelScripts();
  await addScripts(config, levelScripts, await parseEditorFolder(levelScripts), site);
  for (const asset of Object.values(config.assets)) {
    // The explorer's files are built already, and ship as they are.
    if (asset.file?.url.startsWith('character/'))
      await cp(`dist/${asset.file.url}`, path.join(site, asset.file.url));
    else if (asset.type === 'container') await writeModels(asset, config.assets, site);
    else if (asset.type === 'audio') await writeSound(asset, site);
  }
  await writeFile(path.join(site, 'config.json'), JSON.stringify(config));
}
