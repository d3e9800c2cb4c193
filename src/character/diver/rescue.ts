// Gets the diver out of places where it cannot play, and tells the designer why.
import { Vec3 } from 'playcanvas';
import type { Report } from '../../core/report.ts';
import { depenetrate, leaveClosedMesh } from '../mover/depenetration.ts';
import type { Diver } from './diver.ts';

/** Seconds of falling with no water below after which the diver is taken to be lost. */
const LOST_TIME = 3;
/** A start up to this many metres above the water is a start at the surface. */
const NEAR_SURFACE = 1.5;
/** In radii. To be placed on the sand, and so half in it, is no mistake. */
export const EMBEDDED = 1.1;

const from = new Vec3();

/** Returns how many metres the diver had to be moved. With `placed`, it was put here and did not swim here. */
export function rescueFromSolid({ mover }: Diver, placed: boolean, report: Report): number {
  from.copy(mover.position);
  if (placed) leaveClosedMesh(mover);
  depenetrate(mover);
  const distance = from.distance(mover.position);
  if (distance >= EMBEDDED * mover.radius) {
    report(
      'position',
      'is inside a solid, so the diver is moved to the nearest open water',
      'Place it clear of colliders, or lower radius',
      'surroundings',
    );
  }
  return distance;
}

/** A start on a beach is fine, but one in mid-air is most likely a water level that was set too low. */
export function checkStart({ water, ground }: Diver, report: Report): void {
  if (water.depth > -NEAR_SURFACE || ground.update().height < Infinity) return;
  report(
    'position',
    'is in the air, so the diver falls',
    'Place it in a WaterVolume, or on the ground',
    'ground',
  );
}

export function isLost({ mode, timeOverLand }: Diver): boolean {
  return mode === 'airborne' && timeOverLand >= LOST_TIME;
}

export function returnToWater(diver: Diver, report: Report): void {
  const { mover, world } = diver;
  const places = world.water.bodies.map((it) => it.pullInside(mover.position.clone(), 4 * mover.radius));
  places.sort((a, b) => a.distance(mover.position) - b.distance(mover.position));
  mover.position.copy(places[0] ?? mover.position);
  mover.velocity.set(0, 0, 0);
  diver.enter('swimming');
  report(
    'position',
    'has neither water nor ground under it, so the diver is put back in the nearest water',
    'Wall the water in, or set playArea',
  );
}
