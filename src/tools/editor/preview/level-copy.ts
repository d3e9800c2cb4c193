import { ASPECT_MANUAL, Entity, type AppBase, type AssetRegistry } from 'playcanvas';
import { refreshSolids } from '../../../collision/scene/scene-solids.ts';
import type { Values } from '../../../core/attributes/declare.ts';
import { setEntityId } from '../../../core/engine-internals.ts';
import { registerFathom } from '../../../register.ts';
import { createBackstage } from '../backstage.ts';

/** The width of the previewed screen over its height. */
export const ASPECT = 16 / 9;

/** An entity as a scene's file has it. */
export interface StoredEntity {
  readonly name: string;
  readonly parent?: string | null;
  readonly enabled?: boolean;
  readonly tags?: readonly string[];
  readonly children: readonly string[];
  readonly position: readonly number[];
  readonly rotation: readonly number[];
  readonly scale: readonly number[];
  readonly components: Readonly<Record<string, Values | undefined>>;
}

export interface StoredLevel {
  readonly rootId: string;
  read(id: string): StoredEntity | undefined;
}

type StoredScripts = Record<string, { enabled?: boolean; attributes?: Values } | undefined>;

export const BACKSTAGE_CAMERA = {
  enabled: true,
  layers: [],
  aspectRatioMode: ASPECT_MANUAL,
  aspectRatio: ASPECT,
  renderSceneColorMap: false,
  renderSceneDepthMap: false,
};

/** In the engine's order, each with what replaces its stored values. Nothing is drawn here. */
const COMPONENTS: Readonly<Record<string, Values>> = {
  rigidbody: {},
  collision: {},
  model: { layers: [], materialAsset: null, mapping: null, batchGroupId: null },
  render: { layers: [], materialAssets: [], rootBone: null, batchGroupId: null },
  camera: BACKSTAGE_CAMERA,
};

const AT_ONCE = { blendIn: 0, blendOut: 0, onlyOnce: false, pausePlayer: false, playOnStart: false };
const SOLO = { playOnStart: true, trigger: null, hold: 0, priority: Number.MAX_SAFE_INTEGER };
const SOLO_MODE = {
  playOnStart: true,
  trigger: null,
  event: '',
  animState: '',
  controls: { play: 'None' },
  priority: SOLO.priority,
};
const CHARACTERS = ['fathomWalkerController', 'fathomDiverController'];

/** The scripts that bear on where the camera comes to rest, each with what replaces its stored attributes. */
const SCRIPTS: Readonly<Record<string, Values | undefined>> = {
  fathomOrbitCamera: { collisionSource: 'scene' },
  fathomCameraHint: {},
  fathomCameraTunnel: {},
  fathomZoomZone: {},
  fathomCameraBounds: {},
  fathomTwistZone: { duration: 0 },
  fathomCameraShot: AT_ONCE,
  fathomCameraMode: { blendIn: 0, blendOut: 0, handheld: { amount: 0 } },
  fathomWalkerController: {},
  fathomDiverController: {},
  fathomWaterVolume: { current: [0, 0, 0], drawSurface: false },
};

/** A stored scene, running backstage with its colliders and the scripts that move the camera. */
export class LevelCopy {
  readonly app: AppBase;
  private readonly entities = new Map<string, Entity>();
  /** Those that are on whatever the scene says: the solo entity and its ancestors. */
  private forced = new Set<string>();
  private solo: string | null = null;
  private readonly characters = new Set<Entity>();

  constructor(
    private readonly level: StoredLevel,
    assets?: AssetRegistry,
  ) {
    this.app = createBackstage(assets);
    registerFathom(this.app);
    const stored = new Map<string, StoredEntity>();
    this.add(level.rootId, this.app.root, stored);
    for (const [id, data] of stored) this.fit(id, data);
    this.app.start();
  }

  get(id: string): Entity | undefined {
    return this.entities.get(id);
  }

