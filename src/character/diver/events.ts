export type DiverEvent =
  | 'stroke'
  | 'boost'
  | 'boostready'
  | 'flip'
  | 'breach'
  | 'splash'
  | 'surface'
  | 'dive'
  | 'land'
  | 'step'
  | 'pushoff'
  | 'grab'
  | 'release';

/** What has happened and is yet to be fired: each event's name and arguments. */
export type DiverEvents = [DiverEvent, unknown?, unknown?][];
