import { Quat, Vec3 } from 'playcanvas';
import { angleBetween } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { along } from '../../math/vector.ts';
import type { Filter } from '../../collision/queries.ts';
import type { CameraState } from '../state.ts';
import { SCREEN_SHARE } from './framing.ts';

/** Degrees beyond which a turn is not extrapolated. */
const FURTHEST_TURN = 35;
/** A turn of more than this many degrees in one frame is a jump, which says nothing of the next. */
const JUMP = 25;
const RATE_LAG = 0.04;
/** The boom is a thin line of sight, and only the eye at its end needs room, so grazing a wall costs no distance. */
const BOOM_RADIUS = 0.03;
/** The share of the screen's spare room that pushing the eye clear may use. */
const PUSH_SHARE = 0.7;

const angles = { yaw: 0, pitch: 0 };
const stretch = { distance: 0 };
const rotation = new Quat();
const start = new Vec3();
const chest = new Vec3();
const eye = new Vec3();

/** Measures how long the boom can be, now or in a moment, if the subject and the view keep their motion. */
export class Foresight {
  /** The question and the answer of `measure`: seconds from now, and metres. */
  time = 0;
  free = 0;
  private readonly yawRate = new Spring();
  private readonly pitchRate = new Spring();
  private lastYaw = 0;
  private lastPitch = 0;

  /** Call once a frame. */
  track(state: CameraState): void {
    const { orbit, dt } = state;
    const yawStep = angleBetween(this.lastYaw, orbit.yaw);
    const pitchStep = orbit.pitch - this.lastPitch;
    const perSecond =
      state.snapping || dt === 0 || Math.abs(yawStep) + Math.abs(pitchStep) > JUMP ? 0 : 1 / dt;
    const { yawRate, pitchRate } = this;
    yawRate.goal = yawRate.next = yawStep * perSecond;
    pitchRate.goal = pitchRate.next = pitchStep * perSecond;
    yawRate.lag = pitchRate.lag = RATE_LAG;
    state.ease(yawRate);
    state.ease(pitchRate);
    this.lastYaw = orbit.yaw;
    this.lastPitch = orbit.pitch;
  }

  measure(state: CameraState): void {
    const { surroundings } = state;
    const filter = state.thinHides ? surroundings.all : surroundings.walls;
    this.foreseeTurn(state);
    this.foreseeTravel(state);
    filter.ahead = this.time;
    this.sweepBoom(state, filter);
    this.checkSight(state, filter);
    filter.ahead = 0;
  }

  private sweepBoom(state: CameraState, filter: Filter): void {
    const { surroundings, lens, hub } = state;
    const { probe, hit } = surroundings;
    const margin = this.time > 0 ? state.settings.collision.margin * hub.fit : 0;
    probe.between(start, eye).radius = BOOM_RADIUS + margin;
    if (surroundings.sweep(filter) && this.time === 0) this.leaveRoomOnScreen(state, filter);
    const { x, y, z } = probe.direction;
    const head = -(x * hit.normal.x + y * hit.normal.y + z * hit.normal.z);
    const facing = hit.distance < probe.length ? Math.max(0, head) : 0;
    this.free = Math.max(
      0,
      hit.distance - facing * Math.max(0, lens.radius * hub.fit + margin - probe.radius),
    );
  }

  /** The pivot may see over a wall that hides the body. */
  private checkSight({ surroundings }: CameraState, filter: Filter): void {
    const { probe, hit } = surroundings;
    stretch.distance = this.free;
    along(start, probe.direction, stretch, eye);
    if (surroundings.separates(chest, eye, filter)) this.free *= hit.distance / probe.length;
  }

  private foreseeTurn({ orbit, wishes, settings, subject }: CameraState): void {
    const { time } = this;
    const { minPitch, maxPitch } = settings.limits;
    const turn = Math.max(-FURTHEST_TURN, Math.min(this.yawRate.value * time, FURTHEST_TURN));
    const tilt = Math.max(-FURTHEST_TURN, Math.min(this.pitchRate.value * time, FURTHEST_TURN));
    // A view that is ducking will have got further by then than its present rate says.
    const ducking = Math.max(0, wishes.steepest - orbit.pitch) * Math.min(1, time * 2);
    angles.yaw = orbit.yaw + turn;
    angles.pitch = Math.max(minPitch, Math.min(orbit.pitch + (ducking > 0 ? ducking : tilt), maxPitch));
    subject.frame.orientationOf(angles, rotation);
  }

  private foreseeTravel({ hub, subject, boom }: CameraState): void {
    stretch.distance = Math.min(this.time, hub.freeTime);
    along(hub.chest, hub.velocity, stretch, chest);
    along(hub.position, hub.velocity, stretch, start);
    stretch.distance = -hub.sinking;
    if (this.time > 0) along(start, subject.frame.up, stretch, start);
    rotation.transformVector(boom, eye).add(start);
  }

  /** On a short boom, pushing the eye clear would take the subject off screen, so sweep again with more of it. */
  private leaveRoomOnScreen({ boom, lens, surroundings, eyeRadius }: CameraState, filter: Filter): void {
    const { probe, hit } = surroundings;
    const across = lens.halfWidth * SCREEN_SHARE - Math.abs(boom.x / boom.z);
    const down = lens.halfHeight * SCREEN_SHARE - Math.abs(boom.y / boom.z);
    const slack = Math.max(0, Math.min(across, down)) * PUSH_SHARE;
    for (let tries = 0; tries < 2 && hit.distance * slack < eyeRadius - probe.radius; tries++) {
      probe.radius = eyeRadius - hit.distance * slack;
      surroundings.sweep(filter);
    }
  }
}
