import { Fish, Instance, School, Viewer, World } from '../layout';
import { DETAILED, LOOMING } from '../rules';
import { all, Lanes, lanesBelow, root, roundDown, scatter, WIDTH } from './lanes';
import { dot, fraction, mix, squared, within } from './maths';
import { preload, fishAt, float, get, integer, pointer, setInteger, shared, WORLD } from './slots';

const INSTANCE_BYTES = Instance.SLOTS * 4;

function between(fish: usize, slot: i32): Lanes {
  return mix(get(fish, slot + Fish.LastX), get(fish, slot), shared(WORLD, World.Alpha));
}

/** A bit for each fish whose detail a camera could make out. */
function findDetailed(x: Lanes, y: Lanes, z: Lanes, length: Lanes): i32 {
  let lanes = 0;
  for (let index = 0; index < integer(WORLD, World.ViewerCount); index++) {
    const viewer = WORLD + (World.Viewers + index * Viewer.SLOTS) * 4;
    const toX = x - shared(viewer, Viewer.X);
    const toY = y - shared(viewer, Viewer.Y);
    const toZ = z - shared(viewer, Viewer.Z);
    const distance = root(squared(toX, toY, toZ));
    const forward = viewer + Viewer.ForwardX * 4;
    const depth = dot(toX, toY, toZ, shared(forward, 0), shared(forward, 1), shared(forward, 2));
    const size = length * shared(viewer, Viewer.Zoom);
    const seen = lanesBelow(distance * shared(viewer, Viewer.Cosine), depth + length);
    lanes |= (seen & lanesBelow(distance * all(DETAILED), size)) | lanesBelow(distance * all(LOOMING), size);
  }
  return lanes;
}

/** Where a lane's instance goes: after those of the lanes before it that share its list. */
function placeOf(lane: i32, detailed: i32, near: usize, far: usize): usize {
  const before = popcnt(detailed & ((1 << lane) - 1));
  return select(
    near + before * INSTANCE_BYTES,
    far + (lane - before) * INSTANCE_BYTES,
    detailed & (1 << lane),
  );
}

/** Fills a school's two lists of instances with its fish as they are at the world's `Alpha`. */
export function present(school: usize): void {
  const count = integer(school, School.Count);
  const sorts =
    integer(school, School.Lod) * integer(school, School.HasFarModel) * integer(WORLD, World.ViewerCount);
  const nearList = pointer(school, School.Instances);
  const farList = pointer(school, School.FarInstances);
  const perTurnRate = all(1) / shared(school, School.TurnRate);
  let nearCount = 0;
  let index = 0;
  if (count)
    do {
      const fish = fishAt(school, index);
      preload(fish, 0);
      preload(fish, 8);
      preload(fish, 12);
      const x = between(fish, Fish.X);
      const y = between(fish, Fish.Y);
      const z = between(fish, Fish.Z);
      const scale = all(1) + get(fish, Fish.Size) * shared(school, School.SizeVariety);
      const length = shared(school, School.Length) * scale * get(fish, Fish.Presence);
      const detailed = (sorts ? findDetailed(x, y, z, length) : -1) & ((1 << min(count - index, WIDTH)) - 1);
      const near = nearList + nearCount * INSTANCE_BYTES;
      const far = farList + (index - nearCount) * INSTANCE_BYTES;
      const a = placeOf(0, detailed, near, far);
      const b = placeOf(1, detailed, near, far);
      const c = placeOf(2, detailed, near, far);
      const d = placeOf(3, detailed, near, far);
      nearCount += popcnt(detailed);
      const phase = fraction(
        get(fish, Fish.Phase) - get(fish, Fish.Beat) * all(1 - float(WORLD, World.Alpha)),
      );
      scatter(a, b, c, d, x, y, z, roundDown(get(fish, Fish.Effort) * all(64)) + phase);
      const turn = within(get(fish, Fish.YawRate) * perTurnRate, all(1));
      const sickness = roundDown((all(1) - get(fish, Fish.Health)) * all(32));
      const forwardX = between(fish, Fish.HeadingX) * length;
      const forwardY = between(fish, Fish.HeadingY) * length;
      const forwardZ = between(fish, Fish.HeadingZ) * length;
      scatter(a + 16, b + 16, c + 16, d + 16, forwardX, forwardY, forwardZ, turn + sickness * all(4));
    } while ((index += WIDTH) < count);
  setInteger(school, School.NearCount, nearCount);
  setInteger(school, School.FarCount, count - nearCount);
}
