// Most of a model is textures, normals and meshes that stop nothing. None of that is decoded, nor need its extensions be known.
import type { GLTF } from '@gltf-transform/core';
import { Mode } from './model-file.ts';

export const DRACO = 'KHR_draco_mesh_compression';
export const MESHOPT = 'EXT_meshopt_compression';
/** A later name for it, which the same decoder reads. */
const KHR_MESHOPT = 'KHR_meshopt_compression';

interface DracoData {
  readonly bufferView: number;
  readonly attributes: Record<string, number>;
}

/** Adds an item of `from` to `to` once, and gives its place there. */
function keeper<Item>(from: Item[] = [], to: Item[], copy: (item: Item) => Item): (index: number) => number {
  const places: number[] = [];
  return (index) => (places[index] ??= to.push(copy(from[index])) - 1);
}

/** A glTF with only the positions and indices of the wanted meshes. The meshes keep their numbers. */
export function geometryOnly(json: GLTF.IGLTF, wanted: ReadonlySet<number>): GLTF.IGLTF {
  const used = new Set<string>();
  const bufferViews: GLTF.IBufferView[] = [];
  const accessors: GLTF.IAccessor[] = [];

  const keepView = keeper(json.bufferViews, bufferViews, ({ extensions, ...view }) => {
    const packed = extensions?.[KHR_MESHOPT] ?? extensions?.[MESHOPT];
    if (!packed) return view;
    used.add(MESHOPT);
    return { ...view, extensions: { [MESHOPT]: packed } };
  });
  const withView = <Item extends { bufferView?: number }>(item: Item): Item =>
    item.bufferView === undefined ? item : { ...item, bufferView: keepView(item.bufferView) };
  const keepAccessor = keeper(json.accessors, accessors, ({ sparse, ...accessor }) => ({
    ...withView(accessor),
    sparse: sparse && { ...sparse, indices: withView(sparse.indices), values: withView(sparse.values) },
  }));

  function keepPrimitive({
    attributes,
    indices,
    mode,
    extensions,
  }: GLTF.IMeshPrimitive): GLTF.IMeshPrimitive {
    const draco = extensions?.[DRACO] as DracoData | undefined;
    if (draco) used.add(DRACO);
    return {
      attributes: { POSITION: keepAccessor(attributes.POSITION) },
      indices: indices === undefined ? indices : keepAccessor(indices),
      mode,
      extensions: draco && {
        [DRACO]: withView({ ...draco, attributes: { POSITION: draco.attributes.POSITION } }),
      },
    };
  }

  const isSurface = ({ attributes, mode = Mode.list }: GLTF.IMeshPrimitive): boolean =>
    mode >= Mode.list && attributes.POSITION !== undefined;
  const meshes = json.meshes?.map(({ primitives }, index) => ({
    primitives: wanted.has(index) ? primitives.filter(isSurface).map(keepPrimitive) : [],
  }));
  return {
    asset: json.asset,
    buffers: json.buffers,
    bufferViews,
    accessors,
    meshes,
    extensionsUsed: [...used],
  };
}
