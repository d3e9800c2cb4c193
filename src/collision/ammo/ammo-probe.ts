import type { Probe } from '../queries.ts';
import type { AmmoApi, BtShape, BtTransform, BtVector } from './ammo-api.ts';

/** Bullet cannot test a shape with no size. */
const LEAST_RADIUS = 1e-3;

/** A sphere in Bullet's terms: only the camera asks Bullet, and it has no capsules. Owns all that it makes in Ammo's heap. */
export class AmmoProbe {
  readonly shape: BtShape;
  readonly from: BtTransform;
  readonly to: BtTransform;
  readonly start: BtVector;
  readonly end: BtVector;
  private readonly owned: object[] = [];

  constructor(private readonly ammo: AmmoApi) {
    this.shape = this.own(new ammo.btSphereShape(1));
    this.from = this.own(new ammo.btTransform());
    this.to = this.own(new ammo.btTransform());
    this.start = this.own(new ammo.btVector3());
    this.end = this.own(new ammo.btVector3());
    this.from.setIdentity();
    this.to.setIdentity();
  }

  own<Thing extends object>(thing: Thing): Thing {
    this.owned.push(thing);
    return thing;
  }

  set({ origin, direction, length, radius }: Probe): void {
    const { start, end, from, to } = this;
    const size = Math.max(radius, LEAST_RADIUS);
    start.setValue(size, size, size);
    this.shape.setLocalScaling(start);
    start.setValue(origin.x, origin.y, origin.z);
    end.setValue(
      origin.x + direction.x * length,
      origin.y + direction.y * length,
      origin.z + direction.z * length,
    );
    from.setOrigin(start);
    to.setOrigin(end);
  }

  destroy(): void {
    for (const thing of this.owned.splice(0)) this.ammo.destroy(thing);
  }
}
