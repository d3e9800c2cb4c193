import { perApp } from '../../core/per-app.ts';
import type { CameraRuntime } from '../camera-runtime.ts';

/** The orbit cameras that are running in an app, oldest first. */
export const camerasOf = perApp((): CameraRuntime[] => []);
