// What the survey shows with no playing: volumes that the player never gets to, and pits with no way out.
import { Vec3 } from 'playcanvas';
import { roundedAll, sumOf } from './cells.ts';
import type { Stage } from './entity-stage.ts';
import type { Volume } from './entity-volumes.ts';
import { middleOf, type Floors, type Island } from './floors.ts';
import type { Reach } from './reach.ts';
import type { Finding, Kind, Named } from './report.ts';
import { catches } from './runs.ts';

/** Square metres. A larger place with no way back is taken for the level's next part. */
const LARGEST_PIT = 40;
/** Metres between the points of a floor that are tried against a volume. */
const GRAIN = 0.5;

const finding = (
  kind: Kind,
  point: Vec3,
  severity: number,
  radius: number,
  message: string,
  entities: Named[],
): Finding => ({
  kind,
  position: roundedAll(point.toArray() as number[]),
  severity,
  radius: roundedAll([radius])[0],
  message,
  entities,
  fix: null,
  replay: null,
  replayFixed: null,
});

/** @param headroom metres over a floor that some part of the character gets to */
function touches(volume: Volume, island: Island, floors: Floors, headroom: number, radius: number): boolean {
  const [min, max] = [
    volume.box.getMin().clone().subScalar(radius),
    volume.box.getMax().clone().addScalar(radius),
  ];
  return island.patches.some((patch) => {
    const { corners } = patch;
    // Nearly every patch of a large level ends here.
    if (corners.every(({ x }) => x < min.x) || corners.every(({ x }) => x > max.x)) return false;
    if (corners.every(({ z }) => z < min.z) || corners.every(({ z }) => z > max.z)) return false;
    const [xs, ys, zs] = (['x', 'y', 'z'] as const).map((axis) => corners.map((it) => it[axis]));
    if (Math.min(...ys) > max.y || Math.max(...ys) + headroom < min.y) return false;
    for (let x = Math.max(min.x, Math.min(...xs)); x <= Math.min(max.x, Math.max(...xs)); x += GRAIN) {
      for (let z = Math.max(min.z, Math.min(...zs)); z <= Math.min(max.z, Math.max(...zs)); z += GRAIN) {
        const point = floors.closestOn(patch, new Vec3(x, ys[0], z));
        point.y = Math.min(Math.max(point.y, volume.box.center.y), point.y + headroom);
        if (volume.distanceTo(point) <= radius) return true;
      }
    }
    return false;
  });
}

export function findDeadEnds(stage: Stage, reach: Reach, volumes: readonly Volume[]): Finding[] {
  const { floors, waters, islands } = reach;
  const { height = 0, jumpHeight = 0, radius = 0, jumping } = stage.walker ?? {};
  const isOn = (volume: Volume, island: Island): boolean =>
    !!floors && touches(volume, island, floors, height + jumpHeight * (1 + (jumping?.airJumps ?? 0)), radius);
  const pools = [...(waters?.cells.values() ?? [])];
  // A diver leaps well clear of the water.
  const leap = stage.diver ? stage.diver.boostSpeed / 2 : 0;
  const isSwumInto = (volume: Volume): boolean => {
    if (!waters) return false;
    const { side } = waters;
    const near = volume.box.clone();
    near.halfExtents.addScalar(side + leap);
    return pools.some(
      ({ point }) =>
        near.containsPoint(point) &&
        volume.distanceTo(point) < side + (waters.depthAt(point) < side ? leap : 0),
    );
  };
  const isReached = (volume: Volume): boolean =>
    [...islands.keys()].some((it) => isOn(volume, it)) ||
    isSwumInto(volume) ||
    reach.leaps.some(({ from, to }) =>
      [0.25, 0.5, 0.75].some((it) => volume.distanceTo(new Vec3().lerp(from, to, it)) < height),
    ) ||
    !!reach.rims?.voids.some(({ to }) => catches(volume, to));

  const unreached = volumes
    .filter((it) => !isReached(it))
    .map(({ entity, box, scripts, isTrigger }) => {
      const name = stage.nameOf(entity);
      const what =
        scripts.length === 0
          ? 'trigger'
          : `${isTrigger ? 'trigger of a ' : ''}${scripts[0].replace('fathom', '')}`;
      const message = `The player never gets into "${name.path}", a ${what}, by walking, jumping or swimming from the start.`;
      return finding('unreached', box.center, isTrigger ? 0.5 : 0.25, box.halfExtents.length(), message, [
        name,
      ]);
    });

  const areas = new Map([...islands.keys()].map((it) => [it, sumOf(it.patches, ({ area }) => area)]));
  const reported = new Set<Island>();
  const pits = [...islands.keys()].flatMap((island) => {
    const onward = new Set([island]);
    let area = 0;
    for (const each of onward) {
      area += areas.get(each) ?? 0;
      if (reach.starts.has(each) || reach.outlets.has(each) || reported.has(each) || area > LARGEST_PIT)
        return [];
      for (const next of islands.get(each) ?? []) onward.add(next);
    }
    if (volumes.some((volume) => volume.isTrigger && [...onward].some((it) => isOn(volume, it)))) return [];
    onward.forEach((it) => reported.add(it));
    const [widest] = [...island.patches].sort((a, b) => b.area - a.area);
    const message = `The walker can drop into ${Math.ceil(area)} m² here, and can neither walk nor jump out.`;
    return finding('stuck', middleOf(widest), 0.9, Math.sqrt(area), message, []);
  });
  return [...unreached, ...pits];
}
