import { Vec3 } from 'playcanvas';
import { nearestSolid, type CollisionWorld } from '../../collision/collision-world.ts';
import { Filter, Hit, Probe, Trait } from '../../collision/queries.ts';

const end = new Vec3();

/** Asks the level what stops a character. */
export class Sounder {
  readonly hit = new Hit();
  private readonly probe = new Probe();
  private readonly filter = new Filter(Trait.PHYSICAL);

  constructor(private readonly world: CollisionWorld) {}

  isClear(from: Readonly<Vec3>, to: Readonly<Vec3>, radius = 0): boolean {
    this.probe.between(from, to).radius = radius;
    return !this.world.sweep(this.probe, this.filter, this.hit);
  }

  /** Metres that a ray goes, up to `most`. */
  reach(from: Readonly<Vec3>, way: Readonly<Vec3>, most: number): number {
    return this.isClear(from, end.copy(from).addScaled(way, most)) ? most : this.hit.distance;
  }

  /** Metres to the nearest solid, up to `most`. Negative inside one. */
  clearance(point: Readonly<Vec3>, most: number): number {
    const { probe } = this;
    probe.origin.copy(point);
    probe.radius = 0;
    probe.length = most;
    return nearestSolid(this.world, probe, this.filter, this.hit) ? this.hit.distance : most;
  }
}
