import type { WaterStages } from '../state.ts';
import { perApp } from '../../core/per-app.ts';

/** The first `WaterVolume` of an app supplies this, so a game with no water carries none of the waterline. */
export const waterStagesOf = perApp(() => ({ create: null as (() => WaterStages) | null }));
