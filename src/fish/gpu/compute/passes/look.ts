// Obstacle avoidance. A fish finds how far the nearest solid is, and need not ask again until it, or a solid, has
// travelled that far. Those that are due are listed first, so that no workgroup waits on a few of its threads.
import * as rule from '../../../rules.ts';
import { FAN } from '../../../flocks/feelers.ts';
import { State } from '../records.ts';
import { claiming, main } from '../wgsl/common.ts';
import { SOLIDS } from '../wgsl/solids.ts';

export const LIST_OVERDUE = /* wgsl */ `${claiming(1, 'overdue.count')}
struct Overdue { count: atomic<u32>, fish: array<u32> }
var<storage, read_write> overdue: Overdue;
var<storage, read_write> fish: array<Fish>;
${main()}
  var list = NO_LIST;
  if (index < frame.count) {
    var leeway = fish[index].leeway;
    if (frame.disturbance > 0) {
      let position = fish[index].position;
      let gap = distance(position, clamp(position, frame.disturbedLow, frame.disturbedHigh));
      leeway = min(leeway, max(gap - school.sight, leeway - frame.disturbance));
      fish[index].leeway = leeway;
    }
    if (leeway <= 0 && fish[index].state != ${State.Ridden}) { list = 0; }
  }
  let place = claim(list, thread);
  if (list == 0) { overdue.fish[place] = index; }
}`;

export const LOOK = /* wgsl */ `${SOLIDS}
struct Overdue { count: u32, fish: array<u32> }
var<storage, read> overdue: Overdue;
var<storage, read_write> fish: array<Fish>;
var<private> me: Fish;

const FAN = array<f32, ${FAN.length}>(${FAN.join()});

// Slides the fish's last move aside, or takes it back, so that it crosses no solid. Gives the nearest solid to its end.
fn constrain() -> Nearest {
  let travel = distance(me.last, me.position);
  var probe = me.last;
  var before: Nearest;
  var near: Nearest;
  for (var turn = 0; ; turn++) {
    near = nearestSolid(probe, school.sight * ${rule.RANGE});
    if (turn == 0) { before = near; }
    if (turn == 0 && near.gap > frame.girth + travel) { return Nearest(near.normal, near.gap - travel, near.velocity); }
    if (turn == 3 || (turn > 0 && near.gap > frame.girth * 0.9)) { break; }
    me.position += near.normal * max(frame.girth - near.gap - dot(me.position - probe, near.normal), 0);
    if (me.state != ${State.Stray}) { me.position += wayIn(school.wall, me.position); }
    probe = me.position;
  }
  let way = me.position - me.last;
  let isSqueezed = near.gap < min(before.gap, frame.girth / 2);
  if (!isSqueezed && castRay(me.last, unit(way), length(way)).w >= length(way)) { return near; }
  me.position = me.last;
  return before;
}

// The way round the solids, as long as it is pressing. The nose ray comes first, then a glance along what it met, then the fan.
fn avoid(near: Nearest) -> vec3f {
  // A ray from the nose misses what the flank would graze, so a fish closing on a solid wants more room.
  let closing = max(-dot(me.heading, near.normal), 0) * school.sight * ${rule.CLOSING_ROOM};
  let coming = max(dot(near.velocity, near.normal), 0) * ${rule.WARNING};
  let crowding = saturate(1 - (near.gap - frame.girth) / (frame.girth * ${rule.ELBOW_ROOM} + closing + coming));
  let elbow = near.normal * ${rule.ELBOW_PUSH} * crowding * crowding;
  if (near.gap >= school.sight) { return elbow; }

  let left = unit(cross(frame.up, me.heading));
  var way = me.heading;
  var nose: vec4f;
  var side: f32;
  var urgency = 0.0;
  for (var ray = 0u; ray < ${FAN.length / 2 + 2}; ray++) {
    if (ray == 1) {
      let leftward = dot(left, nose.xyz);
      // A fish that is already turning goes on round: in a corner, each wall alone would send it at the other.
      side = select(1.0, -1.0, leftward + 2 * me.yawRate / school.turnRate < 0);
      urgency = min(${rule.LEAST_URGENCY} + 1 - nose.w / school.sight, 1);
      way = unit(me.heading + nose.xyz * (${rule.GLANCE_LIFT} - dot(me.heading, nose.xyz)));
      if (abs(dot(way, frame.up)) >= school.maxRise + 0.1 || leftward * side <= -0.2) { continue; }
    } else if (ray > 1) {
      let yaw = FAN[ray * 2 - 4];
      way = unit(me.heading * cos(yaw) + left * side * sin(yaw) + frame.up * FAN[ray * 2 - 3]);
    }
    let hit = castRay(me.position, way, school.sight);
    if (hit.w >= school.sight) { return elbow + way * urgency; }
    if (ray == 0) { nose = hit; }
  }
  return elbow + nose.xyz * urgency;
}
${main()}
  if (index >= overdue.count) { return; }
  me = fish[overdue.fish[index]];
  // Its own move cannot have overdrawn it by this much.
  let isOvertaken = me.leeway + distance(me.last, me.position) < -0.4 * frame.girth;
  let near = constrain();
  if (me.state == ${State.Swimming} && (isOvertaken || near.gap <= 0)) { me.state = ${State.Trapped}; }
  me.avoidance = avoid(near);
  me.shelter = 0;
  if (near.gap < school.sight && squared(me.flow) > 0) {
    me.shelter = 1 - castRay(me.position, unit(me.flow), school.sight).w / school.sight;
  }
  let untilBlind = max(near.gap - school.sight, 0) + school.sight * ${rule.GLANCE};
  me.leeway = min(near.gap - frame.girth / 2, untilBlind);
  fish[overdue.fish[index]] = me;
}`;
