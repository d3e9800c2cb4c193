import { Vec3 } from 'playcanvas';

/** Three ways to move and three to turn. */
const WAYS = 6;
/** Steps over which a load is felt. With fewer, cargo and raft would rock each other. */
const LOAD_STEPS = 20;

/** A force on one point of a body, along one direction, and how it changes with that point's speed. All is for each kilogram. */
export class Push {
  /** From the centre of mass. */
  readonly arm = new Vec3();
  readonly direction = new Vec3();
  force = 0;
  /** How much less it is for each metre a second by which the point outruns `speed`. */
  resistance = 0;
  speed = 0;
}

/**
 * Sums the pushes on a rigid body, and finds the steady force that does their work over a step.
 * It solves for the speed at the step's end, so no push is too stiff for it.
 */
export class ImplicitStep {
  /** The result, for each kilogram. */
  readonly force = new Vec3();
  readonly torque = new Vec3();
  private readonly velocity = new Float64Array(WAYS);
  private readonly mass = new Float64Array(WAYS * WAYS);
  /** Only the upper triangle is kept. */
  private readonly matrix = new Float64Array(WAYS * WAYS);
  /** The sums of the pushes as the body stands still in them, and of their resistance to its present motion. */
  private readonly still = new Float64Array(WAYS);
  private readonly change = new Float64Array(WAYS);
  /** What else pushes the body, such as cargo. Unless that is allowed for, a long step carries less of it. */
  private readonly load = new Float64Array(WAYS);
  private readonly applied = new Float64Array(WAYS);
  private readonly lever = new Float64Array(WAYS);
  private lastDt = 0;
  private lastStep = 0;

  /** Forgets the load, for a body that has been out of the water. */
  reset(): void {
    this.load.fill(0);
    this.lastDt = 0;
  }

  /** @param axes the body's own, in the world, about which it has the moments `inertia` */
  begin(
    linear: Readonly<Vec3>,
    angular: Readonly<Vec3>,
    axes: readonly Vec3[],
    inertia: Readonly<Vec3>,
  ): void {
    const { mass, lever, velocity, load, applied, lastDt } = this;
    mass.fill(0);
    for (let k = 0; k < 3; k++) {
      const moment = k === 0 ? inertia.x : k === 1 ? inertia.y : inertia.z;
      mass[k * WAYS + k] = 1;
      store(axes[k], lever, 3);
      for (let i = 3; i < WAYS; i++)
        for (let j = 3; j < WAYS; j++) mass[i * WAYS + j] += moment * lever[i] * lever[j];
    }
    store(linear, lever, 0);
    store(angular, lever, 3);
    for (let i = 0; i < WAYS && lastDt > 0; i++) {
      let gained = 0;
      for (let j = 0; j < WAYS; j++) gained += mass[i * WAYS + j] * (lever[j] - velocity[j]);
      load[i] += ((gained / lastDt - applied[i] - load[i]) * lastDt) / (LOAD_STEPS * this.lastStep);
    }
    velocity.set(lever);
    this.matrix.fill(0);
    this.still.fill(0);
    this.change.fill(0);
  }

  add(push: Push): void {
    const { lever, matrix, velocity, still, change } = this;
    const { arm, direction, force, resistance } = push;
    lever[0] = direction.x;
    lever[1] = direction.y;
    lever[2] = direction.z;
    lever[3] = arm.y * direction.z - arm.z * direction.y;
    lever[4] = arm.z * direction.x - arm.x * direction.z;
    lever[5] = arm.x * direction.y - arm.y * direction.x;
    let outruns = -push.speed;
    for (let i = 0; i < WAYS; i++) outruns += lever[i] * velocity[i];
    for (let i = 0; i < WAYS; i++) {
      const weighted = resistance * lever[i];
      still[i] += force * lever[i];
      change[i] -= weighted * outruns;
      for (let j = i; j < WAYS; j++) matrix[i * WAYS + j] += weighted * lever[j];
    }
  }

  /** `step` is the seconds for which the result may act, and `dt` the frame's. */
  solve({ step, dt }: { readonly step: number; readonly dt: number }): void {
    const { matrix, mass, change, still, load, applied } = this;
    for (let i = 0; i < WAYS; i++) {
      // Only a load that the water bears counts. A blow must not be pushed back against.
      load[i] = Math.min(Math.max(load[i], Math.min(0, -still[i])), Math.max(0, -still[i]));
      change[i] += still[i] + load[i];
      for (let j = i; j < WAYS; j++) matrix[i * WAYS + j] = mass[i * WAYS + j] + step * matrix[i * WAYS + j];
    }
    // Gaussian elimination. The matrix is symmetric and positive, so it needs no pivoting.
    for (let k = 0; k < WAYS; k++)
      for (let i = k + 1; i < WAYS; i++) {
        const ratio = matrix[k * WAYS + i] / matrix[k * WAYS + k];
        change[i] -= ratio * change[k];
        for (let j = i; j < WAYS; j++) matrix[i * WAYS + j] -= ratio * matrix[k * WAYS + j];
      }
    for (let i = WAYS - 1; i >= 0; i--) {
      for (let j = i + 1; j < WAYS; j++) change[i] -= matrix[i * WAYS + j] * change[j];
      change[i] /= matrix[i * WAYS + i];
    }
    for (let i = 0; i < WAYS; i++) {
      applied[i] = -load[i];
      for (let j = 0; j < WAYS; j++) applied[i] += mass[i * WAYS + j] * change[j];
    }
    const { force, torque } = this;
    force.x = applied[0];
    force.y = applied[1];
    force.z = applied[2];
    torque.x = applied[3];
    torque.y = applied[4];
    torque.z = applied[5];
    this.lastDt = dt;
    this.lastStep = step;
  }
}

/** The engine's `toArray` sees arrays of every kind, and so boxes each number. */
function store({ x, y, z }: Readonly<Vec3>, array: Float64Array, at: number): void {
  array[at] = x;
  array[at + 1] = y;
  array[at + 2] = z;
}
