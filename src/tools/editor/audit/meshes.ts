// Takes the triangles of mesh colliders from the assets that the viewport loads.
import { SEMANTIC_POSITION, Vec3, type Asset, type Mat4, type Mesh, type Model } from 'playcanvas';
import { readStream, readTriangles } from '../../../collision/scene/mesh-data.ts';
import { TAG_SOLID } from '../../../collision/scene/tags.ts';
import { enabledEntities } from '../../audit/casting.ts';
import { AUDIT_LIMITS, Refusal, type Level, type Triangles } from '../../audit/level.ts';
import type { StoredEntity } from '../../check/stored-scene.ts';
import { isObject, type JsonObject } from '../../json-object.ts';
import { calls } from '../calls.ts';
import { waitFor } from '../wait.ts';

const PATIENCE_MS = 60_000;

/** An entity whose shape comes from an asset. */
export interface MeshUser {
  readonly id: string;
  readonly path: string;
  /** Its shape is what it draws, not a mesh collider. */
  readonly drawn: boolean;
  readonly asset: number;
}

const ifEnabled = (component: unknown): JsonObject | undefined =>
  isObject(component) && component.enabled !== false ? component : undefined;

export function findMeshUsers(entities: readonly StoredEntity[]): MeshUser[] {
  const above = new Map<string, { path: string; solid: boolean }>();
  return enabledEntities(entities).flatMap(({ id, name, tags, children, components }) => {
    const parent = above.get(id);
    const path = parent?.path ? `${parent.path}/${name}` : name;
    const solid = !!parent?.solid || tags.includes(TAG_SOLID);
    for (const child of children) above.set(child, { path: parent ? path : '', solid });
    const collision = ifEnabled(components.collision);
    const { type = 'asset', asset } = ifEnabled(components.render) ?? ifEnabled(components.model) ?? {};
    const users: MeshUser[] = [];
    if (collision?.type === 'mesh')
      users.push({ id, path, drawn: false, asset: Number(collision.renderAsset || collision.asset) });
    if (solid && type === 'asset' && asset && !(collision && ifEnabled(components.rigidbody)))
      users.push({ id, path, drawn: true, asset: Number(asset) });
    return users;
  });
}

interface Piece {
  readonly mesh: Mesh;
  /** Its place within a model. */
  readonly matrix?: Readonly<Mat4>;
}

/** Null until they have arrived. A render asset counts as loaded before its container has given it meshes. */
function piecesOf({ resource }: Asset): Piece[] | null {
  const { meshes, meshInstances } = (resource ?? {}) as { meshes?: Mesh[] } & Partial<Model>;
  if (meshes) return meshes.map((mesh) => ({ mesh }));
  return (
    meshInstances?.flatMap(({ mesh, node }) => (mesh ? { mesh, matrix: node.getWorldTransform() } : [])) ??
    null
  );
}

async function load({ path, asset: id }: MeshUser, signal: AbortSignal): Promise<Piece[]> {
  const { assets } = calls.viewportApp();
  const asset = assets.get(id);
  const fix = 'Choose another asset for it, or switch the entity off';
  if (!asset) throw new Refusal(`The mesh of "${path}" is missing`, fix);
  const container = assets.get(Number((asset.data as JsonObject | null)?.containerAsset));
  const needed = container ? [container, asset] : [asset];
  for (const it of needed) assets.load(it);
  const hasFailed = (): boolean => needed.some((it) => it.loaded && !it.resource);
  await waitFor(() => signal.aborted || piecesOf(asset) || hasFailed(), PATIENCE_MS);
  signal.throwIfAborted();
  const pieces = piecesOf(asset);
  if (pieces) return pieces;
  throw new Refusal(`The mesh of "${path}", "${asset.name}", did not load`, fix);
}

function trianglesOf({ mesh, matrix }: Piece): Triangles | [] {
  const indices = readTriangles(mesh);
  if (!indices) return [];
  const positions = readStream(mesh, SEMANTIC_POSITION, 3);
  const point = new Vec3();
  for (let i = 0; matrix && i < positions.length; i += 3)
    matrix.transformPoint(point.fromArray(positions, i), point).toArray(positions, i);
  return { positions, indices };
}

export async function readMeshes(
  users: readonly MeshUser[],
  signal: AbortSignal,
): Promise<Pick<Level, 'colliderMeshes' | 'drawnMeshes'>> {
  const firsts = users.reduce(
    (all, it) => all.set(it.asset, all.get(it.asset) ?? it),
    new Map<number, MeshUser>(),
  );
  const loaded = new Map(
    await Promise.all([...firsts].map(async ([id, user]) => [id, await load(user, signal)] as const)),
  );
  // A skinned mesh is not where its vertices say.
  const usedBy = ({ asset, drawn }: MeshUser): Piece[] =>
    loaded.get(asset)?.filter(({ mesh }) => !drawn || !mesh.skin) ?? [];
  const count = users.flatMap(usedBy).reduce((sum, { mesh }) => sum + (mesh.primitive[0]?.count ?? 0) / 3, 0);
  if (count > AUDIT_LIMITS.triangles) {
    const [has, most] = [Math.round(count), AUDIT_LIMITS.triangles].map((it) => it.toLocaleString('en'));
    throw new Refusal(
      `The scene has ${has} solid triangles, over the limit of ${most}`,
      'Use simpler collision meshes, or switch off a part of it',
    );
  }
  const read = new Map<Piece, Triangles | []>();
  const readOnce = (piece: Piece): Triangles | [] =>
    read.get(piece) ?? (read.set(piece, trianglesOf(piece)).get(piece) as Triangles | []);
  const table = (drawn: boolean) =>
    Object.fromEntries(
      users.filter((it) => it.drawn === drawn).map((it) => [it.id, usedBy(it).flatMap(readOnce)]),
    );
  return { colliderMeshes: table(false), drawnMeshes: table(true) };
}
