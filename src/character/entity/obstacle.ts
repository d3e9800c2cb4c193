import { Vec3, type Entity } from 'playcanvas';
import type { CastHit } from '../../collision/scene/scene-casts.ts';
import type { Impacts } from '../mover/impacts.ts';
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
  const { solid, point, normal } = nearest ?? impacts.hit;
  const distance = position.distance(start);
  return solid && { entity: solid.owner as Entity, point: point.clone(), normal: normal.clone(), distance };
}
