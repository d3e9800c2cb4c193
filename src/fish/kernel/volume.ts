import { Form, Outline, Pool, School } from '../layout';
import { all, Lanes, least, most, root } from './lanes';
import { clamp, dot, squared, TINY, within } from './maths';
import { integer, shared } from './slots';

/** The result of `findWayIn`: a function can return only one value. */
export let inX = all(0);
export let inY = all(0);
export let inZ = all(0);

/** One row or column of the volume's axes, times a vector. */
function along(school: usize, from: i32, stride: i32, x: Lanes, y: Lanes, z: Lanes): Lanes {
  const axes = school + (School.Axes + from) * 4;
  return dot(x, y, z, shared(axes, 0), shared(axes, stride), shared(axes, 2 * stride));
}

/** Leaves in `inX` and `inZ` the level move that takes a point into what an outline leaves of the school's pool. */
function findWayIntoPool(school: usize, outline: usize, worldX: Lanes, worldZ: Lanes): void {
  const x = worldX - shared(school, School.PoolX);
  const z = worldZ - shared(school, School.PoolZ);
  const halfX = shared(outline, Outline.PoolHalfX);
  if (integer(school, School.Pool) === Pool.Round) {
    const shrink = least(halfX / root(x * x + z * z + all(TINY)) - all(1), all(0));
    inX = x * shrink;
    inZ = z * shrink;
    return;
  }
  const axisX = shared(school, School.PoolAxisX);
  const axisZ = shared(school, School.PoolAxisZ);
  const lengthwise = x * axisX + z * axisZ;
  const crosswise = z * axisX - x * axisZ;
  const moveX = within(lengthwise, halfX) - lengthwise;
  const moveZ = within(crosswise, shared(outline, Outline.PoolHalfZ)) - crosswise;
  inX = moveX * axisX - moveZ * axisZ;
  inZ = moveX * axisZ + moveZ * axisX;
}

/** Finds the move that takes a point into one of the school's outlines: nothing for a point inside. */
export function findWayIn(school: usize, slot: i32, worldX: Lanes, worldY: Lanes, worldZ: Lanes): void {
  const outline = school + slot * 4;
  let asideX = all(0);
  let asideZ = all(0);
  if (integer(school, School.Pool)) {
    findWayIntoPool(school, outline, worldX, worldZ);
    asideX = inX;
    asideZ = inZ;
  }
  const offsetX = worldX + asideX - shared(school, School.CenterX);
  const offsetY = worldY - shared(school, School.CenterY);
  const offsetZ = worldZ + asideZ - shared(school, School.CenterZ);
  const x = along(school, 0, 1, offsetX, offsetY, offsetZ);
  const y = along(school, 3, 1, offsetX, offsetY, offsetZ) - shared(outline, Outline.Shift);
  const z = along(school, 6, 1, offsetX, offsetY, offsetZ);
  const halfX = shared(outline, Outline.HalfX);
  const halfY = shared(outline, Outline.HalfY);
  let moveX: Lanes, moveY: Lanes, moveZ: Lanes;

  const form = integer(school, School.Form);
  if (form === Form.Box) {
    moveX = within(x, halfX) - x;
    moveY = within(y, halfY) - y;
    moveZ = within(z, shared(outline, Outline.HalfZ)) - z;
  } else if (form === Form.Capsule) {
    const beyond = y - within(y, halfY);
    const shrink = least(halfX / root(squared(x, beyond, z) + all(TINY)) - all(1), all(0));
    moveX = x * shrink;
    moveY = beyond * shrink;
    moveZ = z * shrink;
  } else {
    const slope = shared(outline, Outline.Slope);
    const radius = root(x * x + z * z + all(TINY));
    const excess = most(radius - halfX + slope * y, all(0));
    const height = within(y - (excess * slope) / (all(1) + slope * slope), halfY);
    const shrink = least(most(halfX - slope * height, all(0)) / radius - all(1), all(0));
    moveX = x * shrink;
    moveY = height - y;
    moveZ = z * shrink;
  }
  inX = asideX + along(school, 0, 3, moveX, moveY, moveZ);
  inY = along(school, 1, 3, moveX, moveY, moveZ);
  inY = clamp(inY, shared(outline, Outline.Floor) - worldY, shared(outline, Outline.Ceiling) - worldY);
  inZ = asideZ + along(school, 2, 3, moveX, moveY, moveZ);
}
