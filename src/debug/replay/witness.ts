import { Vec3 } from 'playcanvas';
import type { CameraRuntime } from '../../camera/camera-runtime.ts';
import { Pivot } from '../../camera/target/pivot.ts';
import { Filter, Hit, Probe, Trait } from '../../collision/queries.ts';
import { AT, Flag, putRotation, putVector } from './frame.ts';

/** The eye is crushed within this share of the camera's own distance from the chest. */
export const CRUSHED = 0.27;
/** The chest's share of the pivot's height. */
export const CHEST = 0.85;

const chest = new Vec3();
const eye = new Vec3();
const probe = new Probe();
const hit = new Hit();

/** Notes what a camera showed in a frame, and how it fared. A shake is no part of that. */
export class Witness {
  private readonly opaque = new Filter(Trait.THICK | Trait.THIN);
  private cuts: number;

  constructor(private readonly camera: CameraRuntime) {
    const { surroundings } = camera.state;
    this.cuts = camera.cuts;
    // What fades for the camera hides nothing, and a blocker is not seen.
    this.opaque.ignores = (it) => !(it.traits & Trait.PHYSICAL) || !!surroundings.all.ignores?.(it);
  }

  note(frame: Float64Array): void {
    const { camera } = this;
    const { view, target, settings, surroundings } = camera.state;
    const pivot = camera.pipeline.use(Pivot).position;
    chest.lerp(target.position, pivot, CHEST);
    eye.add2(view.position, view.tuck);
    putVector(frame, AT.eye, eye);
    putRotation(frame, AT.rotation, view.rotation);
    frame[AT.fov] = view.fov;
    probe.between(chest, eye);
    frame[AT.distance] = probe.length;
    let flags = camera.cuts === this.cuts ? 0 : Flag.CUT;
    this.cuts = camera.cuts;
    if (!view.away) {
      flags |= Flag.JUDGED;
      if (probe.length < CRUSHED * settings.distance) flags |= Flag.CRUSHED;
      const { solids } = surroundings;
      if (solids.sweep(probe, this.opaque, hit) && solids.sweep(probe.between(pivot, eye), this.opaque, hit))
        flags |= Flag.HIDDEN;
    }
    frame[AT.flags] |= flags;
  }
}
