import {
  BLEND_ADDITIVE,
  BLEND_NORMAL,
  BUFFER_DYNAMIC,
  CULLFACE_NONE,
  GraphNode,
  LAYERID_WORLD,
  Mesh,
  MeshInstance,
  SEMANTIC_ATTR13,
  SEMANTIC_ATTR14,
  SEMANTIC_ATTR15,
  SEMANTIC_POSITION,
  ShaderMaterial,
  TYPE_FLOAT32,
  VertexBuffer,
  VertexFormat,
  type AppBase,
  type Layer,
} from 'playcanvas';
import { destroyInstance, hideFromPicker } from '../../core/engine-internals.ts';
import { describeShader, type ShaderSource } from './shader-source.ts';

/** Where each comes among the blended things, as a distance from the camera: the furthest is drawn first. */
export const Order = { BACKDROP: 2e7, BEYOND: 1.5e7, SURFACE: 1e7, NEAREST: -1e7 };
/** An instance is these three vectors. */
const INSTANCE = { first: SEMANTIC_ATTR13, second: SEMANTIC_ATTR14, third: SEMANTIC_ATTR15 };

/** A blended mesh in the world's layer that its shader places. No depth pass, shadow or picker takes it. */
export class Veil {
  readonly instance: MeshInstance;
  private readonly material: ShaderMaterial;
  private layer: Layer | null = null;

  constructor(
    protected readonly app: AppBase,
    source: ShaderSource,
    order: number,
    { corners, indices }: { corners: number[]; indices: number[] },
    instanced = false,
  ) {
    const mesh = new Mesh(app.graphicsDevice);
    mesh.setPositions(corners, 2);
    mesh.setIndices(indices);
    mesh.update(undefined, false);
    const attributes = { corner: SEMANTIC_POSITION, ...(instanced && INSTANCE) };
    const shader = describeShader(source, Object.keys(attributes));
    const material = (this.material = new ShaderMaterial({ ...shader, attributes }));
    material.cull = CULLFACE_NONE;
    material.blendType = source.glows ? BLEND_ADDITIVE : BLEND_NORMAL;
    material.depthWrite = !instanced;
    material.update();
    const instance = (this.instance = new MeshInstance(mesh, material, new GraphNode(source.name)));
    instance.calculateSortDistance = () => order;
    instance.cull = false;
    hideFromPicker(instance);
  }

  /** Call in each frame, since a change of scene may bring new layers. */
  show(visible: boolean): void {
    this.instance.visible = visible;
    this.join(this.app.scene.layers.getLayerById(LAYERID_WORLD));
  }

  /** Compiles a part of the shader in or out. */
  define(name: string, isOn: boolean): void {
    const { material } = this;
    if (material.getDefine(name) === isOn) return;
    material.setDefine(name, isOn);
    material.update();
  }

  destroy(): void {
    this.join(null);
    destroyInstance(this.instance);
    this.material.destroy();
  }

  private join(layer: Layer | null): void {
    if (layer === this.layer) return;
    this.layer?.removeMeshInstances([this.instance]);
    (this.layer = layer)?.addMeshInstances([this.instance]);
  }
}

/** Many quads in one draw call, each from twelve of `data`'s numbers. */
export class Sprites extends Veil {
  private readonly buffer: VertexBuffer;

  constructor(app: AppBase, source: ShaderSource, data: Float32Array) {
    const quad = { corners: [-1, -1, 1, -1, 1, 1, -1, 1], indices: [0, 1, 2, 0, 2, 3] };
    super(app, source, Order.NEAREST, quad, true);
    const device = app.graphicsDevice;
    const elements = Object.values(INSTANCE).map((semantic) => ({
      semantic,
      components: 4,
      type: TYPE_FLOAT32,
    }));
    const options = { usage: BUFFER_DYNAMIC, data: data.buffer as ArrayBuffer };
    this.buffer = new VertexBuffer(device, new VertexFormat(device, elements), data.length / 12, options);
    this.instance.setInstancing(this.buffer);
  }

  draw(count: number): void {
    this.show(count > 0);
    this.instance.instancingCount = count;
  }

  /** Call after changing the data. */
  upload(): void {
    this.buffer.unlock();
  }

  override destroy(): void {
    super.destroy();
    this.buffer.destroy();
  }
}
