import type { AnimComponentLayer, AnimTrack } from 'playcanvas';
import { Travel, type RootTrack } from './root-track.ts';
import { activeNodesOf, clipOf, clipsOf, isPlaying, type Clip } from '../../../core/engine-internals.ts';
import type { TrackInfo } from './rig.ts';

/** Seconds by which a clip may have advanced more than is due before it counts as having been rewound. */
const SLACK = 1e-6;

const part = new Travel();
/** Each playing clip as the last frame left it. A character has clips of its own, even of a shared track. */
const seen = new WeakMap<Clip, { time: number; weight: number }>();

/** The clips that a layer was fading out in its last frame. */
class Fade {
  /** Their weight, and how much of it they lose in a second. */
  weight = 0;
  rate = 0;
  /** What they did in a second, and their share that was made in place, both times `weight`. */
  readonly pace = new Travel();
  inPlace = 0;
}
const fades = new WeakMap<AnimComponentLayer, Fade>();
const lastPace = new Travel();

/** What one anim layer did to the root in one frame. */
export class LayerReader {
  readonly travel = new Travel();
  /** Where the root belongs in the pose, if `posed`. */
  readonly remainder = new Travel();
  posed = false;
  /** A clip whose turn must come out of the pose. */
  turning: RootTrack | null = null;
  /** The share of the layer that was made in place, and falls back to the gait speeds. */
  inPlace = 0;
  /** The strongest clip, and its root if it travels. */
  leader: Clip | null = null;
  leaderRoot: RootTrack | null = null;

  /** @param seconds How far the layer was played on; 0 if it is paused. */
  read(layer: AnimComponentLayer, tracks: Map<AnimTrack, TrackInfo>, seconds: number): void {
    const clips = clipsOf(layer);
    const { travel, remainder } = this;
    travel.clear();
    remainder.clear();
    this.inPlace = 0;
    this.leader = this.leaderRoot = this.turning = null;
    let fade = fades.get(layer);
    if (!fade) fades.set(layer, (fade = new Fade()));
    // A fade that ends in this frame drops its clips at once, though they held the frame's first part.
    const lost = fade.rate * seconds;
    const tail = fade.weight > 0 && fade.weight <= lost + SLACK ? fade.weight / (2 * lost) : 0;
    const tailWeight = tail * fade.weight;
    const tailInPlace = tail * fade.inPlace;
    lastPace.clear().add(fade.pace, tail * seconds);
    fade.weight = fade.rate = fade.inPlace = 0;
    fade.pace.clear();
    let total = 0;
    let posed = 0;
    for (let i = 0; i < clips.length; i++) {
      const clip = clips[i];
      const { root, idle } = tracks.get(clip.track) ?? { root: null, idle: true };
      let last = seen.get(clip);
      if (!last) seen.set(clip, (last = { time: NaN, weight: 0 }));
      // The mean of the frame's two ends, so that a cross-fade covers the same ground at any frame rate.
      const weight = clip.blendWeight > 0 ? (last.weight + clip.blendWeight) / 2 : 0;
      const played = weight > 0 ? playedSince(clip, last.time, seconds) : 0;
      const loss = last.weight - clip.blendWeight;
      const fading = layer.transitioning && loss > 0 && seconds > 0 ? clip.blendWeight : 0;
      last.time = clip.time;
      last.weight = clip.blendWeight;
      if (weight === 0) continue;

      total += weight;
      if (clip.blendWeight > (this.leader?.blendWeight ?? 0)) {
        this.leader = clip;
        this.leaderRoot = root?.travels ? root : null;
      }
      fade.weight += fading;
      if (fading > 0) fade.rate += loss / seconds;
      if (!root?.travels && !idle) {
        this.inPlace += weight;
        fade.inPlace += fading;
      }
      if (!root) continue;
      const { duration } = clip.track;
      const began = clip.time - played;
      const from = clip.loop ? began - duration * Math.floor(began / duration) : began;
      travel.add(root.measure(from, played, clip.loop, part), weight);
      if (fading > 0) fade.pace.add(part, fading / seconds);
      remainder.add(root.remainder(clip.time, clip.loop, part), clip.blendWeight);
      posed += clip.blendWeight;
      if (root.turns) this.turning = root;
    }
    this.posed = posed > 0;
    if (total > 0) {
      const ended = fade.weight === 0 ? 1 : 0;
      const share = (1 - tailWeight * ended) / total;
      travel.add(travel, share - 1);
      travel.add(lastPace, ended);
      this.inPlace = this.inPlace * share + tailInPlace * ended;
    }
    if (this.posed) remainder.add(remainder, 1 / posed - 1);
    this.keepInStep(layer);
  }

  /**
   * The engine stops the clips of a synchronised blend tree that have no weight, and their feet fall out of step.
   */
  private keepInStep(layer: AnimComponentLayer): void {
    const nodes = activeNodesOf(layer);
    const { leader } = this;
    if (!leader || nodes.length < 2 || !nodes.some(isNamed, leader)) return;
    for (let i = 0; i < nodes.length; i++) {
      const clip = nodes[i].parent?.syncAnimations ? clipOf(layer, nodes[i]) : null;
      const last = clip?.blendWeight === 0 && clip.speed * leader.speed > 0 && seen.get(clip);
      if (last) last.time = clip.time = (clip.track.duration * leader.time) / leader.track.duration || 0;
    }
  }
}

function isNamed(this: Clip, node: { readonly name: string }): boolean {
  return node.name === this.name;
}

/** Seconds of a clip that were played in this frame, through any loop ends, and with no jump counted. */
function playedSince(clip: Clip, before: number, seconds: number): number {
  const { time, loop, track } = clip;
  if (time === before && !isPlaying(clip)) return 0;
  const due = clip.speed * seconds;
  let played = time - before;
  if (loop) played += track.duration * Math.round((due - played) / track.duration);
  if (played * due >= 0 && Math.abs(played) <= Math.abs(due) + SLACK) return played;
  // It is new, or its time was set.
  return loop ? due : Math.max(time - track.duration, Math.min(time, due));
}
