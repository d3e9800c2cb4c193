import { Vec3 } from 'playcanvas';
import { Hit } from '../../collision/queries.ts';
import type { Mover } from './mover.ts';

/** Metres a second. Anything gentler is leaning on a solid, or brushing past it. */
const GENTLEST = 1;
/** Seconds for which a push is remembered, so that one that goes on is a single impact. */
const MEMORY = 0.15;

const lost = new Vec3();

/** Notices when a mover runs into something. */
export class Impacts {
  /** The hardest since `clear`. Its `distance` is unused. */
  readonly hit = new Hit();
  /** Metres a second at which the mover closed on it; 0 if there was none. */
  speed = 0;
  /** The velocity that solids have lately been taking. */
  private readonly pressure = new Vec3();
  private age = 0;

  constructor(private readonly mover: Mover) {}

  /** Call after a `move` that solids may have blocked. Ground that can be walked on does not count. */
  note(): void {
    const { contacts, attemptedVelocity, velocity } = this.mover;
    const { pressure } = this;
    lost.sub2(velocity, attemptedVelocity);
    for (let i = 0; i < contacts.count; i++) {
      const { normal, point, solid } = contacts.hits[i];
      if (contacts.walkableCos > 0 && normal.dot(contacts.up) >= contacts.walkableCos) continue;
      const speed = contacts.hits[i].velocity.dot(normal) - attemptedVelocity.dot(normal);
      if (
        speed <= this.speed ||
        Math.min(speed, lost.dot(normal)) - Math.max(0, pressure.dot(normal)) < GENTLEST
      )
        continue;
      this.speed = speed;
      this.hit.normal.copy(normal);
      this.hit.point.copy(point);
      this.hit.solid = solid;
    }
    if (lost.lengthSq() < pressure.lengthSq() && this.age < MEMORY / 2) return;
    pressure.copy(lost);
    this.age = 0;
  }

  /** Call once a step. */
  pass(dt: number): void {
    this.age += dt;
    if (this.age > MEMORY) this.pressure.set(0, 0, 0);
  }

  clear(): void {
    this.speed = 0;
    this.hit.solid = null;
  }
}
