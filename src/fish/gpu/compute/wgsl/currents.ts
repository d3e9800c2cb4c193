import { Current } from '../../../layout.ts';
import * as rule from '../../../rules.ts';

/** How a current, or a wind, acts on a fish or on a flock's target. */
export const CURRENTS = /* wgsl */ `
var<storage, read> flows: array<vec3f>;

fn currentAt(point: vec3f) -> vec3f {
  if (school.current == ${Current.Even}) { return school.flow; }
  let at = clamp((point - frame.flowOrigin) / frame.flowSpacing, vec3f(), frame.flowSize - 1.001);
  let size = vec3u(frame.flowSize);
  var sum = vec3f();
  for (var i = 0u; i < 8; i++) {
    let corner = vec3u(at) + vec3u(i & 1, (i >> 1) & 1, i >> 2);
    let share = 1 - abs(at - vec3f(corner));
    sum += flows[corner.x + size.x * (corner.y + size.y * corner.z)] * share.x * share.y * share.z;
  }
  return sum;
}

// The flow that carries whatever is at a point. A strong current slackens before the volume's wall and before solids.
fn flowAt(point: vec3f, shelter: f32, ownLee: f32) -> vec3f {
  let flow = clamp(currentAt(point), vec3f(-${rule.TORRENT}), vec3f(${rule.TORRENT}));
  let gap = 1 - length(wayIn(school.wall, point + unit(flow) * school.lee)) / school.lee;
  let depth = clamp(1 - gap / ownLee, shelter, 1);
  let steep = dot(flow, frame.up) * ${rule.STEEP_FLOW} / max(school.maxRise, ${rule.LEAST_RISE});
  let strength = sqrt(squared(flow) + steep * steep + TINY) / school.speed;
  let bearable = mix(${rule.STAMINA}, ${rule.SLACK}, depth) * mix(1, ${rule.BIRDS_SLACK}, school.flies);
  return flow * mix(1, min(bearable / strength, 1), min(depth / ${rule.LEE_EDGE}, 1));
}

// From 0 to 1: how far a flow makes fish give up cruising to hold their place in it. Birds never do.
fn holdingIn(flow: vec3f) -> f32 {
  let level = length(flow - frame.up * dot(flow, frame.up)) / school.speed;
  return saturate((level - ${rule.GENTLE}) / (${rule.BRISK} - ${rule.GENTLE})) * (1 - school.flies);
}
`;
