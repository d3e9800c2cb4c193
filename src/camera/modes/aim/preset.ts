import type { Preset } from '../values.ts';

export const aim: Preset = {
  distance: 2.2,
  blendIn: 0.25,
  blendOut: 0.35,
  easing: 'easeOut',
  look: { freedom: 'free', speed: 0.55, zoom: false, strafe: true },
  frame: { shoulder: 0.6, height: 0.1, magnification: 1.3 },
  follow: { lag: 0 },
  autoFollow: false,
  volumes: false,
};
