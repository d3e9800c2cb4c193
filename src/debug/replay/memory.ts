// What a camera may remember for any length of time. All else about it settles within a lead-in.
import { Boom } from '../../camera/avoidance/boom.ts';
import type { CameraRuntime } from '../../camera/camera-runtime.ts';
import { FollowMode } from '../../camera/follow/follow-mode.ts';
import { Tilt } from '../../camera/follow/tilt.ts';
import { ModeAngles, type Departure } from '../../camera/modes/angles.ts';
import { Chase } from '../../camera/modes/chase/chase.ts';
import { SideOn, type Stretch } from '../../camera/modes/flat/entity-side-on.ts';
import { FlatLead } from '../../camera/modes/flat/lead.ts';
import type { Layer } from '../../camera/modes/layer.ts';
import { Modes } from '../../camera/modes/modes.ts';
import { ModeView } from '../../camera/modes/view.ts';
import { ScreenZones } from '../../camera/modes/zones.ts';
import type { Spring } from '../../math/spring.ts';
import { AT, type Frame } from './frame.ts';

/** JSON has no infinity. */
const FOR_EVER = 1e9;
const NO_LAYERS: readonly Layer[] = [];

/** Asking for a behaviour would add it to a camera that has no mode. */
export const layersOf = ({ pipeline }: CameraRuntime): readonly Layer[] =>
  pipeline.behaviours.has(ModeAngles) ? pipeline.use(Modes).layers : NO_LAYERS;

/** That of the highest mode with an angle of its own. */
function departureOf(camera: CameraRuntime): Departure | null {
  const layers = layersOf(camera);
  for (let i = layers.length - 1; i >= 0; i--) {
    const { playing, values } = layers[i];
    if (playing && (values.yaw !== undefined || values.pitch !== undefined))
      return camera.pipeline.use(ModeAngles).departureOf(layers[i]);
  }
  return null;
}

/** The player's zoom in the highest mode with a distance of its own. */
function zoomOf(camera: CameraRuntime): Spring | undefined {
  const layers = layersOf(camera);
  for (let i = layers.length - 1; i >= 0; i--) {
    if (layers[i].playing && layers[i].values.distance !== undefined)
      return camera.pipeline.use(ModeView).zooms.get(layers[i]);
  }
  return undefined;
}

function stretchOf({ pipeline }: CameraRuntime): Stretch | undefined {
  const sideOn = pipeline.use(SideOn);
  return sideOn.layer && sideOn.stretchOf(sideOn.layer);
}

function noteModes(camera: CameraRuntime, frame: Float64Array): void {
  const { pipeline } = camera;
  const { axes } = pipeline.use(ScreenZones);
  const angles = pipeline.use(ModeAngles);
  const departure = departureOf(camera);
  const zoom = zoomOf(camera);
  let at = AT.modeMemory;
  for (let i = 0; i < axes.length; i++) frame[at++] = axes[i].play;
  frame[at++] = pipeline.use(Chase).freeTime;
  frame[at++] = pipeline.use(FlatLead).earned;
  frame[at++] = stretchOf(camera)?.depth ?? 0;
  frame[at++] = zoom ? zoom.goal : 0;
  if (!departure) return;
  frame[at++] = 1;
  frame[at++] = angles.yaw;
  frame[at++] = angles.pitch;
  frame[at++] = angles.ownYaw;
  frame[at++] = angles.ownPitch;
  frame[at++] = departure.yaw;
  frame[at++] = departure.bent;
  frame[at] = departure.pitch;
}

function recallModes(camera: CameraRuntime, frame: Frame): void {
  const { pipeline } = camera;
  const angles = pipeline.use(ModeAngles);
  const departure = departureOf(camera);
  const zoom = zoomOf(camera);
  const stretch = stretchOf(camera);
  let at = AT.modeMemory;
  for (const axis of pipeline.use(ScreenZones).axes) axis.play = frame[at++];
  pipeline.use(Chase).freeTime = frame[at++];
  pipeline.use(FlatLead).earned = frame[at++];
  if (stretch) stretch.depth = frame[at];
  if (zoom) zoom.goal = frame[at + 1];
  at += 2;
  if (!departure || !frame[at++]) return;
  angles.yaw = frame[at++];
  angles.pitch = frame[at++];
  angles.ownYaw = frame[at++];
  angles.ownPitch = frame[at++];
  departure.yaw = frame[at++];
  departure.bent = frame[at++];
  departure.pitch = frame[at];
}

export function noteMemory(camera: CameraRuntime, frame: Float64Array): void {
  const { pipeline, state } = camera;
  const tilt = pipeline.use(Tilt);
  let at = AT.memory;
  frame[at++] = state.orbit.yaw;
  frame[at++] = state.orbit.pitch;
  frame[at++] = tilt.elevation;
  frame[at++] = pipeline.choices.zoom;
  frame[at++] = tilt.frozen;
  frame[at++] = tilt.asked;
  frame[at++] = tilt.added.value;
  frame[at] = Math.min(FOR_EVER, pipeline.use(FollowMode).timer);
  frame[AT.watch] = pipeline.use(Boom).probe.forecasts[1].time;
  if (layersOf(camera).length > 0) noteModes(camera, frame);
}

export function recallAim({ pipeline, state }: CameraRuntime, frame: Frame): void {
  state.orbit.yaw = frame[AT.memory];
  state.orbit.pitch = frame[AT.memory + 1];
  pipeline.use(Tilt).elevation = frame[AT.memory + 2];
}

export function recallZoom({ pipeline }: CameraRuntime, frame: Frame): void {
  pipeline.choices.zoom = frame[AT.memory + 3];
}

/** Which of two like forecasts the boom goes on watching is decided by rounding, and the choice lasts. */
export function recallWatch({ pipeline }: CameraRuntime, frame: Frame): void {
  pipeline.use(Boom).probe.forecasts[1].time = frame[AT.watch];
}

export function recallMemory(camera: CameraRuntime, frame: Frame): void {
  const { pipeline } = camera;
  const tilt = pipeline.use(Tilt);
  recallAim(camera, frame);
  recallZoom(camera, frame);
  let at = AT.memory + 4;
  tilt.frozen = frame[at++];
  tilt.asked = frame[at++];
  tilt.added.value = frame[at++];
  pipeline.use(FollowMode).timer = frame[at];
  if (layersOf(camera).length > 0) recallModes(camera, frame);
}
