import { Quat, Vec3 } from 'playcanvas';
import { conjugate } from '../../../math/vector.ts';

/** A clip travels if it ends this many metres from its start, or turns this many radians. */
const TRAVELS = 0.05;
const TURNS = 0.05;
/** Hips swing about, so they must turn further for it to count. */
const HIPS_TURN = 0.25;
/** A root that starts further than this many metres from the origin was cut out of a longer take. */
const STRAY = 0.5;
/** Seconds in a span within which no clip turns half way round. */
const SPAN = 1 / 15;

/** One bone's curves in one clip, as they are stored: in the space of its parent. */
export interface BoneCurves {
  readonly duration: number;
  sample(time: number, position: Vec3, rotation: Quat): void;
}

/** Where a bone's parent is, in the character's own axes and in metres. */
export interface RigSpace {
  readonly rotation: Quat;
  toCharacter(point: Vec3): Vec3;
}

/** A move over the ground in the character's own axes: metres to its right and back, and radians to the left. */
export class Travel {
  x = 0;
  z = 0;
  yaw = 0;

  clear(): this {
    this.x = this.z = this.yaw = 0;
    return this;
  }

  add(other: Travel, weight: number): void {
    this.x += other.x * weight;
    this.z += other.z * weight;
    this.yaw += other.yaw * weight;
  }
}

const position = new Vec3();
const rotation = new Quat();
const inverse = new Quat();
const from = new Travel();
const to = new Travel();

/** The angle, in radians, by which a rotation turns about Y. */
export function yawOf({ y, w }: Readonly<Quat>): number {
  return 2 * Math.atan2(w < 0 ? -y : y, Math.abs(w));
}

/** What one clip's root does over the ground, and what is left of that for the pose. */
export class RootTrack {
  readonly travels: boolean;
  readonly turns: boolean;
  /** Metres a second, over the whole clip. */
  readonly speed: number;
  /** Undoes the rotation that the root starts with, in the parent's space. */
  private readonly unturn = new Quat();
  private readonly start = new Travel();
  private readonly end = new Travel();
  /** The same two places as stored, since the model may be turned or scaled at any time. */
  private readonly first = new Vec3();
  private readonly last = new Vec3();

  /** @param isHips The bone also sways, which belongs in the pose. */
  constructor(
    private readonly curves: BoneCurves,
    private readonly space: RigSpace,
    private readonly isHips: boolean,
  ) {
    const { start, end } = this;
    const { duration } = curves;
    curves.sample(duration, this.last, rotation);
    curves.sample(0, this.first, rotation);
    conjugate(rotation.normalize(), this.unturn);
    this.read(0, start);
    const spans = Math.min(600, Math.ceil(duration / SPAN));
    let turned = 0;
    for (let i = 0; i <= spans; i++) {
      const before = end.yaw;
      turned += wrap(this.read((duration * i) / (spans || 1), end).yaw - before);
    }
    const distance = Math.hypot(end.x - start.x, end.z - start.z);
    this.turns = Math.abs(turned) > (isHips ? HIPS_TURN : TURNS);
    this.travels = this.turns || distance > TRAVELS;
    this.speed = distance / duration || 0;
  }

  /** The travel from `time` on for `seconds`, which may be negative and may run round the loop's end. */
  measure(time: number, seconds: number, loops: boolean, out: Travel): Travel {
    const { duration } = this.curves;
    out.clear();
    this.placeEnds();
    let left = Math.min(Math.abs(seconds), 100 * duration);
    while (this.travels && left > 1e-9) {
      let room = seconds > 0 ? duration - time : time;
      if (room <= 0 && !loops) break;
      if (room <= 0) time = duration - Math.max(0, Math.min(duration, time));
      room = Math.min(left, SPAN, room > 0 ? room : duration);
      left -= room;
      this.extract(time, loops, from);
      time += seconds > 0 ? room : -room;
      this.extract(time, loops, to);
      const sin = Math.sin(out.yaw - from.yaw);
      const cos = Math.cos(out.yaw - from.yaw);
      out.x += (to.x - from.x) * cos + (to.z - from.z) * sin;
      out.z += (to.z - from.z) * cos - (to.x - from.x) * sin;
      out.yaw += wrap(to.yaw - from.yaw);
    }
    return out;
  }

  /** Where the bone is left, over the ground, once the travel is taken out. Call after `measure`. */
  remainder(time: number, loops: boolean, out: Travel): Travel {
    const { start } = this;
    this.read(time, out);
    if (!this.travels) return out;
    this.extract(time, loops, to);
    const near = Math.hypot(start.x, start.z) < STRAY ? 1 : 0;
    out.x += start.x * near - to.x;
    out.z += start.z * near - to.z;
    return out;
  }

  private placeEnds(): void {
    const { space, start, end } = this;
    ({ x: start.x, z: start.z } = space.toCharacter(position.copy(this.first)));
    ({ x: end.x, z: end.z } = space.toCharacter(position.copy(this.last)));
  }

  /** The part of the bone's pose that moves the character. Of hips in a straight loop, that is their mean. */
  private extract(time: number, loops: boolean, out: Travel): void {
    const { start, end } = this;
    if (this.isHips && loops && !this.turns) {
      out.x = start.x + ((end.x - start.x) * time) / this.curves.duration;
      out.z = start.z + ((end.z - start.z) * time) / this.curves.duration;
    } else this.read(time, out);
    if (!this.turns) out.yaw = 0;
  }

  private read(time: number, out: Travel): Travel {
    const { space } = this;
    this.curves.sample(time, position, rotation);
    space.toCharacter(position);
    out.x = position.x;
    out.z = position.z;
    out.yaw = yawOf(this.inCharacter(rotation));
    return out;
  }

  /** Makes a rotation of the bone into its turn since the clip's start, in the character's axes. */
  inCharacter(local: Quat): Quat {
    const parent = this.space.rotation;
    return local.mul(this.unturn).mul2(parent, local).mul(conjugate(parent, inverse));
  }
}

function wrap(radians: number): number {
  return radians - 2 * Math.PI * Math.round(radians / (2 * Math.PI));
}
