// Finds the entities whose shape comes from an asset, by the rules of src/collision/scene/roles.ts.
import type { StoredEntity } from '../../check/stored-scene.ts';
import { isObject, type JsonObject } from '../../json-object.ts';
import { unreadable } from '../check/build-files.ts';
import { composeEuler, IDENTITY, multiply, type Matrix } from './models/matrix.ts';

export interface MeshUser {
  readonly id: string;
  readonly path: string;
  /** Its shape is what it draws, not a mesh collider. */
  readonly drawn: boolean;
  /** Otherwise it is a trigger. */
  readonly solid: boolean;
  readonly type: 'render' | 'model';
  readonly asset: unknown;
  readonly matrix: Matrix;
}

/** What an entity has from those above it. */
interface Heritage {
  readonly path: string;
  readonly matrix: Matrix;
  readonly solidTag: boolean;
  readonly blocker: boolean;
  readonly inCompoundBody: boolean;
}

// The file that exports these would load the engine.
const TAG_SOLID = 'fathom-solid';
const TAG_CAMERA_BLOCKER = 'fathom-camera-blocker';

const SHAPES: unknown[] = ['box', 'sphere', 'capsule', 'cylinder', 'cone', 'compound', 'mesh'];

const TOP: Heritage = { path: '', matrix: IDENTITY, solidTag: false, blocker: false, inCompoundBody: false };

const ifEnabled = (component: unknown): JsonObject | undefined =>
  isObject(component) && component.enabled !== false ? component : undefined;

/** What is disabled is not played, so it needs no mesh. */
export function findMeshUsers(entities: readonly StoredEntity[]): MeshUser[] {
  const byId = new Map(entities.map((it) => [it.id, it]));
  const childIds = new Set(entities.flatMap(({ children }) => children));
  const reached = new Map(entities.filter(({ id }) => !childIds.has(id)).map((it) => [it, TOP]));
  const users: MeshUser[] = [];
  for (const [{ id, name, enabled, tags, transform, components, children }, above] of reached) {
    if (!enabled) continue;
    const [collision, rigidbody, render, model] = ['collision', 'rigidbody', 'render', 'model'].map((it) =>
      ifEnabled(components[it]),
    );
    const path = above === TOP ? name : `${above.path}/${name}`;
    const matrix = multiply(above.matrix, composeEuler(transform));
    const solidTag = above.solidTag || tags.includes(TAG_SOLID);
    const blocker = above.blocker || tags.includes(TAG_CAMERA_BLOCKER);
    const solid = !!collision && (!!rigidbody || blocker || above.inCompoundBody);

    // Either would leave a hole in the level, and the findings would mislead.
    if (collision && !SHAPES.includes(collision.type ?? 'box')) {
      throw unreadable(`${path} has a collider of the unknown type "${String(collision.type)}"`);
    }
    if ((collision || solidTag) && !matrix.every(Number.isFinite)) {
      throw unreadable(
        `${path}, or an entity above it, has a position, rotation or scale that is not a number`,
      );
    }
    if (collision?.type === 'mesh') {
      const type = collision.renderAsset ? 'render' : 'model';
      users.push({
        id,
        path,
        matrix,
        drawn: false,
        solid,
        type,
        asset: collision.renderAsset || collision.asset,
      });
    }
    const { type = 'asset', asset } = render ?? model ?? {};
    if (solidTag && !solid && type === 'asset' && asset) {
      users.push({ id, path, matrix, drawn: true, solid: true, type: render ? 'render' : 'model', asset });
    }

    const inCompoundBody = collision?.type === 'compound' ? solid : above.inCompoundBody;
    const heritage = { path, matrix, solidTag, blocker, inCompoundBody };
    for (const child of children.flatMap((it) => byId.get(it) ?? [])) {
      if (!reached.has(child)) reached.set(child, heritage);
    }
  }
  return users;
}
