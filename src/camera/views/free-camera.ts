import { Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { VectorSpring } from '../../math/spring.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import type { CustomCamera } from '../shots/cues.ts';
import { measureAngles } from '../shots/viewpoint.ts';
import type { LookInput } from '../look/look-input.ts';
import type { CameraState } from '../state.ts';

const GLIDE = 0.1;
/** The natural logarithm of the most by which zooming changes the speed. */
const WIDEST_GEAR = 4;

const step = new Vec3();

/** Flies anywhere, through walls too, from where the view was. One is made for each flight. */
export class FreeCamera implements CustomCamera {
  readonly priority = Infinity;
  readonly handOver = false;
  readonly blendIn = 0.15;
  readonly blendOut = 0.6;
  /** The way to fly: right, up and back, from -1 to 1. */
  readonly thrust = new Vec3();
  private readonly angles = new Vec3();
  private readonly velocity = new VectorSpring();
  private gear = 0;
  private started = false;

  constructor(private readonly state: CameraState) {}

  turn(look: Readonly<LookInput>): void {
    this.angles.y += look.yaw;
    this.angles.x = clamp(this.angles.x + look.pitch, -90, 90);
    this.gear = clamp(this.gear - look.zoom, -WIDEST_GEAR, WIDEST_GEAR);
  }

  pointOfView(pose: CameraPose): void {
    const { target, settings, real } = this.state;
    const { dt } = real;
    const { angles, thrust } = this;
    if (!this.started) measureAngles(pose.rotation, target.frame, angles);
    this.started = true;
    target.frame.orientation(angles.y, angles.x, pose.rotation);
    pose.rotation.transformVector(step.set(thrust.x, 0, thrust.z), step).addScaled(target.frame.up, thrust.y);
    step.mulScalar((settings.views.flySpeed * Math.exp(this.gear)) / Math.max(1, step.length()));
    pose.position.addScaled(this.velocity.value, dt / 2);
    this.velocity.approach(step, GLIDE, real);
    pose.position.addScaled(this.velocity.value, dt / 2);
  }
}
