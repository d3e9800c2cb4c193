// Chooses the places that the bot plays, and its ways through each. The tighter a place, the closer they lie.
import { Vec3 } from 'playcanvas';
import { Random } from '../../math/random.ts';
import { cellKey, cellOf, plain, sideFor } from './cells.ts';
import { BENDS_VIEW, type Volume } from './entity-volumes.ts';
import type { Floors } from './floors.ts';
import { overlap } from './geometry.ts';
import type { Run } from './jobs.ts';
import type { Place } from './places.ts';
import type { Reach } from './reach.ts';
import type { Sounder } from './sounder.ts';
import { NEAR, type Pool } from './waters.ts';

/** Metres between spots, for a walker and for a diver. */
const SPACING = { tight: [2, 4], near: [4, 12], open: [8, 24] };
/** Metres of a run before its spot, and after. */
const LEAD = 4.5;
/** A place is tight with a solid this near overhead, or on so many of its eight sides. */
const TIGHT = 1.6;
const TIGHT_SIDES = 4;
const SIDES = Array.from(
  { length: 8 },
  (_, i) => new Vec3(Math.cos((i * Math.PI) / 4), 0, Math.sin((i * Math.PI) / 4)),
);
/** Degrees a second of look input. */
const LOOK = [70, 130];

export class RunPlanner {
  constructor(
    private readonly reach: Reach,
    private readonly sounder: Sounder,
    private readonly chestHeight: number,
    private readonly scale: number,
    private readonly seed: number,
  ) {}

  plan(places: readonly Place[], volumes: readonly Volume[]): Run[] {
    const taken = new Set<string>();
    const spots = places.filter((place) => {
      const room = this.roomAt(place);
      // Open ground holds no more trouble for a small walker, and there may be a lot of it.
      const scale = room === 'open' ? 1 : this.scaleAt(place);
      const spacing = scale * SPACING[room][Number('pool' in place)];
      const key = `${spacing} ${'pool' in place} ${cellKey(plain(place.point), spacing)}`;
      return !taken.has(key) && taken.add(key);
    });
    const chosen = new Set([...spots, ...this.placesInOverlaps(places, volumes)]);
    const { leaps, rims } = this.reach;
    const holes = new Map(rims?.voids.map((it) => [cellKey(plain(it.to)), it]));
    return [
      ...[...chosen].flatMap((it) => this.runsThrough(it)),
      ...leaps.map((it) => this.runOver(it, it.jumps ? 'jump' : null)),
      ...[...holes.values()]
        .filter(({ to }) => rims?.isHole(to) && !volumes.some((it) => catches(it, to)))
        .map((it) => this.runOver(it, 'hole')),
    ];
  }

  private scaleAt(place: Place): number {
    return 'pool' in place ? 1 : this.scale;
  }

  private roomAt(place: Place): keyof typeof SPACING {
    const { sounder } = this;
    if ('pool' in place && place.pool.clearance >= NEAR) return 'open';
    const chest = place.point.clone().addScaled(Vec3.UP, 'pool' in place ? 0 : this.chestHeight);
    const tight = 'pool' in place ? 2 * TIGHT : this.scale * TIGHT;
    const near = this.scaleAt(place) * NEAR;
    const reaches = SIDES.map((way) => sounder.reach(chest, way, near));
    const overhead = sounder.reach(chest, Vec3.UP, near);
    if (overhead < tight || reaches.filter((it) => it < tight).length >= TIGHT_SIDES) return 'tight';
    return Math.min(overhead, ...reaches) < near ? 'near' : 'open';
  }

