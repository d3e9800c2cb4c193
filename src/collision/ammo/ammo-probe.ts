import { Quat, Vec3 } from 'playcanvas';
import type { Probe } from '../queries.ts';
import type { AmmoApi, BtShape, BtTransform, BtVector } from './ammo-api.ts';

/** Bullet cannot test a shape with no size. */
const LEAST_RADIUS = 1e-3;

const turn = new Quat();
const axis = new Vec3();

/** A probe in Bullet's terms. Owns all that it makes in Ammo's heap. */
export class AmmoProbe {
  shape: BtShape;
  readonly from: BtTransform;
  readonly to: BtTransform;
  readonly start: BtVector;
  readonly end: BtVector;
  private readonly sphere: BtShape;
  private readonly rotation;
  private readonly owned: object[] = [];

  constructor(private readonly ammo: AmmoApi) {
    this.shape = this.sphere = this.own(new ammo.btSphereShape(1));
    this.from = this.own(new ammo.btTransform());
    this.to = this.own(new ammo.btTransform());
    this.start = this.own(new ammo.btVector3());
    this.end = this.own(new ammo.btVector3());
    this.rotation = this.own(new ammo.btQuaternion());
  }

  own<Thing extends object>(thing: Thing): Thing {
    this.owned.push(thing);
    return thing;
  }

  set({ origin, direction, length, radius, halfAxis }: Probe): void {
    const { start, end, rotation, from, to } = this;
    const size = Math.max(radius, LEAST_RADIUS);
    const halfHeight = halfAxis.length();
    this.dropCapsule();
    if (halfHeight > 0) {
      this.shape = new this.ammo.btCapsuleShape(size, 2 * halfHeight);
      turn.setFromDirections(Vec3.UP, axis.copy(halfAxis).normalize());
    } else {
      start.setValue(size, size, size);
      this.sphere.setLocalScaling(start);
      turn.copy(Quat.IDENTITY);
    }
    rotation.setValue(turn.x, turn.y, turn.z, turn.w);
    start.setValue(origin.x, origin.y, origin.z);
    end.setValue(
      origin.x + direction.x * length,
      origin.y + direction.y * length,
      origin.z + direction.z * length,
    );
    from.setRotation(rotation);
    from.setOrigin(start);
    to.setRotation(rotation);
    to.setOrigin(end);
  }

  destroy(): void {
    this.dropCapsule();
    for (const thing of this.owned.splice(0)) this.ammo.destroy(thing);
  }

  private dropCapsule(): void {
    if (this.shape !== this.sphere) this.ammo.destroy(this.shape);
    this.shape = this.sphere;
  }
}
