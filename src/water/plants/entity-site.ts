import { Quat, Vec3, type Entity } from 'playcanvas';
import { solidsIn, type CollisionWorld } from '../../collision/collision-world.ts';
import { EntityRegion } from '../../collision/entity-region.ts';
import { Shape } from '../../collision/geometry/shape.ts';
import { Filter, Trait, type SolidInfo } from '../../collision/queries.ts';
import { solidsFor } from '../../collision/scene/scene-solids.ts';
import type { Solid } from '../../collision/solid.ts';
import type { Host } from '../../core/host.ts';
import { charactersOf } from '../../core/records/characters.ts';
import { waterOf, type Water } from '../../core/records/water.ts';
import { placePlot } from './footprint.ts';
import { DEEPEST, type Site } from './sowing.ts';

/** Metres by which something may shift against the patch before the plants root again. */
const TOLERANCE = 0.01;
/** Frames between looks at what gives no sign when it changes. */
const SURVEY_FRAMES = 20;

const SHAPE_KINDS = ['box', 'sphere', 'capsule', 'cylinder', 'cone'];

const low = new Vec3();
const high = new Vec3();
const point = new Vec3();

/** The shapes, ground and water of a patch. It measures them from the entity, so a patch that rides a ship sees no change. */
export class EntitySite implements Site {
  readonly solids: CollisionWorld;
  readonly water: Water;
  readonly filter = new Filter(Trait.PHYSICAL);
  readonly position = new Vec3();
  readonly rotation = new Quat();
  readonly min = new Vec3();
  readonly max = new Vec3();
  shapes: readonly Shape[] = [];
  nearWater = false;
  /** The entity or its shape has moved in this frame. */
  moved = false;
  private readonly region: EntityRegion;
  private readonly plot = [new Shape()];
  private readonly toLocal = new Quat();
  private readonly found: Solid[] = [];
  /** Solids that have been seen to travel, which would leave their plants in the air. */
  private readonly travellers = new WeakSet<object>();
  /** The travelling solid that the patch rides. What that passes over is nothing to the plants. */
  private carrier: Entity | null = null;
  /** What the last survey measured, and how far the present one has got. */
  private readonly measures: number[] = [];
  private measured = 0;
  private differs = false;
  private regionVersion = -1;
  private solidsVersion = -1;
  private waters = 0;

  constructor(private readonly host: Host<unknown>) {
    this.region = new EntityRegion(host, host.entity, { optional: true });
    this.solids = solidsFor(host);
    this.water = waterOf(host.app);
    this.filter.ignores = (solid) => !this.isGround(solid);
  }

  /** Returns whether the plants must root again. */
  update(keepCollider: boolean, frame: number): boolean {
    const { region, solids, water } = this;
    region.update(keepCollider);
    this.moved = region.version !== this.regionVersion;
    if (this.moved) this.place();
    const isStirred = solids.version !== this.solidsVersion || water.bodies.length !== this.waters;
    this.regionVersion = region.version;
    this.solidsVersion = solids.version;
    this.waters = water.bodies.length;
    return (this.moved || isStirred || frame % SURVEY_FRAMES === 0) && this.survey();
  }

  private place(): void {
    const { region, position, rotation, plot } = this;
    position.copy(this.host.entity.getPosition());
    this.toLocal.invert(rotation.copy(this.host.entity.getRotation()));
    this.shapes = region.shapes.length > 0 ? region.shapes : plot;
    const box = this.shapes === plot ? placePlot(plot[0], position, rotation) : region;
    this.min.copy(box.min);
    this.max.copy(box.max);
  }

  private isGround(solid: SolidInfo): boolean {
    const { entity, app } = this.host;
    const body = solid.body as Entity;
    const { motion, spin } = solid as Solid;
    const travels = solid.moves && motion.velocity.lengthSq() + spin.lengthSq() > 0;
    if (body === entity || entity.isDescendantOf(body)) {
      if (travels) this.carrier = body;
      return true;
    }
    const characters = charactersOf(app);
    for (let node: Entity | null = body; node; node = node.parent as Entity | null)
      if (characters.has(node)) return false;
    if (body.rigidbody?.type === 'dynamic') return false;
    if (this.carrier) return body.isDescendantOf(this.carrier);
    if (travels) this.travellers.add(body);
    return !solid.moves || !this.travellers.has(body);
  }

  private survey(): boolean {
    const { shapes } = this;
    this.measured = 0;
    this.differs = false;
    const { carrier, host } = this;
    if (carrier && carrier !== host.entity && !host.entity.isDescendantOf(carrier)) this.carrier = null;
    for (let i = 0; i < shapes.length; i++) this.measureShape(shapes[i]);
    this.measureGround();
    this.measureWater();
    if (this.measures.length === this.measured) return this.differs;
    this.measures.length = this.measured;
    return true;
  }

  private measureGround(): void {
    const { found, min, max } = this;
    low.copy(min).y -= DEEPEST;
    // Summed, since the order in which solids are found changes with those elsewhere.
    const count = solidsIn(this.solids, low, max, this.filter, found);
    low.set(0, 0, 0);
    high.set(0, 0, 0);
    for (let i = 0; i < count; i++) {
      const { centre, axisX, axisY, axisZ, halfExtents, mesh } = found[i].shape;
      const half = mesh ? mesh.halfExtents : halfExtents;
      low.add(centre).sub(this.position);
      high
        .addScaled(axisX, half.x)
        .addScaled(axisY, 1.3 * half.y)
        .addScaled(axisZ, 1.7 * half.z);
    }
    this.measure(count);
    this.measureWay(low);
    this.measureWay(high);
  }

  private measureWater(): void {
    const { min, max } = this;
    this.nearWater = false;
    for (let i = 0; i < this.water.bodies.length; i++) {
      const body = this.water.bodies[i];
      body.pullInside(point.lerp(min, max, 0.5), 0);
      if (point.x < min.x || point.x > max.x || point.z < min.z || point.z > max.z || body.bottom > max.y)
        continue;
      this.nearWater = true;
      if (this.carrier) continue;
      this.measure(body.level - body.tide - body.swell - this.position.y);
      if (body.halfX === Infinity) continue;
      this.measure(body.halfX + body.halfZ);
      this.measureWay(point.set(body.x, body.level, body.z).sub(this.position));
    }
  }

  private measureShape({ kind, centre, axisX, axisY, halfExtents }: Shape): void {
    this.measure(SHAPE_KINDS.indexOf(kind));
    this.measure(halfExtents.z);
    this.measureWay(point.sub2(centre, this.position));
    this.measureWay(point.copy(axisX).mulScalar(halfExtents.x));
    this.measureWay(point.copy(axisY).mulScalar(halfExtents.y));
  }

  private measureWay(way: Readonly<Vec3>): void {
    this.toLocal.transformVector(way, point);
    this.measure(point.x);
    this.measure(point.y);
    this.measure(point.z);
  }

  private measure(value: number): void {
    const at = this.measured++;
    if (Math.abs(value - this.measures[at]) <= TOLERANCE) return;
    this.measures[at] = value;
    this.differs = true;
  }
}
