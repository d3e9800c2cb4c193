import { Fish, Instance, School, Viewer, World } from '../layout';
import { DETAILED, LOOMING } from '../rules';
import { all, Lanes, lanesBelow, root, roundDown, scatter, WIDTH } from './lanes';
import { dot, fraction, mix, squared, within } from './maths';
import { fishAt, float, get, integer, pointer, setInteger, shared, SUMS, WORLD } from './slots';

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

/** Fills a school's two lists of instances with its fish as they are at the world's `Alpha`. */
export function present(school: usize): void {
  const count = integer(school, School.Count);
  const sorts =
    integer(school, School.Lod) * integer(school, School.HasFarModel) * integer(WORLD, World.ViewerCount);
  const nearList = pointer(school, School.Instances);
  const farList = pointer(school, School.FarInstances);
  const perTurnRate = all(1) / shared(school, School.TurnRate);
  let nearCount = 0;
  for (let index = 0; index < count; index += WIDTH) {
    const fish = fishAt(school, index);
    const x = between(fish, Fish.X);
    const y = between(fish, Fish.Y);
    const z = between(fish, Fish.Z);
    const scale = all(1) + get(fish, Fish.Size) * shared(school, School.SizeVariety);
    const length = shared(school, School.Length) * scale * get(fish, Fish.Presence);
    const spare = -1 << min(count - index, WIDTH);
    const detailed = (sorts ? findDetailed(x, y, z, length) : -1) & ~spare;
    for (let lane = 0; lane < WIDTH; lane++) {
      const isNear = (detailed >> lane) & 1;
      const near = nearList + nearCount * INSTANCE_BYTES;
      setInteger(
        SUMS,
        lane,
        i32(select(near, farList + (index + lane - nearCount) * INSTANCE_BYTES, isNear)),
      );
      nearCount += isNear;
    }
    const a = pointer(SUMS, 0);
    const b = pointer(SUMS, 1);
    const c = pointer(SUMS, 2);
    const d = pointer(SUMS, 3);
    const phase = fraction(get(fish, Fish.Phase) - get(fish, Fish.Beat) * all(1 - float(WORLD, World.Alpha)));
    scatter(a, b, c, d, x, y, z, roundDown(get(fish, Fish.Effort) * all(64)) + phase);
    const turn = within(get(fish, Fish.YawRate) * perTurnRate, all(1));
    const sickness = roundDown((all(1) - get(fish, Fish.Health)) * all(32));
    const forwardX = between(fish, Fish.HeadingX) * length;
    const forwardY = between(fish, Fish.HeadingY) * length;
    const forwardZ = between(fish, Fish.HeadingZ) * length;
    scatter(a + 16, b + 16, c + 16, d + 16, forwardX, forwardY, forwardZ, turn + sickness * all(4));
  }
  setInteger(school, School.NearCount, nearCount);
  setInteger(school, School.FarCount, count - nearCount);
}
