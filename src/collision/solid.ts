import { Vec3 } from 'playcanvas';
import { Shape } from './geometry/shape.ts';
import { Motion } from './motion.ts';
import { Trait, type Filter, type SolidInfo } from './queries.ts';

/** Lets a size that was typed as exactly the threshold count as thin, whatever rounding did to it. */
const THIN_TOLERANCE = 1e-4;

export const ALL_TRAITS = Trait.PHYSICAL | Trait.THICK | Trait.THIN;

/** What a filter goes by. */
export class Body implements SolidInfo {
  body: object;
  moves = false;
  /** Angular velocity: the axis, times radians a second. */
  readonly spin = new Vec3();
  /** If both `THICK` and `THIN` are set, `thickness` decides between them. */
  traits: number = ALL_TRAITS;
  /** The second largest of its three dimensions. */
  thickness = Infinity;
  /** Its collision group. */
  group = 0;

  constructor(readonly owner: object) {
    this.body = owner;
  }

  isSeenBy(filter: Filter): boolean {
    let { traits } = this;
    if (traits & Trait.THICK && traits & Trait.THIN) {
      traits ^= this.thickness <= filter.thinSize + THIN_TOLERANCE ? Trait.THICK : Trait.THIN;
    }
    return (
      (traits & filter.traits) !== 0 && (this.group & filter.ignoredGroups) === 0 && !filter.ignores?.(this)
    );
  }
}

/** One shape in the collision world. A compound, or a model of several meshes, is several. */
export class Solid extends Body {
  readonly shape = new Shape();
  readonly motion = new Motion(this.shape, this.spin);
  /** Its node in the world's tree; -1 while it is not in the world. */
  leaf = -1;
}

const size = new Vec3();

/** The middle one of three dimensions. */
export function thicknessOf({ x, y, z }: Readonly<Vec3>): number {
  return Math.max(Math.min(x, y), Math.min(Math.max(x, y), z));
}

/** Gives the solids of one collider the thickness of the box around them all, in the axes of the first. */
export function measureThickness(solids: readonly Solid[]): void {
  if (solids.length === 0) return;
  const first = solids[0].shape;
  for (let side = 0; side < 3; side++) {
    const { x, y, z } = side === 0 ? first.axisX : side === 1 ? first.axisY : first.axisZ;
    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < solids.length; i++) {
      const { mesh, centre, axisX, axisY, axisZ, halfExtents } = solids[i].shape;
      const perX = axisX.x * x + axisX.y * y + axisX.z * z;
      const perY = axisY.x * x + axisY.y * y + axisY.z * z;
      const perZ = axisZ.x * x + axisZ.y * y + axisZ.z * z;
      const half = mesh ? mesh.halfExtents : halfExtents;
      const reach = half.x * Math.abs(perX) + half.y * Math.abs(perY) + half.z * Math.abs(perZ);
      let middle = centre.x * x + centre.y * y + centre.z * z;
      if (mesh) middle += mesh.middle.x * perX + mesh.middle.y * perY + mesh.middle.z * perZ;
      least = Math.min(least, middle - reach);
      most = Math.max(most, middle + reach);
    }
    size.z = size.y;
    size.y = size.x;
    size.x = (most - least) / Math.sqrt(x * x + y * y + z * z);
  }
  const thickness = thicknessOf(size);
  for (let i = 0; i < solids.length; i++) solids[i].thickness = thickness;
}
