// All that Fathom reads or patches of the engine beyond its documented API. Each export has a test of the same name.
// A bundler keeps every named import, and a missing one stops a game from loading. So what the camera has no need of,
// and what an engine that is too old lacks, is read from the namespace.
import * as engine from 'playcanvas';
import {
  PROJECTION_ORTHOGRAPHIC,
  Vec3,
  type AnimComponent,
  type AnimComponentLayer,
  type AnimCurve,
  type AnimTrack,
  type AppBase,
  type BoundingBox,
  type CameraComponent,
  type CollisionComponent,
  type Component,
  type ComponentSystem,
  type Entity,
  type EventHandle,
  type GraphicsDevice,
  type GraphNode,
  type Layer,
  type Mat4,
  type Mesh,
  type MeshInstance,
  type MorphTarget,
  type Quat,
  type Script,
  type ScriptComponent,
  type Skin,
  type SkinInstance,
  type SoundInstance,
  type SoundSlot,
  type Vec2,
  type VertexBuffer,
} from 'playcanvas';

// The engine's UI

/** Whether one of the engine's UI elements will take a press at this point of the window. */
export function isOverElement(app: AppBase, x: number, y: number, byTouch: boolean): boolean {
  const input = app.elementInput;
  if (!input?.enabled || !input._target || !(byTouch ? input._useTouch : input._useMouse)) return false;
  const { left, top } = input._target.getBoundingClientRect();
  const cameras = app.systems.camera?.cameras ?? [];
  return cameras.some((it) => input._getTargetElementByCoords(it, x - Math.floor(left), y - Math.floor(top)));
}

// The frame, entities and scripts

/** Runs `work` after the components that joined this part of the frame earlier. */
export function onFrame(
  app: AppBase,
  part: 'update' | 'animationUpdate' | 'postUpdate',
  work: (dt: number) => void,
): EventHandle {
  return app.systems.on(part, work);
}

export function isLastListener(app: AppBase, event: string, handle: EventHandle): boolean {
  return app['_callbacks'].get(event)?.at(-1) === handle;
}

/** Changes whenever a node's world transform may have, provided that the transform is read in between. */
export const moveCount = (node: GraphNode): number => node['_aabbVer'];

const changeListeners = new WeakMap<GraphNode, Set<() => void>>();
const call = (listener: () => void): void => listener();
const tellOfChange = (node: GraphNode): void => changeListeners.get(node)?.forEach(call);

function tellOfMove(this: GraphNode): void {
  Object.getPrototypeOf(this)._dirtifyWorldInternal.call(this);
  tellOfChange(this);
}

/** Starts or stops calling `listener` whenever the node's `moveCount` changes, and for `announceReshaping`. */
export function listenToChanges(node: GraphNode, how: 'add' | 'delete', listener: () => void): void {
  const listeners = changeListeners.get(node) ?? new Set();
  changeListeners.set(node, listeners);
  listeners[how](listener);
  if (listeners.size > 0) node['_dirtifyWorldInternal'] = tellOfMove;
  else Reflect.deleteProperty(node, '_dirtifyWorldInternal');
}

/** With or without Ammo, each setter of a collider's shape calls one of these. */
const RESHAPERS = ['recreatePhysicalShapes', 'doRecreatePhysicalShape', 'changeType'];

/** Lets `listenToChanges` hear of a new shape for a node's collider too. Returns the function that stops it. */
export function announceReshaping({ systems: { collision: system } }: AppBase): () => void {
  const names = system ? RESHAPERS : [];
  for (const name of names) {
    Reflect.set(system as object, name, (...args: Component[]) => {
      tellOfChange(args[0].entity);
      Object.getPrototypeOf(system)[name].apply(system, args);
    });
  }
  return () => names.forEach((name) => Reflect.deleteProperty(system as object, name));
}

/** The engine's own `has` makes garbage. */
export const hasTag = (node: GraphNode, tag: string): boolean => node.tags['_list'].includes(tag);

