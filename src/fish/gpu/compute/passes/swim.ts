import * as rule from '../../../rules.ts';
import { State } from '../records.ts';
import { main } from '../wgsl/common.ts';
import { CURRENTS } from '../wgsl/currents.ts';
import { PACE } from '../wgsl/pace.ts';
import { STEERING } from '../wgsl/steering.ts';

/** Turns steering forces into what a fish can do: yaw, pitch and a change of speed, all limited and eased. */
export const SWIM = /* wgsl */ `${CURRENTS}${STEERING}${PACE}
var<storage, read> flocks: array<Flock>;
var<storage, read> flocking: array<vec3f>;
var<storage, read_write> fish: array<Fish>;
var<private> me: Fish;

fn turn() {
  let rise = dot(me.heading, frame.up);
  let level = me.heading - frame.up * rise;
  let ahead = unit(level);
  let leftward = dot(urge + force, cross(frame.up, ahead)) + wave(me.wander * 2) * ${rule.STRAYING};
  // A force that points straight back has no side, so the fish goes on round the way that it leans.
  let backward = max(-dot(force, ahead), 0);
  let resolve = backward * school.flies * ${rule.BIRD_RESOLVE};
  let lean = me.yawRate * (${rule.LEAN} + resolve / school.turnRate);
  let aboutTurn = (backward * ${rule.ABOUT_TURN} + resolve) * select(1.0, -1.0, leftward + lean < 0);
  let upward = dot(urge + force, frame.up) * length(level) - rise * ${rule.RIGHTING};

  let limit = school.turnRate * (1 + me.fear);
  me.yawRate = ease(me.yawRate, within((leftward + aboutTurn) * ${rule.EAGERNESS}, 1) * limit, school.turnLag);
  let pitchRate = within(upward * ${rule.EAGERNESS}, 1) * limit * ${rule.PITCH_SHARE};
  me.pitchRate = ease(me.pitchRate, pitchRate, school.turnLag);
}

fn advance() {
  me.last = me.position;
  me.lastHeading = me.heading;
  let rise = dot(me.heading, frame.up);
  let level = me.heading - frame.up * rise;
  let steepest = max(school.maxRise, abs(rise) - frame.dt * ${rule.LEVELLING});
  let newRise = within(rise + me.pitchRate * length(level) * frame.dt, steepest);
  let ahead = unit(level + cross(frame.up, level) * me.yawRate * frame.dt);
  me.heading = ahead * sqrt(1 - newRise * newRise) + frame.up * newRise;

  let swum = me.heading * me.speed * frame.dt;
  var way = swum + me.flow * frame.dt;
  let inward = wayIn(school.wall, me.position + way);
  // The wall would pull a stray in with one jump, and a current could keep it from ever getting home.
  if (me.state == ${State.Stray} && squared(inward) < 1e-6) { me.state = ${State.Swimming}; }
  way = select(way + inward, swum, me.state >= ${State.Ridden});
  me.position += way;
  me.leeway -= length(way);
  me.phase = fract(me.phase + me.beat);
}
${main()}
  if (index >= frame.count) { return; }
  me = fish[index];
  urge = flocking[index];
  pace = scramble(index + frame.seed);
  me.flow = vec3f();
  if (school.current != 0) { me.flow = flowAt(me.position, me.shelter, mix(1, pace, ${rule.LEE_VARIETY})); }
  if (frame.solidCount == 0) {
    me.avoidance = vec3f();
    me.leeway = 0;
  }
  if (frame.solidCount == 0 || school.current == 0) { me.shelter = 0; }
  me.wander = fract(me.wander + (${rule.WANDER_RATE} + me.size * ${rule.WANDER_VARIETY}) * frame.dt);
  sumForces(flocks[index / frame.flockSize]);
  if (school.flies > 0) { paceBird(); } else { paceFish(); }
  // After the pace, which allows for the current in its own way.
  faceCurrent();
  turn();
  advance();
  fish[index] = me;
}`;
