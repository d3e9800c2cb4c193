import { atLeast, between, choice, entity, flag, group, orderRange, text } from '../../core/attributes/rules.ts';
import type { SetupRules } from '../../core/attributes/rules.ts';

export interface WalkMotionSettings {
  turnRate: number;
  accelerationTime: number;
  stopTime: number;
  slopeLimit: number;
  stepHeight: number;
  mass: number;
  worldAxes: boolean;
}

export interface JumpSettings {
  minHeight: number;
  gravity: number;
  airControl: number;
  coyoteTime: number;
  bufferTime: number;
}

export interface FlightSettings {
  enabled: boolean;
  speed: number;
  climbSpeed: number;
}

export interface RootMotionSettings {
  mode: 'auto' | 'on' | 'off';
  bone: string;
  analog: boolean;
  debug: boolean;
}

/** How the player's devices work the walker. Text values other than the labels are bindings. */
export interface WalkControlSettings {
  enabled: boolean;
  deadZone: number;
  responseCurve: number;
  forward: string;
  back: string;
  left: string;
  right: string;
  sprint: string;
  jump: string;
  descend: string;
  jumpLabel: string;
  sprintLabel: string;
}

export interface WalkerSettings {
  camera: object | null;
  runSpeed: number;
  sprintSpeed: number;
  jumpHeight: number;
  height: number;
  radius: number;
  motion: WalkMotionSettings;
  jumping: JumpSettings;
  flight: FlightSettings;
  rootMotion: RootMotionSettings;
  controls: WalkControlSettings;
}

export const walkerRules: SetupRules<WalkerSettings> = {
  fields: {
    camera: entity,
    runSpeed: between(0, 200),
    sprintSpeed: between(0, 200),
    jumpHeight: between(0, 200),
    height: between(0.1, 100),
    radius: between(0.05, 50),
    motion: group<WalkMotionSettings>({
      turnRate: atLeast(10),
      accelerationTime: atLeast(0),
      stopTime: atLeast(0),
      slopeLimit: between(5, 80),
      stepHeight: between(0, 50),
      mass: atLeast(0),
      worldAxes: flag,
    }),
    jumping: group<JumpSettings>({
      minHeight: atLeast(0.01),
      gravity: between(0.1, 500),
      airControl: between(0, 1),
      coyoteTime: atLeast(0),
      bufferTime: atLeast(0),
    }),
    flight: group<FlightSettings>({ enabled: flag, speed: between(0, 200), climbSpeed: between(0, 200) }),
    rootMotion: group<RootMotionSettings>({
      mode: choice('auto', 'on', 'off'),
      bone: text,
      analog: flag,
      debug: flag,
    }),
    controls: group<WalkControlSettings>({
      enabled: flag,
      deadZone: between(0, 0.9),
      responseCurve: between(0.2, 5),
      forward: text,
      back: text,
      left: text,
      right: text,
      sprint: text,
      jump: text,
      descend: text,
      jumpLabel: text,
      sprintLabel: text,
    }),
  },
  reconcile(settings, report) {
    orderRange(settings, 'runSpeed', 'sprintSpeed', report);
    const { radius, height } = settings;
    if (radius <= height / 2) return;
    report(
      'radius',
      `is ${radius}, above half the height, so ${height / 2} is used`,
      'Lower radius or raise height',
    );
    settings.radius = height / 2;
  },
};
