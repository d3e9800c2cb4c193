let preference: MediaQueryList | undefined;

/** Whether the player has asked their system for less motion. Follows changes; false with no DOM. */
export function prefersReducedMotion(): boolean {
  preference ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return preference?.matches ?? false;
}
