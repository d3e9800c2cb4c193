import type { Vec3 } from 'playcanvas';
import type { Target } from '../../core/records/target.ts';
import { WaterSample } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import { clamp } from '../../math/scalar.ts';
import type { Look } from './look.ts';
import { Ripples } from './ripples.ts';
import { Source, Spray } from './spray.ts';

/** Bubbles a second from a swimmer, by its gait. */
const BUBBLES = { idle: 0, run: 5, sprint: 110 };
/** For a splash 1 m across. */
const DROPS = 170;
const PLUNGE_BUBBLES = 70;
const LARGEST_SPLASH = 8;
/** Metres a second across the surface from which a character splashes, and along it from which it leaves rings. */
const SPLASHING_SPEED = 1.5;
const STIRRING_SPEED = 0.5;
const RING_INTERVAL = 0.3;

const sample = new WaterSample();
const source = new Source();

class Trail {
  depth = NaN;
  teleports = 0;
  bubblesOwed = 0;
  ringsOwed = 0;
}

/** What characters and bodies leave in the water: bubbles, splashes and rings. */
export class Wakes {
  readonly spray = new Spray();
  readonly ripples = new Ripples();
  /** The share of the particles that is made. */
  quality = 1;
  private readonly trails = new WeakMap<Target, Trail>();
  private dt = 0;

  constructor(
    private readonly water: Water,
    private readonly looks: readonly Look[],
  ) {}

  update(characters: Map<unknown, Target>, { dt }: { readonly dt: number }): void {
    this.dt = dt;
    this.spray.advance(dt);
    this.ripples.advance(dt);
    characters.forEach(this.follow);
  }

  splash(point: Readonly<Vec3>, size: number): void {
    const look = this.measure(point);
    if (!look || !(size > 0)) return;
    source.point.y = sample.height;
    source.velocity.set(0, 0, 0);
    this.burst(look, size);
  }

  private readonly follow = (target: Target): void => {
    const { position, velocity, radius } = target;
    let trail = this.trails.get(target);
    if (!trail) this.trails.set(target, (trail = new Trail()));
    const look = this.measure(position);
    const crossed = trail.depth * sample.depth < 0 && trail.teleports === target.teleports;
    trail.depth = look ? sample.depth || 1e-9 : NaN;
    trail.teleports = target.teleports;
    if (!look) return;

    const speed = Math.sqrt(velocity.lengthSq());
    if (crossed && Math.abs(velocity.y) > SPLASHING_SPEED && !target.grounded) {
      source.point.y = sample.height;
      source.velocity.copy(velocity).mulScalar(0.22);
      this.burst(look, radius * clamp(0.45 * speed, 1.2, 4.5));
    }
    const breaksSurface = sample.depth > -radius && sample.depth < Math.max(radius, target.shoulders);
    if (breaksSurface && speed > STIRRING_SPEED && (trail.ringsOwed += this.dt / RING_INTERVAL) >= 1) {
      trail.ringsOwed %= 1;
      if (look.splashes > 0) this.ripples.add(position, 1.2 * radius * look.splashes);
    }

    if (!target.swimming || sample.depth < radius) return;
    const rate = BUBBLES[target.gait] * look.bubbles * this.quality;
    source.velocity.copy(velocity).mulScalar(0.15);
    source.radius = 0.5 * radius;
    // Each is born where the heels were at its own moment, so that the trail is even at any frame rate.
    for (trail.bubblesOwed += rate * this.dt; trail.bubblesOwed >= 1; this.spray.bubble(source)) {
      source.age = --trail.bubblesOwed / rate;
      source.point.copy(position).addScaled(velocity, -source.age - (2 * radius) / (speed || 1));
    }
  };

  /** Fills `sample` and `source` for a point. Returns the look of the water there. */
  private measure(point: Readonly<Vec3>): Look | null {
    const { looks } = this;
    this.water.sample(point, sample);
    source.point.copy(point);
    source.current.copy(sample.current);
    source.surface = sample.height;
    source.age = 0;
    for (let i = 0; i < looks.length; i++) if (looks[i].body === sample.body) return looks[i];
    return null;
  }

  private burst(look: Look, across: number): void {
    const size = Math.min(across * look.splashes, LARGEST_SPLASH);
    if (size === 0) return;
    const share = Math.min(size, 2) * this.quality;
    source.radius = size / 3;
    this.ripples.add(source.point, size);
    for (let i = 0; i < DROPS * share; i++) this.spray.drop(source);
    if (source.velocity.y > 0) return;
    source.point.y -= source.radius;
    for (let i = 0; i < PLUNGE_BUBBLES * share * look.bubbles; i++) {
      source.velocity.y = (-5 * Math.sqrt(size) * i) / (PLUNGE_BUBBLES * share * look.bubbles);
      this.spray.bubble(source);
    }
  }
}
