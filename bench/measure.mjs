import { Session } from 'node:inspector/promises';
import { getHeapSpaceStatistics } from 'node:v8';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Times several pieces of work in turn, round after round, so that a busy spell slows them all.
 * @param contenders name -> `{ run, calls }`, where one `run()` is timed `calls` times a round
 * @returns name -> median nanoseconds for one `run()`
 */
export function race(contenders, { rounds = 9, warmUp = 2 } = {}) {
  const entries = Object.entries(contenders).map(([name, work]) => ({ name, ...work, times: [] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { run, calls = 1, times } of entries) {
      const start = process.hrtime.bigint();
      for (let call = 0; call < calls; call++) run();
      if (round >= 0) times.push(Number(process.hrtime.bigint() - start) / calls);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

const youngBytes = () => getHeapSpaceStatistics().find((it) => it.space_name === 'new_space').space_used_size;

/** Bytes of garbage for one `run()`, which should be warm. A batch that a collection cut short is dropped. */
export function garbagePerCall(run, { calls = 200, batches = 15 } = {}) {
  const batch = (count) => {
    const before = youngBytes();
    for (let call = 0; call < count; call++) run();
    return youngBytes() - before;
  };
  const sample = (count) =>
    median(Array.from({ length: batches }, () => batch(count)).filter((it) => it >= 0));
  return Math.max(0, sample(calls) - sample(0)) / calls;
}

/**
 * Bytes that Fathom allocates in the mean frame, by V8's heap profiler: all that happens under a call from the
 * engine into our code. Subtracting a bare frame would not do, as the engine's own garbage changes with its tier.
 */
export async function garbagePerFrame(run, frames = 5000) {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  for (let frame = 0; frame < frames; frame++) run();
  const { profile } = await session.post('HeapProfiler.stopSampling');
  session.disconnect();
  // A benchmark is one bundle, with Fathom inside it and the engine outside.
  function bytes({ callFrame: { url }, selfSize, children }, inEngine, inFathom) {
    inFathom ||= inEngine && url === import.meta.url;
    inEngine ||= url.includes('/node_modules/playcanvas/');
    return children.reduce((sum, child) => sum + bytes(child, inEngine, inFathom), inFathom ? selfSize : 0);
  }
  if (bytes(profile.head, true, true) === 0) throw new Error('The heap profiler took no samples.');
  return bytes(profile.head, false, false) / frames;
}

/** Prints a figure beside its bar, and returns whether it is met. */
function show(label, value, { atLeast = -Infinity, atMost = Infinity, under, unit = '' }, miss) {
  const met = value >= atLeast && value <= atMost && !(value >= under);
  const bar = under ? `under ${under}` : atLeast > -Infinity ? `at least ${atLeast}` : `at most ${atMost}`;
  console.log(`${met ? 'ok    ' : miss} ${label}: ${Number(value.toPrecision(3))}${unit} (${bar}${unit})`);
  return met;
}

/** A bar in force: missing it fails the run. */
export function verdict(label, value, bar) {
  if (!show(label, value, bar, 'MISSED')) process.exitCode = 1;
}

/** A bar that no release has met: missing it is only printed. */
export function goal(label, value, bar) {
  show(label, value, bar, 'goal  ');
}

/** What a steady frame may allocate: the numbers that V8 boxes. */
export const GARBAGE = { under: 256, unit: ' B' };
