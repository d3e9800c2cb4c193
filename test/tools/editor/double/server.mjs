// What the Editor asks its server and its parser to do.
import { assets, entities } from './items.mjs';

const later = (ms = 1) => new Promise((resolve) => setTimeout(resolve, ms));

export const server = {
  /** Names, in order. */
  uploads: [],
  parses: [],
  /** The name of an upload that is refused. */
  refuses: null,
  /** Reported for every file, as a syntax error in any of the project's modules is. */
  parseError: null,
  /** By MD5, what the real parser made of a file. */
  parsed: {},
};

async function fileOf(blob, filename) {
  const url = await new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result) });
    reader.readAsDataURL(blob);
  });
  return { filename, url: URL.createObjectURL(blob), hash: await window.md5OfBase64(url.split(',')[1]) };
}

assets.upload = async ({ id, name, type, folder, filename, file, data = null, preload = true }) => {
  if (name === server.refuses) throw new Error('400: Disk allowance exceeded');
  server.uploads.push(name);
  const stored = file ? await fileOf(file, filename) : null;
  if (id) {
    // The answer to the request comes before the asset's new data.
    later(5).then(() => assets.get(id).quietly((it) => it.set('file', stored)));
    return assets.get(id);
  }
  const path = folder ? [...folder.get('path'), folder.get('id')] : [];
  id = 1 + Math.max(0, ...assets.items.keys());
  return assets.add({
    id,
    name,
    type,
    path,
    preload,
    exclude: false,
    source: type === 'folder',
    data,
    file: stored,
  });
};

assets.getAssetForScript = (name) => assets.list().find((it) => it.has(`data.scripts.${name}`)) ?? null;

function addDefaults(entity, path, attributes) {
  for (const { name, type, array, schema, default: initial = array ? [] : null } of attributes) {
    const isGroup = type === 'json' && !array;
    if (!entity.has(`${path}.${name}`)) entity.set(`${path}.${name}`, isGroup ? {} : initial);
    if (isGroup) addDefaults(entity, `${path}.${name}`, schema);
  }
}

export async function parse({ item: asset }, done) {
  server.parses.push(asset.get('name'));
  const scripts = server.parsed[asset.get('file.hash')] ?? {};
  await later();
  if (server.parseError) return done(null, { scripts: {}, scriptsInvalid: [server.parseError] });
  asset.quietly((it) => it.set('data.scripts', structuredClone(scripts)));
  for (const [name, { attributes }] of Object.entries(scripts)) {
    const path = `components.script.scripts.${name}.attributes`;
    for (const entity of entities.list().filter((it) => it.has(path)))
      entity.quietly((it) => addDefaults(it, path, Object.values(attributes)));
  }
  done(null, { scripts, scriptsInvalid: [] });
}
