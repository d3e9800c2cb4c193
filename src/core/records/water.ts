import type { Vec3 } from 'playcanvas';
import { WaterSample, type WaterBody } from './water-body.ts';
import { perApp } from '../per-app.ts';

const one = new WaterSample();

/** All the water of a level. With no bodies it is dry, though a diver then takes the whole world for water. */
export class Water {
  readonly bodies: WaterBody[] = [];
  /** Draws a splash, about `size` metres across, on the surface over or under a point. The sea's picture supplies it. */
  splash: ((point: Readonly<Vec3>, size: number) => void) | null = null;

  /** Where bodies overlap, the highest surface counts and their currents add up. */
  sample(point: Readonly<Vec3>, out: WaterSample): WaterSample {
    const { bodies } = this;
    out.body = null;
    out.height = out.depth = -Infinity;
    out.current.set(0, 0, 0);
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      if (!body.covers(point)) continue;
      body.measure(point, one);
      if (one.depth > 0) out.current.add(body.current);
      if (one.height <= out.height) continue;
      out.body = body;
      out.height = one.height;
      out.depth = one.depth;
    }
    return out;
  }
}

/** The app's water. It answers for the running step during the fixed steps, and otherwise for the frame. */
export const waterOf = perApp(() => new Water());
