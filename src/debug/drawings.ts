import { ambienceZoneDrawing } from '../ambience/drawing.ts';
import * as camera from '../camera/drawing.ts';
import { diverDrawing, walkerDrawing } from '../character/drawing.ts';
import type { Drawing, Projection } from '../core/drawing.ts';
import { schoolDrawing } from '../fish/drawing.ts';
import { waterDrawing } from '../water/drawing.ts';

/** Stands in where a scene has no camera: the engine's default, on a wide screen. */
export const USUAL_LENS: Projection = { fov: 45, aspect: 16 / 9, horizontalFov: false };

/** By the script's title. */
export const DRAWINGS: Readonly<Record<string, Drawing<unknown> | undefined>> = {
  CameraHint: camera.hintDrawing,
  CameraTunnel: camera.tunnelDrawing,
  CameraShot: camera.shotDrawing,
  CameraShake: camera.shakeDrawing,
  ZoomZone: camera.zoomZoneDrawing,
  TwistZone: camera.twistZoneDrawing,
  WalkerController: walkerDrawing,
  DiverController: diverDrawing,
  FishSchool: schoolDrawing,
  WaterVolume: waterDrawing,
  AmbienceZone: ambienceZoneDrawing,
};
