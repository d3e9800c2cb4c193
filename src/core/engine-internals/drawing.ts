import * as engine from 'playcanvas';
import type {
  AppBase,
  BoundingBox,
  CameraComponent,
  GraphicsDevice,
  Layer,
  Mesh,
  MeshInstance,
  Skin,
  SkinInstance,
  VertexBuffer,
} from 'playcanvas';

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

/** Whether it is drawn flat on the screen, as a 2D screen's elements are. */
export const isScreenSpace = (instance: MeshInstance): boolean => instance.screenSpace;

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
