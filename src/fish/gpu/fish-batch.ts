import {
  BUFFER_DYNAMIC,
  GraphNode,
  MeshInstance,
  SEMANTIC_ATTR14,
  SEMANTIC_ATTR15,
  SEMANTIC_BLENDINDICES,
  SEMANTIC_BLENDWEIGHT,
  SHADERLANGUAGE_GLSL,
  SHADERLANGUAGE_WGSL,
  TYPE_FLOAT32,
  VertexBuffer,
  VertexFormat,
  type BoundingBox,
  type GraphicsDevice,
  type Layer,
  type StandardMaterial,
  type StorageBuffer,
  type Vec3,
} from 'playcanvas';
import { GAITS } from '../gaits.ts';
import { Instance, type School } from '../layout.ts';
import type { SchoolSettings } from '../attributes.ts';
import type { Boids } from '../flocks/boids.ts';
import type { Figure, Part } from './figure.ts';
import { glslChunk, wgslChunk } from './fish-shader.ts';
import { destroyInstance, setBounds } from '../../core/engine-internals.ts';
import { isMirrored } from '../../math/vector.ts';

const INSTANCE_BYTES = Instance.SLOTS * 4;

/** The arguments of an indirect draw. The second is the number of instances. */
const command = new Uint32Array(5);

export const instanceFormat = (device: GraphicsDevice): VertexFormat =>
  new VertexFormat(device, [
    { semantic: SEMANTIC_ATTR14, components: 4, type: TYPE_FLOAT32 },
    { semantic: SEMANTIC_ATTR15, components: 4, type: TYPE_FLOAT32 },
  ]);

function createInstance(part: Part, name: string): MeshInstance {
  const { mesh, material, fit, rig, bones, morphs } = part;
  material.shaderChunksVersion = '2.8';
  material.getShaderChunks(SHADERLANGUAGE_GLSL).set('transformInstancingVS', glslChunk(part));
  material.getShaderChunks(SHADERLANGUAGE_WGSL).set('transformInstancingVS', wgslChunk(part));
  const standard = material as StandardMaterial;
  standard.setAttribute?.('fish_place', SEMANTIC_ATTR14);
  standard.setAttribute?.('fish_forward', SEMANTIC_ATTR15);
  if (rig === 'skin') {
    standard.setAttribute?.('vertex_boneIndices', SEMANTIC_BLENDINDICES);
    standard.setAttribute?.('vertex_boneWeights', SEMANTIC_BLENDWEIGHT);
  }
  material.update();
  const node = new GraphNode(name);
  // The shader ignores the node, but the engine takes from it which way round a mirrored mesh's faces are.
  node.setLocalScale(isMirrored(fit) ? -1 : 1, 1, 1);
  // Not a render component, which a clone of the entity would copy and the designer's code could trip on.
  const instance = new MeshInstance(mesh, material, node);
  instance.setParameter('fish_fit', fit.data);
  if (bones) instance.setParameter('fish_bones', bones);
  if (morphs) instance.setParameter('fish_morphs', morphs);
  return instance;
}

/** Draws one of a school's lists as one figure, straight out of the CPU kernel's memory or from a list that the GPU made. */
export class FishBatch {
  private readonly instances: MeshInstance[];
  private readonly up = new Float32Array(3);
  private buffer: VertexBuffer | null = null;
  /** The heap's view, and the place in it, that the buffer reads. */
  private source: Float32Array | null = null;
  private start = 0;
  /** The GPU's list that it last drew. */
  private list: VertexBuffer | null = null;
  private layer: Layer | null = null;

  constructor(
    private readonly device: GraphicsDevice,
    readonly figure: Figure,
    name: string,
  ) {
    this.instances = figure.parts.map((part) => createInstance(part, name));
    for (const instance of this.instances) {
      instance.setParameter('fish_up', this.up);
      instance.setParameter('fish_span', figure.halfSpan);
    }
    this.show(0);
  }

