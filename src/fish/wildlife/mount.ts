import { Mat4, Quat, Vec3 } from 'playcanvas';
import type { Mount, MountPose } from '../../core/records/creatures.ts';
import { Fish } from '../layout.ts';
import type { Simulation } from '../simulation.ts';

/** From a fish's middle to its back, as a share of its length. */
const BACK = 0.16;
const FLAT_BACK = 0.06;

const heading = new Vec3();
const last = new Vec3();
const place = new Vec3();

/** A fish under a rider, and then on its way home if it was left outside the volume. */
export class FishMount implements Mount {
  readonly position = new Vec3();
  readonly rotation = new Quat();
  readonly velocity = new Vec3();
  readonly radius: number;
  held = false;
  private yawRate = 0;
  private readonly generation: number;

  /** @param mounts its school's list, which it is on from `hold` until it is home */
  constructor(
    readonly owner: object,
    readonly index: number,
    private readonly simulation: Simulation,
    private readonly mounts: FishMount[],
  ) {
    const { boids } = simulation;
    this.generation = boids.generation;
    this.radius = boids.lengthOf(index) * (boids.settings?.species === 'eagleRay' ? FLAT_BACK : BACK);
    boids.read(index, Fish.X, this.position);
    boids.read(index, Fish.HeadingX, heading);
    this.rotation.setFromMat4(new Mat4().setLookAt(Vec3.ZERO, heading, boids.world.frame.up));
    this.velocity.copy(heading).mulScalar(boids.get(index, Fish.Speed));
  }

  get gone(): boolean {
    const { count, generation } = this.simulation.boids;
    return this.index >= count || this.generation !== generation;
  }

  hold(): void {
    this.held = true;
    const earlier = this.mounts.findIndex((other) => other.index === this.index);
    this.mounts[earlier < 0 ? this.mounts.length : earlier] = this;
  }

  steer(pose: MountPose): void {
    this.position.copy(pose.position);
    this.rotation.copy(pose.rotation);
    this.velocity.copy(pose.velocity);
  }

  release(): void {
    this.held = false;
  }

  /** Overrules the step that the fish just took. Returns false once there is no more need. */
  step(): boolean {
    const { simulation, index } = this;
    const { boids } = simulation;
    if (this.gone) return false;
    if (!this.held) return simulation.leadHome(index);
    const { stepSeconds, frame } = boids.world;
    this.rotation.transformVector(Vec3.FORWARD, heading);
    boids.put(index, this.position);
    boids.write(index, Fish.HeadingX, heading);
    simulation.hold(index);
    boids.set(index, Fish.Speed, this.velocity.length());
    // Eased, since the body bends and banks by it.
    const turn = last.cross(boids.read(index, Fish.LastHeadingX, place), heading).dot(frame.up) / stepSeconds;
    this.yawRate += (turn - this.yawRate) * 0.15;
    boids.set(index, Fish.YawRate, this.yawRate);
    boids.set(index, Fish.Effort, Math.min(1, (0.4 * this.velocity.length()) / (boids.settings?.speed ?? 1)));
    return true;
  }
}