  /** Two volumes may share less room than lies between two spots. */
  private placesInOverlaps(places: readonly Place[], volumes: readonly Volume[]): Place[] {
    const bending = volumes.filter(({ scripts }) => scripts.some((it) => BENDS_VIEW.test(it)));
    return bending.flatMap((one, i) =>
      bending.slice(0, i).flatMap((other) => {
        if (!overlap(one.box, other.box)) return [];
        const outside = ({ point }: Place): number =>
          Math.max(one.distanceTo(point), other.distanceTo(point));
        const middle = one.box
          .closestPoint(other.box.center)
          .add(other.box.closestPoint(one.box.center))
          .mulScalar(0.5);
        const inside = places.filter((it) => it.point.distance(middle) < 20 && outside(it) < 1);
        return inside.sort((a, b) => a.point.distance(middle) - b.point.distance(middle)).slice(0, 3);
      }),
    );
  }

  /** Ways across a spot, half of them with look input. Each rests on the seed and the place alone. */
  private runsThrough(place: Place): Run[] {
    const [x, y, z] = cellOf(plain(place.point), sideFor(this.scale));
    const random = new Random(
      Math.imul(x, 73856093) ^
        Math.imul(y, 19349663) ^
        Math.imul(z, 83492791) ^
        Math.imul(this.seed, 0x2c1b3c6d),
    );
    const pairs = 'patch' in place && this.roomAt(place) === 'tight' ? 2 : 1;
    return [false, true, false, true].slice(0, 2 * pairs).map((looks) => {
      const turn = random.range(0, 2 * Math.PI);
      const [back, on] = [turn + Math.PI, turn + random.range(-1, 1)].map((angle) =>
        this.wayFrom(
          place,
          new Vec3(Math.cos(angle), 'pool' in place ? random.range(-0.4, 0.4) : 0, Math.sin(angle)),
        ),
      );
      return {
        path: [...back.reverse(), ...on.slice(1)].map(plain),
        spot: plain(place.point),
        swims: 'pool' in place,
        viewYaw: random.range(-30, 30),
        look: looks ? random.range(LOOK[0], LOOK[1]) * (random.next() < 0.5 ? -1 : 1) : 0,
        dares: null,
      };
    });
  }

  private wayFrom(place: Place, way: Vec3): Vec3[] {
    if ('patch' in place)
      return (this.reach.floors as Floors).walk(
        place.patch,
        place.point,
        place.point.clone().addScaled(way, this.scale * LEAD),
      );
    const trail = [place.pool];
    while (trail.length < 5 && (trail.at(-1) as Pool).point.distance(place.point) < LEAD) {
      const ahead = ({ point }: Pool): number =>
        point.dot(way) -
        point.clone().sub(place.point).cross(point.clone().sub(place.point), way).length() / 2;
      const [next] = (trail.at(-1) as Pool).next
        .filter((it) => !trail.includes(it))
        .sort((a, b) => ahead(b) - ahead(a));
      if (!next) break;
      trail.push(next);
    }
    // A diver goes straight where it can.
    const end = (trail.at(-1) as Pool).point;
    return this.sounder.isClear(place.point, end, 0.6) ? [place.point, end] : trail.map((it) => it.point);
  }

  private runOver({ from, to }: { from: Vec3; to: Vec3 }, dares: Run['dares']): Run {
    const way = new Vec3(from.x - to.x, 0, from.z - to.z).normalize();
    const floor = this.reach.floors?.nearest(from, 0.5, 0.5);
    const back = floor ? this.wayFrom({ point: from, patch: floor.patch }, way) : [from];
    const end = dares === 'hole' ? to.clone().addScaled(way, -0.3) : to;
    return {
      path: [...back.reverse(), end].map(plain),
      spot: plain(from),
      swims: false,
      viewYaw: 0,
      look: 0,
      dares,
    };
  }
}

/** A trigger under a drop is the game's own way to bring the player back. */
export function catches({ box, isTrigger }: Volume, over: Readonly<Vec3>): boolean {
  const { center, halfExtents } = box;
  return (
    isTrigger &&
    center.y < over.y &&
    Math.abs(over.x - center.x) <= halfExtents.x &&
    Math.abs(over.z - center.z) <= halfExtents.z
  );
}
