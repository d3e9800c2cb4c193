import { Quat, Vec3, type AnimComponent, type AnimTrack, type GraphNode } from 'playcanvas';
import { RootTrack } from './root-track.ts';
import type { Report } from '../../../core/report.ts';
import { bindingOf, firstStateOf, statesOf } from '../../../core/engine-internals.ts';
import { channelsOf, SampledBone, type BoneChannels } from './bone-curves.ts';
import { BoneSpace } from './bone-space.ts';

/** A bone higher than this many metres is taken for hips, unless its name says that it is a root. */
const HIP_HEIGHT = 0.3;

/** One track, as one layer plays it. */
export interface TrackInfo {
  /** Null if it does not move the root. */
  root: RootTrack | null;
  /** It is made in place because the character stands still in it, not because its travel was removed. */
  readonly idle: boolean;
  readonly bones: Map<GraphNode, BoneChannels>;
}

/** What an anim component's clips hold: which bone carries their travel, and how each one moves it. */
export class Rig {
  /** Null if no clip travels. */
  readonly bone: GraphNode | null = null;
  readonly space: BoneSpace | null = null;
  /** The component replaces this whenever it binds its clips to bones anew. */
  readonly binding: unknown;
  /** For each layer. */
  readonly tracks: Map<AnimTrack, TrackInfo>[];

  constructor(
    readonly anim: AnimComponent,
    readonly wanted: string,
    private readonly character: GraphNode,
    report: Report,
  ) {
    this.binding = bindingOf(anim);
    this.tracks = anim.layers.map((layer) => {
      const first = firstStateOf(layer);
      const tracks = new Map<AnimTrack, TrackInfo>();
      for (const [state, { animations }] of Object.entries(statesOf(layer))) {
        for (const { animTrack: track, name, parent, pointLength } of animations) {
          if (!track || tracks.get(track)?.idle) continue;
          const idle = /idle/i.test(name + track.name) || (parent ? pointLength === 0 : state === first);
          tracks.set(track, { root: null, idle, bones: channelsOf(track, layer) });
        }
      }
      return tracks;
    });

    // Of namesakes, the clips' own paths decide which one moves.
    const named = character.find((node) => wanted !== '' && node.name === wanted);
    if (wanted && named.length === 0) {
      report(
        'rootMotion.bone',
        `is "${wanted}", which is not in the model, so the root is searched for`,
        'Correct the name, or clear it',
        'bones',
      );
    }
    for (const bone of [...named, ...this.candidates()]) {
      const space = new BoneSpace(character, bone);
      if (!this.follow(bone, space)) continue;
      if (bone === character) {
        report(
          'rootMotion',
          "finds that the clips move the walker's own entity, so it is not used",
          'Put the model on a child entity',
        );
        return;
      }
      this.bone = bone;
      this.space = space;
      return;
    }
  }

  /** The topmost animated bones, and those named as a root or hips, from the top down. */
  private candidates(): GraphNode[] {
    const animated = new Set(this.allTracks().flatMap((info) => [...info.bones.keys()]));
    const isTopmost = (bone: GraphNode): boolean => ![...animated].some((it) => bone.isDescendantOf(it));
    const isLikely = (bone: GraphNode): boolean => /root|hips?$|pelvis/i.test(bone.name) || isTopmost(bone);
    return this.character.find((node) => animated.has(node) && isLikely(node));
  }

  /** Reads every clip for this bone. Returns whether any travels. */
  private follow(bone: GraphNode, space: BoneSpace): boolean {
    const start = new Vec3();
    let travels = false;
    for (const tracks of this.tracks) {
      for (const [track, info] of tracks) {
        const channels = info.bones.get(bone);
        info.root = null;
        if (!channels) continue;
        const curves = new SampledBone(track, channels, bone);
        curves.sample(0, start, new Quat());
        const isHigh = space.toCharacter(start).y > HIP_HEIGHT && !/root/i.test(bone.name);
        info.root = new RootTrack(curves, space, isHigh || /hip|pelvis/i.test(bone.name));
        travels ||= info.root.travels;
      }
    }
    return travels;
  }

  private allTracks(): TrackInfo[] {
    return this.tracks.flatMap((tracks) => [...tracks.values()]);
  }
}
