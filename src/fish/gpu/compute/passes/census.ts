import * as rule from '../../../rules.ts';
import { GROUP } from '../records.ts';
import { main } from '../wgsl/common.ts';
import { grid, RUNS } from '../wgsl/grid.ts';

/** One workgroup samples the school, and shortens the next step's reach in a crowd or lets it out again after. */
export const CENSUS = /* wgsl */ `${grid('read_write')}${RUNS}
var<storage, read> entries: array<Entry>;
var<workgroup> seen: atomic<u32>;
${main()}
  atomicAdd(&seen, entriesRound(cellOf(entries[thread * frame.count / ${GROUP}].position)));
  storageBarrier();
  workgroupBarrier();
  if (thread == 0) { grid.reach = reach() * pow(${rule.CROWD * GROUP} / f32(atomicLoad(&seen) + 1), 0.125); }
}`;
