// What one plant is drawn as: a kind's built-in forms, or the designer's model.
import {
  BoundingBox,
  CULLFACE_NONE,
  FILTER_NEAREST,
  Mat4,
  Mesh,
  PIXELFORMAT_RGBA32F,
  Quat,
  StandardMaterial,
  Texture,
  Vec3,
  type AppBase,
  type Asset,
  type GraphicsDevice,
  type RenderComponent,
} from 'playcanvas';
import { useLinearVertexColors } from '../../../core/gpu-vertex-colors.ts';
import { instantiateModel } from '../../../core/entity-models.ts';
import { times, type Form } from '../form.ts';
import { formsOf } from '../forms.ts';
import type { KindName } from '../kinds.ts';
import { FORM_ROWS } from './plant-shader.ts';

export interface Part {
  readonly mesh: Mesh;
  /** The part's own copy. */
  readonly material: StandardMaterial;
  /** A built-in plant's shapes; or the way from a model's mesh to a plant that is one unit tall. */
  readonly shape: Texture | Mat4;
  /** Heights from its root to its furthest point. */
  readonly reach: number;
}

/** A level may have dozens of patches of one kind. */
const grown: Partial<Record<KindName, Form[]>> = {};

export function builtInPart(device: GraphicsDevice, kind: KindName): Part {
  const forms = (grown[kind] ??= formsOf(kind));
  const { corners, indices } = forms.reduce((a, b) => (b.corners.length > a.corners.length ? b : a));
  const width = corners.length;
  const height = FORM_ROWS * forms.length;
  const texels = new Float32Array(4 * width * height);
  forms.forEach((form, index) =>
    form.corners.forEach(({ point, stalk, normal, ripeness, shade }, column) =>
      [[...point.toArray(), stalk], normal.toArray(), [ripeness, shade]].forEach((texel, row) =>
        texels.set(texel, 4 * ((FORM_ROWS * index + row) * width + column)),
      ),
    ),
  );
  const shape = new Texture(device, {
    name: 'Fathom plants',
    width,
    height,
    format: PIXELFORMAT_RGBA32F,
    mipmaps: false,
    minFilter: FILTER_NEAREST,
    magFilter: FILTER_NEAREST,
    // The engine takes any typed array.
    levels: [texels as unknown as Uint8Array],
  });
  const mesh = new Mesh(device);
  mesh.setPositions(times(width, (index) => [index, 0, 0]).flat());
  mesh.setNormals(times(width, () => [0, 1, 0]).flat());
  mesh.setColors32(new Uint8Array(4 * width));
  mesh.setIndices(indices);
  mesh.update();
  const material = useLinearVertexColors(new StandardMaterial(), device);
  material.name = 'Fathom plants';
  material.cull = CULLFACE_NONE;
  return { mesh, material, shape, reach: 1.3 };
}

/** None if the asset holds no mesh that rises above its origin. The asset must be loaded. */
export function modelParts(app: AppBase, asset: Asset): Part[] {
  const root = instantiateModel(app, asset);
  try {
    // A template remembers where in the scene it was made.
    root.setLocalPosition(0, 0, 0);
    const sources = (root.findComponents('render') as RenderComponent[])
      .flatMap((it) => it.meshInstances ?? [])
      .filter((it) => it.material instanceof StandardMaterial);
    const boxes = sources.map(({ mesh, node }) => {
      const box = new BoundingBox();
      box.setFromTransformedAabb((mesh as Mesh).aabb, node.getWorldTransform());
      return box;
    });
    const scale = 1 / Math.max(...boxes.map((it) => it.getMax().y));
    if (!(scale > 0 && scale < Infinity)) return [];
    const toUnit = new Mat4().setTRS(Vec3.ZERO, Quat.IDENTITY, new Vec3(scale, scale, scale));
    return sources.map(({ mesh, material, node }, index) => ({
      mesh: mesh as Mesh,
      material: (material as StandardMaterial).clone(),
      shape: toUnit.clone().mul(node.getWorldTransform()),
      reach: (boxes[index].center.length() + boxes[index].halfExtents.length()) * scale,
    }));
  } finally {
    root.destroy();
  }
}
