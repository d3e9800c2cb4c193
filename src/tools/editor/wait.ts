const POLL_MS = 50;

/** Resolves with the first truthy result of `check`, or with null once the patience is spent. */
export function waitFor<Result>(
  check: () => Result,
  patienceMs = Infinity,
): Promise<NonNullable<Result> | null> {
  // Polls are counted, and not the time, which also passes while the page is too busy to get on.
  let polls = patienceMs / POLL_MS;
  return new Promise(function poll(resolve, reject) {
    try {
      const result = check();
      if (result || polls-- <= 0) resolve(result || null);
      else setTimeout(poll, POLL_MS, resolve, reject);
    } catch (error) {
      reject(error);
    }
  });
}
