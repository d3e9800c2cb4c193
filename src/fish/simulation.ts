// The seam between a school's runtime and its two simulations: cpu-simulation.ts and gpu/compute/gpu-simulation.ts.
import type { Vec3 } from 'playcanvas';
import type { CollisionWorld } from '../collision/collision-world.ts';
import type { ForceField } from '../core/records/forces.ts';
import type { Water } from '../core/records/water.ts';
import type { SchoolSettings } from './attributes.ts';
import type { Avoidance } from './flocks/avoidance.ts';
import type { Boids } from './flocks/boids.ts';
import type { FishBatch } from './gpu/fish-batch.ts';

/** A school's fish, one by one. On the GPU, to read a fish is to ask for it, and the answer is some frames old. */
export interface FishStore extends Pick<
  Boids,
  'world' | 'record' | 'tank' | 'get' | 'set' | 'read' | 'write' | 'put' | 'getPosition' | 'getFlock'
> {
  readonly settings: SchoolSettings | null;
  readonly count: number;
  readonly generation: number;
  lengthOf: Boids['lengthOf'];
  holds: Boids['holds'];
  isNear: Boids['isNear'];
  findNearest: Boids['findNearest'];
}

export interface Simulation {
  readonly onGpu: boolean;
  readonly boids: FishStore;
  readonly avoidance: Pick<Avoidance, 'buried' | 'stale' | 'feelers'>;

  /** Takes new settings, or a new size of tank. The fish that remain swim on from where they are. */
  configure(settings: SchoolSettings, water: Water): void;
  /** Takes the tank's new position and rotation. */
  place(): void;
  /** Moves every fish without its swimming there. */
  carry(by: Readonly<Vec3>): void;
  /** Call once a frame, to notice the solids that came, moved or changed. */
  survey(solids: CollisionWorld): void;
  /** Cycles a second of the model's own cruising clip; 0 if it has none. */
  setClipRate(rate: number): void;

  beforeStep(settings: SchoolSettings, water: Water, field: ForceField | null): void;
  /** Call once single fish have been overruled. A rider keeps its own mount clear of the solids. */
  afterStep(isRidden: (index: number) => boolean): void;
  /** Call at the end of each frame. The batches go from the most detailed, and there are none while a model loads. */
  draw(batches: readonly FishBatch[]): void;

  /** Whether what is read of a fish is recent enough to act on. */
  isKnown(index: number): boolean;
  /** Adds to `out` the fish within `radius` of a point, eaten or not. */
  listNear(point: Readonly<Vec3>, radius: number, out: number[]): void;
  /** Resolves when every fish is known. */
  readAll(): Promise<void>;

  /** Call after `put`, to hold that move to the solids. */
  constrain(index: number): void;
  /** Call in each step in which a fish is ridden. */
  hold(index: number): void;
  /** Call in each step after that, until it returns false: the fish is back in its volume. */
  leadHome(index: number): boolean;
  /** Call after writing every fish. Each flock then starts from where its fish are. */
  regroup(): void;

  destroy(): void;
}
