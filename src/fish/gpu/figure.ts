// A figure is what one fish is drawn as: the species' built-in body, or the designer's model.
import {
  Asset,
  BoundingBox,
  Mat4,
  Mesh,
  Quat,
  StandardMaterial,
  Vec3,
  type AnimTrack,
  type AppBase,
  type GraphicsDevice,
  type Material,
  type MeshInstance,
  type RenderComponent,
  type Texture,
} from 'playcanvas';
import { instantiateModel } from '../../core/entity-models.ts';
import { Body } from './body.ts';
import type { SchoolSettings } from '../attributes.ts';
import { isBird } from '../species.ts';
import { bakeBones, samplePoses, valuesOf } from './bone-baker.ts';
import { chooseClips, type Clips } from './clips.ts';
import type { Motion } from './fish-shader.ts';
import { GULL_HALF_SPAN } from './gull-body.ts';
import { bakeMorphs } from './morphs.ts';
import { Poser } from './poser.ts';
import { Rigging } from './rigging.ts';
import { Speck } from './speck.ts';

export interface Part extends Motion {
  readonly mesh: Mesh;
  /** The figure's own copy. */
  readonly material: Material;
  /** From the mesh's space to the fish's, in which it is one unit long, centred and faces -Z. */
  readonly fit: Mat4;
  readonly bones: Texture | null;
  readonly morphs: Texture | null;
}

export interface Figure {
  readonly parts: readonly Part[];
  readonly clips: Clips;
  /** Body lengths from its middle to its furthest point. */
  readonly reach: number;
  /** Body lengths from its spine to the tip of a wing. */
  readonly halfSpan: number;
  /** The names of its clips that cannot be played. */
  readonly unplayed: readonly string[];
}

type Source = MeshInstance & { mesh: Mesh; material: Material };

/** Shares of a clip at which it is looked at, to see whether it moves the model. They are uneven, as no loop is. */
const GLIMPSES = [0, 0.13, 0.29, 0.47, 0.61, 0.83];

const UNRIGGED = { rig: 'none', targetCount: 0, bones: null, morphs: null } as const;

export type Detail = 'near' | 'far' | 'speck';

export function builtInFigure(app: AppBase, { species, look }: SchoolSettings, detail: Detail): Figure {
  const body = new Body(species, look, detail !== 'near');
  const { positions, normals, colors } = detail === 'speck' ? new Speck(body) : body;
  const mesh = new Mesh(app.graphicsDevice);
  mesh.setPositions(positions);
  mesh.setNormals(normals);
  mesh.setColors32(colors);
  mesh.update();
  const material = new StandardMaterial();
  material.name = 'Fathom fish';
  material.diffuseVertexColor = material.vertexColorGamma = material.useMetalness = true;
  const wings = isBird(species);
  // Enough shine for flanks to flash as a school turns. Feathers have none.
  material.metalness = wings ? 0 : 0.25;
  material.gloss = wings ? 0.2 : 0.6;
  // A bird is mostly seen from below, where the ground or the sea throws light up at it.
  if (wings) material.ambient.set(1.25, 1.25, 1.25);
  const halfSpan = wings ? GULL_HALF_SPAN : 0.5;
  const part = { ...UNRIGGED, mesh, material, fit: Mat4.IDENTITY, wings };
  return { parts: [part], clips: [], reach: halfSpan + 0.1, halfSpan, unplayed: [] };
}

/** Whether a clip changes anything that is drawn, from one moment to another. */
function moves(poser: Poser, clip: AnimTrack, riggings: Rigging[]): boolean {
  const read = () => riggings.flatMap((it) => [...it.placements().flatMap(valuesOf), ...it.morphWeights()]);
  const [first, ...others] = GLIMPSES.map((share) => poser.sample(clip, share, read));
  return others.some((values) => values.some((it, at) => Math.abs(it - first[at]) > 1e-6));
}

/** Bakes what the clips do to one mesh. */
function bake(device: GraphicsDevice, rigging: Rigging, poser: Poser, clips: Clips, toFish: Mat4) {
  const fit = new Mat4().mul2(toFish, rigging.placements()[rigging.mainBone]);
  const unfit = fit.clone().invert();
  // Each target costs every vertex time, and a model may have dozens that these clips leave alone.
  const weights = rigging.targets.length > 0 ? samplePoses(poser, clips, () => rigging.morphWeights()) : [];
  const used = [...rigging.targets.keys()].filter((target) => weights.some((it) => it[target] !== 0));
  if (!rigging.skinned && used.length === 0 && !clips.some(Boolean)) return { ...UNRIGGED, fit };
  const bones = bakeBones(device, poser, clips, () => [
    ...rigging.placements().flatMap((it) => valuesOf(it.mul2(toFish, it).mul(unfit))),
    ...rigging.morphWeights().filter((_, target) => used.includes(target)),
  ]);
  const targets = used.map((it) => rigging.targets[it]);
  const morphs = used.length > 0 ? bakeMorphs(device, rigging.mesh, targets, fit) : null;
  return { fit, rig: rigging.skinned ? 'skin' : 'rigid', targetCount: used.length, bones, morphs } as const;
}

/** Null if the asset holds no mesh that has any length. The asset must be loaded. */
export function modelFigure(app: AppBase, asset: Asset, settings: SchoolSettings): Figure | null {
  const { modelOptions: options, species } = settings;
  const root = instantiateModel(app, asset);
  try {
    const renders = root.findComponents('render') as RenderComponent[];
    const sources = renders.flatMap((it) => it.meshInstances ?? []) as Source[];
    const [sign, axis] = options.facing;
    const nose = Object.assign(new Vec3(), { [axis]: sign === '+' ? 1 : -1 });
    const toFish = new Mat4().setLookAt(Vec3.ZERO, nose, axis === 'y' ? Vec3.BACK : Vec3.UP).invert();
    const riggings = sources.map((source) => new Rigging(root, source));
    const [min, max] = [Infinity, -Infinity].map((it) => new Vec3(it, it, it));
    for (const rigging of riggings) rigging.enclose(toFish, min, max);
    const bounds = new BoundingBox();
    bounds.setMinMax(min, max);
    const scale = 0.5 / bounds.halfExtents.z;
    if (!(scale > 0 && scale < Infinity)) return null;
    toFish.mul2(new Mat4().setTRS(bounds.center.clone().mulScalar(-1), Quat.IDENTITY, Vec3.ONE), toFish);
    toFish.mul2(new Mat4().setTRS(Vec3.ZERO, Quat.IDENTITY, new Vec3(scale, scale, scale)), toFish);

    const poser = new Poser(root);
    const wings = isBird(species);
    const { clips, unplayed } = chooseClips(asset, options, wings, (clip, looped) =>
      looped ? moves(poser, clip, riggings) : poser.fits(clip),
    );
    const parts = sources.map(({ mesh, material }, index): Part => {
      const baked = bake(app.graphicsDevice, riggings[index], poser, clips, toFish);
      return { ...baked, mesh, material: material.clone(), wings };
    });
    const { halfExtents } = bounds;
    return { parts, clips, reach: halfExtents.length() * scale, halfSpan: halfExtents.x * scale, unplayed };
  } finally {
    root.destroy();
  }
}
