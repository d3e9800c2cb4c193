import type { Entity } from 'playcanvas';
import type { CameraDelegate } from './camera-delegate.ts';
import type { Target } from './target.ts';
import { perApp } from '../per-app.ts';

/** The subjects that the app's running character controllers publish, oldest first. */
export const charactersOf = perApp(() => new Map<Entity, Target>());

/** The delegates with which those controllers edit the work of a camera that follows them. */
export const delegatesOf = perApp(() => new Map<Entity, CameraDelegate | undefined>());
