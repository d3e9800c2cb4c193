// The part of the Editor's API that the console snippet uses, behaving as the Editor's published source does.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { copyOf, readFolder } from './support.mjs';

const later = () => new Promise((resolve) => setTimeout(resolve, 1));

/** What the Editor's real parser made of each file, as the build stored it in the demo. */
export const PARSED = Object.fromEntries(
  Object.values(JSON.parse(readFileSync('dist/demo/config.json', 'utf8')).assets).map((it) => [
    it.name,
    it.data?.scripts,
  ]),
);

class Item {
  constructor(data) {
    this.data = data;
    this.observer = { item: this };
  }

  get(path) {
    return copyOf(path.split('.').reduce((node, key) => node?.[key], this.data));
  }

  set(key, value) {
    this.data[key] = value;
  }
}

export class EditorDouble {
  assets = [];
  entities = new Map([['root', new Item({ name: 'Root', resource_id: 'root', children: [] })]]);
  history = [];
  log = [];
  errors = [];
  /** Reported for every file, as a syntax error in any of the project's modules is. */
  parseError = null;
  uploadError = null;

  constructor(files = Object.keys(readFolder('dist/editor'))) {
    for (const name of files)
      this.addAsset({ name, type: 'script', preload: true, exclude: false, data: { scripts: {} } });
  }

  get templates() {
    return this.assets.filter((it) => it.get('type') === 'template').map(({ data }) => data);
  }

  /** Pastes text into the console. */
  paste(snippet) {
    const assets = {
      list: () => [...this.assets],
      createFolder: ({ name }) => this.upload({ name, type: 'folder' }),
      createAnimStateGraph: (options) => this.upload({ ...options, type: 'animstategraph' }),
      createTemplate: (options) => this.createTemplate(options),
    };
    const entities = {
      root: this.entities.get('root'),
      create: (data, options) => this.createEntity(data, options),
      delete: async (list, options) => list.forEach((entity) => this.deleteEntity(entity, options)),
    };
    const methods = { 'scripts:parse': (...args) => void this.parse(...args) };
    const editor = {
      api: { globals: { assets, entities } },
      call: (name, ...args) => methods[name](...args),
    };
    const console = { log: (line) => this.log.push(line), error: (line) => this.errors.push(line) };
    return runInNewContext(snippet, { editor, console, setTimeout, crypto: { randomUUID } });
  }

  addAsset({ folder, ...data }) {
    const asset = new Item({ id: this.assets.length + 1, path: folder ? [folder.get('id')] : [], ...data });
    this.assets.push(asset);
    return asset;
  }

  async upload(data) {
    await later();
    if (this.uploadError && data.type === 'template') throw new Error(this.uploadError);
    return this.addAsset(data);
  }

  /** Faults come in the result, not as the error; and the asset's new data may arrive after the callback. */
  async parse({ item: asset }, callback) {
    await later();
    if (this.parseError) return callback(null, { scripts: {}, scriptsInvalid: [this.parseError] });
    const scripts = PARSED[asset.get('name')];
    callback(null, { scripts: copyOf(scripts), scriptsInvalid: [] });
    await later();
    asset.data.data.scripts = copyOf(scripts);
  }

  createEntity({ children = [], ...data }, { history = true } = {}) {
    const parent = this.entities.get(data.parent || 'root');
    const id = data.resource_id ?? randomUUID();
    if (!parent || this.entities.has(id)) throw new Error(`Cannot create ${data.name}`);
    const entity = new Item(
      copyOf({ ...data, resource_id: id, parent: parent.get('resource_id'), children: [] }),
    );
    this.entities.set(id, entity);
    parent.data.children.push(id);
    for (const child of children) this.createEntity({ ...child, parent: id }, { history: false });
    if (history) this.history.push('create');
    return entity;
  }

  deleteEntity(entity, { history = true } = {}) {
    const { children } = this.entities.get(entity.get('parent')).data;
    children.splice(children.indexOf(entity.get('resource_id')), 1);
    for (const it of this.subtree(entity)) this.entities.delete(it.get('resource_id'));
    if (history) this.history.push('delete');
  }

  subtree(entity) {
    return [entity, ...entity.get('children').flatMap((id) => this.subtree(this.entities.get(id)))];
  }

  /** Entities get new ids. Only the attributes of parsed scripts follow them, and ones that lead outside are nulled. */
  createTemplate({ name, entity, folder }) {
    const list = this.subtree(entity).map(({ data }) => copyOf(data));
    const newIds = Object.fromEntries(list.map((it) => [it.resource_id, randomUUID()]));
    const remap = (id) => (Array.isArray(id) ? id.map(remap) : (newIds[id] ?? null));
    for (const data of list) {
      for (const key of ['resource_id', 'parent', 'children']) data[key] = remap(data[key]);
      for (const [script, { attributes }] of Object.entries(data.components.script?.scripts ?? {})) {
        const schema = this.assets.map((it) => it.get(`data.scripts.${script}.attributes`)).find(Boolean);
        for (const key in attributes)
          if (schema?.[key]?.type === 'entity') attributes[key] = remap(attributes[key]);
      }
    }
    const entities = Object.fromEntries(list.map((it) => [it.resource_id, it]));
    return this.upload({ name, type: 'template', folder, data: { entities } });
  }
}
