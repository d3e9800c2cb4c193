import { atLeast, between, entity, flag, group, text, whole, type SetupRules } from '../../core/attributes/rules.ts';
import { swimControlRules, type SwimControlSettings } from './swim-controls.ts';

export interface SteeringSettings {
  turnRate: number;
  pitchRate: number;
  drift: number;
  bank: number;
}

export interface StrokeSettings {
  accelerationTime: number;
  glideTime: number;
  boostTime: number;
  chainDelay: number;
  chainWindow: number;
  chainLength: number;
  chainGain: number;
}

export interface CorrectionSettings {
  levelTime: number;
  swimLevelTime: number;
  unrollTime: number;
  avoidRate: number;
  avoidTime: number;
  verticalAngle: number;
  creatureSlowing: number;
  creatureDistance: number;
  boundaryDistance: number;
  boundaryRate: number;
  currentShare: number;
}

export interface MoveSettings {
  flipTime: number;
  breachSpeed: number;
  gravity: number;
  landing: boolean;
  walkSpeed: number;
  grabDistance: number;
  rideSpeed: number;
  rideTurnRate: number;
}

export interface CurveSettings {
  head: string;
  spine: string;
  tail: string;
  headAngle: number;
  bodyAngle: number;
}

export interface ViewSettings {
  holdInStunts: boolean;
  loopDistance: number;
  flipDistance: number;
  breachDistance: number;
  rideDistance: number;
  chainFov: number;
}

export interface DiverSettings {
  radius: number;
  speed: number;
  boostSpeed: number;
  mass: number;
  playArea: object | null;
  steering: SteeringSettings;
  stroke: StrokeSettings;
  corrections: CorrectionSettings;
  moves: MoveSettings;
  curve: CurveSettings;
  view: ViewSettings;
  controls: SwimControlSettings;
}

export const diverRules: SetupRules<DiverSettings> = {
  fields: {
    radius: between(0.05, 50),
    speed: between(0, 200),
    boostSpeed: between(0, 200),
    mass: atLeast(0),
    playArea: entity,
    // Her body must trail her aim by less than half a turn, or it would follow the other way round.
    steering: group<SteeringSettings>({
      turnRate: between(0, 240),
      pitchRate: between(0, 240),
      drift: between(0, 0.5),
      bank: between(0, 80),
    }),
    stroke: group<StrokeSettings>({
      accelerationTime: atLeast(0),
      glideTime: atLeast(0),
      boostTime: atLeast(0),
      chainDelay: atLeast(0),
      chainWindow: atLeast(0),
      chainLength: whole(1, 10),
      chainGain: between(0, 1),
    }),
    corrections: group<CorrectionSettings>({
      levelTime: atLeast(0),
      swimLevelTime: atLeast(0),
      unrollTime: atLeast(0.3),
      avoidRate: between(0, 240),
      avoidTime: between(0.1, 10),
      verticalAngle: between(0, 45),
      creatureSlowing: between(0, 0.95),
      creatureDistance: between(0.1, 100),
      boundaryDistance: atLeast(0.1),
      boundaryRate: between(0, 240),
      currentShare: between(0, 10),
    }),
    moves: group<MoveSettings>({
      flipTime: atLeast(0.3),
      breachSpeed: atLeast(0),
      gravity: between(0.1, 200),
      landing: flag,
      walkSpeed: between(0, 200),
      grabDistance: atLeast(0),
      rideSpeed: between(0, 200),
      rideTurnRate: between(0, 240),
    }),
    curve: group<CurveSettings>({
      head: text,
      spine: text,
      tail: text,
      headAngle: between(0, 90),
      bodyAngle: between(0, 90),
    }),
    view: group<ViewSettings>({
      holdInStunts: flag,
      loopDistance: between(0.1, 20),
      flipDistance: between(0.1, 20),
      breachDistance: between(0.1, 20),
      rideDistance: between(0.1, 20),
      chainFov: between(0, 20),
    }),
    controls: swimControlRules,
  },
  reconcile(settings, report) {
    const { speed, boostSpeed } = settings;
    if (boostSpeed >= speed) return;
    report(
      'boostSpeed',
      `is ${boostSpeed}, below speed, so ${speed} is used`,
      'Raise boostSpeed or lower speed',
    );
    settings.boostSpeed = speed;
  },
};
