import { BoundingBox, Mat4, Quat, Vec3, type Entity, type RenderComponent } from 'playcanvas';
import type { CreatureSearch } from '../core/records/creatures.ts';
import { Shape } from './geometry/shape.ts';
import { isPrimitive } from './collider-rules.ts';
import { ColliderCopy } from './scene/colliders.ts';
import { conjugate } from '../math/vector.ts';

const UNKNOWN_SIZE = 0.5;

const inverse = new Quat();
const local = new Vec3();

/** The box round a creature's entity, in the entity's own axes but in metres. */
export class EntityBounds {
  readonly box = new BoundingBox();

  constructor(readonly entity: Entity) {
    this.measure();
  }

  /** From its primitive collider, or else from the meshes on and under it. */
  measure(): void {
    const { entity, box } = this;
    const toOwn = new Mat4().setTRS(entity.getPosition(), entity.getRotation(), Vec3.ONE).invert();
    const parts: BoundingBox[] = [];
    const add = (bounds: BoundingBox, toWorld: Mat4): void => {
      const part = new BoundingBox();
      part.setFromTransformedAabb(bounds, new Mat4().mul2(toOwn, toWorld));
      if (Number.isFinite(part.center.length() + part.halfExtents.length())) parts.push(part);
    };
    if (entity.collision && isPrimitive(entity.collision.type)) {
      const shape = new Shape();
      new ColliderCopy().take(entity.collision).shapePrimitive(shape, entity, entity);
      const toWorld = new Mat4().setTRS(shape.centre, shape.rotation, Vec3.ONE);
      add(new BoundingBox(Vec3.ZERO, shape.halfExtents), toWorld);
    } else {
      const drawn = [...entity.findComponents('render'), ...entity.findComponents('model')];
      for (const { mesh, node } of (drawn as RenderComponent[]).flatMap((it) => it.meshInstances ?? []))
        if (mesh) add(mesh.aabb, node.getWorldTransform());
    }
    box.copy(parts[0] ?? new BoundingBox(Vec3.ZERO, new Vec3().addScalar(UNKNOWN_SIZE)));
    for (const part of parts) box.add(part);
  }

  /** Lowers the search's distance if this is nearer, and says whether it was. */
  offer(search: CreatureSearch): boolean {
    const { entity } = this;
    const { center, halfExtents } = this.box;
    local.sub2(search.point, entity.getPosition());
    conjugate(entity.getRotation(), inverse).transformVector(local, local).sub(center);
    const x = Math.max(0, Math.abs(local.x) - halfExtents.x);
    const y = Math.max(0, Math.abs(local.y) - halfExtents.y);
    const z = Math.max(0, Math.abs(local.z) - halfExtents.z);
    const distance = Math.sqrt(x * x + y * y + z * z);
    if (!(distance < search.distance)) return false;
    search.distance = distance;
    return true;
  }
}
