import { Vec3 } from 'playcanvas';
import type { WalkerSettings } from '../../character/walker/attributes.ts';
import { isBound, type Floors, type Island, type Patch } from './floors.ts';
import type { Sounder } from './sounder.ts';

/** Metres between the places along a rim from which a leap is tried, and between the landings that are looked for. */
const SPACING = 1.5;
const STRIDE = 0.75;
/** The share of the furthest and the highest that a player can be counted on for. */
const SKILL = 0.92;
const DEEPEST = 200;
/** A gap with floor on all sides within these metres is a hole, and not the edge of the world. */
const WIDEST_HOLE = 12;
const COMPASS = [Vec3.LEFT, Vec3.RIGHT, Vec3.FORWARD, Vec3.BACK];

/** A jump or a drop from one island to another. */
export interface Leap {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly island: Island;
  readonly jumps: boolean;
}

const raised = (point: Readonly<Vec3>, by: number): Vec3 => new Vec3(point.x, point.y + by, point.z);

/** Finds what lies beyond the rims of an island. */
export class Leaps {
  /** Points over nothing, just past a rim, with the places on the rim. */
  readonly voids: { from: Vec3; to: Vec3 }[] = [];
  private readonly rise: number;

  constructor(
    private readonly floors: Floors,
    private readonly sounder: Sounder,
    private readonly walker: WalkerSettings,
  ) {
    this.rise =
      SKILL * walker.jumpHeight * (1 + walker.jumping.airJumps) + (walker.flight.enabled ? DEEPEST : 0);
  }

  /** The shortest way to each other island that can be reached from this one. */
  from(island: Island): Leap[] {
    const best = new Map<Island, Leap>();
    for (const patch of island.patches) {
      for (const side of patch.rims) {
        for (const leap of this.over(patch, side)) {
          const known = best.get(leap.island);
          if (
            leap.island !== island &&
            (!known || leap.from.distance(leap.to) < known.from.distance(known.to))
          )
            best.set(leap.island, leap);
        }
      }
    }
    return [...best.values()];
  }

  isHole(point: Vec3): boolean {
    return COMPASS.every((way) => {
      for (let out = 0.5; out <= WIDEST_HOLE; out += 0.5) {
        if (this.sounder.reach(raised(point, 1).addScaled(way, out), Vec3.DOWN, 3) < 3) return true;
      }
      return false;
    });
  }

  private *over({ corners }: Patch, side: number): Iterable<Leap> {
    const { sounder, floors, rise } = this;
    const { radius, height, motion } = this.walker;
    const [a, b] = [corners[side], corners[(side + 1) % corners.length]];
    const outward = new Vec3(a.z - b.z, 0, b.x - a.x).normalize();
    const count = Math.ceil(a.distance(b) / SPACING);
    for (let i = 0; i < count; i++) {
      const from = new Vec3().lerp(a, b, (i + 0.5) / count);
      const waist = raised(from, height / 2);
      const apex = Math.max(0, sounder.reach(waist, Vec3.UP, rise + height / 2) - height / 2);
      // Level first, as through a window or off a ledge under a roof, and then from the top of a jump.
      for (const lift of [0, apex]) {
        const start = raised(waist, lift);
        for (let out = 2.5 * radius; out <= this.rangeTo(-3 * height); out += STRIDE) {
          const over = start.clone().addScaled(outward, out);
          if (!sounder.isClear(start, over, 0.8 * radius)) break;
          const drop = sounder.reach(over, Vec3.DOWN, DEEPEST);
          const ground = raised(over, -drop);
          if (drop === DEEPEST && out < 3 * radius && lift === 0)
            this.voids.push({ from, to: raised(over, -height / 2) });
          const climb = ground.y - from.y;
          const landing =
            drop < DEEPEST &&
            climb <= Math.max(apex, motion.stepHeight) &&
            out <= this.rangeTo(climb) &&
            floors.nearest(ground, 1.5 * radius, motion.stepHeight + 0.1);
          if (landing && sounder.isClear(raised(ground, height / 2), raised(landing.point, height / 2)))
            yield {
              from,
              to: landing.point,
              island: landing.patch.island,
              jumps: lift > 0 || out > 3 * radius,
            };
        }
      }
    }
  }

  /** Metres that a running jump covers before it comes down to so many above its start. */
  private rangeTo(climb: number): number {
    const { sprintSpeed, jumpHeight, jumping, dash, controls, radius } = this.walker;
    const fall = (metres: number): number => Math.sqrt((2 * Math.max(0, metres)) / jumping.gravity);
    const time =
      (1 + jumping.airJumps) * fall(jumpHeight) +
      fall(jumpHeight * (1 + jumping.airJumps) - climb) +
      (jumping.airJumps * fall(jumpHeight)) / 2;
    const dashes = isBound(controls.dash) ? dash.distance * dash.airDashes : 0;
    return SKILL * (sprintSpeed * time + dashes) + 2 * radius;
  }
}
