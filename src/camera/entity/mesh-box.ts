import { BoundingBox, Vec3, type Entity, type RenderComponent } from 'playcanvas';

/** The box round an entity's meshes, from its position. With none it is that point. */
export function boxOf(entity: Entity): BoundingBox {
  const parts = [...entity.findComponents('render'), ...entity.findComponents('model')] as RenderComponent[];
  const boxes = parts
    .flatMap((it) => (it.enabled && it.entity.enabled ? (it.meshInstances ?? []) : []))
    .map((it) => it.aabb);
  const box = boxes[0]?.clone() ?? new BoundingBox(entity.getPosition().clone(), new Vec3());
  for (const it of boxes) box.add(it);
  box.center.sub(entity.getPosition());
  return box;
}
