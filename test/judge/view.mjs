import { DEGREES } from '../support/numbers.mjs';
import { along, axesOf, dot, scaled, sub } from './vectors.mjs';

/** The field of view and the near clip that a camera component projects with, whatever its properties say. */
export function drawnLens({ projectionMatrix: { data }, horizontalFov }) {
  // The matrix has single precision.
  const round = (value) => Number(value.toPrecision(6));
  const fov = (2 * Math.atan(1 / data[horizontalFov ? 0 : 5]) * 180) / Math.PI;
  return { fov: round(fov), nearClip: round(data[14] / (data[10] - 1)) };
}

/** What a camera entity shows at this moment, from its live pose and lens. */
export class View {
  constructor(entity) {
    const { x, y, z } = entity.getPosition();
    const { horizontalFov, aspectRatio } = entity.camera;
    const { fov, nearClip } = drawnLens(entity.camera);
    this.eye = [x, y, z];
    [this.right, this.up, this.back] = axesOf(entity.getRotation());
    this.near = nearClip;
    this.halfHeight = Math.tan(fov / 2 / DEGREES) / (horizontalFov ? aspectRatio : 1);
    this.halfWidth = this.halfHeight * aspectRatio;
    this.yaw = Math.atan2(-this.right[2], this.right[0]) * DEGREES;
    this.pitch = Math.atan2(-this.back[1], this.up[1]) * DEGREES;
    this.roll = Math.asin(Math.min(1, Math.abs(this.right[1]))) * DEGREES;
    this.finite = Number.isFinite(x + y + z + this.yaw + this.pitch + this.halfWidth + nearClip);
  }

  /** The near plane's centre, and its two half sides. */
  nearPlane() {
    const { eye, right, up, back, near } = this;
    return [
      along(eye, back, -near),
      scaled(right, near * this.halfWidth),
      scaled(up, near * this.halfHeight),
    ];
  }

  /** A point's place on the screen, whose edges are at -1 and 1. Behind the eye, it is infinitely far off. */
  project(point) {
    const offset = sub(point, this.eye);
    const depth = -dot(offset, this.back);
    if (depth <= 0) return [Infinity, Infinity];
    return [dot(offset, this.right) / depth / this.halfWidth, dot(offset, this.up) / depth / this.halfHeight];
  }
}
