import { Mat4, Vec3, type Quat } from 'playcanvas';
import { convexHull } from '../../collision/geometry/convex-hull.ts';
import { Gap } from '../../collision/geometry/gap.ts';
import type { Shape } from '../../collision/geometry/shape.ts';
import { clamp } from '../../math/scalar.ts';

/** Metres. A long body has cells no longer than this, so that it feels each wave, up to so many in a row. */
const CELL_LENGTH = 1.5;
const MOST_IN_A_ROW = 8;
/** A compound of more parts than this needs fewer cells in each. */
const FEW_PARTS = 4;
/** Points along each side of a cell that are asked whether they are in the shape. */
const SAMPLES = 4;
/** Metres: half the thickness of a shape that has none. */
const THINNEST = 0.005;

const gap = new Gap();
const local = new Vec3();
const world = new Vec3();

/** A small box of a body. */
export interface Cell {
  /** From the body's centre of mass, in the body's axes. */
  readonly centre: Vec3;
  /** Half its size along the axes of its piece. */
  readonly half: Vec3;
  /** Of the body's volume. */
  share: number;
}

/** One of a body's shapes. */
export interface Piece {
  /** In the body's axes. */
  readonly axes: Vec3[];
  /** Metres along each. */
  readonly size: number[];
  readonly cells: Cell[];
}

/** A shape as a box with unit axes, and the test of what in that box it fills. */
class Block {
  readonly centre: Vec3;
  readonly axes: Vec3[];
  readonly size: number[];
  private readonly planes: Float64Array | null = null;
  private readonly toMesh = new Mat4();

  constructor(private readonly shape: Shape) {
    const { mesh, centre, axisX, axisY, axisZ } = shape;
    const axes = [axisX, axisY, axisZ];
    const half = (mesh ?? shape).halfExtents.toArray();
    this.size = axes.map((it, i) => 2 * Math.max(it.length() * half[i], THINNEST));
    this.axes = axes.map((it) => it.clone().normalize());
    this.centre = centre.clone();
    if (!mesh) return;
    this.toMesh.set([...axes, centre].flatMap((it) => [...it.toArray(), it === centre ? 1 : 0]));
    this.toMesh.transformPoint(mesh.middle, this.centre);
    this.toMesh.invert();
    // A boat's open shell keeps the water out of all that it wraps.
    if (Math.min(...this.size) > 2 * THINNEST)
      this.planes = mesh.planes ?? convexHull(mesh.positions)?.planes ?? null;
  }

  /** Takes a point in the world. */
  holds(point: Readonly<Vec3>): boolean {
    const { planes, shape } = this;
    if (planes) {
      const { x, y, z } = this.toMesh.transformPoint(point, local);
      for (let i = 0; i < planes.length; i += 4)
        if (planes[i] * x + planes[i + 1] * y + planes[i + 2] * z > planes[i + 3]) return false;
      return true;
    }
    if (shape.mesh || shape.kind === 'box')
      return this.axes.every((it, i) => 2 * Math.abs(local.sub2(point, this.centre).dot(it)) < this.size[i]);
    shape.measure(point, gap);
    return gap.distance < 0;
  }

  /** Its cells, with their centres in the world and their volumes as shares. What `others` hold is left out. */
  dice(fewest: number, others: readonly Block[]): Cell[] {
    const { size } = this;
    const thinnest = size.indexOf(Math.min(...size));
    const counts = size.map((it, i) =>
      i === thinnest ? fewest : clamp(Math.ceil(it / CELL_LENGTH), fewest, MOST_IN_A_ROW),
    );
    const step = new Vec3(size.map((it, i) => it / counts[i] / SAMPLES));
    const cells: Cell[] = [];
    for (let x = 0; x < counts[0]; x++)
      for (let y = 0; y < counts[1]; y++)
        for (let z = 0; z < counts[2]; z++) {
          const corner = new Vec3(x, y, z).mulScalar(SAMPLES).mul(step).addScaled(new Vec3(size), -0.5);
          const cell = this.fill(corner, step, others);
          if (cell) cells.push(cell);
        }
    return cells;
  }

  /** The box with the same middle and spread as the filled part of a cell. */
  private fill(corner: Vec3, step: Vec3, others: readonly Block[]): Cell | null {
    const [at, mean, squares] = [new Vec3(), new Vec3(), new Vec3()];
    let filled = 0;
    for (let i = 0; i < SAMPLES ** 3; i++) {
      at.set(i % SAMPLES, Math.floor(i / SAMPLES) % SAMPLES, Math.floor(i / SAMPLES ** 2));
      this.toWorld(at.addScalar(0.5).mul(step).add(corner), world);
      if (!this.holds(world) || others.some((it) => it.holds(world))) continue;
      filled++;
      mean.add(at);
      squares.add(at.mul(at));
    }
    if (filled === 0) return null;
    const variance = squares
      .divScalar(filled)
      .sub(at.mul2(mean.divScalar(filled), mean))
      .toArray();
    const half = new Vec3(step.toArray().map((it, i) => Math.sqrt(3 * variance[i] + (it * it) / 4)));
    return { centre: this.toWorld(mean, new Vec3()), half, share: filled * step.x * step.y * step.z };
  }

  private toWorld({ x, y, z }: Readonly<Vec3>, out: Vec3): Vec3 {
    return out
      .copy(this.centre)
      .addScaled(this.axes[0], x)
      .addScaled(this.axes[1], y)
      .addScaled(this.axes[2], z);
  }
}

/** The room that a body takes up, cut into cells. */
export class Hull {
  readonly pieces: Piece[];
  /** Cubic metres. */
  readonly volume: number;
  /** Of the box round it, in its own axes. */
  readonly size: Vec3;
  /** Its moments of inertia for each kilogram, as Bullet reckons them. */
  readonly inertia: Vec3;
  /** Metres from its centre of mass that hold all of it. */
  readonly radius: number;

  /** The shapes are in the world, where the body has its centre of mass at `position`. */
  constructor(shapes: readonly Shape[], position: Readonly<Vec3>, rotation: Readonly<Quat>) {
    const toBody = rotation.clone().invert();
    const blocks = shapes.map((it) => new Block(it));
    this.pieces = blocks.map((block, index) => ({
      axes: block.axes.map((it) => toBody.transformVector(it)),
      size: block.size,
      cells: block.dice(blocks.length > FEW_PARTS ? 2 : 3, blocks.slice(0, index)),
    }));
    const cells = this.pieces.flatMap((it) => it.cells);
    this.volume = cells.reduce((sum, it) => sum + it.share, 0);
    for (const cell of cells) {
      toBody.transformVector(cell.centre.sub(position), cell.centre);
      cell.share /= this.volume;
    }

    const [min, max] = [Infinity, -Infinity].map((it) => new Vec3(it, it, it));
    this.pieces.forEach(({ axes, size }, index) => {
      for (let corner = 0; corner < 8; corner++) {
        toBody.transformVector(world.sub2(blocks[index].centre, position), world);
        axes.forEach((it, i) => world.addScaled(it, size[i] * ((corner >> i) & 1 ? 0.5 : -0.5)));
        min.min(world);
        max.max(world);
      }
    });
    const { x, y, z } = (this.size = new Vec3().sub2(max, min));
    this.inertia = new Vec3(y * y + z * z, x * x + z * z, x * x + y * y).divScalar(12);
    if (shapes.length === 1 && shapes[0].kind === 'sphere') this.inertia.mulScalar(0.6);
    this.radius = (world.add2(min, max).length() + this.size.length()) / 2;
  }
}
