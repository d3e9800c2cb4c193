import { Vec3, type Quat } from 'playcanvas';
import { DEG_TO_RAD } from '../../math/scalar.ts';
import { VectorSpring } from '../../math/spring.ts';
import type {
  CameraContext,
  CameraDelegate,
  CameraGoals,
  CameraOrbit,
} from '../../core/records/camera-delegate.ts';
import type { DiverState } from './state.ts';

/** Seconds over which the view comes level in a loop. */
const LEVELLING_LAG = 0.5;
/** The view is held on a point this share of the way from the diver to the middle of its loop. */
const CENTRING = 0.75;
const CENTRING_LAG = 0.15;
/** A wide loop is no longer framed whole: the view leaves the diver by at most this share of the distance. */
const FURTHEST_CENTRE = 0.22;
/** The share of the distance that each further boost of a chain adds. */
const CHAIN_STRETCH = 0.08;

const centre = new Vec3();

/** All that it reads of a diver, which is what a replay must keep. */
interface WatchedDiver extends Readonly<
  Pick<DiverState, 'settings' | 'frame' | 'spin' | 'pitching' | 'mode'>
> {
  readonly body: { readonly rotation: Readonly<Quat> };
  readonly mover: { readonly velocity: Readonly<Vec3> };
  readonly boost: { readonly level: number };
}

/** How a camera answers the diver's moves. It uses only the hooks that a game's own delegate has. */
export class DiverCameraDelegate implements CameraDelegate {
  private heading = 0;
  private tilt = 0;
  /** From the diver to the point that is held: right, up and back in the view, in metres. */
  private readonly offset = new VectorSpring();
  private centring = false;

  constructor(readonly diver: WatchedDiver) {}

  afterDetectors(goals: CameraGoals, context: CameraContext): void {
    if (!context.autoFollow) return;
    const { boost, mode } = this.diver;
    const { view } = this.diver.settings;
    const { stunt } = context.subject;
    if (stunt === 'loop' && view.holdInStunts && !context.snapping) {
      // Once pitch is released the heading is settled, and the view must come round before steering returns.
      if (this.diver.pitching) goals.heading = this.heading;
      goals.tilt = this.tilt * Math.exp(-context.dt / LEVELLING_LAG);
    } else if (stunt === 'breach') {
      // To pitch along the arc would nod the horizon.
      goals.tilt = 0;
    }
    if (stunt !== 'loop' || context.snapping) this.heading = goals.heading;
    this.tilt = goals.tilt;

    if (stunt === 'loop') goals.distanceScale *= view.loopDistance;
    else if (stunt === 'flip') goals.distanceScale *= view.flipDistance;
    else if (stunt === 'breach') goals.distanceScale *= view.breachDistance;
    else if (mode === 'riding') goals.distanceScale *= view.rideDistance;
    const links = Math.max(0, boost.level - 1);
    goals.distanceScale *= 1 + CHAIN_STRETCH * links;
    goals.extraFov += view.chainFov * links;
  }

  /** Keeps the eye nearly still, so that the diver circles within the picture instead of dragging it round. */
  afterSolvers(orbit: CameraOrbit, context: CameraContext): void {
    const { offset, diver } = this;
    const { body, spin, mover, frame } = diver;
    const held = context.subject.stunt === 'loop' && diver.pitching && diver.settings.view.holdInStunts;
    this.centring ||= held && context.autoFollow;
    if (!this.centring) return;
    centre.set(0, 0, 0);
    if (held && Math.abs(spin.x) > 1) {
      const radius = mover.velocity.length() / (Math.abs(spin.x) * DEG_TO_RAD);
      const reach = Math.min(CENTRING * radius, FURTHEST_CENTRE * orbit.distance);
      frame
        .toLocal(body.rotation.transformVector(Vec3.UP, centre), centre)
        .mulScalar(reach * Math.sign(spin.x));
      centre.z = centre.x * Math.sin(orbit.yaw * DEG_TO_RAD) + centre.z * Math.cos(orbit.yaw * DEG_TO_RAD);
      centre.x = 0;
    }
    if (context.snapping) offset.reset(centre);
    else offset.approach(centre, held ? CENTRING_LAG : LEVELLING_LAG, context);
    orbit.rise += offset.value.y;
    orbit.distance += offset.value.z;
    this.centring = held || offset.value.lengthSq() > 1e-10;
  }
}
