import type { AnimComponent } from 'playcanvas';
import { activeNodesOf, clipOf, clipsOf, type Clip } from '../../../core/engine-internals.ts';
import type { Rig } from './rig.ts';

/** A part tilt of the stick plays a clip at no less than the first of these rates, and at most the second. */
const SLOWEST = 0.2;
const FASTEST = 1.8;

/** The rate that a clip was last given, which it keeps while it fades out, and its own speed. */
const paces = new WeakMap<Clip, { rate: number; ownSpeed: number }>();

/** Gives analog speeds to a graph of plain states. Speeds are changed only for the length of the anim update. */
export class PlaybackRate {
  private clips: readonly Clip[] | null = null;
  private shortened: { anim: AnimComponent; ownSpeed: number; speed: number } | null = null;

  /**
   * Paces the base layer's travelling loop, so that `share` of the gait's `speed` is covered.
   * @param capped a faster clip is slowed to that too, as a run is in a graph with no state for a crouch
   */
  apply({ anim, tracks }: Rig, share: number, speed: number, capped: boolean): void {
    const layer = anim.layers[0];
    const nodes = activeNodesOf(layer);
    const active = nodes.length === 1 ? clipOf(layer, nodes[0]) : null;
    const clipSpeed = active?.loop ? (tracks[0].get(active.track)?.root?.speed ?? 0) : 0;
    if (active && clipSpeed > 0 && tracks[0].get(active.track)?.root?.travels) {
      let pace = paces.get(active);
      if (!pace) paces.set(active, (pace = { rate: 1, ownSpeed: NaN }));
      const most = FASTEST + (1 - FASTEST) * share;
      pace.rate =
        share > 0
          ? Math.max(SLOWEST, Math.min(most, share * Math.max(capped ? 0 : 1, speed / clipSpeed)))
          : 1;
    }
    const clips = (this.clips = clipsOf(layer));
    for (let i = 0; i < clips.length; i++) {
      const pace = paces.get(clips[i]);
      if (!pace) continue;
      pace.ownSpeed = clips[i].speed;
      clips[i].speed *= pace.rate;
    }
  }

  shorten(anim: AnimComponent, share: number): void {
    this.shortened = { anim, ownSpeed: anim.speed, speed: (anim.speed *= share) };
  }

  release(): void {
    const { clips, shortened } = this;
    // A listener for an anim event may have set a speed of its own.
    if (shortened && shortened.anim.speed === shortened.speed) shortened.anim.speed = shortened.ownSpeed;
    this.shortened = null;
    for (let i = 0; clips && i < clips.length; i++) {
      const pace = paces.get(clips[i]);
      if (pace) clips[i].speed = pace.ownSpeed;
    }
    this.clips = null;
  }
}
