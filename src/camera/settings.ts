import type { Curve, Vec3 } from 'playcanvas';
import {
  anyNumber,
  atLeast,
  between,
  choice,
  entity,
  flag,
  group,
  orderRange,
  unchecked,
  vector,
  whole,
  type SetupRules,
} from '../core/attributes/rules.ts';
import { lookControlRules, type LookControlSettings } from './look/look-controls.ts';

export interface FollowSettings {
  lag: number;
  leashLength: number;
  followHeading: boolean;
  turnSpeed: number;
  resume: 'timer' | 'movement' | 'reset';
  resumeDelay: number;
  lookAhead: number;
  approachZoom: number;
  jumpLag: number;
  wallSwing: number;
}

export interface PitchSettings {
  subjectShare: number;
  deadZone: number;
  slopeShare: number;
  cliffAngle: number;
  duckDistance: number;
}

export interface FramingSettings {
  shoulder: number;
  leadRoom: number;
}

export interface GaitSettings {
  idleDistance: number;
  idleSide: number;
  idleHeight: number;
  idleFov: number;
  runDistance: number;
  runSide: number;
  runHeight: number;
  runFov: number;
  sprintDistance: number;
  sprintSide: number;
  sprintHeight: number;
  sprintFov: number;
  easeTime: number;
  runSpeed: number;
  sprintSpeed: number;
}

export interface LimitSettings {
  minPitch: number;
  maxPitch: number;
  minYaw: number;
  maxYaw: number;
  minDistance: number;
  maxDistance: number;
}

export interface CollisionSettings {
  enabled: boolean;
  anticipation: number;
  recovery: number;
  margin: number;
  thinSize: number;
  ignoredGroups: number;
  fadeDistance: number;
}

export interface StepSettings {
  turn: number;
  zoomLevels: number;
  zoomRatio: number;
}

export interface ViewSettings {
  eyeOffset: Vec3;
  eyeFov: number;
  eyeBlend: number;
  flySpeed: number;
}

/** The attributes of `OrbitCamera`, where their meanings are given. */
export interface CameraSettings {
  target: object | null;
  distance: number;
  pivotOffset: Vec3;
  autoFollow: boolean;
  collisionSource: 'scene' | 'ammo';
  reducedMotion: 'auto' | 'on' | 'off';
  follow: FollowSettings;
  pitching: PitchSettings;
  framing: FramingSettings;
  gaits: GaitSettings;
  gaitCurve?: Curve | null;
  limits: LimitSettings;
  collision: CollisionSettings;
  controls: LookControlSettings;
  steps: StepSettings;
  views: ViewSettings;
}

/** Nearer than this there is no telling which way the camera lies from its pivot. */
export const SHORTEST_DISTANCE = 0.05;

export const cameraRules: SetupRules<CameraSettings> = {
  fields: {
    target: entity,
    distance: atLeast(SHORTEST_DISTANCE),
    pivotOffset: vector,
    autoFollow: flag,
    collisionSource: choice('scene', 'ammo'),
    reducedMotion: choice('auto', 'on', 'off'),
    follow: group<FollowSettings>({
      lag: atLeast(0),
      leashLength: atLeast(0),
      followHeading: flag,
      turnSpeed: atLeast(1),
      resume: choice('timer', 'movement', 'reset'),
      resumeDelay: atLeast(0),
      lookAhead: atLeast(0),
      approachZoom: between(0, 0.9),
      jumpLag: atLeast(0),
      wallSwing: atLeast(0),
    }),
    pitching: group<PitchSettings>({
      subjectShare: between(0, 1),
      deadZone: between(0, 90),
      slopeShare: between(0, 1),
      cliffAngle: between(0, 90),
      duckDistance: atLeast(0),
    }),
    framing: group<FramingSettings>({ shoulder: anyNumber, leadRoom: atLeast(0) }),
    gaits: group<GaitSettings>({
      idleDistance: atLeast(0.01),
      idleSide: anyNumber,
      idleHeight: anyNumber,
      idleFov: between(-90, 90),
      runDistance: atLeast(0.01),
      runSide: anyNumber,
      runHeight: anyNumber,
      runFov: between(-90, 90),
      sprintDistance: atLeast(0.01),
      sprintSide: anyNumber,
      sprintHeight: anyNumber,
      sprintFov: between(-90, 90),
      easeTime: atLeast(0),
      runSpeed: atLeast(0.01),
      sprintSpeed: atLeast(0.01),
    }),
    gaitCurve: unchecked,
    limits: group<LimitSettings>({
      minPitch: between(-90, 90),
      maxPitch: between(-90, 90),
      minYaw: between(-360, 360),
      maxYaw: between(-360, 360),
      minDistance: atLeast(SHORTEST_DISTANCE),
      maxDistance: atLeast(SHORTEST_DISTANCE),
    }),
    collision: group<CollisionSettings>({
      enabled: flag,
      anticipation: between(0, 0.5),
      recovery: atLeast(0),
      margin: atLeast(0),
      thinSize: atLeast(0),
      ignoredGroups: whole(0, 0xffff),
      fadeDistance: atLeast(0),
    }),
    controls: lookControlRules,
    steps: group<StepSettings>({ turn: between(0, 180), zoomLevels: whole(1, 20), zoomRatio: atLeast(1.01) }),
    views: group<ViewSettings>({
      eyeOffset: vector,
      eyeFov: between(0, 170),
      eyeBlend: anyNumber,
      flySpeed: atLeast(0),
    }),
  },

  reconcile({ limits, gaits }, report) {
    orderRange(limits, 'minPitch', 'maxPitch', report, 'limits');
    orderRange(limits, 'minYaw', 'maxYaw', report, 'limits');
    orderRange(limits, 'minDistance', 'maxDistance', report, 'limits');
    orderRange(gaits, 'runSpeed', 'sprintSpeed', report, 'gaits');
  },
};