/** The node's own switch. `enabled` also asks its ancestors, and lags while a tree is being switched on. */
export const isSwitchedOn = (node: GraphNode): boolean => node['_enabled'];

export const isBeingDestroyed = (node: GraphNode): boolean => (node as Entity)['_destroying'] === true;

/** Starts or stops calling `listener`, with the node as `this`, when it gains or loses its parent. */
export function listenToParent(node: GraphNode, how: 'on' | 'off', listener: () => void): void {
  node[how]('insert', listener, node);
  node[how]('remove', listener, node);
}

export const entityWithId = (app: AppBase, id: string): GraphNode | undefined => app.getEntityFromIndex(id);

/** An entity enters the app's index when its id is first read, as here, and leaves it when destroyed. */
export function isIndexed(entity: Entity): boolean {
  // Older engines have only getGuid, at which newer ones warn.
  return entityWithId(entity['_app'], entity.guid ?? entity.getGuid()) === entity;
}

export const idOf = (entity: Entity): string => entity.guid ?? entity.getGuid();

export function setEntityId(entity: Entity, id: string): void {
  if ('guid' in Object.getPrototypeOf(entity)) Object.assign(entity, { guid: id });
  else entity.setGuid(id);
}

/** A script's attributes as its scene or template stored them, with ids in place of entities and assets. */
export function storedAttributesOf(script: Script): Record<string, unknown> | undefined {
  const name = (script.constructor as typeof Script).scriptName ?? '';
  return script.entity.script?.['_attributeDataMap']?.get(name);
}

/** Whether a scene or a template made the script. One that code creates with `attributes` has stored ones too. */
export const isFromScene = (script: Script): boolean =>
  ((script.constructor as typeof Script).scriptName ?? '') in (script.entity.script?.['_scriptsData'] ?? {});

function destroyByEitherName(this: ScriptComponent, name: unknown): boolean {
  const meant = this.scripts.find((it) => it.constructor.name.toLowerCase() === `${name}`.toLowerCase());
  return Object.getPrototypeOf(this).destroy.call(
    this,
    this.get(name as string) || !meant ? name : meant.constructor,
  );
}

/** Lets the entity's scripts be destroyed by the name of their class too, as `@playcanvas/react` does it. */
export function answerToClassNames({ script }: Entity): void {
  if (script) script.destroy = destroyByEitherName;
}

/** Older engines file a script under a name that only creating or loading one gives its class. */
export function nameForRegistry(Class: { readonly scriptName: string }): void {
  Object.assign(Class, { __name: Class.scriptName });
}

/** Stops the engine from applying the stored attributes again. */
export function markInitialized(script: Script): void {
  script['_initialized'] = true;
}

/**
 * Makes an app of an event handler that has `AppBase`'s prototype, a device, a root and a scene. `AppBase`'s own
 * constructor would make it the engine's current app, and nothing gives that place back to the Editor's viewport.
 */
export function animateApp(app: AppBase, Systems: readonly (new (app: AppBase) => ComponentSystem)[]): void {
  const { root } = app;
  const systems = (app.systems = new engine.ComponentSystemRegistry());
  const fire = (events: string[], value: unknown): void => events.forEach((it) => systems.fire(it, value));
  Object.defineProperty(app, 'stats', { value: { frame: {} } });
  app._entityIndex = {};
  app['_initDefaultMaterial']();
  root['_enabledInHierarchy'] = true;
  for (const System of Systems) systems.add(new System(app));
  app.start = () => {
    fire(['initialize'], root);
    app.fire('initialize');
    fire(['postInitialize', 'postPostInitialize'], root);
  };
  app.update = (dt) => {
    fire(['update', 'animationUpdate', 'postUpdate'], dt);
    app.fire('update', dt);
  };
  app.destroy = () => {
    root.destroy();
    systems.destroy();
    app.fire('destroy', app);
  };
}

