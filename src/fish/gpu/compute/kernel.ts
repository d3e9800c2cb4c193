import type { Vec3 } from 'playcanvas';
import type { Boids } from '../../flocks/boids.ts';
import { CENSUS } from './passes/census.ts';
import { OVERRULE } from './passes/edit.ts';
import { LIST_OVERDUE, LOOK } from './passes/look.ts';
import { ROAM } from './passes/roam.ts';
import { SENSE } from './passes/sense.ts';
import { COUNT, PLACE, SCAN_THREADS, SUM_BLOCKS, SUM_CELLS } from './passes/sort.ts';
import { SPAWN_FISH, SPAWN_FLOCKS } from './passes/spawn.ts';
import { SWIM } from './passes/swim.ts';
import { FISH, FLOCK, FRAME, GROUP, SCAN_BLOCK, SCHOOL, WORLD } from './records.ts';
import { Words } from './struct.ts';
import type { Workshop } from './workshop.ts';

const CELLS_PER_FISH = 4;
const { at } = FRAME;

/** The passes that simulate a school, in their order. */
export class ComputeKernel {
  /** Whoever knows a field of it writes that, and it goes to the GPU with the next passes. */
  readonly frame = new Words(FRAME.size);
  private readonly school = new Words(SCHOOL.size);
  private readonly world = new Words(WORLD.size);
  private count = 0;
  private flockCount = 0;
  private cellCount = 0;

  /** @param blueprint holds the school's record */
  constructor(
    private readonly workshop: Workshop,
    private readonly blueprint: Boids,
  ) {}

  /** Makes the buffers fit, keeps the first fish and flocks, and spawns the rest. */
  populate(count: number, flockSize: number, kept: number, keptFlocks: number): void {
    const { workshop } = this;
    const { integers } = this.frame;
    if (count !== this.count || kept < count) {
      this.cellCount = Math.max(SCAN_BLOCK, 2 ** Math.ceil(Math.log2(count * CELLS_PER_FISH)));
      workshop.resize('fish', count * FISH.size, kept * FISH.size);
      workshop.resize('flocking', count * 4, kept * 4);
      // The first word is the reach.
      workshop.resize('grid', 1 + SCAN_BLOCK + this.cellCount, Math.min(kept, 1));
      workshop.resize('tickets', count * 2);
      workshop.resize('entries', count * 8);
      workshop.resize('overdue', count + 1);
    }
    integers[at.count] = this.count = count;
    integers[at.flockCount] = this.flockCount = Math.ceil(count / flockSize);
    integers[at.cellCount] = this.cellCount;
    integers[at.flockSize] = flockSize;
    integers[at.kept] = kept;
    workshop.resize('flocks', this.flockCount * FLOCK.size, keptFlocks * FLOCK.size);
    this.upload();
    if (count > 0) this.spawn();
    workshop.submit();
  }

  /** Moves the school bodily, and may give every fish the frame's health. */
  overrule(by: Readonly<Vec3>, heals: boolean): void {
    this.frame.setVector(at.carried, by);
    this.frame.integers[at.heals] = Number(heals);
    this.upload();
    this.workshop.run(OVERRULE, this.count);
    this.workshop.submit();
  }

  /** The first part of a step. */
  swim(): void {
    const { workshop, count, cellCount } = this;
    this.upload();
    workshop.buffer('grid').clear(4, (SCAN_BLOCK + cellCount) * 4);
    workshop.run(COUNT, count);
    workshop.run(SUM_CELLS, cellCount, SCAN_BLOCK);
    workshop.run(SUM_BLOCKS, SCAN_THREADS, SCAN_THREADS);
    workshop.run(PLACE, count);
    workshop.run(SENSE, count);
    workshop.run(CENSUS, GROUP);
    workshop.run(ROAM, this.flockCount);
    workshop.run(SWIM, count);
  }

  /** The last part of a step, after any edits: holds each fish's move to the solids. */
  finishStep(): void {
    const { workshop, count, frame } = this;
    if (frame.integers[at.solidCount] > 0) {
      workshop.buffer('overdue').clear(0, 4);
      workshop.run(LIST_OVERDUE, count);
      workshop.run(LOOK, count);
      this.spawn();
    }
    workshop.submit();
    frame.floats[at.disturbance] = 0;
    frame.integers[at.steps]++;
  }

  /** Sends the records as they are now. */
  upload(): void {
    const { workshop, frame, school, world } = this;
    const { record, avoidance, world: fishWorld } = this.blueprint;
    frame.setVector(at.up, fishWorld.frame.up);
    frame.setVector(at.openPoint, avoidance.openPoint);
    frame.integers[at.enclosed] = Number(avoidance.enclosed);
    school.pack(SCHOOL, fishWorld.heap, record);
    world.pack(WORLD, fishWorld.heap, 0);
    workshop.write('frame', frame.integers);
    workshop.write('school', school.integers);
    workshop.write('world', world.integers);
  }

  private spawn(): void {
    this.workshop.run(SPAWN_FLOCKS, this.flockCount);
    this.workshop.run(SPAWN_FISH, this.count);
  }
}