  /** Switches an entity on, and if it has a shot or a mode, plays that over all others. */
  setSolo(id: string | null): void {
    if (id === this.solo) return;
    const [before, touched] = [this.solo, this.forced];
    this.solo = id;
    this.forced = new Set();
    for (let at = id; at && !this.forced.has(at); at = this.level.read(at)?.parent ?? null)
      this.forced.add(at);
    for (const each of [...touched, ...this.forced]) {
      const entity = this.get(each);
      if (entity) entity.enabled = this.isOn(each, this.level.read(each));
    }
    for (const each of [before, id]) if (each) this.refit(each);
  }

  /** Takes an entity's stored transform again. */
  place(id: string): void {
    const [entity, data] = [this.get(id), this.level.read(id)];
    if (!entity || !data) return;
    transform(entity, data);
    refreshSolids(this.app, entity);
  }

  /** Takes an entity's stored components again. */
  refit(id: string): void {
    const [entity, data] = [this.get(id), this.level.read(id)];
    if (!entity || !data) return;
    for (const type of ['script', ...Object.keys(COMPONENTS).reverse()])
      if (Reflect.get(entity, type)) entity.removeComponent(type as 'script');
    this.fit(id, data);
  }

  destroy(): void {
    this.app.destroy();
  }

  private isOn(id: string, data: StoredEntity | undefined): boolean {
    return data?.enabled !== false || this.forced.has(id);
  }

  private add(id: string, parent: Entity, stored: Map<string, StoredEntity>): void {
    const data = this.level.read(id);
    if (!data || stored.has(id)) return;
    const entity = new Entity(data.name, this.app);
    setEntityId(entity, id);
    transform(entity, data);
    entity.tags.add([...(data.tags ?? [])]);
    entity.enabled = this.isOn(id, data);
    parent.addChild(entity);
    this.entities.set(id, entity);
    stored.set(id, data);
    for (const child of data.children) this.add(child, entity, stored);
  }

  private fit(id: string, { components }: StoredEntity): void {
    const entity = this.get(id) as Entity;
    const stored = (components.script?.scripts ?? {}) as StoredScripts;
    if (CHARACTERS.some((it) => stored[it])) this.characters.add(entity);
    // A character with no model gets the built-in body, whose pose the stand-in copies.
    const bare = [...this.characters].some((it) => it === entity || it.isAncestorOf(entity));
    for (const [type, replaced] of Object.entries(COMPONENTS)) {
      if (!components[type] || (bare && (type === 'render' || type === 'model'))) continue;
      entity.addComponent(type as 'camera', { ...structuredClone(components[type]), ...replaced });
    }
    const names = (components.script?.order ?? Object.keys(stored)) as string[];
    const order = names.filter((name) => SCRIPTS[name] && stored[name]);
    if (order.length === 0) return;
    const scripts = Object.fromEntries(order.map((name) => [name, this.adapt(id, name, stored)]));
    const enabled = components.script?.enabled !== false || id === this.solo;
    entity.addComponent('script', { enabled, order, scripts });
  }

  private adapt(id: string, name: string, stored: StoredScripts): { enabled: boolean; attributes: Values } {
    const attributes = { ...structuredClone(stored[name]?.attributes), ...SCRIPTS[name] };
    const enabled = stored[name]?.enabled !== false;
    if (name === 'fathomCameraMode' && id === this.solo)
      return { enabled: true, attributes: { ...attributes, ...SOLO_MODE } };
    if (name !== 'fathomCameraShot') return { enabled, attributes };
    if (id === this.solo) return { enabled: true, attributes: { ...attributes, ...SOLO } };
    // A shot with a hold is over by the time that the camera has settled.
    return { enabled: enabled && !attributes.hold, attributes };
  }
}

function transform(entity: Entity, { position, rotation, scale }: StoredEntity): void {
  entity.setLocalPosition(position[0], position[1], position[2]);
  entity.setLocalEulerAngles(rotation[0], rotation[1], rotation[2]);
  entity.setLocalScale(scale[0], scale[1], scale[2]);
}