/** Leaves every asset as if it were still loading. */
export function holdAssetLoading(app: AppBase): void {
  app.assets.load = () => {};
}

// Components

/** Every entity that has the system's component, in the scene or not. */
export function entitiesOf(system: ComponentSystem | undefined): Entity[] {
  return Object.values<{ entity: Entity }>((system?.store ?? {}) as never).map((it) => it.entity);
}

/** Calls `added` after a component is added, and `removing` before one goes. Returns the function that stops it. */
export function watchComponents<Kind extends Component>(
  system: ComponentSystem | undefined,
  added: (entity: Entity) => void,
  removing: (entity: Entity, component: Kind) => void,
): () => void {
  const handles = [system?.on('add', added), system?.on('beforeremove', removing)];
  return () => handles.forEach((it) => it?.off());
}

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** The engine fires no event when an entity or a component is switched on or off or gets new meshes, but it does call these. */
const SWITCHES = [
  'onEnable',
  'onDisable',
  'addToLayers',
  'removeFromLayers',
  'addModelToLayers',
  'removeModelFromLayers',
];
/** With or without Ammo, these run when a rigidbody is switched or changes its type or group. */
const BODY_SWITCHES = ['enableSimulation', 'disableSimulation', 'teleport'];

/** Tells a listener when a component is switched on or off or gets new meshes, and when a body is changed or a static one teleported. */
export class SwitchWatcher {
  private readonly patches: Methods = {};
  private readonly patched = new Map<Component, string[]>();

  constructor(listener: (entity: Entity) => void) {
    for (const name of [...SWITCHES, ...BODY_SWITCHES]) {
      this.patches[name] = function (this: Component, ...args) {
        // Some games teleport their other bodies in every frame.
        if (name !== 'teleport' || this.entity.rigidbody?.type === 'static') listener(this.entity);
        return (Object.getPrototypeOf(this) as Methods)[name].apply(this, args);
      };
    }
  }

  watch(component: Component | undefined): void {
    if (!component || this.patched.has(component)) return;
    const names =
      component === component.entity.rigidbody ? BODY_SWITCHES : SWITCHES.filter((it) => it in component);
    this.patched.set(component, names);
    for (const name of names) Reflect.set(component, name, this.patches[name]);
  }

  unwatch(component: Component): void {
    // Deleting in reverse order keeps the object fast.
    for (const name of [...(this.patched.get(component) ?? [])].reverse()) {
      Reflect.deleteProperty(component, name);
    }
    this.patched.delete(component);
  }

  stop(): void {
    for (const component of this.patched.keys()) this.unwatch(component);
  }
}

/** Calls `before` whenever a system is about to clone a component, and what that returns once it has. Returns the way to stop. */
export function aroundCloning(
  system: ComponentSystem | undefined,
  before: (original: Entity, clone: Entity) => () => void,
): (() => void) | undefined {
  const clone = system?.cloneComponent.bind(system);
  if (!system || !clone) return;
  system.cloneComponent = (original, copy) => {
    const after = before(original, copy);
    const component = clone(original, copy);
    after();
    return component;
  };
  return () => Reflect.deleteProperty(system, 'cloneComponent');
}

/** Calls back once the whole tree that a cloned script component is in has been cloned. */
export function whenTreeCloned(
  { script }: Entity,
  done: (cloneOf: (original: Entity) => Entity | undefined) => void,
): void {
  if (!script) return;
  // In older engines a clone shares its stored attributes, so pointing them at its own entities spoils the next copy.
  const stored = script['_attributeDataMap'];
  for (const [name, values] of stored) stored.set(name, { ...values });
  const RESOLVE = 'resolveDuplicatedEntityReferenceProperties';
  script[RESOLVE] = (original: unknown, clones: Record<string, Entity>) => {
    Reflect.deleteProperty(script, RESOLVE);
    script[RESOLVE](original, clones);
    done((it) => clones[it.guid ?? it.getGuid()]);
  };
}

