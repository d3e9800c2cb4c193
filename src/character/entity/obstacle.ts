import { Vec3, type Entity } from 'playcanvas';
import type { CastHit } from '../../collision/scene/scene-casts.ts';
import type { Member } from '../crowd/member.ts';
import type { Impacts } from '../impacts.ts';
import type { Mover } from '../mover/mover.ts';

/** A move that falls short by less than this many metres got all the way. */
const SHORTFALL = 0.02;

/** What kept a mover from going from `start` by the whole of `offset`, or null. */
export function findObstacle(
  mover: Mover,
  impacts: Impacts,
  start: Readonly<Vec3>,
  offset: Readonly<Vec3>,
): CastHit | null {
  const { contacts, position } = mover;
  const { up, walkableCos } = contacts;
  const shortfall = new Vec3().add2(start, offset).sub(position);
  // Ground that leads a walker up or down is no obstacle.
  if (walkableCos > 0 && Math.abs(offset.dot(up)) < SHORTFALL) shortfall.addScaled(up, -shortfall.dot(up));
  if (shortfall.length() < SHORTFALL) return null;
  mover.updateContacts();
  const [nearest] = contacts.hits
    .slice(0, contacts.count)
    .filter((it) => it.normal.dot(shortfall) < -SHORTFALL / 2)
    .sort((a, b) => a.normal.dot(shortfall) - b.normal.dot(shortfall));
  // With nothing against it at the end, it has slid off what turned it aside.
  const { point, normal } = nearest ?? impacts;
  const entity = (nearest?.solid?.owner ?? impacts.owner) as Entity | null;
  const distance = position.distance(start);
  return entity && { entity, point: point.clone(), normal: normal.clone(), distance };
}

/** The same for another character, which the mover has come up against. */
export function describeBump({ position, radius }: Mover, other: Member, start: Readonly<Vec3>): CastHit {
  const normal = new Vec3().sub2(position, other.mover.position).normalize();
  const point = position.clone().addScaled(normal, -radius);
  return { entity: other.owner as Entity, point, normal, distance: position.distance(start) };
}
