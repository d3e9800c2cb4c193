import { Vec3, type BoundingBox } from 'playcanvas';
import type { Target } from '../../core/records/target.ts';
import type { WaterBody } from '../../core/records/water-body.ts';
import { TURN } from './form.ts';

/** How many characters one patch parts round. */
export const MOST_PARTINGS = 8;
/** What plants sway to with no waves: radians a metre along X and Z, radians a second, and the lean. */
const DRAUGHT = [0.2, 0.13, 0.85, 0.17];
const BREEZE = [0.55, 0.3, 1.9, 0.2];
/** The lean that a metre of a wave's amplitude gives just under it, the most that one wave gives, and the share of that left in the deep. */
const LEAN_PER_SWELL = 1.2;
const MOST_WAVE_LEAN = 0.45;
const IN_THE_DEEP = 0.25;
/** The lean in a fierce current, and the metres a second that give half of it. */
const MOST_LEAN = 1.6;
const HALF_SPEED = 2;
/** Seconds: that plants take to answer a current, and to close behind a character. */
const FLOW_LAG = 0.5;
const WAKE_LAG = 0.35;
/** Metres. A wake is no longer, so a teleport ploughs no furrow. */
const LONGEST_WAKE = 3;

const middle = new Vec3();
const way = new Vec3();

/** What bends a patch's plants in this frame, as its shader reads it. A lean is metres aside for each metre up. */
export class Stirring {
  /** Three swings, each as radians a metre along X and Z, the phase at the patch's origin, and the lean. */
  readonly swings = new Float32Array(12);
  /** The steady lean along X and Z, the flutter's phase, and how many characters there are. */
  readonly flow = new Float32Array(4);
  /** For each character: its middle and its reach, and then the way to the end of its wake. */
  readonly partings = new Float32Array(8 * MOST_PARTINGS);
  /** Metres a second, of the water or the air. */
  readonly current = new Vec3();
  water: WaterBody | null = null;
  /** Metres from the surface to the plants' tops. */
  depth = 0;
  private readonly wakes = new WeakMap<Target, Vec3>();
  private settled = false;

  constructor(
    private readonly settings: { readonly sway: number; readonly parting: number },
    private readonly clock: { readonly time: number; readonly dt: number },
    private readonly origin: Readonly<Vec3>,
    /** Of the plants, in the world. */
    private readonly bounds: BoundingBox,
    private readonly cameras: readonly { readonly target: object | null }[],
  ) {}

  /** Call in each frame, and then `part` for each character. */
  sway(aquatic: boolean): void {
    const { swings, flow, current, water, origin } = this;
    const { time, dt } = this.clock;
    const { sway } = this.settings;
    const idle = aquatic ? DRAUGHT : BREEZE;
    swings[0] = idle[0];
    swings[1] = idle[1];
    swings[2] = (-idle[2] * time) % TURN;
    swings[3] = idle[3] * sway;
    for (let i = 0, at = 4; i < 2; i++, at += 4) {
      swings[at + 3] = 0;
      if (!water) continue;
      const { amplitude, perX, perZ, rate } = water.waves[i];
      // Real waves die away with depth sooner, which would leave most beds still.
      const felt =
        IN_THE_DEEP + (1 - IN_THE_DEEP) * Math.exp(-Math.sqrt(perX * perX + perZ * perZ) * this.depth);
      swings[at] = perX;
      swings[at + 1] = perZ;
      swings[at + 2] =
        (perX * (origin.x - water.origin.x) + perZ * (origin.z - water.origin.z) - rate * time) % TURN;
      swings[at + 3] = Math.min(MOST_WAVE_LEAN, amplitude * LEAN_PER_SWELL * felt) * sway;
    }
    const lean = (sway * MOST_LEAN) / (HALF_SPEED + Math.sqrt(current.x * current.x + current.z * current.z));
    const share = this.settled ? 1 - Math.exp(-dt / FLOW_LAG) : 1;
    this.settled = true;
    flow[0] += (current.x * lean - flow[0]) * share;
    flow[1] += (current.z * lean - flow[1]) * share;
    flow[2] = (1.6 * idle[2] * time) % TURN;
    flow[3] = 0;
  }

  readonly part = (character: Target, entity: object): void => {
    const { partings, flow, bounds } = this;
    middle.copy(character.position).y += 0.25 * character.shoulders;
    let wake = this.wakes.get(character);
    if (!wake) this.wakes.set(character, (wake = middle.clone()));
    way.sub2(wake, middle);
    const kept = Math.min(Math.exp(-this.clock.dt / WAKE_LAG), LONGEST_WAKE / (way.length() + 1e-9));
    way.x *= kept;
    way.y *= kept;
    way.z *= kept;
    wake.add2(middle, way);
    const reach = this.settings.parting + character.radius;
    const { center, halfExtents } = bounds;
    const outside = Math.max(
      Math.abs(middle.x - center.x) - halfExtents.x,
      Math.abs(middle.y - center.y) - halfExtents.y,
      Math.abs(middle.z - center.z) - halfExtents.z,
    );
    if (this.settings.parting === 0 || !(outside < reach + LONGEST_WAKE)) return;
    const slot = flow[3] < MOST_PARTINGS ? flow[3]++ : this.slotForPlayer(entity);
    if (slot < 0) return;
    middle.sub(this.origin);
    partings[8 * slot] = middle.x;
    partings[8 * slot + 1] = middle.y;
    partings[8 * slot + 2] = middle.z;
    partings[8 * slot + 3] = reach;
    partings[8 * slot + 4] = way.x;
    partings[8 * slot + 5] = way.y;
    partings[8 * slot + 6] = way.z;
  };

  /** In a crowd, one whom a camera follows takes another's place. -1 for anyone else. */
  private slotForPlayer(entity: object): number {
    for (let i = 0; i < this.cameras.length; i++)
      if (this.cameras[i].target === entity) return MOST_PARTINGS - 1 - i;
    return -1;
  }
}
