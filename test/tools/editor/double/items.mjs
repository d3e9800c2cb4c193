// The Editor's entities, assets and selection, on the observers and the history that it uses itself.
import { Events, History, Observer, ObserverHistory } from '@playcanvas/observer';

export const history = new History();

class Item extends Events {
  constructor(data, list, key) {
    super();
    this.observer = new Observer(structuredClone(data));
    this.observer.addEmitter(this);
    this.observer.item = this;
    this.latest = () => list.get(data[key]);
    this.observer.latestFn = () => this.latest()?.observer;
    this.history = this.observer.history = new ObserverHistory({ item: this.observer, history });
    for (const name of ['has', 'get', 'set', 'unset', 'insert', 'removeValue', 'json'])
      this[name] = (...args) => this.observer[name](...args);
  }

  /** As a change that comes from the server, or is part of a larger step. */
  quietly(change) {
    this.history.enabled = false;
    change(this);
    this.history.enabled = true;
  }
}

class List extends Events {
  items = new Map();
  get = (id) => this.items.get(id) ?? null;
  list = () => [...this.items.values()];
}

class Entity extends Item {
  get parent() {
    return entities.get(this.get('parent'));
  }

  get children() {
    return this.get('children').map(entities.get);
  }
}

const BLANK = { name: 'New Entity', enabled: true, tags: [], components: {} };
const PLACE = { position: [0, 0, 0], rotation: [0, 0, 0], scale: [1, 1, 1] };
/** The Editor fills in what a new component is not given. */
export const COMPONENTS = {
  collision: {
    ...{ enabled: true, type: 'box', halfExtents: [0.5, 0.5, 0.5], radius: 0.5, axis: 1, height: 2 },
    ...{ linearOffset: [0, 0, 0], angularOffset: [0, 0, 0] },
  },
  rigidbody: { enabled: true, type: 'static' },
  camera: { enabled: true, fov: 45, nearClip: 0.1, farClip: 1000, priority: 0 },
  script: { enabled: true, order: [], scripts: {} },
};

class Entities extends List {
  root = null;

  add(data) {
    const entity = new Entity(data, this, 'resource_id');
    this.items.set(data.resource_id, entity);
    if (!data.parent) this.root = entity;
    this.emit('add', entity);
    return entity;
  }

  create(data, { history: remember = true, select = false } = {}) {
    data.resource_id ??= crypto.randomUUID();
    const parent = data.parent instanceof Entity ? data.parent : (this.get(data.parent) ?? this.root);
    const components = Object.fromEntries(
      Object.entries(data.components ?? {}).map(([name, it]) => [name, { ...COMPONENTS[name], ...it }]),
    );
    const entity = this.add({
      ...BLANK,
      ...PLACE,
      ...data,
      components,
      parent: parent.get('resource_id'),
      children: [],
    });
    parent.quietly((it) => it.insert('children', data.resource_id));
    for (const child of data.children ?? [])
      this.create(Object.assign(child, { parent: data.resource_id }), { history: false });
    if (select) selection.set([entity]);
    const redo = () => this.create(data, { history: false, select });
    if (remember) history.add({ name: 'new entity', undo: () => this.remove(entity.latest()), redo });
    return entity;
  }

  remove(entity) {
    const id = entity.get('resource_id');
    for (const child of entity.children) this.remove(child);
    entity.parent?.quietly((it) => it.removeValue('children', id));
    selection.set(selection.items.filter((it) => it !== entity));
    this.items.delete(id);
    this.emit('remove', entity);
  }
}

class Assets extends List {
  add(data) {
    const asset = new Item({ tags: [], path: [], data: null, file: null, ...data }, this, 'id');
    this.items.set(data.id, asset);
    this.emit('add', asset);
    return asset;
  }
}

class Selection extends Events {
  items = [];

  set(items) {
    this.items = [...items];
    setTimeout(() => this.emit('change', this.items));
  }
}

export const entities = new Entities();
export const assets = new Assets();
export const selection = new Selection();