/** Stops the engine from applying a script's stored attributes as it starts. */
export function dropStoredAttributes(script: Script): void {
  script.entity.script?.['_attributeDataMap']?.delete((script.constructor as typeof Script).scriptName ?? '');
}

// Cameras

/** Answers for a camera component's `fov` or `nearClip`, until `releaseLens`. What is drawn and picked is left to `showLens`. */
export function interceptLens(
  camera: CameraComponent,
  name: 'fov' | 'nearClip' | 'projection' | 'orthoHeight',
  accessors: { get(): number; set(value: number): void },
): void {
  Object.defineProperty(camera, name, { ...accessors, configurable: true });
}

export function showLens(
  { camera }: CameraComponent,
  lens: { readonly fov: number; readonly nearClip: number },
): void {
  if (camera.fov !== lens.fov) camera.fov = lens.fov;
  if (camera.nearClip !== lens.nearClip) camera.nearClip = lens.nearClip;
}

export function releaseLens(camera: CameraComponent, fov: number, nearClip: number): void {
  Reflect.deleteProperty(camera, 'nearClip');
  Reflect.deleteProperty(camera, 'fov');
  Object.assign(camera, { fov, nearClip });
}

/** Until a camera has drawn, its frustum's planes are empty, or in older engines face up. */
export function hasDrawn({ frustum }: CameraComponent): boolean {
  const { normal } =
    frustum.getPlane?.(0, new engine.Plane()) ?? (frustum as unknown as { planes: engine.Plane[] }).planes[0];
  return normal.lengthSq() > 0 && !normal.equals(Vec3.UP);
}

/** A projection that the engine lacks. It works in the view's axes, on a screen whose edges are at -1 and 1. */
export interface CustomProjection {
  project(offset: Readonly<Vec2>, out: Mat4): void;
  unproject(x: number, y: number, distance: number, out: Vec3): Vec3;
  /** The corners of a slice of the view, for shadows. */
  slice(from: number, to: number): Vec3[];
}

export interface OverriddenProjection {
  /** Says that it has changed, and how like an orthographic one it is for the engine's effects. */
  update(lens: { readonly flatness: number; readonly size: number; readonly near: number }): void;
  release(): void;
}

/** Has a camera draw, cull and pick by a projection. The engine's `calculateProjection` leaves picking and shadows out. */
export function overrideProjection(
  component: CameraComponent,
  custom: CustomProjection,
): OverriddenProjection {
  const { camera, entity } = component;
  const usual = Object.getPrototypeOf(camera) as typeof camera;
  const own = { projection: component.projection, orthoHeight: component.orthoHeight };
  let shown: { readonly near: number } = { near: camera.nearClip };
  const methods: Partial<typeof camera> = {
    _evaluateProjectionMatrix() {
      usual._evaluateProjectionMatrix.call(camera);
      custom.project(camera.projectionOffset ?? Vec3.ZERO, camera._projMat);
    },
    screenToWorld(x, y, distance, width, height, out = new Vec3()) {
      const { rect, projectionOffset: offset = Vec3.ZERO } = camera;
      const across = ((x / width - rect.x) / rect.z) * 2 - 1 + offset.x;
      const up = ((1 - y / height - rect.y) / rect.w) * 2 - 1 + offset.y;
      return entity.getWorldTransform().transformPoint(custom.unproject(across, up, distance, out), out);
    },
    getFrustumCorners: (from = shown.near, to = camera.farClip) => custom.slice(from, to),
    fillShaderParams(out) {
      usual.fillShaderParams.call(camera, out)[2] = shown.near;
      return out;
    },
  };
  Object.assign(camera, methods);
  for (const name of ['projection', 'orthoHeight'] as const)
    interceptLens(component, name, { get: () => own[name], set: (value) => (own[name] = value) });
  return {
    update(lens) {
      shown = lens;
      camera.projection = lens.flatness < 1 ? engine.PROJECTION_PERSPECTIVE : PROJECTION_ORTHOGRAPHIC;
      camera.orthoHeight = lens.size;
      camera._viewProjMatDirty = true;
    },
    release() {
      for (const name of Object.keys(methods).reverse()) Reflect.deleteProperty(camera, name);
      for (const name of Object.keys(own).reverse()) Reflect.deleteProperty(component, name);
      Object.assign(component, own);
      camera._projMatDirty = true;
    },
  };
}

