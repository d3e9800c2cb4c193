import { Color, Curve, Entity, Vec3 } from 'playcanvas';

/** An attribute's value for a clone: it shares nothing that can be edited, and points at the cloned entities. */
export function copyValue(value: unknown, cloneOf: (entity: Entity) => Entity | undefined): unknown {
  if (value instanceof Entity) return cloneOf(value) ?? value;
  if (value instanceof Vec3 || value instanceof Color || value instanceof Curve) return value.clone();
  if (Array.isArray(value)) return value.map((it) => copyValue(it, cloneOf));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, it]) => [name, copyValue(it, cloneOf)]));
}
