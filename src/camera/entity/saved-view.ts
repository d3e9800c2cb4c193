import type { Entity } from 'playcanvas';
import { reporterFor } from '../../core/warnings.ts';
import type { CameraRuntime } from '../camera-runtime.ts';
import { choicesOf } from '../choices.ts';
import { Tilt } from '../follow/tilt.ts';

/** The player's own view, as plain JSON. */
export interface SavedView {
  /** In degrees. Both leave out what a mode imposes, and the pitch what slopes and volumes add. */
  yaw: number;
  pitch: number;
  /** Degrees by which the player has turned a mode that has a yaw of its own. */
  turn: number;
  /** The factor by which the player has zoomed out. */
  zoom: number;
  /** -1 if the shoulder is swapped, and otherwise 1. */
  shoulder: number;
  /** For a camera with no shoulder offset, the side that `swapShoulder` has put it on: -1, 0 or 1. */
  side: number;
  firstPerson: boolean;
}

interface Turnable {
  readonly entity: Entity;
  readonly yaw: number;
  readonly pitch: number;
  rotateTo(yaw: number, pitch: number): void;
}

export function takeView({ entity, yaw, pitch }: Turnable, runtime: CameraRuntime | null): SavedView {
  const choices = choicesOf(entity);
  if (runtime) {
    const { orbit } = runtime.state;
    yaw += orbit.toOwnYaw;
    pitch += runtime.pipeline.use(Tilt).elevation - orbit.pitch + orbit.toOwnPitch;
  }
  // JSON has no -0.
  return {
    yaw: yaw + 0,
    pitch,
    turn: choices.turn + 0,
    zoom: Math.exp(choices.zoom + (runtime?.requests.zoom ?? 0)),
    shoulder: choices.sign,
    side: choices.spare,
    firstPerson: choices.firstPerson,
  };
}

export function putView(camera: Turnable, runtime: CameraRuntime | null, saved: SavedView): boolean {
  const { yaw, pitch, turn, zoom, shoulder, side, firstPerson } = { ...saved };
  if (
    ![yaw, pitch, turn, zoom].every(Number.isFinite) ||
    zoom <= 0 ||
    ![-1, 1].includes(shoulder) ||
    ![-1, 0, 1].includes(side) ||
    typeof firstPerson !== 'boolean'
  ) {
    const report = reporterFor(camera.entity, 'OrbitCamera');
    report('restoreView()', 'was given no saved view, and ignored', 'Give it the object from saveView()');
    return false;
  }
  const choices = choicesOf(camera.entity);
  camera.rotateTo(yaw, pitch);
  if (runtime) {
    runtime.pipeline.use(Tilt).elevation = pitch;
    runtime.undoZoom();
    runtime.state.snap('teleport');
  }
  choices.turn = turn;
  choices.zoom = Math.log(zoom);
  choices.sign = shoulder;
  choices.spare = side;
  choices.firstPerson = firstPerson;
  return true;
}
