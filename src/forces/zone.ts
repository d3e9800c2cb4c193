import { Vec3 } from 'playcanvas';
import type { Pushed } from '../core/records/forces.ts';
import { flatten } from '../math/vector.ts';
import type { ForceZoneSettings } from './attributes.ts';
import { aimArc, EARTH_GRAVITY, speedToRise } from './ballistics.ts';

/** Metres. A search along a line goes in strides no shorter than this, and so may misjudge by half of it. */
const SHORTEST_STRIDE = 0.05;
/** Metres over which a pad's hold on a fish fades, so that none is jerked. */
const FISH_EDGE = 1;

/** Metres over its landing at which a flight ends, so that it is drawn there by the time that it lands. */
const CLEARANCE = 0.03;

const sample = { distance: 0 };
const point = new Vec3();
const middle = new Vec3();
const way = new Vec3();

interface Region {
  readonly min: Readonly<Vec3>;
  readonly max: Readonly<Vec3>;
  measure(point: Readonly<Vec3>, out: { distance: number }): { distance: number };
}

/** One force zone, as it stands in this frame. */
export abstract class Zone {
  /** In the world, and of unit length. */
  readonly direction = new Vec3();
  /** Of the fish in it. */
  readonly current = new Vec3();

  constructor(
    readonly settings: ForceZoneSettings,
    readonly region: Region,
  ) {}

  /** Notes that a visitor is inside in this step. Returns whether a pad should launch it. */
  abstract admit(entity: object, grounded: boolean): boolean;
  abstract holds(entity: object): boolean;
  abstract announceLaunch(entity: object, velocity: Readonly<Vec3>): void;
  /** Where a launch should come down under this up; null if it is not aimed. */
  protected abstract findLanding(up: Readonly<Vec3>): Readonly<Vec3> | null;

  get fishEdge(): number {
    return this.settings.blendDistance || FISH_EDGE;
  }

  /** Whether its box comes within `margin` of another. */
  nears(low: Readonly<Vec3>, high: Readonly<Vec3>, margin: number): boolean {
    const { min, max } = this.region;
    return (
      Math.max(min.x - high.x, low.x - max.x) <= margin &&
      Math.max(min.z - high.z, low.z - max.z) <= margin &&
      Math.max(min.y - high.y, low.y - max.y) <= margin
    );
  }

  distanceTo(place: Readonly<Vec3>): number {
    return this.region.measure(place, sample).distance;
  }

  /** Metres from the line between a body's soles and its top, with its middle at `place`; 0 or less inside. */
  distanceToBody({ up, halfHeight }: Pushed, place: Readonly<Vec3>): number {
    let least = Infinity;
    for (let along = -halfHeight; ;) {
      const room = this.distanceTo(point.copy(place).addScaled(up, along));
      least = Math.min(least, room);
      if (least <= 0 || !(along < halfHeight)) return least;
      along = Math.min(halfHeight, along + Math.max(room / 2, SHORTEST_STRIDE));
    }
  }

  /** Whether a body came within `margin` on its way from `last`. No shape is too thin for that. */
  wasCrossed(body: Pushed, last: Readonly<Vec3>, margin: number): boolean {
    const length = body.position.distance(last);
    for (let along = SHORTEST_STRIDE; along < length;) {
      const room = this.distanceToBody(body, middle.lerp(last, body.position, along / length));
      if (room <= margin) return true;
      along += Math.max(room / 2, SHORTEST_STRIDE);
    }
    return false;
  }

  /** Gives a body its new velocity. */
  launch(body: Pushed): void {
    const { up, velocity, gravity, glide } = body;
    const { height } = this.settings;
    const landing = this.findLanding(up);
    body.flightLeft = 0;
    if (!landing) {
      flatten(velocity, up).addScaled(this.direction, speedToRise(height, gravity || EARTH_GRAVITY));
      return;
    }
    way.sub2(landing, body.position);
    if (glide > 0) velocity.copy(way).divScalar(glide);
    else if (gravity === 0) velocity.copy(way).normalize().mulScalar(speedToRise(height, EARTH_GRAVITY));
    else
      body.flightLeft = aimArc(
        velocity.copy(way).addScaled(up, body.halfHeight + CLEARANCE),
        up,
        height,
        gravity,
      );
    body.drift.set(0, 0, 0);
  }
}
