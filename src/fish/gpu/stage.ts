import type { CollisionWorld } from '../../collision/collision-world.ts';
import { isContextLost } from '../../core/engine-internals.ts';
import type { Host } from '../../core/host.ts';
import { waterOf } from '../../core/records/water.ts';
import { MAX_COUNT, type SchoolSettings } from '../attributes.ts';
import { CpuSimulation } from '../cpu-simulation.ts';
import type { Tank } from '../flocks/tank.ts';
import { handOver, MOTION, VITALS } from '../hand-over.ts';
import type { Simulation } from '../simulation.ts';
import type { FishSystem } from '../system-runtime.ts';
import { choose, gpuCapacity } from './choice.ts';
import { GpuSimulation } from './compute/gpu-simulation.ts';
import { SchoolView } from './school-view.ts';

/** Holds a school's simulation and its view, and moves the fish between the CPU and the GPU when it must. */
export class Stage {
  simulation: Simulation;
  view: SchoolView;
  /** The same simulation, while that is the GPU's. */
  private gpu: GpuSimulation | null = null;
  private hasGpuFailed = false;
  /** How far the fish are on their way from the GPU. */
  private leaving: 'no' | 'reading' | 'read' = 'no';
  private reading: Promise<void> | null = null;

  constructor(
    private readonly host: Host<SchoolSettings>,
    private readonly system: FishSystem,
    private readonly tank: Tank,
  ) {
    this.simulation = new CpuSimulation(system.world, tank);
    this.view = new SchoolView(host, this.simulation);
  }

  /** `configure` must be called, though nothing was edited. */
  get mustMove(): boolean {
    return this.leaving === 'read' || this.gpu?.hasFailed === true;
  }

  configure(settings: SchoolSettings, solids: CollisionWorld): void {
    const { app, report } = this.host;
    const { gpu, simulation } = this;
    const device = app.graphicsDevice;
    this.hasGpuFailed ||= gpu?.hasFailed === true;
    const capacity = this.hasGpuFailed || isContextLost(device) ? 0 : gpuCapacity(device);
    const choice = choose(settings, capacity, device.isWebGL2 || device.isWebGPU, report);
    const onGpu = choice ? choice.onGpu : simulation.onGpu && capacity > 0;
    const count = choice ? choice.count : Math.min(simulation.boids.count, onGpu ? capacity : MAX_COUNT);
    if (onGpu === simulation.onGpu) {
      this.leaving = 'no';
      return this.apply(simulation, settings, count);
    }
    // The fish take their edits where they are, so that the move has only to copy them.
    const hasPlaces = simulation.boids.count > 0 && !gpu?.hasFailed;
    if (hasPlaces) this.apply(simulation, settings, Math.min(count, simulation.boids.count));
    if (gpu && hasPlaces && this.leaving !== 'read') return this.startLeaving(gpu);

    this.leaving = 'no';
    this.gpu = onGpu ? new GpuSimulation(app, this.system, this.tank) : null;
    const next = this.gpu ?? new CpuSimulation(this.system.world, this.tank);
    next.survey(solids);
    this.apply(next, settings, count);
    handOver(simulation.boids, next.boids, VITALS);
    // The places of a lost device's fish went with it, and they start again.
    if (hasPlaces) {
      handOver(simulation.boids, next.boids, MOTION);
      next.regroup();
    }
    this.destroy();
    this.simulation = next;
    this.view = new SchoolView(this.host, next);
  }

  destroy(): void {
    this.view.destroy();
    this.simulation.destroy();
  }

  private apply(simulation: Simulation, settings: SchoolSettings, count: number): void {
    simulation.configure(
      count === settings.count ? settings : { ...settings, count },
      waterOf(this.host.app),
    );
  }

  /** The fish swim on where they are until they have been read back. */
  private startLeaving(gpu: GpuSimulation): void {
    this.leaving = 'reading';
    const reading = (this.reading = gpu.readAll());
    void reading.then(() => {
      if (this.leaving === 'reading' && this.reading === reading) this.leaving = 'read';
    });
  }
}
