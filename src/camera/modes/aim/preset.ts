import type { Preset } from '../values.ts';

export const aim: Preset = {
  distance: 2.2,
  blendIn: 0.3,
  blendOut: 0.4,
  easing: 'easeOut',
  look: { freedom: 'free', speed: 0.55, zoom: false, strafe: true },
  frame: { shoulder: 0.55, height: 0.1, magnification: 1.25 },
  aiming: { holdCrosshair: true },
  follow: { lag: 0 },
  autoFollow: false,
  volumes: false,
};
