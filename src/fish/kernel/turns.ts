// Every fish moves in every step, but fish take turns to think. A round lasts a few steps: the first sorts the grid,
// and each searches a part of it and steers a part of the school. Under load one step does the thinking of several.
import { School, World } from '../layout';
import { float, integer, setInteger, WORLD } from './slots';

/** Steps in a round: as a rule, and in a school that is mostly hard to see. */
const ROUND = 2;
const LONG_ROUND = 4;

/** A bird cannot slow down for a wall, so it has no time to wait for a turn. */
function usualRound(school: usize): i32 {
  return float(school, School.Flies) > 0 ? 1 : ROUND;
}

export function isWatched(school: usize): bool {
  return integer(school, School.Lod) !== 0 && integer(WORLD, World.ViewerCount) > 0;
}

export function isLowDetail(school: usize): bool {
  return integer(school, School.RoundSteps) === LONG_ROUND;
}

/** How many steps pass between one fish's turns. */
export function interval(school: usize): i32 {
  return max(integer(school, School.RoundSteps), integer(WORLD, World.Span));
}

/** The mean age, in steps, of the grid that a fish is acting on: it waits to search, waits to steer, and holds on. */
export function meanWait(school: usize): f32 {
  if (integer(school, School.Moved)) return 0;
  const byTurns = integer(WORLD, World.Span) < integer(school, School.RoundSteps);
  return f32(interval(school) - 1) * (byTurns ? 5 / f32(3) : 0.5);
}

/** Whether this step starts a round. */
export function startsRound(school: usize): bool {
  return integer(school, School.Turn) === 0 || integer(school, School.Moved) !== 0;
}

/** How many of the round's steps have had their turn once this one has. */
function turnsAfter(school: usize): i32 {
  return min(integer(school, School.Turn) + integer(WORLD, World.Span), integer(school, School.RoundSteps));
}

/** How much of the grid has been searched after this step. Sorting it counts as a quarter of a round's work. */
export function searchedAfter(school: usize): i32 {
  const count = integer(school, School.Count);
  if (integer(school, School.Moved)) return count;
  const quarters = (4 * turnsAfter(school)) / integer(school, School.RoundSteps);
  return (count * (quarters - 1)) / 3;
}

/** Rounded up to whole blocks of fish. */
function shareOfSchool(school: usize, turns: i32): i32 {
  return ((integer(school, School.Count) * turns) / integer(school, School.RoundSteps) + 3) & ~3;
}

/** The fish from this index up to `steeringEnd` steer in this step. */
export function steeringStart(school: usize): i32 {
  return shareOfSchool(school, integer(school, School.Turn));
}

export function steeringEnd(school: usize): i32 {
  return shareOfSchool(school, turnsAfter(school));
}

export function endTurn(school: usize): void {
  const turns = turnsAfter(school) % integer(school, School.RoundSteps);
  setInteger(school, School.Turn, turns);
  if (turns > 0) return;
  const distant = isWatched(school) && integer(school, School.Distant) * 2 > integer(school, School.Count);
  setInteger(school, School.RoundSteps, distant ? LONG_ROUND : usualRound(school));
  setInteger(school, School.Rounds, (integer(school, School.Rounds) + 1) & i32.MAX_VALUE);
}

/** Starts the rounds of a school that is new, or has new settings. */
export function resetTurns(school: usize): void {
  setInteger(school, School.RoundSteps, usualRound(school));
  setInteger(school, School.Turn, 0);
}
