// The engine does not publish which clips play, or how strongly. All that we read of its insides is named here.
import type { AnimComponentLayer, AnimCurve, AnimTrack, GraphNode } from 'playcanvas';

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
  readonly _playing: boolean;
}

/** A state's clip, or one leaf of its blend tree. */
export interface StateNode {
  readonly name: string;
  readonly animTrack: AnimTrack | null;
  readonly pointLength: number;
  readonly parent: { readonly syncAnimations: boolean } | null;
}

export interface LayerController {
  readonly activeStateAnimations: readonly StateNode[];
  readonly _states: Record<string, { readonly animations: readonly StateNode[] }>;
  readonly _transitions: readonly { readonly from: string; readonly to: string }[];
  readonly animEvaluator: {
    readonly clips: readonly Clip[];
    findClip(name: string): Clip | null;
    /** Finds nothing for a bone that the layer's mask leaves out. */
    readonly _binder: { findNode(path: CurvePath): GraphNode | null | undefined };
  };
}

export function controllerOf(layer: AnimComponentLayer): LayerController {
  return (layer as unknown as { _controller: LayerController })._controller;
}

export function pathsOf(curve: AnimCurve): CurvePath[] {
  return curve.paths as unknown as CurvePath[];
}
