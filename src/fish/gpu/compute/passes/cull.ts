import { Limit } from '../../../layout.ts';
import * as rule from '../../../rules.ts';
import { claiming, main } from '../wgsl/common.ts';

/** The share of the picture's height under which a fish is drawn as a speck. */
const OUTLINED = 0.01;

/** The names of the lists of instances, from the most detailed. */
export const LISTS = ['near', 'far', 'specks'];

/** Sorts the fish that can be seen into the lists of instances, and counts each list for its indirect draw. */
export const CULL = /* wgsl */ `${claiming(LISTS.length, 'drawn[thread]')}
struct Instance { place: vec4f, forward: vec4f }
var<storage, read> world: World;
var<storage, read> fish: array<Fish>;
var<storage, read_write> drawn: array<atomic<u32>>;
var<storage, read_write> near: array<Instance>;
var<storage, read_write> far: array<Instance>;
var<storage, read_write> specks: array<Instance>;

fn listFor(position: vec3f, size: f32) -> u32 {
  if (size == 0) { return NO_LIST; }
  if (school.lod == 0 || world.viewerCount == 0) { return 0; }
  // With every viewer's place taken, there may be a camera that has none.
  var isNeeded = frame.castsShadows != 0 || world.viewerCount == ${Limit.Viewers};
  var list = 2u;
  for (var i = 0u; i < world.viewerCount; i++) {
    let viewer = world.viewers[i];
    let offset = position - viewer.position;
    let away = length(offset) + TINY;
    let share = size * viewer.zoom / away;
    let isSeen = dot(offset, viewer.forward) + 2 * size > away * viewer.cosine;
    isNeeded = isNeeded || isSeen || share > ${rule.LOOMING};
    // Out of view only its shadow shows, which needs less detail.
    if (share > ${OUTLINED}) { list = min(list, u32(share <= select(${rule.LOOMING}, ${rule.DETAILED}, isSeen))); }
  }
  return select(NO_LIST, min(list, frame.listCount - 1), isNeeded);
}
${main()}
  let me = fish[min(index, frame.count - 1)];
  let position = mix(me.last, me.position, frame.alpha);
  let size = school.fishLength * (1 + me.size * school.sizeVariety) * me.presence;
  let list = select(NO_LIST, listFor(position, size), index < frame.count);
  let place = claim(list, thread);
  let stroke = floor(me.effort * 64) + fract(me.phase - me.beat * (1 - frame.alpha));
  let turn = within(me.yawRate / school.turnRate, 1) + floor((1 - me.health) * 32) * 4;
  let instance = Instance(vec4f(position, stroke), vec4f(mix(me.lastHeading, me.heading, frame.alpha) * size, turn));
  if (list == 0) { near[place] = instance; }
  if (list == 1) { far[place] = instance; }
  if (list == 2) { specks[place] = instance; }
}`;
