import { Quat, Vec3 } from 'playcanvas';
import { Contacts, Hit, Probe, type Filter, type SolidInfo, type Solids } from '../../collision/queries.ts';
import { WaterSample } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import { Random } from '../../math/random.ts';
import { clamp, DEG_TO_RAD, lerp } from '../../math/scalar.ts';
import type { PlantPatchSettings } from './attributes.ts';
import { Clump } from './clumps.ts';
import type { Footprint } from './footprint.ts';
import { KINDS, type Kind } from './kinds.ts';

/** The numbers of one plant: its root in the patch's axes and its yaw; its width, height, form and suppleness; the ground's slope, its tone and its colours. */
export const SLOTS = 12;
/** Metres under the shape in which ground is looked for. */
export const DEEPEST = 100;
/** A plant tries so many places, and looks for ground under so many of them, before it is left out. */
const PLACES = 200;
const SOUNDINGS = 12;
/** Metres over a root that must be clear. */
const CLEARANCE = 0.02;
/** The plants thin out over this share of the way from the edge to the middle, or at most so many metres. */
const FRINGE = 0.4;
const WIDEST_FRINGE = 3;
/** A plant with room for less than this share of its height, and less than `ROOM` metres, does not grow. */
const STUNTED = 0.3;
const ROOM = 0.5;

const probe = new Probe();
const hit = new Hit();
const overhead = new Hit();
const contacts = new Contacts(1);
const sample = new WaterSample();
const clump = new Clump();
const spot = new Vec3();
const local = new Vec3();

/** What a patch grows on. */
export interface Site {
  readonly solids: Solids;
  readonly filter: Filter;
  readonly water: Water;
  /** Of the patch's entity, and the box round its shapes. */
  readonly position: Readonly<Vec3>;
  readonly rotation: Readonly<Quat>;
  readonly min: Readonly<Vec3>;
  readonly max: Readonly<Vec3>;
  /** Some water lies over or under the shapes. With none, a plant of the sea takes the world for water, as a diver does. */
  readonly nearWater: boolean;
}

/** Decides where each plant of a patch stands. A plant's place rests on its own number and the ground alone. */
export class Sowing {
  /** How often it has looked for ground, which is what takes time. */
  soundings = 0;
  /** The last reason why a plant did not root on ground that it had found. */
  refusal: 'slope' | 'habitat' | 'buried' | null = null;
  private readonly kind: Kind;
  private readonly toLocal: Quat;
  /** Metres of height that there is room for at `hit`. */
  private room = 0;

  constructor(
    private readonly settings: Readonly<PlantPatchSettings>,
    private readonly footprint: Footprint,
    private readonly site: Site,
  ) {
    this.kind = KINDS[settings.kind];
    this.toLocal = site.rotation.clone().invert();
  }

  /** Writes one plant into `plants`. Returns false, and writes zeros, if it found no place. */
  sow(index: number, plants: Float32Array): boolean {
    const { footprint, kind } = this;
    const { seed, clumping, height } = this.settings;
    const random = new Random(index ^ Math.imul(seed, 0x2c1b3c6d));
    const fringe = Math.min(FRINGE * footprint.depth, WIDEST_FRINGE);
    const gap = Math.min(kind.clumpGap * height, footprint.depth);
    for (let places = 0, soundings = 0; places < PLACES && soundings < SOUNDINGS; places++) {
      const inward = Math.min(1, footprint.pick(random, spot) / fringe);
      if (!(random.next() < inward)) continue;
      this.toLocal.transformVector(local.sub2(spot, this.site.position), local);
      clump.find(local.x / gap, local.z / gap, seed);
      if (random.next() > clump.closeness + (1 - clump.closeness) * (1 - clumping) ** 2) continue;
      soundings++;
      const settles = random.next() < kind.onOpenGround || soundings > SOUNDINGS / 2;
      if (!this.findGround() || (!settles && this.isOpenGround(hit.solid)) || !this.findRoom()) continue;
      this.write(random, inward, plants, index * SLOTS);
      return true;
    }
    plants.fill(0, index * SLOTS, (index + 1) * SLOTS);
    return false;
  }

