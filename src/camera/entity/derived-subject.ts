import { Vec3, type Entity, type Quat } from 'playcanvas';
import type { GaitSettings } from '../attributes.ts';
import type { Surroundings } from '../surroundings.ts';
import { SubjectEstimator } from '../subject-estimator.ts';
import { isFiniteRotation } from '../../math/vector.ts';
import type { Target } from '../../core/records/target.ts';
import type { Clock } from '../../core/scheduler.ts';

/** Metres that it must travel upright before its own forward is believed again. */
const UPRIGHT_METRES = 8;

const axis = new Vec3();

/** The subject of a target that publishes none: a car, a ball or the game's own controller. */
export class DerivedSubject {
  private readonly estimator = new SubjectEstimator();
  private uprightMetres = Infinity;

  constructor(private readonly entity: Entity) {}

  get subject(): Target {
    return this.estimator.subject;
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
    const { subject } = this;
    if (this.uprightMetres >= UPRIGHT_METRES) this.face(rotation);
    else if (subject.gait !== 'idle' && subject.velocity.lengthSq() > 0)
      subject.yaw = subject.frame.yawOf(subject.velocity);
    subject.predictedYaw = subject.yaw;
  }

  /** A ball's own forward means nothing, so the heading of what turns over is the way that it last went. */
  private watchTumbling(rotation: Readonly<Quat>, { dt }: Readonly<Clock>): void {
    const { subject } = this;
    const upright = rotation.transformVector(Vec3.UP, axis).dot(subject.frame.up) > 0;
    if (this.uprightMetres < UPRIGHT_METRES) this.uprightMetres += subject.velocity.length() * dt;
    if (!upright && subject.grounded && subject.gait !== 'idle') this.uprightMetres = 0;
  }

  private face(rotation: Readonly<Quat>): void {
    const { subject } = this;
    subject.yaw = subject.frame.headingOf(rotation);
    subject.pitch = subject.frame.pitchOf(rotation.transformVector(Vec3.FORWARD, axis));
  }
}
