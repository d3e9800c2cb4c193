import * as rule from '../../../rules.ts';

/** The steering behaviours besides flocking, for the fish `me`. */
export const STEERING = /* wgsl */ `
// The force of the three flocking rules, and the sum of the others.
var<private> urge: vec3f;
var<private> force: vec3f;
// Each from 0 to 1: how hemmed in by solids the fish is, and how much its flock lingers.
var<private> blocked: f32;
var<private> lingering: f32;

fn followTarget(flock: Flock) -> vec3f {
  let to = (flock.position - me.position) / flock.radius;
  let about = cross(to, frame.up);
  let pull = length(to) * (${rule.PULL} + lingering * ${rule.LINGERING_PULL});
  // More pull from above and less from ahead make the flock long and low, instead of a ball.
  let lift = dot(to, frame.up) * ${rule.FLATNESS};
  let ahead = 1 - within(dot(to, flock.course) * pull, ${rule.LEAD});
  // Eddies shear the flock as they drift through it, so that its outline never settles.
  let phases = vec3f(to.z + to.y, to.x - to.z, to.x + to.y) * ${rule.EDDY_GRAIN} + flock.eddy * vec3f(2, 3, -1);
  let eddy = vec3f(wave(phases.x), wave(phases.y), wave(phases.z)) * ${rule.EDDY_WEIGHT};
  let circling = about * flock.swirl * inverseSqrt(squared(about) + ${rule.SWIRL_CORE});
  let sum = to * pull + frame.up * lift + circling + flock.course * ahead + eddy;
  return (sum * inverseSqrt(max(squared(sum), 1)) + flock.trim * f32(isAnchored())) * school.roaming;
}

fn flee(threat: Threat) {
  var away = me.position - threat.position;
  // Fleeing from its path sends fish aside; from the threat itself they would be driven along before it.
  away -= threat.ahead * saturate(dot(away, threat.ahead) / (squared(threat.ahead) + TINY));
  let gap = (length(away) - threat.radius) / threat.range;
  let alarm = saturate((1 - gap) * (1 - min(threat.strength, 0) * ${rule.LURE_EDGE})) * threat.strength;
  force += unit(away) * alarm * ${rule.FLIGHT_WEIGHT};
  me.fear = max(me.fear, min(alarm * ${rule.FRIGHT}, 1));
}

fn sumForces(flock: Flock) {
  lingering = abs(flock.swirl);
  // A current sweeps the target on through a solid, and its pull would press the fish against that.
  force = followTarget(flock) * (1 - me.shelter);
  me.fear = max(me.fear - frame.dt / ${rule.CALMING}, 0);
  for (var i = 0u; i < school.threatCount; i++) { flee(school.threats[i]); }
  let wallWeight = mix(${rule.WALL_WEIGHT}, ${rule.BIRD_WALL_WEIGHT}, school.flies) / school.foresight;
  force += wayIn(school.comfort, me.position + me.heading * school.foresight) * wallWeight;
  // A solid in the way overrules the other forces, which would otherwise pin the fish against it.
  blocked = min(length(me.avoidance), 1);
  force -= (force * ${rule.BLOCKED_STEERING} + urge * ${rule.BLOCKED_FLOCKING}) * blocked;
  force += me.avoidance * ${rule.AVOID_WEIGHT};
}

// To go where the other forces point, a fish must head that much upstream, and the more so the slower it goes.
fn faceCurrent() {
  let overGround = mix(1, ${rule.HOLDING_PACE}, holdingIn(me.flow)) * school.speed;
  let weight = min(1 / overGround, ${rule.CURRENT_WEIGHT} * inverseSqrt(squared(me.flow) + TINY));
  force -= me.flow * weight * (1 - blocked);
}
`;
