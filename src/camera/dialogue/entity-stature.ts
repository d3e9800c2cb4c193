import { Vec3, type AppBase, type BoundingBox, type Entity } from 'playcanvas';
import { EntityBounds } from '../../collision/entity-bounds.ts';
import { isPrimitive } from '../../collision/collider-rules.ts';
import { charactersOf } from '../../core/records/characters.ts';
import { clamp } from '../../math/scalar.ts';
import { conjugate, isFiniteVector } from '../../math/vector.ts';
import { boxOf } from '../entity/mesh-box.ts';
import type { CameraState } from '../state.ts';
import { EYE_HEIGHT, type Figure } from './composition.ts';

/** How high a person's eyes are: as a share of their height, and of their shoulders'. */
const OF_HEIGHT = 0.92;
const OF_SHOULDERS = 1.1;
const SMALLEST = 0.1;

const up = new Vec3();

/** How high an entity's eyes are, and how large it is. */
export class Stature {
  entity: Entity | null = null;
  /** Metres above its origin. */
  private eyes = EYE_HEIGHT;
  private soles = 0;

  /** By its Fathom controller, or else its meshes, or else its collider. With none, it is a person who stands on its origin. */
  measure(entity: Entity, app: AppBase, { target }: CameraState): void {
    const character = charactersOf(app).get(entity);
    const drawn = boxOf(entity);
    this.entity = entity;
    this.eyes = EYE_HEIGHT;
    this.soles = 0;
    if (character?.steered) this.soles = (this.eyes = 0) - EYE_HEIGHT;
    else if (character?.shoulders) this.eyes = character.shoulders * OF_SHOULDERS;
    else if (drawn.halfExtents.length() > 0) this.fit(drawn, target.frame.up);
    else if (entity.collision && isPrimitive(entity.collision.type)) {
      const rotation = entity.getRotation().clone();
      this.fit(
        new EntityBounds(entity).box,
        conjugate(rotation, rotation).transformVector(target.frame.up, up),
      );
    }
  }

  /** @param eyes metres above the origin, in place of what was measured */
  locate(eyes: number | null, { target }: CameraState, out: Figure): void {
    const position = this.entity?.getPosition();
    if (!position || !isFiniteVector(position)) return;
    out.eyes.copy(position).addScaled(target.frame.up, eyes ?? this.eyes);
    // Eyes that are at the origin, as a head's or a marker's are, say nothing of its size.
    const height = (eyes ?? this.eyes) - this.soles;
    out.scale = height > SMALLEST ? clamp(height / EYE_HEIGHT, SMALLEST, 1 / SMALLEST ** 2) : 1;
  }

  private fit({ center, halfExtents: half }: BoundingBox, axis: Readonly<Vec3>): void {
    const reach = half.x * Math.abs(axis.x) + half.y * Math.abs(axis.y) + half.z * Math.abs(axis.z);
    if (!Number.isFinite(reach + center.length())) return;
    this.soles = center.dot(axis) - reach;
    this.eyes = this.soles + 2 * reach * OF_HEIGHT;
  }
}
