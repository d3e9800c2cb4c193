import {
  BoundingBox,
  CULLFACE_BACK,
  CULLFACE_FRONT,
  GraphNode,
  Mat4,
  MeshInstance,
  SEMANTIC_ATTR12,
  SEMANTIC_ATTR14,
  SEMANTIC_ATTR15,
  SHADERLANGUAGE_GLSL,
  SHADERLANGUAGE_WGSL,
  TYPE_FLOAT32,
  VertexBuffer,
  VertexFormat,
  type GraphicsDevice,
  type Layer,
  type Quat,
  type Vec3,
} from 'playcanvas';
import { destroyInstance, setBounds } from '../../../core/engine-internals.ts';
import { isMirrored } from '../../../math/vector.ts';
import type { Bed } from '../bed.ts';
import { SLOTS } from '../sowing.ts';
import type { Stirring } from '../stirring.ts';
import type { Part } from './parts.ts';
import { glslChunks, wgslChunks } from './plant-shader.ts';

const STREAMS = { plant_root: SEMANTIC_ATTR12, plant_size: SEMANTIC_ATTR14, plant_ground: SEMANTIC_ATTR15 };
const LANGUAGES = [
  [SHADERLANGUAGE_GLSL, glslChunks],
  [SHADERLANGUAGE_WGSL, wgslChunks],
] as const;

function patchMaterial({ material, shape }: Part, dissolve: number): void {
  material.shaderChunksVersion = '2.8';
  for (const [language, chunksOf] of LANGUAGES) {
    const chunks = material.getShaderChunks(language);
    for (const [name, code] of Object.entries(chunksOf(!(shape instanceof Mat4), dissolve)))
      if (code) chunks.set(name, code + ((name.startsWith('litUser') && chunks.get(name)) || ''));
  }
  for (const [name, semantic] of Object.entries(STREAMS)) material.setAttribute(name, semantic);
  if (shape instanceof Mat4 && isMirrored(shape) && material.cull === CULLFACE_BACK)
    material.cull = CULLFACE_FRONT;
  material.update();
}

/** Draws a bed with one call for each part of its plant. */
export class PlantBatch {
  private readonly instances: MeshInstance[];
  private readonly bounds = new BoundingBox();
  private buffer: VertexBuffer | null = null;
  private plants: Float32Array | null = null;
  private layer: Layer | null = null;

  constructor(
    private readonly device: GraphicsDevice,
    private readonly parts: readonly Part[],
    {
      name,
      dissolve,
      stirring,
      colors,
    }: { name: string; dissolve: number; stirring: Stirring; colors: Float32Array },
  ) {
    this.instances = parts.map((part) => {
      const { mesh, material, shape } = part;
      patchMaterial(part, dissolve);
      // Not a render component, which a clone of the entity would copy and the designer's code could trip on.
      const instance = new MeshInstance(mesh, material, new GraphNode(name));
      instance.setParameter('plant_swings[0]', stirring.swings);
      instance.setParameter('plant_flow', stirring.flow);
      instance.setParameter('plant_partings[0]', stirring.partings);
      if (shape instanceof Mat4) {
        instance.setParameter('plant_fit', shape.data);
      } else {
        instance.setParameter('plant_forms', shape);
        instance.setParameter('plant_colors[0]', colors);
      }
      return instance;
    });
  }

  place(position: Readonly<Vec3>, rotation: Readonly<Quat>): void {
    for (let i = 0; i < this.instances.length; i++) {
      this.instances[i].node.setLocalPosition(position);
      this.instances[i].node.setLocalRotation(rotation);
    }
  }

  /** Sends the plants that the bed wrote last, or all of them if the GPU does not have this bed yet. */
  upload({ plants, count, from, to, bounds }: Bed, height: number): void {
    this.bounds.copy(bounds);
    this.bounds.halfExtents.addScalar(height * Math.max(...this.parts.map((it) => it.reach)));
    for (const instance of this.instances) setBounds(instance, this.bounds);
    if (plants === this.plants) return this.buffer?.unlock(4 * SLOTS * from, 4 * SLOTS * (to - from));
    if (count === 0) return;
    this.plants = plants;
    const streams = Object.values(STREAMS).map((semantic) => ({
      semantic,
      components: 4,
      type: TYPE_FLOAT32,
    }));
    this.buffer?.destroy();
    this.buffer = new VertexBuffer(this.device, new VertexFormat(this.device, streams), count, {
      data: plants.buffer as ArrayBuffer,
    });
    for (const instance of this.instances) instance.setInstancing(this.buffer, true);
  }

  /** Draws the first so many plants. A layer reads whether a mesh casts shadows only as it joins. */
  show(count: number, layer: Layer | null, castShadows: boolean): void {
    const { instances } = this;
    for (let i = 0; i < instances.length; i++) {
      instances[i].visible = count > 0;
      instances[i].instancingCount = count;
    }
    if (layer === this.layer && castShadows === instances[0].castShadows) return;
    this.layer?.removeMeshInstances(instances);
    for (const instance of instances) instance.castShadows = castShadows;
    (this.layer = layer)?.addMeshInstances(instances);
  }

  destroy(): void {
    this.show(0, null, false);
    for (const instance of this.instances) destroyInstance(instance);
    this.buffer?.destroy();
    for (const { material, shape } of this.parts) {
      material.destroy();
      if (!(shape instanceof Mat4)) shape.destroy();
    }
  }
}
