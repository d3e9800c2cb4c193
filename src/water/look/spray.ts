import { Vec3 } from 'playcanvas';
import { Random } from '../../math/random.ts';

const CAPACITY = 1024;
/** The share of its speed that a bubble loses in a second, and the metres a second that a drop gains. */
export const BUBBLE_DRAG = 3;
export const FALL = 11;
const BUBBLE_LIFE = 2.6;

const SLOTS = 12;

/** Where particles come from. */
export class Source {
  readonly point = new Vec3();
  readonly velocity = new Vec3();
  readonly current = new Vec3();
  /** The height of the surface there. */
  surface = 0;
  /** Metres round `point`, and seconds before now. */
  radius = 0;
  age = 0;
}

/** Bubbles and drops. Each is written once, and the shader works out the rest of its path. */
export class Spray {
  /**
   * For each: where and when it began; its velocity and its radius, which is negative for a drop;
   * the velocity at which it drifts and rises, and the seconds that it lasts.
   */
  readonly data = new Float32Array(SLOTS * CAPACITY);
  /** Seconds since the last time that there were none, which keeps them precise as floats. */
  time = 0;
  count = 0;
  /** Some have been added since this was last cleared. */
  changed = false;
  private next = 0;
  private endsAt = 0;
  private readonly random = new Random(3);

  advance(dt: number): void {
    this.time += dt;
    if (this.time > this.endsAt) this.time = this.endsAt = this.count = this.next = 0;
  }

  bubble(source: Source): void {
    const { data, random } = this;
    const { velocity, current } = source;
    const at = this.claim(source);
    const size = random.next() ** 3;
    const rise = 0.45 + 0.9 * size + 0.3 * random.next();
    data[at + 4] = velocity.x + random.next() - 0.5;
    data[at + 5] = velocity.y + random.next() - 0.5;
    data[at + 6] = velocity.z + random.next() - 0.5;
    data[at + 7] = 0.014 + 0.05 * size;
    data[at + 8] = current.x;
    data[at + 9] = rise;
    data[at + 10] = current.z;
    const depth = source.surface - data[at + 1] - data[at + 5] / BUBBLE_DRAG;
    data[at + 11] = Math.max(1e-3, Math.min(BUBBLE_LIFE * (0.5 + 0.5 * random.next()), depth / rise));
  }

  /** One of a crown of drops, with a jet in its middle, that grows with the source's radius. */
  drop(source: Source): void {
    const { data, random } = this;
    const at = this.claim(source);
    const turn = 2 * Math.PI * random.next();
    const outward = Math.sqrt(random.next());
    const speed = 6.5 * Math.sqrt(source.radius) * (0.35 + 0.65 * random.next());
    const up = speed * (1.5 - 0.7 * outward);
    data[at] = source.point.x + Math.cos(turn) * outward * source.radius;
    data[at + 1] = source.surface;
    data[at + 2] = source.point.z + Math.sin(turn) * outward * source.radius;
    data[at + 3] += 0.12 * random.next();
    data[at + 4] = source.velocity.x + 0.5 * Math.cos(turn) * outward * speed;
    data[at + 5] = up;
    data[at + 6] = source.velocity.z + 0.5 * Math.sin(turn) * outward * speed;
    data[at + 7] = -(0.018 + 0.075 * random.next() ** 3) * Math.sqrt(2 * source.radius);
    data[at + 11] = (2.2 * up) / FALL;
    this.endsAt = Math.max(this.endsAt, data[at + 3] + data[at + 11]);
  }

  /** Takes the place of the oldest. */
  private claim({ point, radius, age }: Source): number {
    const { data, random } = this;
    const at = SLOTS * this.next;
    this.count = Math.max(this.count, this.next + 1);
    this.next = (this.next + 1) % CAPACITY;
    this.changed = true;
    this.endsAt = Math.max(this.endsAt, this.time + BUBBLE_LIFE);
    data[at] = point.x + radius * (2 * random.next() - 1);
    data[at + 1] = point.y + radius * (2 * random.next() - 1);
    data[at + 2] = point.z + radius * (2 * random.next() - 1);
    data[at + 3] = this.time - age;
    return at;
  }
}
