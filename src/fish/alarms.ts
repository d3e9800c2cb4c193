import { Vec3 } from 'playcanvas';
import { CreatureSearch } from '../core/records/creatures.ts';
import { Limit, School, Threat } from './layout.ts';
import type { Shoal } from './shoal.ts';

/** Fish make way for where a threat will be in this many seconds. */
const FORESIGHT = 0.7;
/** Metres a second at which a threat is felt at the whole shy distance. */
const BRISK = 2.5;
/** The `Menace` of a lure: strong enough to outweigh a flock's target, but not its separation. */
export const LURE = -0.25;
/** Seconds of swimming before a camera's clearance at which a fish starts to turn. */
const CAMERA_WARNING = 0.6;
const CAMERA_MENACE = 0.6;
/** Metres a second above which a move is taken for a teleport. */
export const FASTEST = 60;

export interface Mover {
  readonly position: Readonly<Vec3>;
  readonly velocity: Readonly<Vec3>;
}

/** Something that fish scatter from. */
export interface Intruder extends Mover {
  readonly radius: number;
}

/** A fright or a lure at a point, for a while. */
interface Stimulus {
  readonly position: Vec3;
  readonly range: number;
  readonly menace: number;
  steps: number;
}

const search = new CreatureSearch();
/** Passed in a record, because V8 boxes fractions that are arguments. */
const dread = { radius: 0, range: 0, menace: 0 };

/** Writes, for each step, the threats and lures that are near one school. */
export class Alarms {
  private readonly stimuli: Stimulus[] = [];

  constructor(private readonly shoal: Shoal) {}

  /** Half the kernel's places are kept for intruders, so the oldest stimulus may have to go. */
  add(position: Readonly<Vec3>, range: number, menace: number, steps: number): void {
    if (this.stimuli.length === Limit.Threats / 2) this.stimuli.shift();
    this.stimuli.push({ position: position.clone(), range, menace, steps });
  }

  /** Call before each step, and then `notice` each intruder. */
  begin(): void {
    const { stimuli, shoal } = this;
    const { floats, integers } = shoal.world.heap;
    integers[shoal.record + School.ThreatCount] = 0;
    for (let i = stimuli.length - 1; i >= 0; i--) {
      const stimulus = stimuli[i];
      const at = this.claim(stimulus.position);
      floats[at + Threat.Range] = stimulus.range;
      floats[at + Threat.Menace] = stimulus.menace;
      if (--stimulus.steps <= 0) stimuli.splice(i, 1);
    }
  }

  readonly notice = (intruder: Intruder): void => {
    const { x, y, z } = intruder.velocity;
    const share = 0.5 + 0.5 * Math.min(Math.sqrt(x * x + y * y + z * z) / BRISK, 2);
    dread.radius = intruder.radius;
    dread.range = (this.shoal.settings?.motion.shyDistance ?? 0) * share;
    dread.menace = Math.min(1, share);
    this.post(intruder);
  };

  /** Fish make way for a camera, but take little fright. */
  noticeCamera(camera: Mover): void {
    const { settings } = this.shoal;
    if (!settings?.motion.cameraClearance) return;
    dread.radius = settings.motion.cameraClearance;
    dread.range = settings.fishLength + settings.speed * CAMERA_WARNING;
    dread.menace = CAMERA_MENACE;
    this.post(camera);
  }

  /** Writes `dread` as a threat, if any fish is near enough to feel it. */
  private post({ position, velocity }: Mover): void {
    const { shoal } = this;
    const { floats, integers } = shoal.world.heap;
    const { radius, range } = dread;
    const speed = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y + velocity.z * velocity.z);
    search.point.copy(position);
    search.distance = range + radius + speed * FORESIGHT;
    const full = integers[shoal.record + School.ThreatCount] === Limit.Threats;
    if (full || !(range > 0 && search.distance < Infinity && shoal.isNear(search))) return;
    const at = this.claim(position);
    floats[at + Threat.AheadX] = velocity.x * FORESIGHT;
    floats[at + Threat.AheadY] = velocity.y * FORESIGHT;
    floats[at + Threat.AheadZ] = velocity.z * FORESIGHT;
    floats[at + Threat.Radius] = radius;
    floats[at + Threat.Range] = range;
    floats[at + Threat.Menace] = dread.menace;
  }

  private claim(position: Readonly<Vec3>): number {
    const { world, record } = this.shoal;
    const at = record + School.Threats + world.heap.integers[record + School.ThreatCount]++ * Threat.SLOTS;
    world.heap.floats.fill(0, at, at + Threat.SLOTS);
    world.writeVector(at + Threat.X, position);
    return at;
  }
}
