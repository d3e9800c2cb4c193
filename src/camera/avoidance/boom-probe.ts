import { Quat, Vec3 } from 'playcanvas';
import { Probe, type Filter, type Hit } from '../../collision/queries.ts';
import { angleBetween, clamp, lerp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { Tilt } from '../follow/tilt.ts';
import { limitPitch } from '../limits.ts';
import type { CameraState } from '../state.ts';
import type { Pivot } from '../target/pivot.ts';
import { SCREEN_SHARE } from './framing.ts';
import type { Room } from './room.ts';
import type { Stance } from './stance.ts';

/** When the boom is tried, as shares of the anticipation time, and of the time to a wall that is being watched. */
const SOONEST = 0.2;
const MIDWAY = 0.55;
const SOONER = 0.7;
/** Metres a second at which the boom likes to come in; a wall matters once it could no longer be met at this. */
const CLOSING_SPEED = 14;
/** It aims to be in early by this share of the anticipation time, since its spring trails. */
const LEAD = 0.35;
/** It is late when, even at this speed, it would still have more than these metres to go. */
const HURRIED_SPEED = 26;
const LAST_STRETCH = 0.7;
/** Nothing foreseen brings the camera nearer than this, since the rest takes one frame if it comes true. */
const NEAREST_FORESEEN = 0.6;
/** Nor nearer than this share of the distance that the crane is finding room for. */
const FOUND_SHARE = 0.63;
/** Degrees beyond which a turn is not extrapolated. */
const FURTHEST_TURN = 35;
/** A turn of more than this many degrees in one frame is a jump, which says nothing of the next. */
const JUMP = 25;
/** Seconds in which the crane is taken to get where it is going. */
const CRANE_TIME = 0.3;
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

/** The boom as it will be at one moment. */
class Forecast {
  /** Seconds from now. */
  time = 0;
  yaw = 0;
  pitch = 0;
  /** Metres that solids leave it. */
  free = 0;
}

interface Arm {
  readonly wanted: Readonly<Vec3>;
  readonly length: { readonly value: number };
  readonly blockers: Filter;
  readonly longest: number;
  readonly comfort: number;
  readonly planned: Readonly<Stance>;
}

/** Measures how long the boom can be, now or in a moment, if the target and the view keep their motion. */
export class BoomProbe {
  readonly yawRate = new Spring();
  private readonly pitchRate = new Spring();
  private readonly present = new Forecast();
  /** The second of these watches one wall all the way in, and has a time of 0 when there is none. */
  readonly forecasts = [new Forecast(), new Forecast(), new Forecast(), new Forecast()];
  private lastYaw = 0;
  private lastPitch = 0;

  constructor(
    private readonly pivot: Pivot,
    private readonly tilt: Tilt,
    private readonly boom: Arm,
  ) {}

  /** Fills in what solids leave of `room`. Three fixed moments find walls. Watching one count down turns their staircase into a ramp. */
  survey(state: CameraState, room: Room): void {
    const { anticipation } = state.settings.collision;
    const { forecasts, boom } = this;
    this.track(state);
    const now = Math.min(this.forecast(state, this.present).free, boom.longest);
    // The near plane gives way before the eye is in the pivot, from where nothing can be framed.
    room.now =
      room.least =
      room.foreseen =
      room.latest =
        Math.max(now, Math.min(this.pivot.radius / 2, room.wanted));
    if (anticipation === 0) return;

    const soonest = (forecasts[0].time = anticipation * SOONEST);
    forecasts[1].time -= state.dt;
    const sooner = Math.max(soonest, forecasts[1].time * SOONER);
    forecasts[2].time = forecasts[1].time > soonest ? sooner : anticipation * MIDWAY;
    forecasts[3].time = anticipation;
    let urgent = Infinity;
    let watched = 0;
    for (let i = 0; i < forecasts.length; i++) {
      const { time } = forecasts[i];
      if (time < soonest) continue;
      const found = this.forecast(state, forecasts[i]).free;
      const free = Math.max(found, NEAREST_FORESEEN, boom.comfort * FOUND_SHARE);
      room.least = Math.min(room.least, found);
      const allowed = free + CLOSING_SPEED * Math.max(0, time - anticipation * LEAD);
      room.foreseen = Math.min(room.foreseen, allowed);
      room.latest = Math.min(room.latest, free + HURRIED_SPEED * (time - soonest) + LAST_STRETCH);
      if (i === 0 || free > boom.length.value - 0.1 || allowed >= urgent) continue;
      urgent = allowed;
      watched = time;
    }
    forecasts[1].time = watched;
  }

  private track(state: CameraState): void {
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

  /** Fills in a forecast for its time. */
  private forecast(state: CameraState, out: Forecast): Forecast {
    const { time } = out;
    const { surroundings, lens } = state;
    const filter = this.boom.blockers;
    const margin = time > 0 ? state.settings.collision.margin * lens.fit : 0;
    this.foreseeTurn(state, out);
    this.foreseeTravel(state, out);
    const slide = (this.boom.planned.slant - state.orbit.slant) * Math.min(1, time / CRANE_TIME);
    eye.copy(this.boom.wanted);
    eye.x += slide * eye.z;
    state.target.frame.orientationOf(out, rotation).transformVector(eye, eye).add(start);
    filter.ahead = time;
    probe.between(start, eye).radius = BOOM_RADIUS + margin / 2;
    let hit = surroundings.trace(probe, filter);
    if (hit && time === 0) hit = this.leaveRoomOnScreen(state, hit, filter);
    let free = probe.length;
    if (hit && hit.distance < free) {
      const { x, y, z } = probe.direction;
      const facing = Math.max(0, -x * hit.normal.x - y * hit.normal.y - z * hit.normal.z);
      free = Math.max(0, hit.distance - facing * Math.max(0, lens.eyeRadius + margin - probe.radius));
      // The pivot will duck under an overhang, which then is no wall in the boom's way.
      if (time > 0 && surroundings.sweep(chest, start, 0, filter)) free = probe.length;
    }

    // The pivot may see over a wall that hides the body.
    probe.between(chest, eye.copy(start).addScaled(probe.direction, free)).radius = 0;
    hit = surroundings.trace(probe, filter);
    filter.ahead = 0;
    out.free = hit ? free * (hit.distance / (probe.length || 1)) : free;
    return out;
  }

  private foreseeTurn({ orbit, settings }: CameraState, out: Forecast): void {
    const { time } = out;
    const turn = clamp(this.yawRate.value * time, -FURTHEST_TURN, FURTHEST_TURN);
    const tilt = clamp(this.pitchRate.value * time, -FURTHEST_TURN, FURTHEST_TURN);
    // A view that is ducking will have got further by then than its present rate says.
    const ducking = Math.max(0, this.tilt.steepest - orbit.pitch) * Math.min(1, time * 2);
    const lift = lerp(orbit.lift, this.boom.planned.lift, Math.min(1, time / CRANE_TIME));
    out.pitch = limitPitch(orbit.pitch - lift + (ducking > 0 ? ducking : tilt), settings.limits);
    out.yaw = orbit.yaw + turn;
  }

  private foreseeTravel({ target }: CameraState, forecast: Forecast): void {
    const { time } = forecast;
    const { pivot } = this;
    const seconds = Math.min(time, pivot.freeTime);
    chest.copy(pivot.chest).addScaled(pivot.velocity, seconds);
    start.copy(pivot.position).addScaled(pivot.velocity, seconds);
    if (time > 0) start.addScaled(target.frame.up, -pivot.sinking);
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