// Physics

/** Bullet's world: null without Ammo, and before the app starts. */
export const dynamicsWorldOf = (app: AppBase): unknown => app.systems.rigidbody?.dynamicsWorld ?? null;

/**
 * Makes the game's raycasts pass through what `stops` refuses, unless their `filterTags` name `tag`.
 * Returns the function that stops it.
 */
export function filterRaycasts(app: AppBase, tag: string, stops: (entity: Entity) => boolean): () => void {
  const system = app.systems.rigidbody;
  if (!system) return () => {};
  const { raycastFirst, raycastAll } = system;
  system.raycastAll = (from, to, options) => {
    const hits = raycastAll.call(system, from, to, options);
    return options?.filterTags?.flat().includes(tag) ? hits : hits.filter((it) => stops(it.entity));
  };
  system.raycastFirst = (from, to, options) => {
    const hit = raycastFirst.call(system, from, to, options);
    if (!hit || stops(hit.entity)) return hit;
    return system.raycastAll(from, to, { ...options, sort: true })[0] ?? null;
  };
  return () => void Object.assign(system, { raycastFirst, raycastAll });
}

/** Whether Ammo has made a body for the entity. */
export const hasAmmoBody = (entity: Entity): boolean => !!entity.rigidbody?.body;

/** Seconds in one of Bullet's steps. */
export const physicsStepOf = (app: AppBase): number => app.systems.rigidbody?.fixedTimeStep ?? 0;

/** Where Bullet has a body's centre of mass, which is up to a step ahead of the entity. False if it has no body. */
export function readBodyPose(entity: Entity, position: Vec3, rotation: Quat): boolean {
  const transform = entity.rigidbody?.body?.getWorldTransform();
  if (!transform) return false;
  const origin = transform.getOrigin();
  position.set(origin.x(), origin.y(), origin.z());
  const turn = transform.getRotation();
  rotation.set(turn.x(), turn.y(), turn.z(), turn.w());
  return true;
}

/** The meshes of a mesh collider's render asset. */
export const renderMeshesOf = (collision: CollisionComponent): Mesh[] | null | undefined =>
  collision.render?.meshes;

/** Gives a mesh collider meshes that come from no asset. */
export function giveMeshes(collision: CollisionComponent, meshes: Mesh[]): void {
  collision.render = { meshes } as never;
}

// Replays

/** Calls `update` in place of the app's own in each frame for which it returns true. Returns the function that stops it. */
export function replaceUpdate(app: AppBase, update: (dt: number) => boolean): () => void {
  const own = app.update;
  let running = true;
  const wrapper = (app.update = (dt) => {
    if (running && update(dt)) app.graphicsDevice.update?.();
    else own.call(app, dt);
  });
  return () => {
    running = false;
    if (app.update === wrapper) app.update = own;
  };
}

/** Keeps a script's events from their listeners, but for the engine's own. Returns the function that stops it. */
export function muteEvents(script: Script): () => void {
  const { fire } = script;
  script.fire = (name, ...args) =>
    /^(state|enable|disable|destroy)$/.test(name) ? fire.call(script, name, ...args) : script;
  return () => void (script.fire = fire);
}

// Drawing

