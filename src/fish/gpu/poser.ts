// Poses a model as an anim component would: its nodes, and the weights of its morph targets.
import type { AnimTrack, Entity, GraphNode, MorphInstance } from 'playcanvas';
import { nodeFinder, pathsOf, TrackSampler } from '../../core/engine-internals.ts';

/** One thing in the model that a clip's curve drives. */
interface Channel {
  readonly curve: number;
  readonly rest: number[];
  set(values: number[]): void;
}

const SETTERS: Record<string, 'setLocalPosition' | 'setLocalRotation' | 'setLocalScale' | undefined> = {
  localPosition: 'setLocalPosition',
  localRotation: 'setLocalRotation',
  localScale: 'setLocalScale',
};

function nodeChannels(curve: number, node: GraphNode | undefined, property: string): Channel[] {
  const setter = SETTERS[property];
  if (!node || !setter) return [];
  const rest = (node as unknown as Record<string, { toArray(): number[] }>)[property].toArray();
  return [{ curve, rest, set: (values) => (node[setter] as (...values: number[]) => void)(...values) }];
}

/** @param target a morph target's index, or "name." and its name */
function weightChannels(curve: number, node: GraphNode, target: string): Channel[] {
  const morphs = (node as Entity).render?.meshInstances?.flatMap((it) => it.morphInstance ?? []) ?? [];
  return morphs.flatMap((instance: MorphInstance) => {
    const index = instance.morph.targets.findIndex(({ name }, at) =>
      [`name.${name}`, `${at}`].includes(target),
    );
    if (index < 0) return [];
    return {
      curve,
      rest: [instance.getWeight(index)],
      set: ([weight]: number[]) => instance.setWeight(index, weight),
    };
  });
}

export class Poser {
  private readonly findNode: ReturnType<typeof nodeFinder>;
  private readonly bound = new Map<AnimTrack, Channel[]>();

  constructor(private readonly root: GraphNode) {
    this.findNode = nodeFinder(root);
  }

  /** Whether any of a clip's curves finds something in the model. */
  fits(clip: AnimTrack): boolean {
    return this.channelsOf(clip).length > 0;
  }

  /** Calls `read` with the model posed as at a share of the clip, and then puts it back. */
  sample<Result>(clip: AnimTrack | undefined, share: number, read: () => Result): Result {
    if (!clip) return read();
    const channels = this.channelsOf(clip);
    const sampler = new TrackSampler(clip);
    sampler.sample(share * clip.duration);
    for (const channel of channels) channel.set(sampler.values[channel.curve]);
    const result = read();
    for (const channel of channels) channel.set(channel.rest);
    return result;
  }

  private channelsOf(clip: AnimTrack): Channel[] {
    const channels =
      this.bound.get(clip) ??
      clip.curves.flatMap((curve, index) =>
        pathsOf(curve).flatMap((path) => {
          const [property] = path.propertyPath;
          const node = this.findNode(path);
          if (!property.startsWith('weight.')) return nodeChannels(index, node, property);
          // A render asset keeps its morph targets but not its node's name.
          return weightChannels(index, node ?? this.root, property.slice('weight.'.length));
        }),
      );
    this.bound.set(clip, channels);
    return channels;
  }
}
