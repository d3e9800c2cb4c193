import type { AppBase } from 'playcanvas';
import { cameraRecordsOf } from '../../core/records/cameras.ts';
import type { CameraRuntime } from '../camera-runtime.ts';

export const camerasOf = cameraRecordsOf as (app: AppBase) => CameraRuntime[];