/** Calls `before` and `after` round the drawing of each picture, inside the app's `prerender` and `postrender`. Returns the function that stops it. */
export function aroundDrawing(app: AppBase, before: () => void, after: () => void): () => void {
  const draw = app.renderComposition;
  let running = true;
  const wrapper = (app.renderComposition = (layers) => {
    if (!running) return draw.call(app, layers);
    before();
    try {
      draw.call(app, layers);
    } finally {
      after();
    }
  });
  return () => {
    running = false;
    if (app.renderComposition === wrapper) app.renderComposition = draw;
  };
}

/** The chunks that every material without its own is built from. */
export const shaderChunksOf = (device: GraphicsDevice, language: string): Map<string, string> =>
  engine.ShaderChunks.get(device, language);

export const createFog = (): engine.FogParams => new engine.FogParams();

/** Sets or clears defines in every shader that draws the picture. The engine's cache does not see a change to its chunks, but it does see these. */
export function defineForAllMaterials(
  { graphicsDevice, scene }: AppBase,
  names: Record<string, boolean>,
): void {
  const { defines } = engine.ShaderPass.get(graphicsDevice).getByIndex(engine.SHADER_FORWARD);
  for (const [name, isOn] of Object.entries(names)) {
    if (isOn) defines.set(name, '');
    else defines.delete(name);
  }
  scene.updateShaders = graphicsDevice._shadersDirty = true;
}

/** The layer's blended mesh instances that a camera is about to draw. What is added is drawn too, in this frame. */
export const blendedInView = (layer: Layer, { camera }: CameraComponent): MeshInstance[] =>
  layer.getCulledInstances(camera).transparent;

/** The same instance, but for its place among the blended ones and the `meshInstanceId` that its shader gets. */
export function secondDrawOf(
  instance: MeshInstance,
  id: number,
  calculateSortDistance: MeshInstance['calculateSortDistance'],
): MeshInstance {
  const own = { id, calculateSortDistance, _sortKeyDynamic: 0 };
  const holderOf = (key: PropertyKey): object => (Object.hasOwn(own, key) ? own : instance);
  return new Proxy(instance, {
    get: (_, key) => Reflect.get(holderOf(key), key) as unknown,
    set: (_, key, value) => Reflect.set(holderOf(key), key, value),
  });
}

/** Changes whenever the mesh is updated. */
export const editCount = (mesh: Mesh): number => mesh['_aabbVer'];

/** Where in a buffer one stream is, in bytes, and its type. */
export const elementOf = ({ format }: VertexBuffer, semantic: string) =>
  format.elements.find((it) => it.name === semantic);

export const bindPoseOf = ({ boneNames, inverseBindPose }: Skin) =>
  boneNames.map((name, bone) => ({ name, inverse: inverseBindPose[bone] }));

export const isContextLost = (device: GraphicsDevice): boolean => device.contextLost === true;

/** In bytes. 0 on a device with no storage buffers. */
export function largestStorageBuffer(device: GraphicsDevice): number {
  const { limits } = device as { limits?: Record<string, number> };
  return limits ? Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize) : 0;
}

/** Hands what has been recorded to a WebGPU device's queue, which the engine does only as it draws. */
export const submitCommands = (device: GraphicsDevice): void => (device as { submit?(): void }).submit?.();

/** Gives a mesh instance its box, in its node's space. */
export const setBounds = (instance: MeshInstance, box: BoundingBox): void => instance.setCustomAabb(box);

export function hideFromPicker(instance: MeshInstance): void {
  instance.pick = false;
}

/** Frees what an instance that belongs to no component holds on the GPU. */
export const destroyInstance = (instance: MeshInstance | SkinInstance): void => instance.destroy();

// Sound

/** Whether the app has paused its sound, as it does in a hidden tab. */
export const isSoundSuspended = (app: AppBase): boolean => !!app.systems.sound?.manager.suspended;

/** The last node on a sound's way to the speakers; for a slot, only the game's own. `getExternalNodes` makes garbage. */
export function outputOf(sound: SoundSlot | SoundInstance): AudioNode | undefined {
  return (sound as SoundSlot)['_lastNode'] ?? (sound as SoundInstance).gain;
}

