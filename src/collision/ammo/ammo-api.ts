// The little of ammo.js that we use, all of it present in both the builds that PlayCanvas games ship with.
import type { Entity } from 'playcanvas';

export interface BtVector {
  x(): number;
  y(): number;
  z(): number;
  setValue(x: number, y: number, z: number): void;
}

export interface BtTransform {
  getOrigin(): BtVector;
  setOrigin(origin: BtVector): void;
  setIdentity(): void;
}

export interface BtShape {
  setLocalScaling(scale: BtVector): void;
}

export interface BtFiltered {
  get_m_collisionFilterGroup(): number;
  set_m_collisionFilterGroup(group: number): void;
}

export interface BtObject {
  /** The engine leaves this on the bodies that it makes. */
  readonly entity?: Entity;
  getBroadphaseHandle(): BtFiltered;
  getCollisionFlags(): number;
  isStaticObject(): boolean;
  getWorldTransform(): BtTransform;
  setWorldTransform(transform: BtTransform): void;
  setCollisionShape(shape: BtShape): void;
}

export interface BtBody extends BtObject {
  getLinearVelocity(): BtVector;
  getAngularVelocity(): BtVector;
}

export interface BtCast extends BtFiltered {
  get_m_closestHitFraction(): number;
  set_m_closestHitFraction(fraction: number): void;
  get_m_hitNormalWorld(): BtVector;
}

export interface BtRayCast extends BtCast {
  get_m_collisionObject(): BtObject;
}

export interface BtSweep extends BtCast {
  get_m_hitCollisionObject(): BtObject;
  get_m_hitPointWorld(): BtVector;
}

export interface BtContact {
  getDistance(): number;
  getPositionWorldOnA(): BtVector;
  getPositionWorldOnB(): BtVector;
  get_m_normalWorldOnB(): BtVector;
}

export interface BtObjectWrapper {
  getCollisionObject(): BtObject;
}

export interface BtContactListener {
  /** Its arguments are pointers. */
  addSingleResult(contact: number, first: number, part: number, index: number, second: number): number;
}

export interface BtWorld {
  rayTest(from: BtVector, to: BtVector, result: BtRayCast): void;
  convexSweepTest(shape: BtShape, from: BtTransform, to: BtTransform, result: BtSweep, slack: number): void;
  contactTest(object: BtObject, listener: BtContactListener): void;
}

type Class<Instance, Args extends unknown[] = []> = new (...args: Args) => Instance;

export interface AmmoApi {
  btVector3: Class<BtVector>;
  btTransform: Class<BtTransform>;
  btSphereShape: Class<BtShape, [radius: number]>;
  btGhostObject: Class<BtObject>;
  btRigidBody: { prototype: { upcast(object: BtObject): BtBody } };
  btManifoldPoint: Class<BtContact>;
  btCollisionObjectWrapper: Class<BtObjectWrapper>;
  ClosestRayResultCallback: Class<BtRayCast, [from: BtVector, to: BtVector]>;
  ClosestConvexResultCallback: Class<BtSweep, [from: BtVector, to: BtVector]>;
  ConcreteContactResultCallback: Class<BtContactListener>;
  wrapPointer<Instance>(pointer: number, type: Class<Instance>): Instance;
  getPointer(object: object): number;
  destroy(object: object): void;
}
