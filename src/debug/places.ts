import { Entity, type AppBase } from 'playcanvas';
import type { CameraRuntime } from '../camera/camera-runtime.ts';
import { Pivot } from '../camera/target/pivot.ts';
import { findKnob, placeKnob, type Knob } from './knobs.ts';
import { hintFromView, shotFromView } from './placing.ts';
import type { Listed } from './roster.ts';

/** Scripts that move their own entities. */
const MOVING = ['OrbitCamera', 'WalkerController', 'DiverController', 'DebugOverlay'];
/** Attributes whose entities mark out a place. */
const MARKERS = ['trigger', 'playArea', 'focus', 'waypoints'];
const ROUND = ['radius', 'height'];
const SIZES: Readonly<Record<string, string[] | undefined>> = {
  box: ['halfExtents'],
  sphere: ['radius'],
  capsule: ROUND,
  cylinder: ROUND,
  cone: ROUND,
};

function placeKnobs(app: AppBase, entity: Entity): Knob[] {
  return [
    ...['position', 'rotation'].map((name) => placeKnob(app, entity, 'entity', name)),
    ...(SIZES[entity.collision?.type ?? ''] ?? []).map((name) => placeKnob(app, entity, 'collision', name)),
  ];
}

/** Gives a shot or a hint what the camera shows. */
export function takeView(camera: CameraRuntime, listed: Listed): void {
  const { app, entity } = listed.script;
  const { view, lens } = camera.state;
  const settings =
    listed.title === 'CameraShot'
      ? shotFromView(entity, view, lens.fov)
      : hintFromView(entity, view, lens.fov, camera.pipeline.use(Pivot).position);
  for (const { entity, part, name, value } of settings) {
    const knob = part ? placeKnob(app, entity, part, name) : findKnob(listed, name);
    if (knob) knob.value = value;
  }
}

/** For a script's entity and for each of its markers, the knobs that move and resize it. */
export function placesOf(listed: Listed): Knob[][] {
  const { app, entity } = listed.script;
  const markers = MARKERS.flatMap((it) => findKnob(listed, it)?.value).filter((it) => it instanceof Entity);
  return [...new Set(MOVING.includes(listed.title) ? markers : [entity, ...markers])].map((it) =>
    placeKnobs(app, it),
  );
}