/** Keeps a positional sound at a place. The engine would move it to its entity in every frame. */
export function pinSound(instance: SoundInstance, place: Readonly<Vec3>): void {
  if (!('position' in instance)) return;
  instance.position = place;
  const { position } = instance;
  Object.defineProperty(instance, 'position', { get: () => position, set() {} });
}

// Animation. The engine does not publish which clips play, or how strongly.

export interface CurvePath {
  readonly entityPath: string[];
  readonly component: string;
  readonly propertyPath: string[];
}

export interface Clip {
  readonly name: string;
  readonly track: AnimTrack;
  time: number;
  speed: number;
  readonly loop: boolean;
  readonly blendWeight: number;
}

/** A state's clip, or one leaf of its blend tree. */
export interface StateNode {
  readonly name: string;
  readonly animTrack: AnimTrack | null;
  readonly pointLength: number;
  readonly parent: { readonly syncAnimations: boolean } | null;
}

/** Unlike `getFloat` and its kin, it logs nothing for a name that the state graph lacks. */
export function parameterOf(anim: AnimComponent, name: string): { type: string; value: unknown } | undefined {
  return anim.parameters?.[name as never];
}

/** An object that the component replaces whenever it binds its clips to bones anew. */
export const bindingOf = (anim: AnimComponent): unknown => anim.targets;

export const isAdditive = (layer: AnimComponentLayer): boolean =>
  layer.blendType === engine.ANIM_LAYER_ADDITIVE;

/** Takes the transitions that are due, and poses the bones, with no time passing. */
export const evaluateLayer = (layer: AnimComponentLayer): void => layer.update(0);

export const statesOf = (layer: AnimComponentLayer): Record<string, { animations: readonly StateNode[] }> =>
  layer['_controller']._states;

export const firstStateOf = (layer: AnimComponentLayer): string | undefined =>
  layer['_controller']._transitions.find((it: { from: string }) => it.from === 'START')?.to;

export const activeNodesOf = (layer: AnimComponentLayer): readonly StateNode[] =>
  layer['_controller'].activeStateAnimations;

/** The clips that a layer is playing or fading out. */
export const clipsOf = (layer: AnimComponentLayer): readonly Clip[] =>
  layer['_controller'].animEvaluator.clips;

export const clipOf = (layer: AnimComponentLayer, node: StateNode): Clip | null =>
  layer['_controller'].animEvaluator.findClip(node.name);

export const isPlaying = (clip: Clip): boolean => (clip as Clip & { _playing: boolean })._playing;

export const pathsOf = (curve: AnimCurve): CurvePath[] => curve.paths as unknown as CurvePath[];

/** Finds nothing for a bone that the layer's mask leaves out. */
export const boneOf = (layer: AnimComponentLayer, path: CurvePath): GraphNode | null | undefined =>
  layer['_controller'].animEvaluator._binder.findNode(path);

/** Three numbers for each vertex. The engine drops a target's options once it is loaded, but keeps these. */
export const movesOf = (target: MorphTarget): ArrayLike<number> =>
  (target as unknown as { deltaPositions?: ArrayLike<number> }).deltaPositions ?? [];

/** Finds the nodes that curves move, as an anim component on `root` would. */
export function nodeFinder(root: GraphNode): (path: CurvePath) => GraphNode | undefined {
  const binder = new engine.DefaultAnimBinder(root);
  return (path) => binder.findNode(path);
}

/** Samples a track with the engine's own interpolation. */
export class TrackSampler {
  /** For each of the track's curves, its value at the time last sampled. */
  readonly values: readonly number[][];
  private readonly snapshot: engine.AnimSnapshot;

  constructor(private readonly track: AnimTrack) {
    this.snapshot = new engine.AnimSnapshot(track);
    this.values = this.snapshot._results;
  }

  sample(time: number): void {
    this.track.eval(time, this.snapshot);
  }
}