  /** The shader supplies whatever motion the figure has no clip for. */
  tune({ species, look }: SchoolSettings): void {
    const { motions, style } = GAITS[species];
    const [, cruise, , sick, left, right] = this.figure.clips;
    const gaits = motions.map((it) => (cruise ? 0 : it * look.stroke));
    for (const instance of this.instances) {
      instance.setParameter('fish_gaits', new Float32Array(gaits));
      instance.setParameter('fish_style', [style[0], style[1], left || right ? 0 : style[2], style[3]]);
      instance.setParameter('fish_limp', sick ? 0 : 1);
    }
  }

  place(up: Readonly<Vec3>, bounds: BoundingBox): void {
    const { instances } = this;
    this.up[0] = up.x;
    this.up[1] = up.y;
    this.up[2] = up.z;
    for (let i = 0; i < instances.length; i++) setBounds(instances[i], bounds);
  }

  draw(boids: Boids, list: School, count: number): void {
    if (count > 0) this.upload(boids, list, count);
    this.show(count);
  }

  /** Draws as many instances as a word of `lengths` says, in this frame only. */
  drawIndirect(list: VertexBuffer, lengths: StorageBuffer, word: number): void {
    const { device, instances } = this;
    for (let i = 0; i < instances.length; i++) {
      const instance = instances[i];
      if (list !== this.list) instance.setInstancing(list, true);
      const { count, base, baseVertex } = this.figure.parts[i].mesh.primitive[0];
      const slot = device.getIndirectDrawSlot();
      const commands = device.indirectDrawBuffer as StorageBuffer;
      command[0] = count;
      command[2] = base;
      command[3] = baseVertex;
      commands.write(slot * command.byteLength, command, 0, command.length);
      commands.copy(lengths, word * 4, slot * command.byteLength + 4, 4);
      instance.setIndirect(null, slot);
    }
    this.list = list;
    this.show(1);
  }

  show(count: number): void {
    const { instances } = this;
    for (let i = 0; i < instances.length; i++) {
      instances[i].visible = count > 0;
      instances[i].instancingCount = count;
    }
  }

  /** A layer reads whether a mesh casts shadows only as it joins. */
  join(layer: Layer | null, castShadows: boolean): void {
    const { instances } = this;
    if (layer === this.layer && castShadows === instances[0].castShadows) return;
    this.layer?.removeMeshInstances(instances);
    for (const instance of instances) instance.castShadows = castShadows;
    (this.layer = layer)?.addMeshInstances(instances);
  }

  destroy(): void {
    this.join(null, false);
    for (const instance of this.instances) destroyInstance(instance);
    this.destroyBuffer();
    for (const { material, bones, morphs } of this.figure.parts) {
      material.destroy();
      bones?.destroy();
      morphs?.destroy();
    }
  }

  private destroyBuffer(): void {
    const { buffer } = this;
    // Growing the kernel's memory empties every view of it, and the engine counts freed bytes by the view.
    if (buffer && buffer.lock().byteLength === 0)
      buffer.setData(new ArrayBuffer(buffer.getNumVertices() * INSTANCE_BYTES));
    buffer?.destroy();
  }

  private upload(boids: Boids, list: School, count: number): void {
    const { floats } = boids.world.heap;
    const start = boids.arrayAt(list);
    const fits = this.buffer?.getNumVertices() === boids.capacity;
    if (fits && floats === this.source && start === this.start)
      return this.buffer?.unlock(0, count * INSTANCE_BYTES);
    this.source = floats;
    this.start = start;
    // The engine takes a typed array wherever its typings ask for a buffer.
    const data = floats.subarray(start, start + boids.capacity * Instance.SLOTS) as unknown as ArrayBuffer;
    if (fits) return void this.buffer?.setData(data);

    const format = instanceFormat(this.device);
    this.destroyBuffer();
    this.buffer = new VertexBuffer(this.device, format, boids.capacity, { usage: BUFFER_DYNAMIC, data });
    for (const instance of this.instances) instance.setInstancing(this.buffer, true);
  }
}
