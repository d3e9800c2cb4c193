import { Vec3, type Entity, type Quat } from 'playcanvas';
import type { GaitSettings } from '../follow/gait-attributes.ts';
import type { Surroundings } from '../surroundings.ts';
import { TargetEstimator } from './estimator.ts';
import { isFiniteRotation } from '../../math/vector.ts';
import type { Target } from '../../core/records/target.ts';
import type { Clock } from '../../core/scheduler.ts';

/** Metres that it must travel upright before its own forward is believed again. */
const UPRIGHT_METRES = 8;

const axis = new Vec3();

/** The target record of an entity that publishes none: a car, a ball or the game's own controller. */
export class EntityEstimate {
  private readonly estimator = new TargetEstimator();
  private uprightMetres = Infinity;

  constructor(private readonly entity: Entity) {}

  get target(): Target {
    return this.estimator.target;
  }

  /** Call when the target has been put somewhere, however near. */
  forget(): void {
    this.estimator.forget();
  }

  update(clock: Readonly<Clock>, gaits: GaitSettings, surroundings: Surroundings): void {
    this.estimator.observe(this.entity.getPosition(), clock, gaits, surroundings);
    const rotation = this.entity.getRotation();
    if (!isFiniteRotation(rotation)) return;
    this.watchTumbling(rotation, clock);
    const { target } = this;
    if (this.uprightMetres >= UPRIGHT_METRES) this.face(rotation);
    else if (target.gait !== 'idle' && target.velocity.lengthSq() > 0)
      target.yaw = target.frame.yawOf(target.velocity);
    target.predictedYaw = target.yaw;
  }

  /** A ball's own forward means nothing, so the heading of what turns over is the way that it last went. */
  private watchTumbling(rotation: Readonly<Quat>, { dt }: Readonly<Clock>): void {
    const { target } = this;
    const upright = rotation.transformVector(Vec3.UP, axis).dot(target.frame.up) > 0;
    if (this.uprightMetres < UPRIGHT_METRES) this.uprightMetres += target.velocity.length() * dt;
    if (!upright && target.grounded && target.gait !== 'idle') this.uprightMetres = 0;
  }

  private face(rotation: Readonly<Quat>): void {
    const { target } = this;
    target.yaw = target.frame.headingOf(rotation);
    target.pitch = target.frame.pitchOf(rotation.transformVector(Vec3.FORWARD, axis));
  }
}
