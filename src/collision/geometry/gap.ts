import { Vec3 } from 'playcanvas';

/** How something stands to one surface. */
export class Gap {
  /** Negative when inside or overlapping. */
  distance = 0;
  /** On the surface. */
  readonly point = new Vec3();
  /** Unit length, out of the surface. */
  readonly normal = new Vec3();
  /** For a sweep: how far along its path the probe was. */
  travel = 0;
  /** For a sweep that met a mesh: it came at the back of the triangle. */
  behind = false;

  /** Takes the distance, the point and the normal. */
  copy(other: Gap): void {
    this.distance = other.distance;
    this.point.copy(other.point);
    this.normal.copy(other.normal);
  }
}

/** All that the queries need of a convex shape. */
export interface Convex {
  /** Finds the signed distance from `at`, with the nearest point of the surface and its normal. */
  measure(at: Readonly<Vec3>, gap: Gap): void;
}
