import { Vec3 } from 'playcanvas';
import { cellKey, cellOf, plain } from './cells.ts';
import { middleOf, type Floors, type Patch } from './floors.ts';
import type { Reach } from './reach.ts';
import type { Sounder } from './sounder.ts';
import type { Pool } from './waters.ts';

export type Place = { readonly point: Vec3 } & ({ readonly patch: Patch } | { readonly pool: Pool });

/**
 * A place in each cell that has reached floor or water in it. Where a wall parts a cell, each side has one.
 * @param knees metres over the floor at which a wall is looked for
 */
export function placesOf(reach: Reach, sounder: Sounder, side: number, knees: number): Place[] {
  const cells = new Map<string, (Place & { miss: number })[]>();
  const raised = (point: Vec3): Vec3 => point.clone().addScaled(Vec3.UP, knees);
  for (const patch of [...reach.islands.keys()].flatMap((it) => it.patches)) {
    const [xs, zs] = [0, 2].map((axis) => patch.corners.map((it) => cellOf(plain(it), side)[axis]));
    const { y } = middleOf(patch);
    for (let x = Math.min(...xs); x <= Math.max(...xs); x++) {
      for (let z = Math.min(...zs); z <= Math.max(...zs); z++) {
        const middle = new Vec3((x + 0.5) * side, y, (z + 0.5) * side);
        const point = (reach.floors as Floors).closestOn(patch, middle);
        const miss = Math.max(Math.abs(point.x - middle.x), Math.abs(point.z - middle.z));
        if (miss >= 0.45 * side || reach.isDeep(point)) continue;
        const key = cellKey(plain(point), side);
        const known = cells.get(key) ?? [];
        cells.set(key, known);
        const rival = known.findIndex((it) => sounder.isClear(raised(it.point), raised(point)));
        if (rival < 0) known.push({ point, patch, miss });
        else if (miss < known[rival].miss) known[rival] = { point, patch, miss };
      }
    }
  }
  const pools = [...(reach.waters?.cells.values() ?? [])];
  return [...[...cells.values()].flat(), ...pools.map((pool) => ({ point: pool.point, pool }))];
}
