import { Vec3 } from 'playcanvas';
import { clamp } from './scalar.ts';

const PIECES_PER_SPAN = 12;
/** Metres within which two points are the same one. */
const COINCIDENT = 0.01;

const chord = new Vec3();
const offset = new Vec3();

/** A smooth curve through points, measured in metres from the first. It runs on straight past both ends. */
export class Path {
  /** 0 with fewer than two distinct points. */
  length = 0;
  readonly samples: Vec3[] = [];
  readonly distances: number[] = [];

  /** @param widestBend metres from a point within which the curve makes its turn there */
  constructor(private readonly widestBend = Infinity) {}

  /** Returns false if it had to skip a point that lay on the one before. */
  build(given: readonly Readonly<Vec3>[]): boolean {
    const points: Readonly<Vec3>[] = [];
    for (const point of given) {
      if (points.length === 0 || point.distance(points[points.length - 1]) >= COINCIDENT) points.push(point);
    }
    const count = points.length > 1 ? (points.length - 1) * PIECES_PER_SPAN + 1 : 0;
    this.samples.length = this.distances.length = count;
    this.length = 0;
    for (let i = 0; i < count; i++) {
      const span = Math.min(Math.floor(i / PIECES_PER_SPAN), points.length - 2);
      interpolate(
        points,
        span,
        this.widestBend,
        i / PIECES_PER_SPAN - span,
        (this.samples[i] ??= new Vec3()),
      );
      if (i > 0) this.length += this.samples[i].distance(this.samples[i - 1]);
      this.distances[i] = this.length;
    }
    return points.length === given.length;
  }

  /** How far along the curve its nearest point to `point` is. */
  nearest(point: Readonly<Vec3>): number {
    const { samples, distances } = this;
    let closest = Infinity;
    let along = 0;
    for (let i = 1; i < samples.length; i++) {
      chord.sub2(samples[i], samples[i - 1]);
      offset.sub2(point, samples[i - 1]);
      const share = clamp(offset.dot(chord) / (chord.lengthSq() || 1), 0, 1);
      const gap = offset.addScaled(chord, -share).lengthSq();
      if (gap >= closest) continue;
      closest = gap;
      along = distances[i - 1] + (distances[i] - distances[i - 1]) * share;
    }
    return along;
  }

  pointAt(along: number, out: Vec3): Vec3 {
    const { samples, distances } = this;
    let end = 1;
    while (end < samples.length - 1 && distances[end] < along) end++;
    const share = (along - distances[end - 1]) / (distances[end] - distances[end - 1] || 1);
    return out.lerp(samples[end - 1], samples[end], share);
  }
}

/**
 * A cubic between two points. Its tangents bisect the corners and are no longer than the span, so it makes no
 * loop where a short span meets a long one.
 */
function interpolate(
  points: readonly Readonly<Vec3>[],
  span: number,
  widest: number,
  t: number,
  out: Vec3,
): void {
  const length = Math.min(widest, points[span].distance(points[span + 1]));
  out.lerp(points[span], points[span + 1], t * t * (3 - 2 * t));
  out.addScaled(tangent(points, span), length * t * (1 - t) * (1 - t));
  out.addScaled(tangent(points, span + 1), -length * t * t * (1 - t));
}

function tangent(points: readonly Readonly<Vec3>[], index: number): Vec3 {
  const point = points[index];
  chord.sub2(points[index + 1] ?? point, point).normalize();
  offset.sub2(point, points[index - 1] ?? point).normalize();
  return chord.add(offset).normalize();
}

/** The same as `pointAt`, but with no corner at any sample, so that a camera can ride it. */
export function glideTo(path: Path, along: number, out: Vec3): Vec3 {
  const { samples, distances } = path;
  if (along <= 0 || along >= path.length) return path.pointAt(along, out);
  let end = 1;
  while (distances[end] < along) end++;
  interpolate(
    samples,
    end - 1,
    Infinity,
    (along - distances[end - 1]) / (distances[end] - distances[end - 1] || 1),
    out,
  );
  return out;
}
