import { Color, Vec3 } from 'playcanvas';
import { Forces } from './flocks/forces.ts';
import { Fish, Flock, School } from './layout.ts';
import type { Boids } from './flocks/boids.ts';
import type { Pen } from '../core/pen.ts';
import { outlineSphere } from '../collision/shape-drawing.ts';

const SEPARATION = new Color(1, 0.1, 0.1);
const COHESION = new Color(0.05, 0.1, 0.7);
const ALIGNMENT = new Color(1, 0.5, 0.8);
const TARGET = new Color(0.5, 0.85, 1);
const CLEAR = new Color(0.3, 1, 0.3);
const BLOCKED = new Color(1, 0.6, 0);
/** Each fish shown is measured against all the others, so a larger school shows fewer. */
const MOST_SHOWN = 60;
const MOST_PAIRS = 300_000;

const forces = new Forces();
const place = new Vec3();
const way = new Vec3();
const end = new Vec3();

/** Draws what steers a sample of a school's fish. */
export function drawForces(pen: Pen, boids: Boids): void {
  const { floats } = boids.world.heap;
  const length = floats[boids.record + School.Length];
  const line = (along: Readonly<Vec3>, scale: number, color: Color) =>
    pen.use(color).moveTo(place).lineTo(end.copy(place).addScaled(along, scale));
  const stride = Math.ceil(boids.count / Math.min(MOST_SHOWN, MOST_PAIRS / boids.count));
  for (let index = 0, ringed = -1; index < boids.count; index += stride) {
    if (boids.get(index, Fish.Presence) === 0) continue;
    const flock = boids.getFlock(index);
    const target = boids.flockAt(flock) + Flock.X;
    if (flock > ringed) outlineSphere(pen.use(TARGET), place.fromArray(floats, target), length);
    ringed = flock;
    forces.measure(boids, index);
    boids.getPosition(index, place);
    line(forces.separation, length * 1.5, SEPARATION);
    line(forces.cohesion, length * 3, COHESION);
    line(forces.alignment, length / 3, ALIGNMENT);
    way.fromArray(floats, target).sub(place);
    line(way, Math.min(1, (2 * length) / way.length()), TARGET);

    let rays = 0;
    boids.avoidance.showRays(index, place, (ray, blocked) => {
      rays++;
      line(ray.direction, ray.length, blocked ? BLOCKED : CLEAR);
    });
    if (rays === 0) line(boids.read(index, Fish.HeadingX, way), floats[boids.record + School.Sight], CLEAR);
  }
}
