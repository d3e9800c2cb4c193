import { DEG_TO_RAD } from '../math/scalar.ts';

export const NARROWEST_FOV = 1;
export const WIDEST_FOV = 170;

/** Metres of room that the eye makes do with, drawing the near plane in, where more would spoil the view. */
export const SMALL_EYE = 0.15;
/** Keeps rounding, and the error of a query, from letting a corner of the near plane touch. */
const SKIN = 0.02;

/** The camera component's projection, and what follows from it. */
export class Lens {
  /** As the game set them. */
  fov = 45;
  horizontalFov = false;
  aspect = 16 / 9;
  nearClip = 0.1;

  /** Half the screen's width and height, one metre from the eye. */
  halfWidth = 0;
  halfHeight = 0;
  /** Of the sphere about the eye that holds the near plane. */
  radius = 0;
  /** Below 1 in a gap too narrow for the near plane, which shrinks by this share. */
  fit = 1;

  /** Of the sphere that the eye needs. */
  get eyeRadius(): number {
    return this.radius * this.fit;
  }

  /** Works out the screen and the sphere for the field of view that is shown. */
  measure(view: { readonly fov: number }): void {
    const half = Math.tan((view.fov * DEG_TO_RAD) / 2);
    this.halfWidth = this.horizontalFov ? half : half * this.aspect;
    this.halfHeight = this.horizontalFov ? half / this.aspect : half;
    this.radius = this.nearClip * Math.sqrt(1 + this.halfWidth ** 2 + this.halfHeight ** 2) + SKIN;
  }
}
