import { Vec3 } from 'playcanvas';
import { ReferenceFrame } from '../../math/reference-frame.ts';
import { Heap } from './heap.ts';
import { bestBuild, loadKernel, type Build, type Kernel } from '../kernel-loader.ts';
import { Fish, Limit, School, Viewer, World } from '../layout.ts';

const offset = new Vec3();
const forward = new Vec3();

/** A camera, as level of detail sees it. See `Viewer` in the layout. */
export interface View {
  readonly position: Vec3;
  readonly forward: Vec3;
  cosine: number;
  zoom: number;
}

/** All the fish of one app: one kernel, one memory, and whatever every school must know of. */
export class FishWorld {
  readonly heap = new Heap();
  readonly kernel: Kernel;
  /** Fish keep their backs to its up. */
  readonly frame = new ReferenceFrame();
  /** Where the record of each school with fish starts. */
  private readonly records = new Set<number>();

  constructor(
    readonly stepSeconds: number,
    readonly build: Build = bestBuild(),
  ) {
    this.kernel = loadKernel(build, this.heap.memory);
    this.heap.allocate(World.SLOTS);
    this.heap.floats[World.Step] = stepSeconds;
    this.heap.integers[World.Span] = 1;
  }

  /** Puts a school's record on, or takes it off, the list that the kernel steps. */
  list(record: number, listed: boolean): void {
    if (listed) this.records.add(record);
    else this.records.delete(record);
    let link: number = World.FirstSchool;
    for (const start of this.records) {
      this.heap.integers[link] = start * 4;
      link = start + School.Next;
    }
    this.heap.integers[link] = 0;
    this.heap.integers[World.SchoolCount] = this.records.size;
  }

  /** Whether another school's first fish has the very place and tail beat of this one's. */
  hasTwin(record: number): boolean {
    const { integers } = this.heap;
    const slotOf = (school: number, slot: Fish) =>
      integers[(integers[school + School.Fish] >>> 2) + slot * 4];
    const slots = [Fish.X, Fish.Y, Fish.Z, Fish.Phase];
    return [...this.records].some(
      (other) => other !== record && slots.every((slot) => slotOf(other, slot) === slotOf(record, slot)),
    );
  }

  clearViews(): void {
    this.heap.integers[World.ViewerCount] = 0;
  }

  /** Whether any camera could see a point. */
  isInView({ x, y, z }: Readonly<Vec3>): boolean {
    const { floats, integers } = this.heap;
    for (let i = 0; i < integers[World.ViewerCount]; i++) {
      const at = World.Viewers + i * Viewer.SLOTS;
      offset.set(x - floats[at + Viewer.X], y - floats[at + Viewer.Y], z - floats[at + Viewer.Z]);
      const depth = forward.fromArray(floats, at + Viewer.ForwardX).dot(offset);
      if (depth >= offset.length() * floats[at + Viewer.Cosine]) return true;
    }
    return false;
  }

  addView(view: View): void {
    const { floats, integers } = this.heap;
    if (integers[World.ViewerCount] === Limit.Viewers) return;
    const at = World.Viewers + integers[World.ViewerCount]++ * Viewer.SLOTS;
    this.writeVector(at + Viewer.X, view.position);
    this.writeVector(at + Viewer.ForwardX, view.forward);
    floats[at + Viewer.Cosine] = view.cosine;
    floats[at + Viewer.Zoom] = view.zoom;
  }

  writeVector(at: number, vector: Readonly<Vec3>): void {
    const { floats } = this.heap;
    floats[at] = vector.x;
    floats[at + 1] = vector.y;
    floats[at + 2] = vector.z;
  }

  step(): void {
    this.writeVector(World.UpX, this.frame.up);
    this.kernel.senseAll();
    this.kernel.moveAll();
  }
}
