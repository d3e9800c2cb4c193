import { Water } from './water.ts';
import { perApp } from '../per-app.ts';

/** The app's water. It answers for the running step during the fixed steps, and otherwise for the frame. */
export const waterOf = perApp(() => new Water());
