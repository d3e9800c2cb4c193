import { Vec3, type Entity } from 'playcanvas';
import { hasAmmoBody } from '../../core/engine-internals.ts';
import type { Host } from '../../core/host.ts';
import type { Mover } from '../mover/mover.ts';

/** About how much more easily a body gives way at its very edge, by turning, than at its middle. */
const EDGE_GIVE = 2.5;

const lever = new Vec3();
const scratch = new Vec3();
const impulse = new Vec3();

/**
 * Shares a mover's momentum with the dynamic bodies that it ran into, as in a collision with no bounce.
 * Call it after each `move`. `mass` is the character's, in kilograms; 0 pushes nothing.
 */
export function pushBodies(mover: Mover, mass: number): void {
  const { contacts, attemptedVelocity, velocity } = mover;
  for (let i = 0; i < contacts.count && mass > 0; i++) {
    const { solid, point, normal } = contacts.hits[i];
    const rigidbody = solid?.moves ? (solid.body as Entity).rigidbody : null;
    if (rigidbody?.type !== 'dynamic' || !hasAmmoBody(rigidbody.entity) || !(rigidbody.mass > 0)) continue;
    lever.sub2(point, rigidbody.entity.getPosition());
    const closing = scratch
      .cross(rigidbody.angularVelocity, lever)
      .add(rigidbody.linearVelocity)
      .sub(attemptedVelocity)
      .dot(normal);
    if (!(closing > 0)) continue;
    const offCentre = scratch.cross(lever, normal).lengthSq() / (lever.lengthSq() || 1);
    const size = closing / ((1 + EDGE_GIVE * offCentre) / rigidbody.mass + 1 / mass);
    rigidbody.applyImpulse(impulse.copy(normal).mulScalar(-size), lever);
    // The mover stopped as if at a wall. It gets back the speed that the body did not take.
    const kept = attemptedVelocity.dot(normal) + size / mass;
    velocity.addScaled(normal, Math.min(0, kept - velocity.dot(normal)));
  }
}

/** Physics would fight a character for its entity, so a dynamic rigidbody on it is kinematic while it runs. */
export function keepKinematic<Settings>(host: Host<Settings>): void {
  const { entity } = host;
  let switched = false;
  const check = (): void => {
    if (entity.rigidbody?.type !== 'dynamic') return;
    host.report(
      'rigidbody',
      'is dynamic, so it is made kinematic',
      'Set its type to Kinematic, or remove it',
    );
    entity.rigidbody.type = 'kinematic';
    switched = true;
  };
  check();
  host.each('input', check);
  host.onEnd(() => {
    if (switched && entity.rigidbody) entity.rigidbody.type = 'dynamic';
  });
}
