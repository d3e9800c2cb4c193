import {
  ADDRESS_REPEAT,
  FILTER_LINEAR,
  PIXELFORMAT_R8,
  Texture,
  Vec3,
  type GraphicsDevice,
} from 'playcanvas';
import type { CollisionWorld } from '../../collision/collision-world.ts';
import { WaterSample, type WaterBody } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import type { Look } from '../look/look.ts';
import { SHAFTS, Shafts } from '../look/shafts.ts';
import { Shore, SHORE_CELLS } from '../look/shore.ts';
import type { Daylight } from './daylight.ts';
import { LIT_WATERS } from './sea-light-shaders.ts';
import { MOTE_REACH } from './sprite-shaders.ts';

/** Stands for a sea's endless size in a shader. */
export const VAST = 1e7;
/** Metres beyond a pool's shape that are still lit as under water, so that its walls and floor are. */
const BANK = 0.1;
/** Metres a second above which the camera has cut, and the motes do not streak. */
const CUT_SPEED = 60;
/** Metres under the surface from which the foam is kept ready for a camera that comes up. */
const SURFACING = 8;
/** The queries that the foam may make in a frame, and in the first. */
const SHORE_BUDGET = 200;
const FIRST_SHORE_BUDGET = 3000;

const sample = new WaterSample();

/** What all the cameras of an app share. */
export interface Sea {
  readonly device: GraphicsDevice;
  readonly water: Water;
  readonly looks: readonly Look[];
  /** The waters that have foam. */
  readonly foaming: readonly WaterBody[];
  /** Null while no water needs it. */
  readonly solids: CollisionWorld | null;
  readonly daylight: Daylight;
  readonly level: number;
  readonly dt: number;
}

export const createShoreMap = (device: GraphicsDevice, size: number, cells: Uint8Array): Texture =>
  new Texture(device, {
    name: 'FathomShore',
    width: size,
    height: size,
    format: PIXELFORMAT_R8,
    mipmaps: false,
    minFilter: FILTER_LINEAR,
    magFilter: FILTER_LINEAR,
    addressU: ADDRESS_REPEAT,
    addressV: ADDRESS_REPEAT,
    levels: [cells],
  });

/** Writes a water's outline as two rows of a shader's: its middle and X axis; its half sizes, 1 if round, and its bottom. */
function writeOutline(body: WaterBody, out: Float32Array, at: number): void {
  out[at] = body.x;
  out[at + 1] = body.z;
  out[at + 2] = body.axisX;
  out[at + 3] = body.axisZ;
  out[at + 4] = Math.min(body.halfX + BANK, VAST);
  out[at + 5] = Math.min(body.halfZ + BANK, VAST);
  out[at + 6] = body.round ? 1 : 0;
  out[at + 7] = Math.max(body.bottom - BANK, -VAST);
}

/** The sea as one camera has it, in the form that the shaders take. */
export class Eye {
  readonly position = new Vec3(NaN);
  /** The water that it is in. */
  look: Look | null = null;
  readonly view = new Float32Array(4);
  readonly motes = new Float32Array(16);
  readonly waters = new Float32Array(16 * LIT_WATERS);
  readonly waves = new Float32Array(16 * LIT_WATERS);
  litWaters = 0;
  readonly shafts = new Shafts();
  shoreMap: Texture | null = null;
  private shore: Shore | null = null;
  private readonly gaps: number[] = [];

  update(sea: Sea, position: Readonly<Vec3>): void {
    const look = this.findWater(sea, position);
    const { view, shafts } = this;
    view[0] = look?.hidesSky ? Math.min(look.colorLoss, 1) : 0;
    view[1] = look ? look.body.calmLevel - position.y : 0;
    view[2] = look?.hidesSky ? 1 : 0;
    view[3] = look ? look.body.lowest : 0;
    this.driftMotes(sea, position);
    this.position.copy(position);
    this.chooseWaters(sea);
    this.mapShore(sea);
    const hadShafts = shafts.strength > 0;
    shafts.strength = look ? look.shafts * sea.daylight.sunshine : 0;
    if (look && sea.solids && shafts.strength > 0) {
      shafts.beam.copy(sea.daylight.beam);
      shafts.count = Math.round(SHAFTS * sea.level);
      shafts.dt = sea.dt;
      shafts.update(sea.solids, look.body, position);
    } else if (hadShafts) shafts.values.fill(0);
  }

  destroy(): void {
    this.shoreMap?.destroy();
  }

  private findWater({ looks }: Sea, position: Readonly<Vec3>): Look | null {
    let depth = 0;
    this.look = null;
    for (let i = 0; i < looks.length; i++) {
      const { body, surrounds } = looks[i];
      if (!surrounds || !body.covers(position)) continue;
      body.measure(position, sample);
      if (sample.depth <= depth) continue;
      depth = sample.depth;
      this.look = looks[i];
    }
    return this.look;
  }

  private driftMotes({ water, dt }: Sea, position: Readonly<Vec3>): void {
    const { motes, look, position: last } = this;
    motes[3] = look ? look.motes : 0;
    if (!look) return;
    writeOutline(look.body, motes, 8);
    const { current } = water.sample(position, sample);
    motes[0] = (motes[0] + current.x * dt) % MOTE_REACH;
    motes[1] = (motes[1] + current.y * dt) % MOTE_REACH;
    motes[2] = (motes[2] + current.z * dt) % MOTE_REACH;
    if (dt === 0) return;
    const travels = position.distance(last) < CUT_SPEED * dt;
    motes[4] = current.x - (travels ? (position.x - last.x) / dt : 0);
    motes[5] = current.y - (travels ? (position.y - last.y) / dt : 0);
    motes[6] = current.z - (travels ? (position.z - last.z) / dt : 0);
  }

  /** The nearest that light the materials in them. */
  private chooseWaters({ looks, daylight }: Sea): void {
    const { waters, gaps, position } = this;
    for (let i = 0; i < looks.length; i++) {
      const { body, caustics, colorLoss } = looks[i];
      const gap = body.gapAside(position) + Math.max(0, position.y - body.level, body.bottom - position.y);
      gaps[i] = caustics + colorLoss > 0 ? gap : Infinity;
    }
    for (this.litWaters = 0; this.litWaters < LIT_WATERS; this.litWaters++) {
      let nearest = 0;
      for (let i = 1; i < looks.length; i++) if (gaps[i] < gaps[nearest]) nearest = i;
      if (!(gaps[nearest] < Infinity)) return;
      gaps[nearest] = Infinity;
      const { body, caustics, colorLoss, scatter, shape } = looks[nearest];
      const at = 16 * this.litWaters;
      writeOutline(body, waters, at);
      waters[at + 8] = body.calmLevel;
      waters[at + 9] = body.swell;
      waters[at + 10] = caustics * daylight.sunshine;
      waters[at + 11] = colorLoss;
      scatter.toArray(waters, at + 12);
      this.waves.set(shape, at);
    }
  }

  private mapShore({ device, solids, foaming, level }: Sea): void {
    if (!solids || foaming.length === 0 || this.view[1] > SURFACING) return;
    const budget = this.shore ? SHORE_BUDGET * level : FIRST_SHORE_BUDGET;
    const shore = (this.shore ??= new Shore());
    const changed = shore.update(solids, foaming, this.position, budget);
    if (!this.shoreMap) this.shoreMap = createShoreMap(device, SHORE_CELLS, shore.cells);
    else if (changed) this.shoreMap.upload();
  }
}
