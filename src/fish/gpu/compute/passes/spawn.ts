// Finds open water for new flocks and fish, and for those that a solid has taken it from.
import { TRAVEL_PACE } from '../../../rules.ts';
import { State } from '../records.ts';
import { main } from '../wgsl/common.ts';
import { SOLIDS } from '../wgsl/solids.ts';

const OPEN_WATER = /* wgsl */ `${SOLIDS}
// After this many misses, a place is looked for in the whole volume.
const TRIES = 24;

fn isInVolume(point: vec3f) -> bool { return squared(wayIn(school.wall, point)) == 0; }

// Each fish and flock has numbers of its own, so it starts the same however the school grew to hold it.
fn pickDice(index: u32) { dice = bitcast<u32>(scramble(frame.seed + 1)) + index * 0x632be5abu; }

fn rollInBall() -> vec3f {
  let height = roll();
  let angle = roll() * 3.14159;
  let ring = sqrt(1 - height * height);
  return vec3f(cos(angle) * ring, height, sin(angle) * ring) * pow(abs(roll()) + TINY, 1.0 / 3);
}

fn level(way: vec3f) -> vec3f { return unit(way - frame.up * dot(way, frame.up)); }
`;

export const SPAWN_FLOCKS = /* wgsl */ `${OPEN_WATER}
var<storage, read> fish: array<Fish>;
var<storage, read_write> flocks: array<Flock>;
const SAMPLES = 32u;
${main()}
  if (index >= frame.flockCount) { return; }
  var flock = flocks[index];
  let isNew = flock.side == 0;
  let isAlone = school.swirl >= 1 && frame.flockCount == 1;
  var point = school.center + flock.goal;
  var isOpen = !isNew && flock.hasNewGoal == 0;
  pickDice(~index);
  for (var tries = 0; !isOpen && tries < select(1, TRIES, isNew); tries++) {
    if (isNew && (tries > 0 || !isAlone)) { point = school.center + rollGoal(); }
    isOpen = (!isNew || isInVolume(point)) && isClear(point, frame.girth);
  }
  if (isNew) {
    flock.position = select(frame.openPoint, point, isOpen);
    flock.course = level(rollInBall()) * 0.5;
    let first = index * frame.flockSize;
    if (first < frame.kept) {
      // It takes up where a sample of its fish are, and the way that they are going.
      let members = min(frame.flockSize, frame.kept - first);
      flock.position = vec3f();
      flock.course = vec3f();
      for (var i = 0u; i < SAMPLES; i++) {
        flock.position += fish[first + i * members / SAMPLES].position / f32(SAMPLES);
        flock.course += fish[first + i * members / SAMPLES].heading * ${TRAVEL_PACE} / f32(SAMPLES);
      }
    }
    // With no time left, a flock picks a goal at once. A bait ball keeps this one.
    let anchored = f32(school.swirl >= 1);
    flock.goal = flock.position - school.center;
    flock.goalTime = anchored;
    flock.course *= 1 - anchored;
    // Reversing a mill would tear it apart.
    let circling = dot(fish[first].heading, cross(flock.position - fish[first].position, frame.up));
    flock.side = select(1.0, -1.0, select(roll(), circling, first < frame.kept) < 0);
    flock.swirl = flock.side * anchored;
    flock.eddy = abs(roll());
    flock.along = -1;
    flock.random = dice;
  } else if (!isOpen) {
    // It could never reach its goal.
    flock.goalTime = 0;
  }
  flock.hasNewGoal = 0;
  flock.radius = select(frame.flockRadius, frame.lastFlockRadius, index + 1 == frame.flockCount);
  flocks[index] = flock;
}`;

export const SPAWN_FISH = /* wgsl */ `${OPEN_WATER}
var<storage, read> flocks: array<Flock>;
var<storage, read_write> fish: array<Fish>;
${main()}
  if (index >= frame.count) { return; }
  let state = fish[index].state;
  if (state != ${State.Unborn} && state != ${State.Trapped}) { return; }
  var me = fish[index];
  let flock = flocks[index / frame.flockSize];
  pickDice(index);
  if (state == ${State.Unborn}) {
    me.health = frame.health;
    me.presence = 1;
    me.phase = abs(roll());
    me.wander = abs(roll());
    me.size = abs(roll()) - abs(roll());
  }
  me.state = ${State.Swimming};

  // A trapped fish first tries where it is. Each miss spreads the search, until it closes in on the one place that is known to be open.
  var tries = select(0, -1, state == ${State.Trapped});
  for (; tries <= 2 * TRIES; tries++) {
    if (tries >= TRIES) {
      me.position = frame.openPoint + rollInBall() * length(school.wall.half) * pow(0.8, f32(tries - TRIES));
    } else if (tries >= 0) {
      me.position = flock.position + rollInBall() * flock.radius * (1 + f32(tries) / 8);
    }
    if ((tries < 0 || isInVolume(me.position)) && isClear(me.position, frame.girth * select(1, 0.01, tries < 0))) { break; }
  }
  if (tries > 2 * TRIES) { me.position = frame.openPoint; }
  if (tries >= 0) {
    // The flock's way is its course, and round its target as far as it circles.
    let way = flock.course + unit(cross(flock.position - me.position, frame.up)) * flock.swirl;
    me.heading = normalize(level(level(way) + rollInBall() * 0.3) + frame.up * roll() * 0.2 * school.maxRise);
    me.last = me.position;
    me.lastHeading = me.heading;
    me.speed = school.speed;
    me.leeway = 0;
  }
  fish[index] = me;
}`;
