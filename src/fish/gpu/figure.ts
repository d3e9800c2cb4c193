// A figure is what one fish is drawn as: the species' built-in body, or the designer's model.
import {
  Asset,
  BoundingBox,
  Entity,
  Mat4,
  Mesh,
  Quat,
  StandardMaterial,
  Vec3,
  type AnimTrack,
  type AppBase,
  type ContainerResource,
  type Material,
  type MeshInstance,
  type RenderComponent,
  type Template,
  type Texture,
} from 'playcanvas';
import { Body } from './body.ts';
import type { ModelSettings, SchoolSettings } from '../attributes.ts';
import { bakeBones, type Clips } from './bone-baker.ts';
import type { Rig } from './fish-shader.ts';
import { Rigging } from './rigging.ts';

export interface Part {
  readonly mesh: Mesh;
  /** The figure's own copy. */
  readonly material: Material;
  /** From the mesh's space to the fish's, in which it is one unit long, centred and faces -Z. */
  readonly fit: Mat4;
  readonly rig: Rig;
  readonly bones: Texture | null;
}

export interface Figure {
  readonly parts: readonly Part[];
  readonly clips: Clips;
  /** Body lengths from its middle to its furthest point. */
  readonly reach: number;
}

type Source = MeshInstance & { mesh: Mesh; material: Material };

export const CLIP_NAMES = ['idle', 'cruise', 'dash', 'sick', 'bendLeft', 'bendRight'] as const;
const CLIP_PATTERNS = [/idle/i, /cruise|swim/i, /dash|fast/i, /sick/i, /left/i, /right/i];

export function builtInFigure(app: AppBase, { species, look }: SchoolSettings, far: boolean): Figure {
  const { positions, normals, colors } = new Body(species, look, far);
  const mesh = new Mesh(app.graphicsDevice);
  mesh.setPositions(positions);
  mesh.setNormals(normals);
  mesh.setColors32(colors);
  mesh.update();
  const material = new StandardMaterial();
  material.name = 'Fathom fish';
  material.diffuseVertexColor = material.vertexColorGamma = material.useMetalness = true;
  // Enough shine for flanks to flash as a school turns.
  material.metalness = 0.25;
  material.gloss = 0.6;
  return { parts: [{ mesh, material, fit: Mat4.IDENTITY, rig: 'none', bones: null }], clips: [], reach: 0.6 };
}

function instantiate(app: AppBase, asset: Asset): Entity {
  // A container with no file loads as an empty object.
  const container = asset.resource as Partial<ContainerResource>;
  if (container.instantiateRenderEntity) return container.instantiateRenderEntity();
  if (asset.type === 'template') return (asset.resource as Template).instantiate();
  const entity = new Entity('fish', app);
  if (asset.type === 'render') entity.addComponent('render', { type: 'asset', asset: asset.id });
  return entity;
}

function chooseClips(asset: Asset, options: ModelSettings): Clips {
  const { animations = [] } = asset.resource as { animations?: Asset[] };
  const tracks = animations.map((it) => it.resource as AnimTrack);
  // "Swim fast" and "swim left" are not the cruise.
  const roleOf = ({ name }: AnimTrack): number =>
    [5, 4, 3, 2, 0, 1].find((role) => CLIP_PATTERNS[role].test(name)) ?? -1;
  const [idle, cruise, dash, sick, left, right] = CLIP_NAMES.map((name, role) => {
    const given =
      options[name] instanceof Asset ? (options[name].resource as AnimTrack | undefined) : undefined;
    return given?.curves ? given : tracks.find((it) => roleOf(it) === role);
  });
  const usual = cruise ?? tracks.find((it) => roleOf(it) < 0) ?? dash ?? idle;
  return [idle ?? usual, usual, dash ?? usual, sick, left, right];
}

/** Null if the asset holds no mesh that has any length. The asset must be loaded. */
export function modelFigure(app: AppBase, asset: Asset, options: ModelSettings): Figure | null {
  const root = instantiate(app, asset);
  try {
    const renders = root.findComponents('render') as RenderComponent[];
    const sources = renders.flatMap((it) => it.meshInstances ?? []) as Source[];
    const [sign, axis] = options.facing;
    const nose = Object.assign(new Vec3(), { [axis]: sign === '+' ? 1 : -1 });
    const toFish = new Mat4().setLookAt(Vec3.ZERO, nose, axis === 'y' ? Vec3.BACK : Vec3.UP).invert();
    const riggings = sources.map(({ node, mesh }) => new Rigging(root, node, mesh));
    const [min, max] = [Infinity, -Infinity].map((it) => new Vec3(it, it, it));
    for (const rigging of riggings) rigging.enclose(toFish, min, max);
    const bounds = new BoundingBox();
    bounds.setMinMax(min, max);
    const scale = 0.5 / bounds.halfExtents.z;
    if (!(scale > 0 && scale < Infinity)) return null;
    toFish.mul2(new Mat4().setTRS(bounds.center.clone().mulScalar(-1), Quat.IDENTITY, Vec3.ONE), toFish);
    toFish.mul2(new Mat4().setTRS(Vec3.ZERO, Quat.IDENTITY, new Vec3(scale, scale, scale)), toFish);

    const clips = chooseClips(asset, options);
    const posed = [clips[0], clips[1], clips[2], clips[3] ?? clips[1], clips[4], clips[5]];
    const parts = sources.map(({ mesh, material }, index): Part => {
      const rigging = riggings[index];
      const fit = new Mat4().mul2(toFish, rigging.placements()[rigging.mainBone]);
      const unfit = fit.clone().invert();
      const readBones = () => rigging.placements().map((it) => it.mul2(toFish, it).mul(unfit));
      const rig = rigging.skinned ? 'skin' : clips.some(Boolean) ? 'rigid' : 'none';
      const bones = rig === 'none' ? null : bakeBones(app.graphicsDevice, root, posed, readBones);
      return { mesh, material: material.clone(), fit, rig, bones };
    });
    return { parts, clips, reach: bounds.halfExtents.length() * scale };
  } finally {
    root.destroy();
  }
}
