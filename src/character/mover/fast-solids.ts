import { Vec3 } from 'playcanvas';
import { capsuleProbe } from '../../collision/geometry/capsule.ts';
import { Contacts, Filter, Hit, Trait, type SolidInfo } from '../../collision/queries.ts';
import { SKIN } from './contact-planes.ts';
import type { Mover } from './mover.ts';

/** Metres a second. A solid that is faster may pass through a mover in a long frame. */
const FASTEST_SOLID = 20;

const travel = new Vec3();
const push = new Vec3();

/** A solid can come so far in one frame that it is past a mover's centre, and would push it the wrong way. */
export class FastSolids {
  private readonly filter = new Filter(Trait.PHYSICAL);
  private readonly probe = capsuleProbe();
  private readonly hit = new Hit();
  private readonly nearby = new Contacts(8);
  private only: SolidInfo | null = null;

  constructor(private readonly mover: Mover) {
    this.filter.ignores = (solid) =>
      !solid.moves || (this.only ? solid !== this.only : mover.filter.ignores?.(solid) === true);
  }

  /** Puts the mover back in front of any such solid. Call once a frame, after it was `carried` and before its steps. */
  giveWay(dt: number, carried: Readonly<Vec3>): void {
    const { mover, filter, probe, hit, nearby } = this;
    const reach = FASTEST_SOLID * dt;
    if (reach < mover.radius) return;
    probe.origin.copy(mover.position);
    probe.halfAxis.copy(mover.halfAxis);
    probe.radius = mover.radius + reach;
    this.only = null;
    if (!mover.solids.overlap(probe, filter, nearby)) return;

    for (let i = 0; i < nearby.count; i++) {
      travel.copy(nearby.hits[i].velocity).mulScalar(dt);
      if (travel.length() < mover.radius / 2 || travel.sub(carried).length() < mover.radius / 2) continue;
      // As the solid sees it, the mover came from ahead.
      probe.between(push.add2(mover.position, travel), mover.position);
      probe.radius = mover.radius + SKIN / 2;
      this.only = nearby.hits[i].solid;
      if (!mover.solids.sweep(probe, filter, hit)) continue;
      const depth = (hit.distance - probe.length) * probe.direction.dot(hit.normal);
      mover.push(push.copy(hit.normal).mulScalar(depth));
    }
  }
}
