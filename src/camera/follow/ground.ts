import { Vec3 } from 'playcanvas';
import { RAD_TO_DEG } from '../../math/scalar.ts';
import { along } from '../../math/vector.ts';
import type { CameraState, Stage } from '../state.ts';

/** How far ahead of and behind the subject the ground is sampled, in metres. */
const SPAN = 1.3;
/** A drop of more than this is a cliff. */
const CLIFF_DROP = 2.5;
/** A drop of more than this below the take-off makes a fall of a jump, and a ledge of a step. */
const LEDGE_DROP = 1;
/** Wide enough to bridge the treads of a stair. */
const SAMPLE_RADIUS = 0.2;
const HIGHEST_STANCE = 3;

const ahead = new Vec3();
const start = new Vec3();
const spot = new Vec3();
const facing = { yaw: 0, pitch: 0 };
const stretch = { distance: 0 };
const lift = new Vec3();

/** Finds slopes, cliffs and ledges. */
export class GroundDetector implements Stage {
  /** A place and not a height, because up may turn during a jump. */
  private readonly takeOff = new Vec3();
  /** The result of `sample`, above the subject's feet: infinite in a wall, minus infinite over a cliff. */
  private height = 0;

  run(state: CameraState): void {
    const { subject, ground } = state;
    ground.airborne = !subject.grounded && !subject.flying && !subject.swimming;
    ground.ledge = ground.cliff = false;
    ground.slope = 0;
    if (!ground.airborne || state.snapping) {
      this.takeOff.copy(subject.position);
      ground.overLedge = ground.falling = false;
    }
    // A jump keeps the speed of the platform that it left.
    if (!ground.airborne || ground.overLedge) ground.velocity.set(0, 0, 0);
    if (ground.airborne) this.watchFall(state);
    else if (subject.grounded) this.survey(state);
  }

  private watchFall(state: CameraState): void {
    const { subject, ground } = state;
    const { up } = subject.frame;
    const dropped = this.takeOff.dot(up) - subject.position.dot(up);
    ground.falling ||= dropped > LEDGE_DROP;
    if (ground.overLedge || (dropped < 0 && !subject.ledge) || subject.velocity.dot(up) >= 0) return;
    this.sample(state, subject.position, subject.position);
    ground.overLedge = ground.ledge = ground.falling || this.height < dropped - LEDGE_DROP;
  }

  private survey(state: CameraState): void {
    const { subject, ground, surroundings, settings } = state;
    const { probe, hit, floors } = surroundings;
    const { up } = subject.frame;
    probe.origin.copy(subject.position).addScaled(up, SAMPLE_RADIUS);
    probe.direction.copy(up).mulScalar(-1);
    probe.length = HIGHEST_STANCE;
    probe.radius = 0;
    if (!surroundings.sweep(floors)) return;
    ground.velocity.copy(hit.velocity);
    ground.depth = Math.max(0, hit.distance - SAMPLE_RADIUS);
    if (!settings.autoFollow || settings.pitching.slopeShare + settings.pitching.cliffAngle === 0) return;

    facing.yaw = state.orbit.yaw;
    subject.frame.directionOf(facing, ahead).mulScalar(SPAN);
    stretch.distance = SPAN + SAMPLE_RADIUS - ground.depth;
    along(subject.position, up, stretch, start);
    this.sample(state, start, spot.copy(start).add(ahead));
    const front = this.height;
    if (front === -Infinity) ground.cliff = !surroundings.separates(start, spot, floors);
    // Ground that changes on one side only is a crate, a kerb or an edge, not a slope.
    if (!Number.isFinite(front) || Math.abs(front) < 0.01) return;
    this.sample(state, start, spot.copy(start).sub(ahead));
    const back = -this.height;
    if (!Number.isFinite(back) || front * back <= 0) return;
    const evenness = Math.min(front / back, back / front);
    ground.slope = Math.atan2(front + back, 2 * SPAN) * RAD_TO_DEG * Math.min(1, evenness / 0.3);
  }

  /** Drops a sphere at `from`, which is level with `above`, a point over the subject. */
  private sample({ subject, ground, surroundings }: CameraState, above: Vec3, from: Vec3): void {
    const { probe, hit } = surroundings;
    const { up } = subject.frame;
    const overFeet = subject.frame.bearingOf(lift.sub2(above, subject.position)).rise + ground.depth;
    probe.origin.copy(from);
    probe.direction.copy(up).mulScalar(-1);
    probe.length = overFeet + CLIFF_DROP;
    probe.radius = SAMPLE_RADIUS;
    if (!surroundings.sweep(surroundings.floors)) this.height = -Infinity;
    else if (hit.distance > 0) this.height = overFeet - hit.distance - SAMPLE_RADIUS;
    else this.height = Infinity;
  }
}
