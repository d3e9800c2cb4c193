// A counting sort of the fish by grid cell: count, sum, and place.
import { SCAN_BLOCK } from '../records.ts';
import { main } from '../wgsl/common.ts';
import { grid, RUNS } from '../wgsl/grid.ts';

export const SCAN_THREADS = 256;

/** Notes each fish's cell, and how many came there before it. */
export const COUNT = /* wgsl */ `${grid('read_write', 'atomic<u32>')}
var<storage, read> fish: array<Fish>;
var<storage, read_write> tickets: array<vec2u>;
${main()}
  if (index >= frame.count) { return; }
  let key = keyOf(cellOf(expected(fish[index].position, fish[index].heading, fish[index].speed)));
  tickets[index] = vec2u(key, atomicAdd(&grid.sums[BLOCK + key], 1));
}`;

/** A prefix sum within each block of the grid's sums, from the one given. */
const scan = (firstBlock: number, ending: string): string => /* wgsl */ `${grid('read_write')}
const THREADS = ${SCAN_THREADS}u;
const SHARE = ${SCAN_BLOCK / SCAN_THREADS}u;
var<workgroup> totals: array<u32, THREADS>;
${main(SCAN_THREADS)}
  let first = ${firstBlock} * BLOCK + index * SHARE;
  var own = 0u;
  for (var i = 0u; i < SHARE; i++) { own += grid.sums[first + i]; }
  // Each round doubles the number of threads that a total covers.
  var total = own;
  for (var span = 1u; span < THREADS; span *= 2) {
    totals[thread] = total;
    workgroupBarrier();
    if (thread >= span) { total += totals[thread - span]; }
    workgroupBarrier();
  }
  var sum = total - own;
  for (var i = 0u; i < SHARE; i++) {
    let count = grid.sums[first + i];
    grid.sums[first + i] = sum;
    sum += count;
  }
  ${ending}
}`;

export const SUM_CELLS = scan(1, 'if (thread == THREADS - 1) { grid.sums[index / THREADS] = total; }');
export const SUM_BLOCKS = scan(0, '');

export const PLACE = /* wgsl */ `${grid('read')}${RUNS}
var<storage, read> fish: array<Fish>;
var<storage, read> tickets: array<vec2u>;
var<storage, read_write> entries: array<Entry>;
${main()}
  if (index >= frame.count) { return; }
  let heading = fish[index].heading;
  let position = expected(fish[index].position, heading, fish[index].speed);
  // Measured from the volume's centre, so that a distant school loses no precision.
  let lure = (position - school.center) * school.cohesion / flockingRadius() + heading * school.alignment;
  entries[before(tickets[index].x) + tickets[index].y] = Entry(position, index / frame.flockSize, lure, index);
}`;
