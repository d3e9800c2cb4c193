import { Mat4, Quat, Vec3 } from 'playcanvas';
import type { Mount, MountPose } from '../core/records/creatures.ts';
import { Fish } from './layout.ts';
import type { Shoal } from './shoal.ts';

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
    private readonly shoal: Shoal,
    private readonly mounts: FishMount[],
  ) {
    this.generation = shoal.generation;
    this.radius = shoal.lengthOf(index) * (shoal.settings?.species === 'eagleRay' ? FLAT_BACK : BACK);
    shoal.read(index, Fish.X, this.position);
    shoal.read(index, Fish.HeadingX, heading);
    this.rotation.setFromMat4(new Mat4().setLookAt(Vec3.ZERO, heading, shoal.world.frame.up));
    this.velocity.copy(heading).mulScalar(shoal.get(index, Fish.Speed));
  }

  get gone(): boolean {
    return this.index >= this.shoal.count || this.generation !== this.shoal.generation;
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
    const { shoal, index } = this;
    if (this.gone) return false;
    const { stepSeconds, frame } = shoal.world;
    if (!this.held) {
      // The volume's wall would have pulled it in with one jump.
      shoal.read(index, Fish.HeadingX, heading);
      shoal.read(index, Fish.LastX, place).addScaled(heading, shoal.get(index, Fish.Speed) * stepSeconds);
      if (place.distance(shoal.read(index, Fish.X, last)) < 1e-3) return false;
      shoal.put(index, place);
      return true;
    }
    this.rotation.transformVector(Vec3.FORWARD, heading);
    shoal.put(index, this.position);
    shoal.write(index, Fish.HeadingX, heading);
    if (shoal.terrain.senses) shoal.set(index, Fish.Leeway, 0);
    shoal.set(index, Fish.Speed, this.velocity.length());
    // Eased, since the body bends and banks by it.
    const turn = last.cross(shoal.read(index, Fish.LastHeadingX, place), heading).dot(frame.up) / stepSeconds;
    this.yawRate += (turn - this.yawRate) * 0.15;
    shoal.set(index, Fish.YawRate, this.yawRate);
    shoal.set(index, Fish.Effort, Math.min(1, (0.4 * this.velocity.length()) / (shoal.settings?.speed ?? 1)));
    return true;
  }
}
