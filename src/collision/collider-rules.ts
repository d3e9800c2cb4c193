// What makes a collision component usable. Pure, so a running game and a stored scene can share it.
import type { Report } from '../core/report.ts';

interface Triple {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The fields of a collision component that give a primitive its size. */
export interface ColliderData {
  readonly type: string;
  readonly halfExtents: Triple;
  readonly radius: number;
  readonly height: number;
}

/** What a volume's entity holds. */
export interface VolumeData {
  readonly collider: ColliderData | null;
  /** For a compound, the colliders below it. */
  readonly parts: readonly ColliderData[];
  readonly hasRigidbody: boolean;
  /** The entity's world scale. */
  readonly scale: Triple;
  /** Having no collider at all is fine. */
  readonly optional: boolean;
}

const PRIMITIVES = ['box', 'sphere', 'capsule', 'cylinder', 'cone'];

export const isPrimitive = (type: string): boolean => PRIMITIVES.includes(type);

/**
 * Whether a primitive has a size to work with. A negative size counts as positive.
 * A solid may be a sheet, but a volume must be `roomy`.
 */
export function checkSize(collider: ColliderData, roomy: boolean, report: Report, prefix = ''): boolean {
  const { type, halfExtents, radius, height } = collider;
  const isBox = type === 'box';
  const tall = type === 'sphere' || (type === 'capsule' && height === 0) ? radius : height;
  const sizes = isBox ? [halfExtents.x, halfExtents.y, halfExtents.z] : [radius, radius, tall];
  const zeros = sizes.filter((size) => size === 0).length;
  const usable = sizes.every(Number.isFinite) && zeros < (roomy ? 1 : 2);
  if (!usable || sizes.some((size) => size < 0)) {
    const name = isBox ? 'halfExtents' : radius > 0 && radius < Infinity ? 'height' : 'radius';
    const value = name === 'halfExtents' ? `(${sizes.join(', ')})` : collider[name];
    const outcome = usable ? 'the sign is ignored' : 'the shape is left out';
    report(prefix + name, `is ${value}, so ${outcome}`, 'Give it a size above zero');
  }
  return usable;
}

/** Reports what is wrong with a volume's shape, and returns the colliders that make it up. */
export function checkVolume(volume: VolumeData, report: Report): ColliderData[] {
  const { collider, scale } = volume;
  if (!collider) {
    if (!volume.optional) {
      report(
        'collision',
        'is missing, so the volume has no shape',
        'Add a collision component, with no rigidbody',
      );
    }
    return [];
  }
  if (volume.hasRigidbody) {
    report('rigidbody', 'makes the volume a solid', 'Remove it, or give the volume an entity of its own');
  }
  const compound = collider.type === 'compound';
  const colliders = compound ? volume.parts.filter((part) => part.type !== 'compound') : [collider];
  if (colliders.length === 0) {
    report('collision', 'is a compound with no parts', 'Add children that have collision components');
  }
  const usable = colliders.filter((it) => {
    if (isPrimitive(it.type)) return checkSize(it, true, report, 'collision.');
    report(
      'collision.type',
      `is ${it.type}, which cannot shape a volume`,
      'Use a primitive, or a compound of them',
    );
    return false;
  });
  const scaled = [scale.x, scale.y, scale.z].some((factor) => Math.abs(Math.abs(factor) - 1) > 1e-3);
  if (scaled && !compound && usable.length > 0) {
    report(
      'scale',
      'is not 1, and a collision shape ignores it',
      'Reset the scale and resize the collision component',
    );
  }
  return usable;
}
