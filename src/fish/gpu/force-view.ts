import { Color, Vec3, type AppBase } from 'playcanvas';
import { Forces } from '../forces.ts';
import { Fish, Flock, School } from '../layout.ts';
import type { Shoal } from '../shoal.ts';
import type { Probe } from '../../collision/queries.ts';

const SEPARATION = new Color(1, 0.1, 0.1);
const COHESION = new Color(0.05, 0.1, 0.7);
const ALIGNMENT = new Color(1, 0.5, 0.8);
const TARGET = new Color(0.5, 0.85, 1);
const CLEAR = new Color(0.3, 1, 0.3);
const BLOCKED = new Color(1, 0.6, 0);
/** Each fish shown is measured against all the others, so a larger school shows fewer. */
const MOST_SHOWN = 60;
const MOST_PAIRS = 300_000;
const SEGMENTS = 16;

const forces = new Forces();
const place = new Vec3();
const way = new Vec3();
const end = new Vec3();

/** Draws, for one frame, what steers a sample of a school's fish. */
export function drawForces(app: AppBase, shoal: Shoal): void {
  const { floats } = shoal.world.heap;
  const length = floats[shoal.record + School.Length];
  const line = (from: Vec3, along: Readonly<Vec3>, scale: number, color: Color): void =>
    app.drawLine(from, end.copy(from).addScaled(along, scale), color);
  const senses = shoal.terrain.prepare();
  const stride = Math.ceil(shoal.count / Math.min(MOST_SHOWN, MOST_PAIRS / shoal.count));
  for (let index = 0, ringed = -1; index < shoal.count; index += stride) {
    if (shoal.get(index, Fish.Presence) === 0) continue;
    const flock = shoal.getFlock(index);
    const target = shoal.flockAt(flock) + Flock.X;
    if (flock > ringed) drawSphere(app, place.fromArray(floats, target), length);
    ringed = flock;
    forces.measure(shoal, index);
    shoal.getPosition(index, place);
    line(place, forces.separation, length * 1.5, SEPARATION);
    line(place, forces.cohesion, length * 3, COHESION);
    line(place, forces.alignment, length / 3, ALIGNMENT);
    way.fromArray(floats, target).sub(place);
    line(place, way, Math.min(1, (2 * length) / way.length()), TARGET);

    shoal.read(index, Fish.HeadingX, way);
    let rays = 0;
    if (senses) {
      senses.onRay = (ray: Readonly<Probe>, blocked) => {
        rays++;
        line(place, ray.direction, ray.length, blocked ? BLOCKED : CLEAR);
      };
      senses.to.copy(place);
      senses.heading.copy(way);
      senses.measure();
      senses.lookAhead();
      senses.onRay = null;
    }
    if (rays === 0) line(place, way, floats[shoal.record + School.Sight], CLEAR);
  }
}

function drawSphere(app: AppBase, { x, y, z }: Vec3, radius: number): void {
  const onRing = (out: Vec3, ring: number, segment: number): Vec3 => {
    const a = radius * Math.cos((2 * Math.PI * segment) / SEGMENTS);
    const b = radius * Math.sin((2 * Math.PI * segment) / SEGMENTS);
    return ring === 0
      ? out.set(x + a, y + b, z)
      : ring === 1
        ? out.set(x + a, y, z + b)
        : out.set(x, y + a, z + b);
  };
  for (let i = 0; i < 3 * SEGMENTS; i++) {
    const ring = Math.floor(i / SEGMENTS);
    app.drawLine(onRing(way, ring, i), onRing(end, ring, i + 1), TARGET);
  }
}
