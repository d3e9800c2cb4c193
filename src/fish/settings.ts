import type { Color, Vec3 } from 'playcanvas';
import {
  between,
  choice,
  color,
  entities,
  entity,
  flag,
  group,
  unchecked,
  whole,
  type SetupRules,
} from '../core/attributes/rules.ts';

export const MAX_COUNT = 250_000;

export const SPECIES = ['sardine', 'barb', 'snapper', 'grouper', 'eagleRay'] as const;
export type SpeciesName = (typeof SPECIES)[number];

export interface FlockingSettings {
  separation: number;
  cohesion: number;
  alignment: number;
  roaming: number;
  spacing: number;
  swirl: number;
}

export interface MotionSettings {
  turnRate: number;
  maxPitch: number;
  shyDistance: number;
  cameraClearance: number;
  idleness: number;
}

export interface LookSettings {
  backColor: Color;
  bellyColor: Color;
  finColor: Color;
  markColor: Color;
  stroke: number;
  sizeVariety: number;
  castShadows: boolean;
}

export interface WildlifeSettings {
  strikeDistance: number;
  rest: number;
  returnDelay: number;
  rideLength: number;
}

/** The clips are assets, or null. */
export interface ModelSettings {
  facing: string;
  farModel: unknown;
  idle: unknown;
  cruise: unknown;
  dash: unknown;
  sick: unknown;
  bendLeft: unknown;
  bendRight: unknown;
}

/** All that the simulation needs of an entity. */
export interface Placed {
  getPosition(): Readonly<Vec3>;
}

export interface SchoolSettings {
  species: SpeciesName;
  model: unknown;
  leader: Placed | null;
  waypoints: Placed[];
  showForces: boolean;
  wildlife: WildlifeSettings;
  modelOptions: ModelSettings;
  count: number;
  maxFlockSize: number;
  fishLength: number;
  speed: number;
  neighborRadius: number;
  health: number;
  seed: number;
  lod: boolean;
  keepCollider: boolean;
  look: LookSettings;
  flocking: FlockingSettings;
  motion: MotionSettings;
}

const weight = between(0, 10);

export const schoolRules: SetupRules<SchoolSettings> = {
  fields: {
    species: choice(...SPECIES),
    model: unchecked,
    leader: entity,
    waypoints: entities,
    showForces: flag,
    wildlife: group<WildlifeSettings>({
      strikeDistance: between(0, 100),
      rest: between(0, 3600),
      returnDelay: between(0, 3600),
      rideLength: between(0, 1000),
    }),
    modelOptions: group<ModelSettings>({
      facing: choice('+z', '-z', '+x', '-x', '+y', '-y'),
      farModel: unchecked,
      idle: unchecked,
      cruise: unchecked,
      dash: unchecked,
      sick: unchecked,
      bendLeft: unchecked,
      bendRight: unchecked,
    }),
    // Not clamped to the limit: a slip of the keyboard should not start a quarter of a million fish.
    count: whole(0),
    maxFlockSize: whole(1),
    fishLength: between(0.005, 50),
    speed: between(0.01, 50),
    neighborRadius: between(0.01, 200),
    health: between(0, 1),
    seed: whole(-Infinity),
    lod: flag,
    keepCollider: flag,
    look: group<LookSettings>({
      backColor: color,
      bellyColor: color,
      finColor: color,
      markColor: color,
      stroke: between(0, 3),
      sizeVariety: between(0, 0.8),
      castShadows: flag,
    }),
    flocking: group<FlockingSettings>({
      separation: weight,
      cohesion: weight,
      alignment: weight,
      roaming: weight,
      spacing: between(0.25, 10),
      swirl: between(0, 1),
    }),
    motion: group<MotionSettings>({
      turnRate: between(5, 720),
      maxPitch: between(0, 80),
      shyDistance: between(0, 100),
      cameraClearance: between(0, 100),
      idleness: between(0, 1),
    }),
  },
  reconcile({ count }, report) {
    const fix = `Set it to a whole number from 1 to ${MAX_COUNT}`;
    if (count > MAX_COUNT) report('count', `is ${count}, above the limit of 250,000, so it is refused`, fix);
    else if (count === 0) report('count', 'is 0, so the school is empty', fix);
  },
};
