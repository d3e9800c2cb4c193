import { BoundingBox, MeshInstance, Vec3, type AppBase, type Entity, type Mesh } from 'playcanvas';
import { isPrimitive } from '../collider-rules.ts';
import type { Hit } from '../queries.ts';
import { ALL_TRAITS, Body, thicknessOf } from '../solid.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { signedScale } from '../scene/colliders.ts';
import { sourcesOf } from '../scene/roles.ts';
import { findTagged, TAG_CAMERA_BLOCKER, traitsOf } from '../scene/tags.ts';
import type { AmmoApi, BtBody, BtObject, BtVector } from './ammo-api.ts';

/** Bullet's flag on triggers. */
const NO_CONTACT_RESPONSE = 4;

const size = new Vec3();
const arm = new Vec3();
const bounds = new BoundingBox();
const placed = new BoundingBox();

export function readVector(from: BtVector, to: Vec3): Vec3 {
  return to.set(from.x(), from.y(), from.z());
}

/** One of Bullet's objects, as a filter sees it. */
class AmmoBody extends Body {
  readonly centre = new Vec3();
  readonly velocity = new Vec3();
  readInFrame = -1;

  fillHit(hit: Hit): void {
    hit.solid = this;
    hit.velocity.cross(this.spin, arm.sub2(hit.point, this.centre)).add(this.velocity);
  }
}

/** Describes the objects that queries meet. One that exists only in Bullet is thick, and owned by the root. */
export class AmmoBodies {
  private readonly bodies = new WeakMap<BtObject, AmmoBody>();

  constructor(
    private readonly app: AppBase,
    private readonly ammo: AmmoApi,
  ) {}

  of(object: BtObject): AmmoBody {
    const { app, ammo } = this;
    const cast = ammo.btRigidBody.prototype.upcast(object);
    const rigid: BtBody | null = ammo.getPointer(cast) ? cast : null;
    const entity = rigid?.entity;
    let body = this.bodies.get(rigid ?? object);
    if (!body) this.bodies.set(rigid ?? object, (body = new AmmoBody(entity ?? app.root)));
    const { frame } = schedulerOf(app).clock;
    if (body.readInFrame === frame) return body;

    body.readInFrame = frame;
    const trigger = (object.getCollisionFlags() & NO_CONTACT_RESPONSE) !== 0;
    if (trigger && !(entity && findTagged(entity, TAG_CAMERA_BLOCKER))) body.traits = 0;
    else body.traits = entity ? traitsOf(entity) : ALL_TRAITS;
    body.thickness = entity ? colliderThickness(entity) : Infinity;
    body.group = trigger ? 0 : object.getBroadphaseHandle().get_m_collisionFilterGroup();
    body.moves = entity ? (entity.rigidbody?.type ?? 'static') !== 'static' : !object.isStaticObject();
    if (rigid) {
      readVector(rigid.getWorldTransform().getOrigin(), body.centre);
      readVector(rigid.getLinearVelocity(), body.velocity);
      readVector(rigid.getAngularVelocity(), body.spin);
    }
    return body;
  }
}

/** Bullet does not say which part of a compound was hit, so a compound is as thick as its thickest part. */
function colliderThickness(entity: Entity): number {
  const { collision } = entity;
  if (!collision) return Infinity;
  const { type, radius, height } = collision;
  if (type === 'box') return 2 * thicknessOf(collision.halfExtents);
  if (isPrimitive(type)) return thicknessOf(size.set(2 * radius, height, 2 * radius));
  if (type === 'compound') {
    const parts = entity.find((it) => it !== entity && !!(it as Entity).collision?.enabled) as Entity[];
    return Math.max(0, ...parts.map(colliderThickness));
  }
  const sources = sourcesOf(entity, false);
  if (sources.length === 0) return Infinity;
  sources.forEach((source, index) => {
    if (source instanceof MeshInstance)
      placed.setFromTransformedAabb((source.mesh as Mesh).aabb, source.node.getWorldTransform());
    else placed.copy(source.aabb);
    bounds[index === 0 ? 'copy' : 'add'](placed);
  });
  signedScale(entity.getWorldTransform(), size).mul(bounds.halfExtents).x = Math.abs(size.x);
  return 2 * thicknessOf(size);
}
