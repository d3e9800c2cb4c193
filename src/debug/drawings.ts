import { ambienceZoneDrawing } from '../ambience/drawing.ts';
import * as camera from '../camera/drawing.ts';
import { modeDrawing } from '../camera/modes/drawing.ts';
import { diverDrawing, walkerDrawing } from '../character/drawing.ts';
import type { Drawing } from '../core/drawing.ts';
import { schoolDrawing } from '../fish/drawing.ts';
import { forceZoneDrawing } from '../forces/drawing.ts';
import { waterDrawing } from '../water/drawing.ts';
import { floatingBodyDrawing } from '../water/floating/drawing.ts';
import { plantPatchDrawing } from '../water/plants/drawing.ts';
import { seabedDrawing } from '../water/seabed/drawing.ts';

/** By the script's title. */
export const DRAWINGS: Readonly<Record<string, Drawing<unknown> | undefined>> = {
  CameraHint: camera.hintDrawing,
  CameraTunnel: camera.tunnelDrawing,
  CameraMode: modeDrawing,
  CameraShot: camera.shotDrawing,
  CameraBounds: camera.boundsDrawing,
  CameraShake: camera.shakeDrawing,
  ZoomZone: camera.zoomZoneDrawing,
  TwistZone: camera.twistZoneDrawing,
  WalkerController: walkerDrawing,
  DiverController: diverDrawing,
  ForceZone: forceZoneDrawing,
  FishSchool: schoolDrawing,
  Seabed: seabedDrawing,
  WaterVolume: waterDrawing,
  FloatingBody: floatingBodyDrawing,
  PlantPatch: plantPatchDrawing,
  AmbienceZone: ambienceZoneDrawing,
};
