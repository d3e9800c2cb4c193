// Separation from the fish of other schools, looked up in those schools' own grids.
import { School, GridEntry, World } from '../layout';
import { ENTRY_BYTES, MAX_ROWS } from './entries';
import { cellOf, SLICES } from './grid';
import { listNear, sumPushes } from './neighbors';
import { float, getOne, integer, pointer, setOne, SUMS, WORLD } from './slots';

/** The lowest or highest coordinate among some of a group. */
function extreme(group: usize, members: i32, axis: i32, highest: bool): f32 {
  let found = float(group, GridEntry.X + axis);
  for (let member = 1; member < members; member++) {
    const value = float(group + member * ENTRY_BYTES, GridEntry.X + axis);
    found = select(value, found, value > found === highest);
  }
  return found;
}

/** Adds to `sums`. Returns false, having done nothing, if the group is too spread out for one walk. */
function avoidSchool(school: usize, group: usize, members: i32, other: usize, sums: usize): bool {
  const personalSpace = (float(school, School.PersonalSpace) + float(other, School.PersonalSpace)) / 2;
  const space = min(personalSpace, float(other, School.CellSize));
  const lowX = extreme(group, members, 0, false) - space;
  const highX = extreme(group, members, 0, true) + space;
  if (highX < float(other, School.GridMin) || lowX > float(other, School.GridMax)) return true;
  const lowZ = extreme(group, members, 2, false) - space;
  const highZ = extreme(group, members, 2, true) + space;
  if (highZ < float(other, School.GridMin + 2) || lowZ > float(other, School.GridMax + 2)) return true;
  const lowY = extreme(group, members, 1, false) - space;
  const highY = extreme(group, members, 1, true) + space;
  if (highY < float(other, School.GridMin + 1) || lowY > float(other, School.GridMax + 1)) return true;

  const perMetre = f32(1) / float(other, School.CellSize);
  const x = cellOf(lowX, perMetre * f32(SLICES));
  const y = cellOf(lowY, perMetre);
  const z = cellOf(lowZ, perMetre);
  const length = u32(cellOf(highX, perMetre * f32(SLICES)) - x) + 1;
  const rowsY = u32(cellOf(highY, perMetre) - y) + 1;
  const rowsZ = u32(cellOf(highZ, perMetre) - z) + 1;
  if (max(rowsY, rowsZ) > u32(MAX_ROWS) || length > u32(MAX_ROWS * SLICES)) return false;

  const corner = x + y * integer(other, School.StrideY) + z * integer(other, School.StrideZ);
  listNear(other, group, space, corner, length, rowsY, rowsZ);
  sumPushes(group, space, float(school, School.Separation) * personalSpace, SUMS + 3 * 16);
  for (let lane = 0; lane < members * 4; lane += 4) {
    for (let axis = 0; axis < 3; axis++) {
      setOne(sums + lane, axis, getOne(sums + lane, axis) + getOne(SUMS + lane, 3 + axis));
    }
  }
  return true;
}

export function avoidOtherSchools(school: usize, group: usize, members: i32): void {
  for (let other = pointer(WORLD, World.FirstSchool); other; other = pointer(other, School.Next)) {
    if (other === school || avoidSchool(school, group, members, other, SUMS)) continue;
    for (let member = 0; member < members; member++) {
      avoidSchool(school, group + member * ENTRY_BYTES, 1, other, SUMS + member * 4);
    }
  }
}
