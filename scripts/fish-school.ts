import { Asset, Entity, Vec3 } from 'playcanvas';
import { FathomScript } from '../src/core/fathom-script.ts';
import { SchoolRuntime } from '../src/fish/school-runtime.ts';
import type { SchoolSettings } from '../src/fish/settings.ts';
import { FishFlocking } from './groups/fish-flocking.ts';
import { FishLook } from './groups/fish-look.ts';
import { FishModel } from './groups/fish-model.ts';
import { FishMotion } from './groups/fish-motion.ts';
import { FishWildlife } from './groups/fish-wildlife.ts';

/** @enum {string} */
export const Species = {
  Sardine: 'sardine',
  Barb: 'barb',
  Snapper: 'snapper',
  Grouper: 'grouper',
  EagleRay: 'eagleRay',
} as const;

/** What the `bite` and `eaten` events carry. */
export interface FishBite {
  predatorSchool: FishSchool;
  predator: number;
  preySchool: FishSchool;
  prey: number;
  position: Vec3;
}

/**
 * Fills the shape of this entity's collision component with flocking fish.
 * Fires `bite` when one of them takes prey, and `eaten` when one is taken.
 */
export class FishSchool extends FathomScript<SchoolSettings, SchoolRuntime> {
  static override scriptName = 'fathomFishSchool';

  /**
   * The kind of fish. It gives the body and the stroke, and its own value to every attribute that you have left at its default.
   * @attribute
   * @type {Species}
   */
  species: (typeof Species)[keyof typeof Species] = Species.Sardine;

  /**
   * How many fish there are, up to 250,000. More cost more CPU time, but no more draw calls.
   * @attribute
   * @range [0, 250000]
   * @precision 0
   * @step 1
   */
  count = 500;

  /**
   * The most fish that swim together. Higher makes fewer, larger flocks: 24 fish at 6 make four, and 1 is a solitary species.
   * @attribute
   * @precision 0
   * @step 1
   */
  maxFlockSize = 2000;

  /**
   * The average fish, from nose to tail, in metres. Longer fish also keep further apart.
   * @attribute
   */
  fishLength = 0.3;

  /**
   * The cruising speed, in metres a second. Higher also beats the tails faster and widens the turns.
   * @attribute
   */
  speed = 1.2;

  /**
   * How far a fish sees its flockmates, in metres. Higher makes a flock turn more as one; keep it above two body lengths. In a crowd a fish heeds only the nearest thirty or so.
   * @attribute
   */
  neighborRadius = 1;

  /**
   * From 1, well, to 0, at which the fish lag, list and limp. For one sick fish, give it a school of its own.
   * @attribute
   * @range [0, 1]
   */
  health = 1;

  /**
   * Your own fish, static or skinned: a container, template or render asset. It is scaled to fishLength. Empty uses the species' body.
   * @attribute
   * @type {Asset}
   */
  model: Asset | null = null;

  /**
   * An entity for the flocks to follow, as far as the volume allows. Empty lets them roam.
   * @attribute
   * @type {Entity}
   */
  leader: Entity | null = null;

  /**
   * Entities that mark a loop for the flocks to swim round, in order. A leader comes first.
   * @attribute
   * @type {Entity[]}
   * @default []
   */
  waypoints: Entity[] = [];

  /**
   * Each whole number gives a different school. Changing it starts the school again.
   * @attribute
   * @precision 0
   * @step 1
   */
  seed = 1;

  /**
   * Saves time: fish that are far away or out of view think less often and are drawn more simply. Turn it off for a school that swims the same wherever the camera is.
   * @attribute
   * @title LOD
   */
  lod = true;

  /**
   * Leaves this entity's collision component on, as a trigger. Otherwise it is switched off, so that it does not block raycasts.
   * @attribute
   */
  keepCollider = false;

  /**
   * Draws what steers a sample of the fish: separation red, cohesion dark blue, alignment pink, the target light blue, and nose rays green, or orange where blocked.
   * @attribute
   */
  showForces = false;

  /**
   * The colours and sizes of the fish.
   * @attribute
   * @type {FishLook}
   */
  look: Partial<FishLook> = new FishLook();

  /**
   * How the fish keep together.
   * @attribute
   * @type {FishFlocking}
   */
  flocking: Partial<FishFlocking> = new FishFlocking();

  /**
   * How each fish turns and takes fright.
   * @attribute
   * @type {FishMotion}
   */
  motion: Partial<FishMotion> = new FishMotion();

  /**
   * Hunting, being hunted and being ridden.
   * @attribute
   * @type {FishWildlife}
   */
  wildlife: Partial<FishWildlife> = new FishWildlife();

  /**
   * How your own model is read.
   * @attribute
   * @type {FishModel}
   */
  modelOptions: Partial<FishModel> = new FishModel();

  /** Where a fish is drawn, in world space. With no such fish it gives the entity's position. */
  getPosition(index: number, out: Vec3 = new Vec3()): Vec3 {
    return this.runtime?.shoalWith(index)?.getPosition(index, out) ?? out.copy(this.entity.getPosition());
  }

  /** The flock that a fish belongs to, counted from 0, or -1 if there is no such fish. */
  getFlock(index: number): number {
    return this.runtime?.shoalWith(index)?.getFlock(index) ?? -1;
  }

  /** Fills `out` with the indices of the fish within `radius` metres of a point. Eaten fish are left out. */
  findNear(point: Vec3, radius: number, out: number[] = []): number[] {
    out.length = 0;
    this.runtime?.findNear(point, radius, out);
    return out;
  }

  /** Scatters the fish within `radius` metres of a point. */
  scare(point: Vec3, radius = 4, seconds = 0.5): void {
    this.runtime?.provoke('scare', point, radius, seconds);
  }

  /** Draws the fish within `radius` metres to a point, as food would. */
  attract(point: Vec3, radius = 10, seconds = 5): void {
    this.runtime?.provoke('attract', point, radius, seconds);
  }

  /** From 1, well, to 0, at which a fish lags, lists and limps. With no such fish it gives 0. */
  getHealth(index: number): number {
    return this.runtime?.getHealth(index) ?? 0;
  }

  setHealth(index: number, health: number): void {
    this.runtime?.setHealth(index, health);
  }

  /** Whether a predator took the fish, and it has not yet returned. */
  isEaten(index: number): boolean {
    return this.runtime?.isEaten(index) ?? false;
  }

  protected runtimeClass(): typeof SchoolRuntime {
    return SchoolRuntime;
  }
}
