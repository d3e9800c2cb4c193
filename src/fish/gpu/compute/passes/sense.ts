import { Limit } from '../../../layout.ts';
import * as rule from '../../../rules.ts';
import { main } from '../wgsl/common.ts';
import { grid, RUNS } from '../wgsl/grid.ts';

/** Reynolds' three rules. Threads go by sorted entry, so those of a workgroup read the same runs. */
export const SENSE = /* wgsl */ `${grid('read')}${RUNS}
var<storage, read> world: World;
var<storage, read> entries: array<Entry>;
var<storage, read_write> flocking: array<vec3f>;

// Fish that are hard to see look round less often.
fn stepsBetween(point: vec3f) -> u32 {
  if (school.lod == 0 || world.viewerCount == 0) { return 1; }
  var share = 0.0;
  for (var i = 0u; i < world.viewerCount; i++) {
    let viewer = world.viewers[i];
    let offset = point - viewer.position;
    let away = length(offset) + TINY;
    if (dot(offset, viewer.forward) + school.fishLength < away * viewer.cosine) { continue; }
    share = max(share, school.fishLength * viewer.zoom / away);
  }
  return 1u << (u32(share < ${rule.SMALL}) + u32(share < ${rule.SMALLER}) + u32(share < ${rule.SPECK}));
}

// It fades to nothing at "space", so a newcomer causes no jolt.
fn pushFrom(offset: vec3f, space: f32) -> vec3f {
  let perSpace = 1 / (space * space);
  let closeness = squared(offset) * perSpace;
  let intrusion = max(1 - closeness, 0);
  return offset * (intrusion * intrusion * perSpace / (closeness + ${rule.CORE}));
}
${main()}
  if (index >= frame.count) { return; }
  let me = entries[index];
  let cell = cellOf(me.position);
  let steps = stepsBetween(me.position);
  // Slabs of water take turns, so a workgroup is mostly due or not as one.
  if (((frame.steps + cell.z) & (steps - 1)) != 0) { return; }

  let space = min(school.personalSpace, reach());
  let radiusSquared = flockingRadius() * flockingRadius();
  // A knot much denser than the rest is sampled, from one further on in each step.
  let hop = 1 + entriesRound(cell) / ${Limit.Walk};
  var skip = frame.steps / steps % hop;
  var push = vec3f();
  var lure = vec3f();
  var weights = TINY;
  for (var row = 0u; row < 9; row++) {
    let run = runOf(cell, row);
    var at = run.x + skip;
    for (; at < run.y; at += hop) {
      let other = entries[select(at, at - frame.count, at >= frame.count)];
      let offset = me.position - other.position;
      let weight = select(0, max(radiusSquared - squared(offset), 0), other.flock == me.flock);
      push += pushFrom(offset, space);
      lure += (other.lure - me.lure) * weight;
      weights += weight;
    }
    skip = at - run.y;
  }
  push *= f32(hop) * school.personalSpace;
  for (var i = 0u; i < frame.strangerCount; i++) {
    let stranger = frame.strangers[i];
    push += pushFrom(me.position - stranger.xyz, stranger.w) * stranger.w;
  }
  // A fish that acts on old news must act more gently, or its flock shivers.
  let gain = min(sqrt(${rule.FRESH_NEWS} / f32(steps)), 1);
  flocking[me.fish] = (lure / weights + push * school.separation) * gain;
}`;
