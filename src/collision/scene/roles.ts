import type { AppBase, Entity, Mesh, MeshInstance } from 'playcanvas';
import type { TriangleMesh } from '../geometry/triangle-mesh.ts';
import { compoundAbove } from './colliders.ts';
import { findTagged, TAG_CAMERA_BLOCKER, TAG_SOLID } from './tags.ts';
import { renderMeshesOf } from '../../core/engine-internals.ts';

/** Why an entity is solid. */
export interface Role {
  /** The entity that it moves with: the one with the rigidbody or the tag. */
  readonly body: Entity;
  /** Its shape is that of the meshes it draws, not of a collision component. */
  readonly drawn: boolean;
}

const NONE: readonly never[] = [];

/** Entities that are solid by a mesh that Fathom has made, which nothing draws. */
export const madeMeshes = new WeakMap<Entity, TriangleMesh>();

/** Null for what is not solid. */
export function roleOf(app: AppBase, entity: Entity): Role | null {
  if (!entity.enabled) return null;
  const body = bodyOf(entity);
  if (body) return { body, drawn: false };
  const isDrawn = entity.render?.enabled || entity.model?.enabled;
  const tagged = madeMeshes.has(entity) ? entity : isDrawn && findTagged(entity, TAG_SOLID);
  return tagged && entity.root === app.root ? { body: tagged as Entity, drawn: true } : null;
}

function bodyOf(entity: Entity): Entity | null {
  if (!entity.collision?.enabled) return null;
  const compound = entity.rigidbody ? null : compoundAbove(entity);
  const body = compound ? bodyOf(compound) : entity.rigidbody?.enabled ? entity : null;
  return body ?? (findTagged(entity, TAG_CAMERA_BLOCKER) && entity);
}

/** The meshes that give an entity its shape; none while they load. */
export function sourcesOf(entity: Entity, drawn: boolean): readonly (Mesh | MeshInstance)[] {
  const { render, model, collision } = entity;
  if (drawn) return (render?.enabled ? render.meshInstances : model?.meshInstances) ?? NONE;
  return (collision && renderMeshesOf(collision)) ?? collision?.model?.meshInstances ?? NONE;
}

/** The id of the asset that those meshes come from, if any. */
export function assetOf(entity: Entity, drawn: boolean): number | null {
  const { render, model, collision } = entity;
  const id = drawn ? (render?.enabled ? render : model)?.asset : collision?.renderAsset || collision?.asset;
  return (id as number | null | undefined) || null;
}
