import { RUN } from '../records.ts';
import { claiming, main } from '../wgsl/common.ts';

/** Copies the fish that the CPU has asked about into a report, each with its index in the place of its leeway. */
export const GATHER = /* wgsl */ `${claiming(1, 'report.count')}
struct Questions { asked: Asked, until: array<u32> }
struct Report { count: atomic<u32>, fish: array<Fish> }
var<storage, read> questions: Questions;
var<storage, read> fish: array<Fish>;
var<storage, read_write> report: Report;

fn isAsked(index: u32) -> bool {
  for (var i = 0u; i < questions.asked.sphereCount; i++) {
    let sphere = questions.asked.spheres[i];
    if (distance(fish[index].position, sphere.xyz) <= sphere.w) { return true; }
  }
  return questions.until[index / ${RUN}] >= questions.asked.report;
}
${main()}
  let list = select(NO_LIST, 0, index < frame.count && isAsked(index));
  let place = claim(list, thread);
  if (list == NO_LIST || place >= questions.asked.room) { return; }
  var copy = fish[index];
  copy.leeway = f32(index);
  report.fish[place] = copy;
}`;
