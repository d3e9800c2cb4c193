import { LAYERID_WORLD, Vec3, type AppBase, type CameraComponent } from 'playcanvas';
import { TrackedMover, type Threats } from './wildlife/threats.ts';
import { FishWorld, type View } from './flocks/world.ts';
import { World } from './layout.ts';
import { DEG_TO_RAD } from '../math/scalar.ts';
import type { Wildlife } from './wildlife/wildlife.ts';
import { perApp } from '../core/per-app.ts';
import { FIXED_STEP, schedulerOf, type Clock } from '../core/scheduler.ts';

/** Fish times steps that one frame thinks for in full. Past it they think less often, so that a slow frame cannot snowball. */
const CATCH_UP_BUDGET = 40_000;
/** However many fish there are, they swim the same down to 30 frames a second. */
const MIN_STEPS = 2;
/** The most steps that fish swim on one thought. After more they would overshoot their turns. */
const LONGEST_SPAN = 8;
/** Widens a camera's cone, so that fish are at full detail by the time that it turns to them. */
const VIEW_MARGIN = 10 * DEG_TO_RAD;

const view: View = { position: new Vec3(), forward: new Vec3(), cosine: 0, zoom: 0 };

/** A running school, as the others and the step see it. */
export interface Member {
  readonly wildlife: Wildlife;
  beforeStep(): void;
  afterStep(): void;
}

/** Steps an app's one fish world, and tells it of the cameras. */
export class FishSystem {
  readonly world = new FishWorld(FIXED_STEP);
  /** Replaced, never edited, because a listener may stop a school in the middle of a step. */
  members: readonly Member[] = [];
  private stopStepping: (() => void) | null = null;
  private viewedIn = -1;
  /** The first `cameraCount` are those that fish may keep clear of. */
  private readonly cameras: TrackedMover[] = [];
  private cameraCount = 0;

  constructor(private readonly app: AppBase) {}

  /** Returns the function that takes the member out again. */
  join(member: Member): () => void {
    this.stopStepping ??= schedulerOf(this.app).add('fishStep', this.app.root, (clock) => this.step(clock));
    this.members = [...this.members, member];
    return () => {
      this.members = this.members.filter((other) => other !== member);
      if (this.members.length > 0) return;
      this.stopStepping?.();
      this.stopStepping = null;
    };
  }

  /** Call once the cameras have moved. The next frame's steps go by the same views. */
  prepareToDraw(clock: Readonly<Clock>): void {
    if (this.viewedIn === clock.frame) return;
    this.viewedIn = clock.frame;
    this.world.clearViews();
    const cameras = this.app.systems.camera?.cameras;
    this.cameraCount = 0;
    for (let i = 0; cameras && i < cameras.length; i++) {
      this.world.addView(readView(cameras[i], view));
      // One that draws into a texture, as a mirror's does, is not really there.
      if (cameras[i].renderTarget || !cameras[i].layers.includes(LAYERID_WORLD)) continue;
      (this.cameras[this.cameraCount++] ??= new TrackedMover()).moveTo(view.position, clock);
    }
  }

  warnOfCameras(threats: Threats): void {
    for (let i = 0; i < this.cameraCount; i++) threats.noticeCamera(this.cameras[i]);
  }

  private step({ steps, stepIndex }: Readonly<Clock>): void {
    const { members } = this;
    let population = 0;
    for (let i = 0; i < members.length; i++) {
      const { onGpu, boids } = members[i].wildlife.simulation;
      if (!onGpu) population += boids.count;
    }
    const span = spanFor(steps, population);
    this.world.heap.integers[World.Span] = stepIndex % span > 0 ? 0 : Math.min(span, steps - stepIndex);
    for (let i = 0; i < members.length; i++) members[i].beforeStep();
    this.world.step();
    for (let i = 0; i < members.length; i++) members[i].afterStep();
  }
}

/** How many of a frame's steps share one thought. */
function spanFor(steps: number, population: number): number {
  if (steps <= MIN_STEPS || steps * population <= CATCH_UP_BUDGET) return 1;
  const thoughts = Math.max(
    Math.floor(CATCH_UP_BUDGET / MIN_STEPS / population),
    Math.ceil(steps / LONGEST_SPAN),
  );
  return Math.ceil(steps / thoughts);
}

function readView(camera: CameraComponent, out: View): View {
  const matrix = camera.entity.getWorldTransform();
  matrix.getTranslation(out.position);
  matrix.getZ(out.forward).normalize().mulScalar(-1);
  const { data } = camera.projectionMatrix;
  if (data[15] === 1) {
    // With no perspective, distance hides nothing.
    out.cosine = -1;
    out.zoom = Infinity;
  } else {
    const corner = Math.atan(Math.sqrt(1 / data[0] ** 2 + 1 / data[5] ** 2));
    out.cosine = Math.cos(corner + VIEW_MARGIN);
    out.zoom = data[5] / 2;
  }
  return out;
}

/** Throws where WebAssembly is missing or forbidden. */
export const fishSystemOf = perApp((app) => new FishSystem(app));
