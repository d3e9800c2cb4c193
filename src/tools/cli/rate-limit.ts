/**
 * When a rate limit ends, in epoch seconds by this computer's clock, which may be well off the server's. 0 if the
 * answer does not say. `header` takes a name in lower case.
 */
export function endOfLimit(header: (name: string) => string | null | undefined): number {
  const now = Date.now() / 1000;
  const reset = Number(header('x-ratelimit-reset'));
  if (reset) return now + reset - (Date.parse(header('date') ?? '') / 1000 || now);
  const wait = Number(header('retry-after'));
  return wait ? now + wait : 0;
}
