import { Vec3 } from 'playcanvas';
import type { Member } from './crowd/member.ts';

/** Metres a second. Anything gentler is leaning on a solid, or brushing past it. */
const GENTLEST = 1;
/** Seconds for which a push is remembered, so that one that goes on is a single impact. */
const MEMORY = 0.15;
const BUMP_MEMORY = 0.4;

const lost = new Vec3();

/** Notices when a character runs into a solid, or into another character. */
export class Impacts {
  /** What it hit hardest since `clear`, where, and the metres a second at which it closed on that. */
  owner: object | null = null;
  readonly point = new Vec3();
  readonly normal = new Vec3();
  speed = 0;
  /** The velocity that solids have lately been taking. */
  private readonly pressure = new Vec3();
  private age = 0;
  private sinceBumped = Infinity;

  constructor(private readonly member: Member) {}

  /** Call after a `move` that solids may have blocked. Ground that can be walked on does not count. */
  note(): void {
    const { contacts, attemptedVelocity, velocity } = this.member.mover;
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
      this.normal.copy(normal);
      this.point.copy(point);
      this.owner = solid?.owner ?? null;
    }
    if (lost.lengthSq() < pressure.lengthSq() && this.age < MEMORY / 2) return;
    pressure.copy(lost);
    this.age = 0;
  }

  /** Call after its moves. One that goes on shoving has bumped only once. */
  noteBump(): void {
    const { member } = this;
    const { bumped, bumpSpeed } = member;
    if (!bumped?.other) return;
    if (this.sinceBumped > BUMP_MEMORY && bumpSpeed > Math.max(this.speed, GENTLEST)) {
      this.owner = bumped.other.owner;
      this.normal.copy(bumped.normal).mulScalar(-1);
      this.speed = bumpSpeed;
    }
    member.bumped = null;
    member.bumpSpeed = this.sinceBumped = 0;
  }

  /** Call once a step. */
  pass(dt: number): void {
    this.age += dt;
    this.sinceBumped += dt;
    if (this.age > MEMORY) this.pressure.set(0, 0, 0);
  }

  clear(): void {
    this.speed = 0;
    this.owner = null;
  }
}
