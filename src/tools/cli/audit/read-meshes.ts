// Loads the meshes that make a scene's solids from the build's assets.
import type { Level, Triangles } from '../../audit/level.ts';
import type { StoredScene } from '../../check/stored-scene.ts';
import { isObject, objectsIn, type JsonObject } from '../../json-object.ts';
import { unreadable, type BuildFiles } from '../check/build-files.ts';
import { Failure } from '../failure.ts';
import { decodeText, parseObject } from '../json.ts';
import { checkSize, type Use } from './level-size.ts';
import { findMeshUsers, type MeshUser } from './mesh-users.ts';
import { isGlb, openGltf } from './models/gltf.ts';
import { openJsonModel } from './models/json-model.ts';
import { IDENTITY } from './models/matrix.ts';
import { BadModel, transformed, type ModelFile } from './models/model-file.ts';

const REIMPORT = 'Import the model again, and export the build again';
const CHOOSE = 'Choose its asset in the Editor, or disable the entity';

const subject = ({ drawn, path }: MeshUser): string =>
  `The ${drawn ? 'solid mesh' : 'mesh collider'} of ${path}`;

/** Whatever goes wrong with a file is told of the first entity that needs it. */
async function onBehalfOf<Result>(user: MeshUser, url: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    const start = `${subject(user)} cannot be loaded`;
    if (error instanceof Failure)
      throw unreadable(`${start}: ${error.problem.replace(/^The /, 'the ')}`, error.fix);
    throw unreadable(
      `${start}: ${url} ${error instanceof BadModel ? error.message : 'is damaged'}`,
      REIMPORT,
    );
  }
}

/** The file that holds an entity's meshes, and for a render asset which mesh it is. */
function locate(user: MeshUser, assets: Map<string, JsonObject>): { url: string; renderIndex?: number } {
  function find(id: unknown, type: string): JsonObject {
    const asset = assets.get(String(id));
    if (asset?.type === type) return asset;
    const fault = asset
      ? `"${String(asset.name)}", which is not a ${type} asset`
      : `the ${type} asset ${String(id)}, which the build lacks`;
    throw unreadable(
      `${subject(user)} needs ${fault}`,
      asset ? CHOOSE : 'Clear Exclude on that asset or choose another, and export the build again',
    );
  }

  if (!user.asset) throw unreadable(`${subject(user)} has no asset`, CHOOSE);
  const asset = find(user.asset, user.type);
  const data = isObject(asset.data) ? asset.data : {};
  const { file, name } = user.type === 'render' ? find(data.containerAsset, 'container') : asset;
  const url = isObject(file) && file.url;
  if (typeof url !== 'string')
    throw unreadable(`${subject(user)} needs "${String(name)}", which has no file`, REIMPORT);
  return { url, renderIndex: user.type === 'render' ? Number(data.renderIndex) : undefined };
}

async function openModel(files: BuildFiles, url: string): Promise<ModelFile> {
  const bytes = await files.bytes(url);
  if (isGlb(bytes) || !/\.json([?#]|$)/i.test(url)) return openGltf(files, url, bytes);
  const json = parseObject(decodeText(bytes));
  if (typeof json === 'string') throw new BadModel(json);
  return openJsonModel(json);
}

async function listUses(files: BuildFiles, config: JsonObject, scene: StoredScene): Promise<Use[]> {
  const stored = Object.entries(isObject(config.assets) ? config.assets : {});
  const assets = new Map([
    ...stored.flatMap(([key, asset]) => (isObject(asset) ? [[key, asset] as const] : [])),
    ...objectsIn(config.assets).map((asset) => [String(asset.id), asset] as const),
  ]);
  const models = new Map<string, ModelFile>();
  const uses: Use[] = [];
  for (const user of findMeshUsers(scene.entities)) {
    const { url, renderIndex } = locate(user, assets);
    await onBehalfOf(user, url, async () => {
      const model = models.get(url) ?? (await openModel(files, url));
      models.set(url, model);
      const parts = renderIndex === undefined ? model.parts : [{ mesh: renderIndex, matrix: IDENTITY }];
      const lost = parts.find(({ mesh }) => !model.meshes[mesh]);
      if (lost) throw new BadModel(`has no mesh ${lost.mesh}`);
      if (!parts.every(({ matrix }) => matrix.every(Number.isFinite)))
        throw new BadModel('has a node whose place is not a number');
      // A skinned mesh is not drawn where its vertices say, so the game does not make it solid.
      uses.push({
        user,
        url,
        model,
        parts: parts.filter(({ mesh }) => !(user.drawn && model.meshes[mesh].skinned)),
      });
    });
  }
  return uses;
}

export async function readMeshes(
  files: BuildFiles,
  config: JsonObject,
  scene: StoredScene,
): Promise<Pick<Level, 'entities' | 'colliderMeshes' | 'drawnMeshes'>> {
  const uses = await listUses(files, config, scene);
  checkSize(`The scene "${scene.name}"`, uses);

  const decoded = new Map<string, Triangles[][]>();
  const [colliders, drawn] = [new Map<string, Triangles[]>(), new Map<string, Triangles[]>()];
  for (const { user, url, model, parts } of uses) {
    await onBehalfOf(user, url, async () => {
      const wanted = (): number[] =>
        uses.flatMap((it) => (it.url === url ? it.parts.map(({ mesh }) => mesh) : []));
      const meshes = decoded.get(url) ?? (await model.decode(new Set(wanted())));
      decoded.set(url, meshes);
      const placed = parts.flatMap(({ mesh, matrix }) => meshes[mesh].map((it) => transformed(it, matrix)));
      const usable = placed.filter(({ indices }) => indices.length > 0);
      if (usable.length === 0 && !user.drawn) throw new BadModel('has no triangles for it');
      (user.drawn ? drawn : colliders).set(user.id, usable);
    });
  }

  // The engine makes a hull only of a render asset.
  const ofModels = new Set(uses.flatMap(({ user }) => (user.type === 'model' && !user.drawn ? user.id : [])));
  const entities = scene.entities.map((entity) => {
    if (!ofModels.has(entity.id)) return entity;
    const collision = { ...(entity.components.collision as JsonObject), convexHull: false };
    return { ...entity, components: { ...entity.components, collision } };
  });
  return { entities, colliderMeshes: Object.fromEntries(colliders), drawnMeshes: Object.fromEntries(drawn) };
}
