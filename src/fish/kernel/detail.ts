// Level of detail. Every fish moves in every step; those that are hard to see look round less often.
import { School, GridEntry, Viewer, World } from '../layout';
import { SMALL, SMALLER, SPECK } from '../rules';
import { cellOf } from './grid';
import { float, integer, WORLD } from './slots';
import { interval, isWatched } from './turns';

export function stepsBetween(school: usize, entry: usize): i32 {
  if (!isWatched(school)) return 1;
  let steps = 16;
  for (let index = 0; index < integer(WORLD, World.ViewerCount); index++) {
    const viewer = WORLD + (World.Viewers + index * Viewer.SLOTS) * 4;
    const x = float(entry, GridEntry.X) - float(viewer, Viewer.X);
    const y = float(entry, GridEntry.Y) - float(viewer, Viewer.Y);
    const z = float(entry, GridEntry.Z) - float(viewer, Viewer.Z);
    const distance = sqrt(x * x + y * y + z * z);
    const depth =
      x * float(viewer, Viewer.ForwardX) +
      y * float(viewer, Viewer.ForwardY) +
      z * float(viewer, Viewer.ForwardZ);
    if (depth + float(school, School.Length) < distance * float(viewer, Viewer.Cosine)) continue;
    const size = float(school, School.Length) * float(viewer, Viewer.Zoom);
    const share = size / distance;
    steps = min(steps, share < SPECK ? 16 : share < SMALLER ? 8 : share < SMALL ? 4 : 1);
  }
  return steps;
}

export function isDue(school: usize, entry: usize, steps: i32): bool {
  if (steps <= interval(school)) return true;
  // Slabs of water take turns, which spreads the work evenly over the rounds.
  const turn = cellOf(float(entry, GridEntry.Z), f32(1) / float(school, School.CellSize));
  return ((integer(school, School.Rounds) + turn) & (steps / interval(school) - 1)) === 0;
}
