import * as rule from '../../../rules.ts';
import { PATH_POINTS } from '../records.ts';
import { main } from '../wgsl/common.ts';
import { CURRENTS } from '../wgsl/currents.ts';

/** Fish of a bait ball that are measured in each step. */
const SAMPLES = 32;

/** One thread for each flock. Its target travels from goal to goal, and now and then lingers while the fish circle it. */
export const ROAM = /* wgsl */ `${CURRENTS}
var<storage, read> fish: array<Fish>;
var<storage, read> path: array<vec3f>;
var<storage, read_write> flocks: array<Flock>;
var<private> flock: Flock;

const POINTS = ${PATH_POINTS}u;

fn pointAlong(along: f32) -> vec3f {
  let at = along / frame.pathLength * f32(POINTS);
  return mix(path[u32(at) % POINTS], path[(u32(at) + 1) % POINTS], fract(at));
}

// The goal keeps just far enough ahead that the flock never slows for it, and creeps on in case the path leaves the volume.
fn followPath() -> vec3f {
  if (flock.along < 0) {
    var nearest = 0u;
    for (var i = 1u; i < POINTS; i++) {
      if (squared(path[i] - flock.position) < squared(path[nearest] - flock.position)) { nearest = i; }
    }
    flock.along = f32(nearest) / f32(POINTS) * frame.pathLength;
  }
  let goal = pointAlong(flock.along);
  let isNear = distance(goal, flock.position) < ${rule.PATH_LEAD} * school.speed * flock.lag;
  let pace = select(f32(${rule.PATH_CREEP}), ${rule.PATH_HURRY}, isNear);
  flock.along = (flock.along + school.speed * frame.dt * pace) % frame.pathLength;
  return goal;
}

fn chooseGoal() {
  if (school.led != 0) {
    var goal = frame.leader;
    if (frame.pathLength > 0) { goal = followPath(); }
    flock.goal = goal - school.center;
    flock.goalTime = 1;
    flock.lingers = 0;
    return;
  }
  if (!isAnchored()) { flock.goalTime -= frame.dt; }
  if (flock.goalTime <= 0) {
    dice = flock.random;
    flock.goal = rollGoal();
    flock.hasNewGoal = 1;
    flock.lingers = f32(abs(roll()) < school.swirl);
    let crossing = (school.range.half.x + school.range.half.z) / school.speed;
    flock.goalTime = (${rule.GOAL_TIME} + crossing * (1 - flock.lingers)) * (1 + ${rule.GOAL_VARIETY} * roll());
    flock.random = dice;
  }
  // A bait ball's goal is the volume's centre, unless there are others to share the volume with.
  if (isAnchored()) { flock.lingers = 0; }
  if (isAnchored() && frame.flockCount == 1) { flock.goal = vec3f(); }
}

fn moveTarget() {
  var flow = vec3f();
  if (school.current != 0) { flow = flowAt(flock.position, 0, 1); }
  let holding = holdingIn(flow);
  let current = sqrt(squared(flow) + TINY);
  var goal = school.center + flock.goal;
  if (school.led != 0) {
    goal += wayIn(school.comfort, goal);
  } else {
    let furthest = ${rule.FURTHEST_DRIFT} * max(school.range.half.x, school.range.half.z);
    if (!isAnchored()) { goal += flow * min(${rule.DRIFT_TIME}, furthest / current); }
    goal += wayIn(school.range, goal);
  }
  let way = goal - flock.position;

  flock.lag = max(1 / school.turnRate + ${rule.FLOCK_LAG} * flock.radius / school.speed, frame.dt);
  let arrival = min(length(way) / (school.speed * flock.lag), 1);
  if (arrival < 1 && flock.lingers == 0) { flock.goalTime = min(flock.goalTime, flock.lag); }
  // With nowhere left to go, as in a tight volume, the only way to keep swimming is round.
  let circling = max(flock.lingers, 1 - arrival) * (1 - holding);
  let wanted = unit(way) * ${rule.TRAVEL_PACE} * arrival * (1 - ${rule.CIRCLING_BRAKE} * abs(flock.swirl));
  let travel = school.speed * mix(1, ${rule.HOLDING_PACE}, holding);
  let swept = max(1 - ${rule.TARGET_STAMINA} * school.speed / current, 0);
  flock.swirl = ease(flock.swirl, circling * flock.side, flock.lag);
  flock.position += (flock.course * travel + flow * swept) * frame.dt;
  flock.position += wayIn(school.comfort, flock.position);
  flock.course = mix(flock.course, wanted, frame.dt / flock.lag);
}

// Sets the force, the same for all its fish, that brings a bait ball's middle to rest at its target.
fn keepStation(first: u32) {
  let members = min(frame.flockSize, frame.count - first);
  let hop = (members + ${SAMPLES - 1}) / ${SAMPLES};
  var sum = vec4f();
  for (var member = frame.steps % hop; member < members; member += hop) {
    let position = fish[first + member].position;
    let drift = (position - fish[first + member].last) / (school.speed * frame.dt);
    sum += vec4f((flock.position - position) * ${rule.RECALL} / flock.radius - drift * ${rule.BRAKE}, 1);
  }
  let crowd = saturate((f32(members) - ${rule.FEW}) / (${rule.MANY} - ${rule.FEW}));
  let wanted = clamp(sum.xyz / sum.w, vec3f(-${rule.BRAKE}), vec3f(${rule.BRAKE})) * crowd * abs(flock.swirl);
  flock.trim = mix(flock.trim, wanted, frame.dt / ${rule.SMOOTHING});
}
${main()}
  if (index >= frame.flockCount) { return; }
  flock = flocks[index];
  flock.eddy = fract(flock.eddy + ${rule.EDDY_PACE} * school.speed * frame.dt / flock.radius);
  chooseGoal();
  moveTarget();
  if (isAnchored()) { keepStation(index * frame.flockSize); }
  flocks[index] = flock;
}`;