  /** Leaves the ground under `spot` in `hit`, and raises `spot` to the shape's top. */
  private findGround(): boolean {
    const { solids, filter, min } = this.site;
    this.soundings++;
    // A shape may be laid with its top flush with the ground.
    spot.y = this.footprint.topAt(spot) + 2 * CLEARANCE;
    probe.between(spot, local.set(spot.x, min.y - DEEPEST, spot.z)).radius = 0;
    if (!solids.sweep(probe, filter, hit)) return false;
    if (hit.distance === 0) return this.refuse('buried');
    return hit.normal.y >= Math.cos(this.settings.maxSlope * DEG_TO_RAD) - 1e-6 || this.refuse('slope');
  }

  /** A floor is as wide as the patch, and a rock is not. */
  private isOpenGround(solid: SolidInfo | null): boolean {
    const { min, max } = this.site;
    const box = solid?.shape;
    return !!box && box.max.x - box.min.x >= max.x - min.x && box.max.z - box.min.z >= max.z - min.z;
  }

  private findRoom(): boolean {
    const { solids, filter, water, nearWater } = this.site;
    const { height } = this.settings;
    const { y } = hit.point;
    probe.origin.copy(hit.point).y += CLEARANCE;
    const { body } = water.sample(probe.origin, sample);
    const depth = body ? body.level - y : -Infinity;
    if (!this.kind.aquatic && depth > 0) return this.refuse('habitat');
    this.room = this.kind.aquatic && nearWater ? depth - (body ? body.tide + body.swell : 0) : Infinity;
    const least = Math.min(STUNTED * height, ROOM);
    if (this.room < least) return this.refuse('habitat');

    probe.radius = CLEARANCE / 10;
    if (solids.overlap(probe, filter, contacts)) return this.refuse('buried');
    probe.direction.copy(Vec3.UP);
    probe.radius = 0;
    probe.length = DEEPEST;
    if (!solids.sweep(probe, filter, overhead)) return true;
    // A mesh is a shell. From inside one, the back of its top is overhead.
    if (overhead.behind && (overhead.solid?.shape?.min.y ?? y) <= y + least) return this.refuse('buried');
    this.room = Math.min(this.room, overhead.distance);
    return this.room >= least || this.refuse('buried');
  }

  private refuse(reason: Sowing['refusal']): false {
    this.refusal = reason;
    return false;
  }

  private write(random: Random, inward: number, plants: Float32Array, at: number): void {
    const { settings, kind } = this;
    const { normal } = hit;
    const lush = clump.closeness * lerp(0.5, 1, clump.vigour);
    // A clump of coral is a colony of one form, with a few old heads among many young ones.
    const isColony = kind.colors.length > 1;
    const age = isColony ? lerp(0.45, 1, random.next() ** 2) : random.range(0.62, 1);
    const share = age * lerp(0.6, 1, inward) * lerp(1 - 0.4 * settings.clumping, 1, lush);
    const height = Math.min(settings.height * share, this.room * random.range(0.88, 1));
    const form = settings.model
      ? 0
      : Math.floor((isColony ? clump.form : random.next()) * kind.suppleness.length);
    const hasStalk = settings.kind === 'kelp' && !settings.model;
    this.toLocal.transformVector(local.sub2(hit.point, this.site.position), local).toArray(plants, at);
    plants[at + 3] = random.range(0, 2 * Math.PI);
    plants[at + 4] = hasStalk ? height * clamp(Math.sqrt(kind.height / height), 0.5, 1.5) : height;
    plants[at + 5] = height;
    plants[at + 6] = form;
    plants[at + 7] = kind.suppleness[form];
    plants[at + 8] = -normal.x / normal.y;
    plants[at + 9] = -normal.z / normal.y;
    plants[at + 10] = random.range(-0.5, 0.5) + clump.closeness * (clump.hue - 0.5) * 1.5;
    plants[at + 11] = Math.floor(clump.hue * kind.colors.length);
  }
}
