import { HEADROOM } from '../../flat/flat-lens.ts';
import type { Preset } from '../values.ts';

const fixed: Preset = {
  yaw: 0,
  blendIn: 1,
  blendOut: 1,
  fadeOccluders: true,
  autoFollow: false,
  look: { freedom: 'fixed', zoom: true },
  frame: { shoulder: 0 },
  limits: { minPitch: -90 },
};

export const topDown: Preset = {
  ...fixed,
  distance: 14,
  pitch: -62,
  headroom: 0,
  follow: { lag: 0.15, lookAhead: 0.3 },
};

export const isometric: Preset = {
  ...topDown,
  // The angle at which a cube's three faces are the same size.
  pitch: -35.264,
  yaw: 45,
  headroom: HEADROOM,
  projection: 'orthographic',
  steps: { turn: 90 },
};

export const sideOn: Preset = {
  ...fixed,
  distance: 10,
  pitch: -6,
  frame: { shoulder: 0, height: 0.5 },
  follow: { lag: 0.15, lookAhead: 0.5 },
};

export const isFlat = ({ preset }: Preset): boolean =>
  preset === 'topDown' || preset === 'isometric' || preset === 'sideOn';
