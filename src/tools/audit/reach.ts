import { BoundingBox, Vec3 } from 'playcanvas';
import type { WalkerSettings } from '../../character/walker/attributes.ts';
import { waterOf } from '../../core/records/water.ts';
import type { ForceZone } from '../../scripts.ts';
import type { Stage } from './entity-stage.ts';
import type { Volume } from './entity-volumes.ts';
import { middleOf, type Floors, type Island } from './floors.ts';
import { Leaps, type Leap } from './leaps.ts';
import { Refusal } from './level.ts';
import type { Sounder } from './sounder.ts';
import { Waters } from './waters.ts';

/** Metres under a start within which there must be a floor. */
const LONGEST_DROP = 100;
/** The share of its height at which a walker that has a diver too starts to swim. */
const SWIMMING_DEPTH = 0.75;

export const describePoint = ({ x, y, z }: Readonly<Vec3>): string =>
  [x, y, z].map((it) => +it.toFixed(1)).join(', ');

/** Everywhere that the player can get to: by walking, leaping, launch pads and swimming. */
export class Reach {
  /** Each island that is reached, with those that it leads to. */
  readonly islands = new Map<Island, Island[]>();
  readonly starts = new Set<Island>();
  /** Islands from which one can swim away, or be thrown. */
  readonly outlets = new Set<Island>();
  readonly leaps: Leap[] = [];
  readonly rims: Leaps | null;
  readonly waters: Waters | null;
  private readonly walker: WalkerSettings | null;

  constructor(
    private readonly stage: Stage,
    readonly floors: Floors | null,
    private readonly sounder: Sounder,
    region: BoundingBox,
    private readonly volumes: readonly Volume[],
    walker: WalkerSettings | null,
  ) {
    const { diver } = stage;
    const water = waterOf(stage.app);
    this.walker = walker;
    this.rims = floors && walker && new Leaps(floors, sounder, walker);
    this.waters =
      diver && (!walker || water.bodies.length > 0) ? new Waters(water, sounder, region, diver.radius) : null;
  }

  /** Whether a walker there swims instead. */
  isDeep(feet: Readonly<Vec3>): boolean {
    return !!this.waters && this.waters.depthAt(feet) > SWIMMING_DEPTH * (this.walker?.height ?? 0);
  }

  /** Throws if the player cannot start there. */
  spreadFrom(start: Vec3): void {
    const { sounder, walker, waters } = this;
    const where = `The start at ${describePoint(start)}`;
    const fix = 'Move the character, or give a place on the floor with --start X,Y,Z';
    const middle = start.clone().addScaled(Vec3.UP, (walker?.height ?? 0) / 2);
    const inside = (): Refusal =>
      new Refusal(`${where} is inside "${this.stage.nameOf(sounder.hit.solid?.owner ?? {}).path}"`, fix);
    if (sounder.clearance(middle, 1) < 0.05) throw inside();
    const drop = sounder.reach(middle, Vec3.DOWN, LONGEST_DROP);
    const ground = middle.clone().addScaled(Vec3.DOWN, drop);
    const plunge = waters?.depthAt(middle) ?? -Infinity;
    if (waters && -plunge < drop && (!walker || this.isDeep(ground))) {
      return this.swimFrom(middle.addScaled(Vec3.UP, Math.min(0, plunge)));
    }
    if (!walker)
      throw new Refusal(
        `${where} is in no water that the diver can swim in`,
        'Move the diver into a WaterVolume',
      );
    if (drop === LONGEST_DROP)
      throw new Refusal(
        `${where} has no floor under it`,
        'Give the floor a collision component and a rigidbody, or give another place with --start X,Y,Z',
      );
    const floor = this.floors?.nearest(ground, 3 * walker.radius, walker.height / 2);
    // A mesh is a shell. From inside one, the back of its top is overhead.
    const isBuried =
      !sounder.isClear(middle, middle.clone().addScaled(Vec3.UP, LONGEST_DROP)) && sounder.hit.behind;
    if (isBuried && (floor?.patch.island.patches.length ?? 0) < 3) throw inside();
    if (!floor) throw new Refusal(`${where} is over no floor that the walker can stand on`, fix);
    this.starts.add(floor.patch.island);
    this.walkFrom([floor.patch.island]);
  }

  private walkFrom(queue: Island[]): void {
    for (const island of queue) {
      if (this.islands.has(island)) continue;
      const known = this.rims?.voids.length;
      const leaps = this.rims?.from(island) ?? [];
      const next = [...leaps.map((it) => it.island), ...this.landingsFrom(island)];
      this.leaps.push(...leaps);
      this.islands.set(island, next);
      queue.push(...next);
      // Over a sea with no floor, it sinks until it swims.
      const sunk = (this.rims?.voids.slice(known) ?? []).map(({ to }) =>
        to
          .clone()
          .addScaled(
            Vec3.UP,
            Math.max(-LONGEST_DROP, this.waters?.depthAt(to) ?? 0) - (this.walker?.height ?? 0),
          ),
      );
      const deep = [...island.patches.map(middleOf), ...sunk].filter((it) => this.isDeep(it));
      if (deep.length > 0) this.outlets.add(island);
      for (const feet of deep) this.swimFrom(feet.addScaled(Vec3.UP, (this.walker?.height ?? 0) / 2));
    }
  }

  private swimFrom(start: Vec3): void {
    const { floors, waters, walker } = this;
    const cells = waters?.floodFrom(start) ?? [];
    if (!floors || !waters || !walker) return;
    const shallow = cells.filter(
      ({ point, clearance }) => clearance < waters.side && waters.depthAt(point) < waters.side,
    );
    const shores = shallow.flatMap(
      ({ point }) => floors.nearest(point, waters.side, walker.height)?.patch.island ?? [],
    );
    for (const island of shores) this.outlets.add(island);
    this.walkFrom(shores);
  }

  /** Where the force zones on an island put a walker down: at a landing, or on a floor beside the top of the zone's throw. */
  private landingsFrom(island: Island): Island[] {
    const { floors, walker } = this;
    if (!floors || !walker) return [];
    return this.volumes.flatMap(({ entity, box }) => {
      const zone = entity.script?.get('fathomForceZone') as unknown as ForceZone | null;
      const foot = new Vec3(box.center.x, box.getMin().y, box.center.z);
      const aside = Math.max(box.halfExtents.x, box.halfExtents.z);
      if (!zone || floors.nearest(foot, aside, walker.height)?.patch.island !== island) return [];
      this.outlets.add(island);
      if (zone.mode === 'launch' && zone.landing)
        return floors.nearest(zone.landing.getPosition(), 1, walker.height)?.patch.island ?? [];
      const rise = zone.mode === 'launch' ? zone.height : 2 * box.halfExtents.y;
      const found: Island[] = [];
      for (let up = walker.height; up <= rise; up += walker.height) {
        const floor = floors.nearest(
          foot.clone().addScaled(Vec3.UP, up),
          aside + walker.runSpeed,
          walker.height / 2,
        );
        if (floor) found.push(floor.patch.island);
      }
      return found;
    });
  }
}
