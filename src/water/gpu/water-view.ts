import { Color } from 'playcanvas';
import { ROW_SPACING } from '../../core/records/water-body.ts';
import type { WaterSettings } from '../attributes.ts';
import type { Host } from '../../core/host.ts';
import type { Look } from '../look/look.ts';
import { VAST } from './eye.ts';
import { REPEAT, RINGS, surfaceShader, UNIFORMS } from './surface-shader.ts';
import { Order, Veil } from './veil.ts';

const TURN = 2 * Math.PI;
/** Radians a second at which each facet rocks by itself, which keeps flat water alive. */
const RIPPLE_RATE = 1.3;

/** A hexagon of the water's slanted grid. The shader keeps it round the camera and lifts it onto the waves. */
function hexagon(): { corners: number[]; indices: number[] } {
  const [corners, indices]: number[][] = [[], []];
  const numbers = new Map<number, number>();
  const numberOf = ([u, v]: number[]): number => {
    const key = u * 1000 + v;
    if (!numbers.has(key)) numbers.set(key, corners.push(u, v) / 2 - 1);
    return numbers.get(key) as number;
  };
  const fits = ([u, v]: number[]): boolean => Math.max(Math.abs(u), Math.abs(v), Math.abs(u + v)) <= RINGS;
  for (let v = -RINGS; v < RINGS; v++) {
    for (let u = -RINGS; u < RINGS; u++) {
      for (const far of [0, 1]) {
        const facet = [
          [u + far, v + far],
          [u + 1, v],
          [u, v + 1],
        ];
        if (facet.every(fits)) indices.push(...facet.map(numberOf));
      }
    }
  }
  return { corners, indices };
}

/** Draws the surface of one body of water. */
export class WaterView {
  private readonly values = Object.fromEntries(UNIFORMS.map((it) => [it, new Float32Array(4)])) as Record<
    (typeof UNIFORMS)[number],
    Float32Array
  >;
  private readonly waves = [this.values.wave0, this.values.wave1, this.values.wave2];
  private readonly painted = [new Color(NaN), new Color(NaN)];
  private readonly linear = [new Color(), new Color()];
  private surface: Veil | null = null;

  constructor(
    private readonly host: Host<WaterSettings>,
    private readonly look: Look,
  ) {
    host.onEnd(() => this.surface?.destroy());
  }

  draw(): void {
    const { drawSurface } = this.host.attributes.settings;
    if (drawSurface) this.surface ??= this.createSurface();
    const { surface, look } = this;
    surface?.show(drawSurface);
    if (!surface || !drawSurface) return;
    surface.define('WINDOW', look.window > 0);
    surface.define('FOAM', look.foam > 0);
    surface.define('RINGS', look.splashes > 0);
    surface.define('MIRROR', look.reflections > 0);
    this.describe();
  }

  private createSurface(): Veil {
    const surface = new Veil(this.host.app, surfaceShader, Order.SURFACE, hexagon());
    for (const name of UNIFORMS) surface.instance.setParameter(`water_${name}`, this.values[name]);
    return surface;
  }

  private describe(): void {
    const { values, painted, linear } = this;
    const { body, window, foam, reflections, brightness, shape } = this.look;
    const { place, size, look, origin } = values;
    const { time } = body.clock;
    const { color, skyColor, opacity } = this.host.attributes.settings.surface;
    // Whole repeats of the grid are taken out of the origin, so that floats stay precise however far it goes.
    const repeat = REPEAT * body.facetSize;
    const rows = Math.round(body.origin.z / (repeat * ROW_SPACING));
    const wholeZ = rows * repeat * ROW_SPACING;
    const wholeX = (Math.round(body.origin.x / repeat - rows / 2) + rows / 2) * repeat;
    origin[0] = body.origin.x - wholeX;
    origin[1] = body.origin.z - wholeZ;
    origin[2] = body.facetSize;
    for (let i = 0; i < this.waves.length; i++) {
      const wave = body.waves[i];
      const out = this.waves[i];
      out[0] = wave.amplitude;
      out[1] = wave.perX;
      out[2] = wave.perZ;
      out[3] = (wave.rate * time + wave.perX * wholeX + wave.perZ * wholeZ) % TURN;
      shape.set(out, 4 * i);
    }
    shape.set(origin, 12);
    place[0] = body.x - origin[0];
    place[1] = body.z - origin[1];
    place[2] = body.axisX;
    place[3] = body.axisZ;
    size[0] = Math.min(body.halfX, VAST);
    size[1] = Math.min(body.halfZ, VAST);
    size[2] = body.round ? 1 : 0;
    size[3] = body.calmLevel;
    look[0] = body.facetSize;
    look[1] = opacity;
    look[2] = body.swell;
    look[3] = (RIPPLE_RATE * time) % TURN;
    values.parts[0] = window;
    values.parts[1] = foam;
    values.parts[2] = reflections;
    values.parts[3] = brightness;
    if (!painted[0].equals(color)) linear[0].linear(painted[0].copy(color));
    if (!painted[1].equals(skyColor)) linear[1].linear(painted[1].copy(skyColor));
    linear[0].toArray(values.color);
    linear[1].toArray(values.sky);
    for (let i = 0; i < 3; i++) {
      values.color[i] *= brightness;
      values.sky[i] *= brightness;
    }
  }
}
