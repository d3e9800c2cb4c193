import type * as scripts from './scripts.ts';

export * from './scripts.ts';
export { registerFathom } from './register.ts';
export * from './api.ts';
export type { CastHit, CastOptions } from './collision/scene/scene-casts.ts';
export type { BoundAction, Clash, ListenOptions } from './input/menu/key-bindings-runtime.ts';
export type { SavedView } from './camera/entity/saved-view.ts';
export type {
  CameraContext,
  CameraDelegate,
  CameraGoals,
  CameraOrbit,
  CameraPose,
  CameraSubject,
} from './core/records/camera-delegate.ts';
export type { CustomCamera } from './camera/shots/cues.ts';
export type { ShakeOptions } from './camera/shake/shakes.ts';
export type { CutReason } from './camera/state.ts';
export type { UnlockReason } from './camera/lock-on/lock-on-runtime.ts';
export type { CameraExplanation } from './debug/cause-log.ts';
export type { ReplayComparison, ReplayFigures } from './debug/replay/figures.ts';
export type { Recording } from './debug/replay/recording.ts';

type ByScriptName = {
  [Name in keyof typeof scripts as `fathom${Name}`]?: InstanceType<(typeof scripts)[Name]>;
};

declare module 'playcanvas' {
  // Types `entity.script.fathomOrbitCamera` and the like, which the engine provides.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface ScriptComponent extends ByScriptName {}
}
