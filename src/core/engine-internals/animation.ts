// The engine does not publish which clips play, or how strongly.
import * as engine from 'playcanvas';
import type {
  AnimComponent,
  AnimComponentLayer,
  AnimCurve,
  AnimTrack,
  GraphNode,
  MorphTarget,
} from 'playcanvas';

export interface CurvePath {
  readonly entityPath: string[];
  readonly component: string;
  readonly propertyPath: string[];
}

export interface Clip {
  readonly name: string;
  readonly track: AnimTrack;
  time: number;
  speed: number;
  readonly loop: boolean;
  readonly blendWeight: number;
}

/** A state's clip, or one leaf of its blend tree. */
export interface StateNode {
  readonly name: string;
  readonly animTrack: AnimTrack | null;
  readonly pointLength: number;
  readonly parent: { readonly syncAnimations: boolean } | null;
}

/** Unlike `getFloat` and its kin, it logs nothing for a name that the state graph lacks. */
export function parameterOf(anim: AnimComponent, name: string): { type: string; value: unknown } | undefined {
  return anim.parameters?.[name as never];
}

/** An object that the component replaces whenever it binds its clips to bones anew. */
export const bindingOf = (anim: AnimComponent): unknown => anim.targets;

export const isAdditive = (layer: AnimComponentLayer): boolean =>
  layer.blendType === engine.ANIM_LAYER_ADDITIVE;

/** Takes the transitions that are due, and poses the bones, with no time passing. */
export const evaluateLayer = (layer: AnimComponentLayer): void => layer.update(0);

export const statesOf = (layer: AnimComponentLayer): Record<string, { animations: readonly StateNode[] }> =>
  layer['_controller']._states;

export const firstStateOf = (layer: AnimComponentLayer): string | undefined =>
  layer['_controller']._transitions.find((it: { from: string }) => it.from === 'START')?.to;

export const activeNodesOf = (layer: AnimComponentLayer): readonly StateNode[] =>
  layer['_controller'].activeStateAnimations;

/** The clips that a layer is playing or fading out. */
export const clipsOf = (layer: AnimComponentLayer): readonly Clip[] =>
  layer['_controller'].animEvaluator.clips;

export const clipOf = (layer: AnimComponentLayer, node: StateNode): Clip | null =>
  layer['_controller'].animEvaluator.findClip(node.name);

export const isPlaying = (clip: Clip): boolean => (clip as Clip & { _playing: boolean })._playing;

export const pathsOf = (curve: AnimCurve): CurvePath[] => curve.paths as unknown as CurvePath[];

/** Finds nothing for a bone that the layer's mask leaves out. */
export const boneOf = (layer: AnimComponentLayer, path: CurvePath): GraphNode | null | undefined =>
  layer['_controller'].animEvaluator._binder.findNode(path);

/** Three numbers for each vertex. The engine drops a target's options once it is loaded, but keeps these. */
export const movesOf = (target: MorphTarget): ArrayLike<number> =>
  (target as unknown as { deltaPositions?: ArrayLike<number> }).deltaPositions ?? [];

/** Finds the nodes that curves move, as an anim component on `root` would. */
export function nodeFinder(root: GraphNode): (path: CurvePath) => GraphNode | undefined {
  const binder = new engine.DefaultAnimBinder(root);
  return (path) => binder.findNode(path);
}

/** Samples a track with the engine's own interpolation. */
export class TrackSampler {
  /** For each of the track's curves, its value at the time last sampled. */
  readonly values: readonly number[][];
  private readonly snapshot: engine.AnimSnapshot;

  constructor(private readonly track: AnimTrack) {
    this.snapshot = new engine.AnimSnapshot(track);
    this.values = this.snapshot._results;
  }

  sample(time: number): void {
    this.track.eval(time, this.snapshot);
  }
}
