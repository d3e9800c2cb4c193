import { Form, Pool } from '../../../layout.ts';
import * as rule from '../../../rules.ts';
import { GROUP, STRUCTS } from '../records.ts';

/** Starts a pass's entry point, in which `index` counts all its threads and `thread` those of a workgroup. */
export const main = (threads = GROUP): string => /* wgsl */ `
@compute @workgroup_size(${threads})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
  let index = id.x;`;

/** Every pass starts with this. */
export const COMMON = /* wgsl */ `${STRUCTS}
var<storage, read> school: School;
var<storage, read> frame: Frame;

// Keeps a division by a length that may be 0 finite.
const TINY = 1e-12;

fn squared(v: vec3f) -> f32 { return dot(v, v); }
fn unit(v: vec3f) -> vec3f { return v * inverseSqrt(squared(v) + TINY); }
fn within(value: f32, limit: f32) -> f32 { return clamp(value, -limit, limit); }
// A triangle wave from -1 to 1, with a period of 1.
fn wave(phase: f32) -> f32 { return abs(fract(phase) * 4 - 2) - 1; }
// Follows a goal with a lag. A long step must not overshoot it.
fn ease(value: f32, goal: f32, lag: f32) -> f32 { return mix(value, goal, min(frame.dt / lag, 1)); }

var<private> dice: u32;
// From -1 to 1.
fn roll() -> f32 {
  dice += 0x9e3779b9u;
  return scramble(dice);
}
fn scramble(seed: u32) -> f32 {
  var bits = (seed ^ (seed >> 16)) * 0x85ebca6bu;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
  return f32(bitcast<i32>(bits ^ (bits >> 16))) / 2147483648.0;
}

fn expected(position: vec3f, heading: vec3f, speed: f32) -> vec3f {
  return position + heading * speed * ${rule.ANTICIPATION};
}

fn isAnchored() -> bool { return school.led == 0 && school.swirl >= 1; }
fn volumeAxes() -> mat3x3f { return mat3x3f(school.axes[0], school.axes[1], school.axes[2]); }

fn wayIntoPool(outline: Outline, point: vec3f) -> vec3f {
  if (school.pool == ${Pool.None}) { return vec3f(0); }
  let axis = school.poolPlace.zw;
  let axes = mat2x2f(axis, vec2f(-axis.y, axis.x));
  let at = (point.xz - school.poolPlace.xy) * axes;
  let half = vec2f(outline.poolHalfX, outline.poolHalfZ);
  var way = clamp(at, -half, half) - at;
  if (school.pool == ${Pool.Round}) { way = at * min(half.x * inverseSqrt(dot(at, at) + TINY) - 1, 0); }
  way = axes * way;
  return vec3f(way.x, 0, way.y);
}

// The move that takes a point into one of the school's outlines: nothing for a point inside.
fn wayIn(outline: Outline, point: vec3f) -> vec3f {
  let aside = wayIntoPool(outline, point);
  let at = (point + aside - school.center) * volumeAxes() - vec3f(0, outline.shift, 0);
  let half = outline.half;
  var way = clamp(at, -half, half) - at;
  if (school.form == ${Form.Capsule}) {
    let outward = vec3f(at.x, -way.y, at.z);
    way = outward * min(half.x * inverseSqrt(squared(outward) + TINY) - 1, 0);
  } else if (school.form == ${Form.Cone}) {
    let slope = outline.slope;
    let radius = sqrt(dot(at.xz, at.xz) + TINY);
    let excess = max(radius - half.x + slope * at.y, 0);
    let height = within(at.y - excess * slope / (1 + slope * slope), half.y);
    way = at * min(max(half.x - slope * height, 0) / radius - 1, 0);
    way.y = height - at.y;
  }
  way = aside + volumeAxes() * way;
  way.y = min(max(way.y, outline.bottom - point.y), outline.ceiling - point.y);
  return way;
}

// Anywhere that targets roam, from the volume's centre.
fn rollGoal() -> vec3f {
  let range = school.range;
  let half = range.half + vec3f(0, range.cap, 0);
  return volumeAxes() * (vec3f(roll(), roll(), roll()) * half + vec3f(0, range.shift, 0));
}
`;

/**
 * Gives `claim`, by which a thread takes the next place in one of some lists, or in none. Each workgroup counts its
 * own first, so a list's counter is touched once for all its threads. Every thread must call it.
 * @param counter the atomic that counts the list whose number is `thread`
 */
export const claiming = (lists: number, counter: string): string => /* wgsl */ `
const NO_LIST = ${lists}u;
var<workgroup> claimed: array<atomic<u32>, NO_LIST>;
var<workgroup> starts: array<u32, NO_LIST>;

fn claim(list: u32, thread: u32) -> u32 {
  var place = 0u;
  if (list < NO_LIST) { place = atomicAdd(&claimed[list], 1); }
  workgroupBarrier();
  if (thread < NO_LIST) {
    let total = atomicLoad(&claimed[thread]);
    if (total > 0) { starts[thread] = atomicAdd(&${counter}, total); }
  }
  workgroupBarrier();
  return place + starts[min(list, NO_LIST - 1)];
}
`;
