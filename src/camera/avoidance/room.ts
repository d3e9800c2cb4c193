/** Metres of boom. */
export class Room {
  wanted = 0;
  /** What solids leave it now, and at the worst moment that is foreseen. */
  now = 0;
  least = 0;
  /** What those that are coming allow now: for an easy way in, and for one that is still in time. */
  foreseen = 0;
  latest = 0;
}
