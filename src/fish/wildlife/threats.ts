import { Vec3 } from 'playcanvas';
import { CreatureSearch } from '../../core/records/creatures.ts';
import { Limit, School, Threat } from '../layout.ts';
import type { FishStore } from '../simulation.ts';
import type { Clock } from '../../core/scheduler.ts';

/** Fish make way for where a threat will be in this many seconds. */
export const FORESIGHT = 0.7;
/** Metres a second at which a threat is felt at the whole shy distance. */
const BRISK = 2.5;
/** The most shy distances at which a fast one is. */
const WIDEST = 1.5;
/** The `Strength` of a lure: strong enough to outweigh a flock's target, but not its separation. */
export const LURE = -0.25;
/** Seconds of swimming before a camera's clearance at which a fish starts to turn. */
const CAMERA_WARNING = 0.6;
const CAMERA_STRENGTH = 0.6;
/** Metres a second above which a move is taken for a teleport. */
const FASTEST = 60;

export interface Mover {
  readonly position: Readonly<Vec3>;
  readonly velocity: Readonly<Vec3>;
}

/** A mover whose velocity is worked out from where it is seen in each frame. */
export class TrackedMover implements ThreatSource {
  readonly position = new Vec3(Infinity, 0, 0);
  readonly velocity = new Vec3();
  radius = 0;

  moveTo(place: Readonly<Vec3>, { dt }: Readonly<Clock>): void {
    const { position, velocity } = this;
    const rate = dt > 0 ? 1 / dt : 0;
    const x = (velocity.x = (place.x - position.x) * rate);
    const y = (velocity.y = (place.y - position.y) * rate);
    const z = (velocity.z = (place.z - position.z) * rate);
    if (!(x * x + y * y + z * z < FASTEST * FASTEST)) velocity.set(0, 0, 0);
    position.copy(place);
  }
}

/** Something that fish scatter from. */
export interface ThreatSource extends Mover {
  readonly radius: number;
}

export interface NearbySources {
  forEachNear(least: Readonly<Vec3>, most: Readonly<Vec3>, visit: (source: ThreatSource) => void): void;
}

/** A fright or a lure at a point, for a while. */
interface Stimulus {
  readonly position: Vec3;
  readonly range: number;
  readonly strength: number;
  steps: number;
}

const search = new CreatureSearch();
const min = new Vec3();
const max = new Vec3();
const margin = new Vec3();

/** Writes, for each step, the threats and lures that are near one school. */
export class Threats {
  private readonly stimuli: Stimulus[] = [];

  constructor(public boids: FishStore) {}

  /** Half the kernel's places are kept for things that move, so the oldest stimulus may have to go. */
  add(position: Readonly<Vec3>, range: number, strength: number, steps: number): void {
    if (this.stimuli.length === Limit.Threats / 2) this.stimuli.shift();
    this.stimuli.push({ position: position.clone(), range, strength, steps });
  }

  /** Takes the frights and lures along with a school that has jumped. */
  carry(by: Readonly<Vec3>): void {
    for (const { position } of this.stimuli) position.add(by);
  }

  /** Call before each step, and then `noticeNear`. */
  begin(): void {
    const { stimuli, boids } = this;
    const { floats, integers } = boids.world.heap;
    integers[boids.record + School.ThreatCount] = 0;
    for (let i = stimuli.length - 1; i >= 0; i--) {
      const stimulus = stimuli[i];
      const at = this.open(stimulus.position);
      integers[boids.record + School.ThreatCount]++;
      floats[at + Threat.Range] = stimulus.range;
      floats[at + Threat.Strength] = stimulus.strength;
      if (--stimulus.steps <= 0) stimuli.splice(i, 1);
    }
  }

  noticeNear(sources: NearbySources): void {
    const { settings, world, record, count } = this.boids;
    if (count === 0 || !settings?.motion.shyDistance) return;
    margin.x = margin.y = margin.z = settings.motion.shyDistance * WIDEST;
    min.fromArray(world.heap.floats, record + School.MinX).sub(margin);
    max.fromArray(world.heap.floats, record + School.MaxX).add(margin);
    sources.forEachNear(min, max, this.notice);
  }

  private readonly notice = (source: ThreatSource): void => {
    const { settings, world } = this.boids;
    const { floats } = world.heap;
    const at = this.open(source.position);
    if (at < 0 || !settings) return;
    const { x, y, z } = source.velocity;
    const share = Math.min(0.5 + 0.5 * (Math.sqrt(x * x + y * y + z * z) / BRISK), WIDEST);
    floats[at + Threat.Radius] = source.radius;
    floats[at + Threat.Range] = settings.motion.shyDistance * share;
    floats[at + Threat.Strength] = Math.min(1, share);
    this.keepIfFelt(at, source);
  };

  /** Fish make way for a camera, but take little fright. */
  noticeCamera(camera: Mover): void {
    const { settings, world } = this.boids;
    const { floats } = world.heap;
    const at = this.open(camera.position);
    if (at < 0 || !settings?.motion.cameraClearance) return;
    floats[at + Threat.Radius] = settings.motion.cameraClearance;
    floats[at + Threat.Range] = settings.fishLength + settings.speed * CAMERA_WARNING;
    floats[at + Threat.Strength] = CAMERA_STRENGTH;
    this.keepIfFelt(at, camera);
  }

  /** Starts the record after the last that counts, and returns where it is: -1 if the list is full. */
  private open(position: Readonly<Vec3>): number {
    const { world, record } = this.boids;
    const count = world.heap.integers[record + School.ThreatCount];
    if (count === Limit.Threats) return -1;
    const at = record + School.Threats + count * Threat.SLOTS;
    world.heap.floats.fill(0, at, at + Threat.SLOTS);
    world.writeVector(at + Threat.X, position);
    return at;
  }

  /** Stretches an opened threat along its way, and counts it if any fish is near enough to feel it. */
  private keepIfFelt(at: number, { position, velocity: { x, y, z } }: Mover): void {
    const { boids } = this;
    const { floats, integers } = boids.world.heap;
    const range = floats[at + Threat.Range];
    search.point.copy(position);
    search.distance = range + floats[at + Threat.Radius] + Math.sqrt(x * x + y * y + z * z) * FORESIGHT;
    if (!(range > 0 && search.distance < Infinity && boids.isNear(search))) return;
    floats[at + Threat.AheadX] = x * FORESIGHT;
    floats[at + Threat.AheadY] = y * FORESIGHT;
    floats[at + Threat.AheadZ] = z * FORESIGHT;
    integers[boids.record + School.ThreatCount]++;
  }
}
