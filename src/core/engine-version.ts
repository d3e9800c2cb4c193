/** The lower end of `peerDependencies`. Older engines lack the materials' shader chunks, or leave a template's copies pointing at the original's entities. */
export const OLDEST_ENGINE = '2.9.0';

/** An engine that is run from its sources has no number, and passes. */
export function isTooOld(version: string): boolean {
  return parseInt(version) > 0 && version.localeCompare(OLDEST_ENGINE, 'en', { numeric: true }) < 0;
}
