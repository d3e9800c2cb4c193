import { Vec3 } from 'playcanvas';
import {
  apportion,
  wantsExposure,
  wantsFog,
  wantsTint,
  type AmbienceWish,
} from '../core/records/ambience-wish.ts';

/** The look that all the wishes come to. */
export class WishMix {
  /** The share of the scene's own fog, which the next two still lack. */
  fogKept = 1;
  readonly fogColor = new Vec3();
  /** One over the visibility, which blends evenly from no fog at all. */
  murk = 0;
  /** Factors for the scene's own values: exactly 1 when nothing is wished. */
  readonly tint = new Vec3();
  exposure = 1;

  resolve(wishes: AmbienceWish[]): void {
    this.fogKept = apportion(wishes, wantsFog).kept;
    this.fogColor.set(0, 0, 0);
    this.murk = 0;
    for (let i = 0; i < wishes.length; i++) {
      const { fogColor, visibility, share } = wishes[i];
      if (share === 0) continue;
      this.fogColor.x += fogColor.r * share;
      this.fogColor.y += fogColor.g * share;
      this.fogColor.z += fogColor.b * share;
      this.murk += share / visibility;
    }

    this.tint.x = this.tint.y = this.tint.z = apportion(wishes, wantsTint).kept;
    for (let i = 0; i < wishes.length; i++) {
      const { tint, share } = wishes[i];
      this.tint.x += tint.r * share;
      this.tint.y += tint.g * share;
      this.tint.z += tint.b * share;
    }

    this.exposure = apportion(wishes, wantsExposure).kept;
    for (let i = 0; i < wishes.length; i++) this.exposure += wishes[i].exposure * wishes[i].share;
  }
}
