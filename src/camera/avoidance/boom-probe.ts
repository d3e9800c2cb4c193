import { Quat, Vec3 } from 'playcanvas';
import { Probe, type Filter, type Hit } from '../../collision/queries.ts';
import { angleBetween, clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { Tilt } from '../follow/tilt.ts';
import { limitPitch } from '../limits.ts';
import type { CameraState } from '../state.ts';
import type { Pivot } from '../target/pivot.ts';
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

const probe = new Probe();
const rotation = new Quat();
const start = new Vec3();
const chest = new Vec3();
const eye = new Vec3();

/** Measures how long the boom can be, now or in a moment, if the target and the view keep their motion. */
export class BoomProbe {
  private readonly yawRate = new Spring();
  private readonly pitchRate = new Spring();
  private lastYaw = 0;
  private lastPitch = 0;

  constructor(
    private readonly pivot: Pivot,
    private readonly tilt: Tilt,
    private readonly boom: { readonly wanted: Readonly<Vec3>; readonly propsBlock: boolean },
  ) {}

  /** Call once a frame. */
  track(state: CameraState): void {
    const { orbit, dt } = state;
    const yawStep = angleBetween(this.lastYaw, orbit.yaw);
    const pitchStep = orbit.pitch - this.lastPitch;
    const jumped = state.snapping || dt === 0 || Math.abs(yawStep) + Math.abs(pitchStep) > JUMP;
    const perSecond = jumped ? 0 : 1 / dt;
    state.approach(this.yawRate, yawStep * perSecond, RATE_LAG);
    state.approach(this.pitchRate, pitchStep * perSecond, RATE_LAG);
    this.lastYaw = orbit.yaw;
    this.lastPitch = orbit.pitch;
  }

  /** In metres, `time` seconds from now. */
  freeLength(state: CameraState, time: number): number {
    const { surroundings, lens } = state;
    const filter = this.boom.propsBlock ? surroundings.all : surroundings.walls;
    const margin = time > 0 ? state.settings.collision.margin * lens.fit : 0;
    this.foreseeTurn(state, time);
    this.foreseeTravel(state, time);
    filter.ahead = time;
    probe.between(start, eye).radius = BOOM_RADIUS + margin;
    let hit = surroundings.trace(probe, filter);
    if (hit && time === 0) hit = this.leaveRoomOnScreen(state, hit, filter);
    let free = probe.length;
    if (hit && hit.distance < free) {
      const facing = Math.max(0, -probe.direction.dot(hit.normal));
      free = Math.max(0, hit.distance - facing * Math.max(0, lens.eyeRadius + margin - probe.radius));
    }

    // The pivot may see over a wall that hides the body.
    probe.between(chest, eye.copy(start).addScaled(probe.direction, free)).radius = 0;
    hit = surroundings.trace(probe, filter);
    filter.ahead = 0;
    return hit ? free * (hit.distance / probe.length) : free;
  }

  private foreseeTurn({ orbit, settings, target }: CameraState, time: number): void {
    const turn = clamp(this.yawRate.value * time, -FURTHEST_TURN, FURTHEST_TURN);
    const tilt = clamp(this.pitchRate.value * time, -FURTHEST_TURN, FURTHEST_TURN);
    // A view that is ducking will have got further by then than its present rate says.
    const ducking = Math.max(0, this.tilt.steepest - orbit.pitch) * Math.min(1, time * 2);
    const pitch = limitPitch(orbit.pitch + (ducking > 0 ? ducking : tilt), settings.limits);
    target.frame.orientation(orbit.yaw + turn, pitch, rotation);
  }

  private foreseeTravel({ target }: CameraState, time: number): void {
    const { pivot } = this;
    const seconds = Math.min(time, pivot.freeTime);
    chest.copy(pivot.chest).addScaled(pivot.velocity, seconds);
    start.copy(pivot.position).addScaled(pivot.velocity, seconds);
    if (time > 0) start.addScaled(target.frame.up, -pivot.sinking);
    rotation.transformVector(this.boom.wanted, eye).add(start);
  }

  /** On a short boom, pushing the eye clear would take the target off screen, so sweep again with more of it. */
  private leaveRoomOnScreen({ lens, surroundings }: CameraState, first: Hit, filter: Filter): Hit | null {
    const { x, y, z } = this.boom.wanted;
    const across = lens.halfWidth * SCREEN_SHARE - Math.abs(x / z);
    const down = lens.halfHeight * SCREEN_SHARE - Math.abs(y / z);
    const slack = Math.max(0, Math.min(across, down)) * PUSH_SHARE;
    let hit: Hit | null = first;
    for (let tries = 0; tries < 2; tries++) {
      const room = (hit ? hit.distance : probe.length) * slack;
      if (room >= lens.eyeRadius - probe.radius) break;
      probe.radius = lens.eyeRadius - room;
      hit = surroundings.trace(probe, filter);
    }
    return hit;
  }
}
