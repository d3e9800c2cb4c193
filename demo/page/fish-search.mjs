const FIRST = 2000;
/** The search ends when a count that keeps up and one that does not are within this ratio. */
const CLOSE_ENOUGH = 1.2;

/**
 * Finds the most fish that keep a frame rate: by doubling, and then by halving the gap.
 * @param measure resolves to `{ fps }` for a count
 * @returns that of the best count, with the `count`; null if even the first is too many
 */
export async function findMost(measure, fps, limit) {
  let best = null;
  let tooMany = Infinity;
  for (let count = Math.min(FIRST, limit); ;) {
    const result = { ...(await measure(count)), count };
    if (result.fps >= fps) best = result;
    else tooMany = count;
    if (!best || best.count === limit || tooMany / best.count <= CLOSE_ENOUGH) return best;
    const next = tooMany < Infinity ? Math.sqrt(best.count * tooMany) : count * 2;
    count = Math.min(Number(next.toPrecision(2)), limit);
  }
}
