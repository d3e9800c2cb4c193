import { Quat, Vec3 } from 'playcanvas';
import { Form } from './layout.ts';
import { MAX_GPU_COUNT, type SchoolSettings } from './attributes.ts';
import { Tank } from './flocks/tank.ts';
import { flockRadius } from './flocks/tuning.ts';
import { isFiniteVector } from '../math/vector.ts';
import type { Shape } from '../collision/geometry/shape.ts';
import type { Host } from '../core/host.ts';
import { WaterSample } from '../core/records/water-body.ts';
import { waterOf } from '../core/records/water.ts';
import { isBird } from './species.ts';
import { EntityRegion } from '../collision/entity-region.ts';

const bulk = ({ halfExtents }: Shape): number => halfExtents.x * halfExtents.y * halfExtents.z;

/** Keeps a tank in the shape of the entity's collision component, or of a default space if it has none. */
export class SchoolVolume {
  readonly tank = new Tank();
  private readonly region: EntityRegion;
  private sizedFor = -1;

  constructor(private readonly host: Host<SchoolSettings>) {
    this.region = new EntityRegion(host);
  }

  /** Returns whether its form or size may have changed. */
  update(settings: SchoolSettings): boolean {
    this.region.update(settings.keepCollider);
    const { shapes } = this.region;
    if (shapes.length === 0) return this.surroundEntity(settings);
    let largest = shapes[0];
    for (let i = 1; i < shapes.length; i++) if (bulk(shapes[i]) > bulk(largest)) largest = shapes[i];
    return this.takeShape(largest);
  }

  /** Warns of a volume that cannot be used as it was drawn. */
  check({ fishLength, species }: SchoolSettings, buried: boolean): void {
    const { report } = this.host;
    if (this.region.shapes.length > 1) {
      report('collision', 'is a compound, so fish keep to its largest part', 'Give each part its own school');
    } else if (buried) {
      report(
        'collision',
        'is wholly inside solids, so there are no fish',
        'Move it into open water',
        'surroundings',
      );
    } else if (isBird(species) && this.isSunk()) {
      report('collision', 'is wholly under water, where gulls do not belong', 'Move it up', 'surroundings');
    } else if (2 * this.tank.innerRadius() < fishLength) {
      report('collision', `is too small for fish of ${fishLength} m`, 'Enlarge it, or lower fishLength');
    }
  }

  private isSunk(): boolean {
    const { tank } = this;
    const { depth } = waterOf(this.host.app).sample(tank.center, new WaterSample());
    return depth > tank.worldExtents(new Vec3()).y;
  }

  private takeShape({ kind, centre, rotation, halfExtents }: Shape): boolean {
    const { tank } = this;
    const form =
      kind === 'box' ? Form.Box : kind === 'cone' || kind === 'cylinder' ? Form.Cone : Form.Capsule;
    const pointed = kind === 'cone';
    const same = form === tank.form && pointed === tank.pointed && halfExtents.equals(tank.halfExtents);
    tank.form = form;
    tank.pointed = pointed;
    tank.center.copy(centre);
    tank.rotation.copy(rotation);
    tank.halfExtents.copy(halfExtents);
    this.sizedFor = -1;
    return !same;
  }

  /** A low cylinder with room for the school to roam. */
  private surroundEntity({ count, fishLength, flocking }: SchoolSettings): boolean {
    const { tank, host } = this;
    const position = host.entity.getPosition();
    if (isFiniteVector(position)) tank.center.copy(position);
    if (this.sizedFor === host.attributes.version || count > MAX_GPU_COUNT) return false;
    this.sizedFor = host.attributes.version;
    const radius = 2 * flockRadius(count, fishLength * flocking.spacing) + 12 * fishLength;
    tank.form = Form.Cone;
    tank.pointed = false;
    tank.rotation.copy(Quat.IDENTITY);
    tank.halfExtents.set(radius, radius / 2, radius);
    return true;
  }
}
