import type { Preset } from '../values.ts';

export const chase: Preset = {
  distance: 7,
  pitch: -12,
  yaw: 0,
  blendIn: 1,
  blendOut: 1,
  look: { freedom: 'free' },
  frame: { height: 0.7 },
  chase: { turnLag: 0.22, drift: 0.65, widening: 28, cruiseSpeed: 30, surge: 0.15, recenterDelay: 1 },
  // A walker's lag would leave the camera 10 m behind. Height trails a little more, which irons out bumps.
  follow: {
    lag: 0.01,
    jumpLag: 0.1,
    lookAhead: 0,
    approachZoom: 0,
    wallSwing: 0,
    followHeading: false,
  },
  pitching: { cliffAngle: 0 },
  // It never sprints, and no step that this speed explains is a teleport.
  gaits: { sprintSpeed: 130 },
};
