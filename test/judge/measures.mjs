/** Measures that add up over frames and runs. */
const SUMS = [
  'frames',
  'seconds',
  'notClear',
  'crossings',
  'nonFinite',
  'hiddenFrames',
  'cuts',
  'exemptCrossings',
  'bigMoves',
  'jolts',
  'pops',
  'popsIn',
  'reversals',
  'offCentre',
  'offScreen',
  'crowded',
  'chestOffScreen',
  'fadedOut',
  'fastPitching',
  'shareSum',
];
/** Measures of which the worst counts. */
const PEAKS = [
  'hiddenByWall',
  'hiddenByThin',
  'largestMove',
  'largestOwnMove',
  'pitchSpeed',
  'pitchAcceleration',
  'roll',
  'yawError',
  'pitchError',
];

export const HIDDEN_BY_WALL = 2 / 60 + 1e-6;
export const HIDDEN_BY_THIN = 0.25 + 1e-6;
export const BIG_MOVE = 0.75;
/** The largest move in a frame on the course. */
export const COURSE_MOVE = 0.5;
export const ROLL = 0.01;
/** The limits of automatic turning, in degrees a second and a second squared. */
export const TURN_SPEED = 180;
export const TURN_ACCELERATION = 600;
/** Metres from the chest within which the eye shows little but the character's back. */
export const CROWDED = 0.9;

export class Measures {
  constructor() {
    for (const name of [...SUMS, ...PEAKS]) this[name] = 0;
  }

  static total(parts) {
    const total = new Measures();
    for (const part of parts) {
      for (const name of SUMS) total[name] += part[name];
      for (const name of PEAKS) total.peak(name, part[name]);
    }
    return total;
  }

  peak(name, value) {
    this[name] = Math.max(this[name], value);
  }

  get distanceShare() {
    return this.shareSum / this.frames;
  }

  get centredShare() {
    return 1 - this.offCentre / this.frames;
  }

  get crowdedShare() {
    return this.crowded / this.frames;
  }

  /** Cuts in every 5,000 frames. */
  get cutRate() {
    return (5000 * this.cuts) / this.frames;
  }

  get reversalRate() {
    return this.reversals / this.seconds;
  }

  /** Frames with a cut or a big move, in every 500. */
  get joltRate() {
    return (500 * this.jolts) / this.frames;
  }
}

const fixed = (value, digits) => Number(value.toFixed(digits));

/** The measures under their printed names. */
export const describeMeasures = (it) => ({
  Frames: it.frames,
  'Frames not clear': it.notClear,
  'Eye paths through a solid': it.crossings,
  'Non-finite frames': it.nonFinite,
  'Frames hidden': it.hiddenFrames,
  'Longest behind a wall, s': fixed(it.hiddenByWall, 3),
  'Longest behind a thin prop, s': fixed(it.hiddenByThin, 3),
  'Share of the free distance, %': fixed(100 * it.distanceShare, 1),
  'Largest move, m': fixed(it.largestMove, 3),
  "  less the player's own, m": fixed(it.largestOwnMove, 3),
  'Moves of 0.75 m or more': it.bigMoves,
  Cuts: it.cuts,
  '  through a solid': it.exemptCrossings,
  'Cuts and such moves in 500 frames': fixed(it.joltRate, 2),
  Pops: it.pops,
  'Reversals a second': fixed(it.reversalRate, 2),
  'Pivot in the middle 80%, %': fixed(100 * it.centredShare, 2),
  'Frames with the pivot off screen': it.offScreen,
  'Eye within 0.9 m of the chest, %': fixed(100 * it.crowdedShare, 2),
  'Frames with the chest off screen': it.chestOffScreen,
  'Frames wholly faded': it.fadedOut,
  'Frames pitching too fast unasked': it.fastPitching,
  '  fastest, degrees a second': fixed(it.pitchSpeed, 0),
  '  and a second squared': fixed(it.pitchAcceleration, 0),
  'Roll, degrees': fixed(it.roll, 4),
  'From the asked yaw, degrees': fixed(it.yawError, 2),
  'From the asked pitch, degrees': fixed(it.pitchError, 2),
});

/** @param columns heading -> row name -> value */
export function printTable(columns) {
  const headings = Object.keys(columns);
  const line = (name, cell) =>
    console.log(
      name.padEnd(36) + headings.map((it) => String(cell(it)).padStart(Math.max(8, it.length + 2))).join(''),
    );
  line('', (heading) => heading);
  for (const row of Object.keys(columns[headings[0]])) line(row, (heading) => columns[heading][row]);
}

const missed = (it, bars) =>
  Object.keys(bars).flatMap((name) => (bars[name] ? [] : `${name} ${fixed(it[name], 4)}`));

/** The bars that hold on every level and that these measures miss. */
export function missedBars(it) {
  const bars = {
    notClear: it.notClear === 0,
    crossings: it.crossings === 0,
    nonFinite: it.nonFinite === 0,
    hiddenByWall: it.hiddenByWall <= HIDDEN_BY_WALL,
    hiddenByThin: it.hiddenByThin <= HIDDEN_BY_THIN,
    distanceShare: it.distanceShare >= 0.8,
    centredShare: it.centredShare >= 0.99,
    offScreen: it.offScreen === 0,
    roll: it.roll < ROLL,
  };
  return missed(it, bars);
}

/** The bars for default settings and a restless stick that these measures miss. */
export function missedInTightPlaces(it, mostCrowded) {
  const bars = {
    crowdedShare: it.crowdedShare <= mostCrowded,
    chestOffScreen: it.chestOffScreen === 0,
    fadedOut: it.fadedOut === 0,
    cutRate: it.cutRate <= 1,
  };
  return missed(it, bars);
}

/** How often a series turns back by more than `least`. */
export function reversalsOf(values, least) {
  let [count, direction, extreme] = [0, 0, values[0]];
  for (const value of values) {
    const swung = value - extreme;
    if (swung * direction <= 0 && Math.abs(swung) <= least) continue;
    if (swung * direction < 0) count++;
    [direction, extreme] = [Math.sign(swung), value];
  }
  return count;
}

/** The most frames in a row in which the eye jumps back against its last jump, each of some 0.2 m or more. */
export function longestShudder(states) {
  const jump = (i) => states[i].eye.map((it, axis) => it - states[i - 1].eye[axis]);
  let [run, longest] = [0, 0];
  for (let i = 2; i < states.length; i++) {
    const last = jump(i - 1);
    run = jump(i).reduce((sum, it, axis) => sum + it * last[axis], 0) < -0.04 ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}
