// Reads collision components by the rules with which the engine hands them to Bullet.
import { Mat4, Quat, Vec3, type CollisionComponent, type Entity, type GraphNode } from 'playcanvas';
import type { ColliderData } from '../collider-rules.ts';
import type { Shape, ShapeKind } from '../geometry/shape.ts';
import { isMirrored } from '../../math/vector.ts';

const relative = new Mat4();
const stretch = new Mat4();
const offset = new Vec3();
const turn = new Quat();
/** Turn a shape's Y axis onto X and onto Z. */
const Y_TO_X = new Quat(0, 0, -Math.SQRT1_2, Math.SQRT1_2);
const Y_TO_Z = new Quat(Math.SQRT1_2, 0, 0, Math.SQRT1_2);

/** The nearest compound collider above an entity. */
export function compoundAbove(entity: GraphNode): Entity | null {
  let node = entity.parent as Entity | null;
  while (node && node.collision?.type !== 'compound') node = node.parent as Entity | null;
  return node;
}

/** A mirrored transform is taken to be mirrored in X, which matches the rotation that the engine reports. */
export function signedScale(transform: Mat4, scale: Vec3): Vec3 {
  const m = transform.data;
  scale.x = Math.sqrt(m[0] * m[0] + m[1] * m[1] + m[2] * m[2]);
  scale.y = Math.sqrt(m[4] * m[4] + m[5] * m[5] + m[6] * m[6]);
  scale.z = Math.sqrt(m[8] * m[8] + m[9] * m[9] + m[10] * m[10]);
  if (isMirrored(transform)) scale.x = -scale.x;
  return scale;
}

/** Moves a shape's centre and rotation on by `transform`, as stretched by the world scale of `scaled`. */
export function compose(shape: Shape, scaled: GraphNode, transform: Mat4): Mat4 {
  const scale = signedScale(scaled.getWorldTransform(), offset);
  const { data } = stretch;
  data[0] = scale.x;
  data[5] = scale.y;
  data[10] = scale.z;
  relative.mulAffine2(stretch, transform);
  shift(shape, relative.getTranslation(offset), turn.setFromMat4(relative));
  return relative;
}

function shift({ centre, rotation }: Shape, by: Readonly<Vec3>, turned: Readonly<Quat>): void {
  centre.add(rotation.transformVector(by, offset));
  rotation.mul(turned);
}

/** Gives a shape the centre and rotation of an entity's collider. `top` is the entity, or its compound's root. */
export function poseCollider(shape: Shape, entity: Entity, top: GraphNode): void {
  const transform = entity.getWorldTransform();
  const compound = entity === top ? null : compoundAbove(entity);
  if (compound) {
    poseCollider(shape, compound, top);
    relative.copy(entity.getLocalTransform());
    for (let node = entity.parent; node && node !== compound; node = node.parent) {
      relative.mulAffine2(node.getLocalTransform(), relative);
    }
    compose(shape, compound, relative);
  } else {
    transform.getTranslation(shape.centre);
    shape.rotation.setFromMat4(transform);
  }
  const { collision } = entity;
  if (collision) shift(shape, collision.linearOffset, collision.angularOffset);
  // Not `normalize`, whose call for the length V8 does not inline here, and so boxes.
  const { x, y, z, w } = shape.rotation;
  shape.rotation.mulScalar(1 / (Math.sqrt(x * x + y * y + z * z + w * w) || 1));
}

/** A copy of a collision component's shape, by which edits are noticed. */
export class ColliderCopy implements ColliderData {
  type = '';
  readonly halfExtents = new Vec3();
  radius = 0;
  height = 0;
  private axis = 1;
  private convexHull = false;
  private readonly linearOffset = new Vec3();
  private readonly angularOffset = new Quat();

  matches(collision: CollisionComponent): boolean {
    return (
      this.type === collision.type &&
      this.axis === collision.axis &&
      this.convexHull === collision.convexHull &&
      Object.is(this.radius, collision.radius) &&
      Object.is(this.height, collision.height) &&
      this.halfExtents.equals(collision.halfExtents) &&
      this.linearOffset.equals(collision.linearOffset) &&
      this.angularOffset.equals(collision.angularOffset)
    );
  }

  take(collision: CollisionComponent): this {
    this.type = collision.type;
    this.axis = collision.axis;
    this.convexHull = collision.convexHull;
    this.radius = collision.radius;
    this.height = collision.height;
    this.halfExtents.copy(collision.halfExtents);
    this.linearOffset.copy(collision.linearOffset);
    this.angularOffset.copy(collision.angularOffset);
    return this;
  }

  /** Makes `shape` this primitive, where the entity now has it. */
  shapePrimitive(shape: Shape, entity: Entity, top: GraphNode): void {
    const { type, halfExtents, axis } = this;
    const size = shape.halfExtents;
    poseCollider(shape, entity, top);
    shape.kind = type as ShapeKind;
    shape.mesh = null;
    if (type === 'box') {
      size.x = Math.abs(halfExtents.x);
      size.y = Math.abs(halfExtents.y);
      size.z = Math.abs(halfExtents.z);
    } else {
      size.x = size.z = Math.abs(this.radius);
      size.y =
        type === 'sphere' ? size.x : Math.max(Math.abs(this.height) / 2, type === 'capsule' ? size.x : 0);
      if (axis === 0 || axis === 2) shape.rotation.mul(axis === 0 ? Y_TO_X : Y_TO_Z);
    }
    shape.place();
  }
}

/** Whether a shape is somewhere that numbers can describe. */
export function isPlaced({ min, max }: Shape): boolean {
  return min.x > -1e9 && min.y > -1e9 && min.z > -1e9 && max.x < 1e9 && max.y < 1e9 && max.z < 1e9;
}
