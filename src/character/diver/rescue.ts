import { Vec3, type Entity } from 'playcanvas';
import type { Diver } from './diver.ts';
import { leaveClosedMesh } from '../mover/depenetration.ts';
import type { Report } from '../../core/report.ts';
import { isDestroyed } from '../../core/entities.ts';

/** Seconds of falling with no water under her after which she is taken to be lost. */
const LOST_TIME = 3;
/** A start up to this many metres above the water is a start at the surface. */
const NEAR_SURFACE = 1.5;

const from = new Vec3();

/** Gets her out of places where she cannot play, and tells the designer why. */
export class DiverRescue {
  constructor(
    private readonly diver: Diver,
    private readonly report: Report,
  ) {}

  /** Returns how many metres she had to be moved. With `placed`, she was put here and did not swim here. */
  fromRock(placed: boolean): number {
    const { mover, world } = this.diver;
    from.copy(mover.position);
    if (placed) leaveClosedMesh(mover, world.solids);
    mover.makeRoom();
    const distance = from.distance(mover.position);
    // To be placed on the sand, and so half in it, is no mistake.
    if (distance >= 1.1 * mover.radius) {
      this.report(
        'position',
        'is inside a solid, so the diver is moved to the nearest open water',
        'Place it clear of colliders, or lower radius',
        'surroundings',
      );
    }
    return distance;
  }

  /** A start on a beach is fine, but one in mid-air is most likely a water level that was set too low. */
  checkStart(): void {
    const { diver } = this;
    if (diver.water.depth > -NEAR_SURFACE) return;
    diver.floor.feel(diver);
    if (diver.floor.height < Infinity) return;
    this.report(
      'position',
      'is in the air, so the diver falls',
      'Place it in a WaterVolume, or on the ground',
      'ground',
    );
  }

  /** Returns whether she was falling for good, and has been put back in the nearest water. */
  fromFall(): boolean {
    const { mover, mode, modes, world } = this.diver;
    if (mode !== modes.airborne || modes.airborne.strayTime < LOST_TIME) return false;
    const places = world.water.bodies.map((it) => it.pullInside(mover.position.clone(), 4 * mover.radius));
    places.sort((a, b) => a.distance(mover.position) - b.distance(mover.position));
    mover.position.copy(places[0] ?? mover.position);
    mover.velocity.set(0, 0, 0);
    this.diver.enter(modes.swimming);
    this.report(
      'position',
      'has neither water nor ground under it, so the diver is put back in the nearest water',
      'Wall the water in, or set playArea',
    );
    return true;
  }

  checkMount(): void {
    const { mount } = this.diver.modes.riding;
    if (mount?.gone && isDestroyed(mount.owner as Entity))
      this.report(
        'mount',
        'was destroyed in mid-ride, so the diver lets go',
        'Call letGo() before destroying it',
      );
  }
}
