import {
  AnimCurve,
  AnimTrack,
  type AnimComponentLayer,
  type GraphNode,
  type Quat,
  type Vec3,
} from 'playcanvas';
import type { BoneCurves } from './root-track.ts';
import { boneOf, pathsOf, TrackSampler } from '../../../core/engine-internals.ts';

/** The curves that move and turn one bone. */
export type BoneChannels = Partial<Record<'localPosition' | 'localRotation', AnimCurve>>;

/** The bones that a track moves or turns, as a layer binds them. */
export function channelsOf(track: AnimTrack, layer: AnimComponentLayer): Map<GraphNode, BoneChannels> {
  const bones = new Map<GraphNode, BoneChannels>();
  for (const curve of track.curves) {
    for (const path of pathsOf(curve)) {
      const [property] = path.propertyPath;
      if (path.component !== 'graph' || (property !== 'localPosition' && property !== 'localRotation'))
        continue;
      const bone = boneOf(layer, path);
      if (bone) bones.set(bone, { ...bones.get(bone), [property]: curve });
    }
  }
  return bones;
}

/** Samples one bone of a track with the engine's own interpolation, and leaves the shared track as it is. */
export class SampledBone implements BoneCurves {
  readonly duration: number;
  private readonly sampler: TrackSampler;
  private readonly position: number[];
  private readonly rotation: number[];

  constructor(source: AnimTrack, { localPosition, localRotation }: BoneChannels, bone: GraphNode) {
    const curves = [localPosition, localRotation].filter((it) => it !== undefined);
    this.duration = source.duration;
    const track = new AnimTrack(
      source.name,
      source.duration,
      curves.map((it) => source.inputs[it.input]),
      curves.map((it) => source.outputs[it.output]),
      curves.map((it, index) => new AnimCurve([], index, index, it.interpolation)),
    );
    this.sampler = new TrackSampler(track);
    const { values } = this.sampler;
    const { x, y, z, w } = bone.getLocalRotation();
    this.position = localPosition ? values[0] : (bone.getLocalPosition().toArray() as number[]);
    this.rotation = localRotation ? values[curves.length - 1] : [x, y, z, w];
  }

  sample(time: number, position: Vec3, rotation: Quat): void {
    this.sampler.sample(time);
    position.set(this.position[0], this.position[1], this.position[2]);
    rotation.set(this.rotation[0], this.rotation[1], this.rotation[2], this.rotation[3]).normalize();
  }
}
