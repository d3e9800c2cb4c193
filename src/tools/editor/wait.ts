/** The pause between polls doubles up to this, so that a quick answer is seen quickly. */
const POLL_MS = 50;

/** Resolves with the first truthy result of `check`, or with null once the patience is spent. */
export function waitFor<Result>(
  check: () => Result,
  patienceMs = Infinity,
): Promise<NonNullable<Result> | null> {
  // Pauses are counted, and not the time, which also passes while the page is too busy to get on.
  let [left, pause] = [patienceMs, 1];
  return new Promise(function poll(resolve, reject) {
    try {
      const result = check();
      if (result || left <= 0) return resolve(result || null);
      pause = Math.min(2 * pause, POLL_MS);
      left -= pause;
      setTimeout(poll, pause, resolve, reject);
    } catch (error) {
      reject(error);
    }
  });
}
