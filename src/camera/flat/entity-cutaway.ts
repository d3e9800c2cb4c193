import { Vec3, type Entity, type MeshInstance } from 'playcanvas';
import { Filter, Probe, Trait, type Hit, type SolidInfo } from '../../collision/queries.ts';
import { thicknessOf } from '../../collision/solid.ts';
import { isWithin } from '../../core/entities.ts';
import { lerp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Boom } from '../avoidance/boom.ts';
import { boomOf } from '../avoidance/framing.ts';
import { Behaviour, type Rig } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { drawnIn } from '../target/entity-fade.ts';
import { BROADEST, KNEE, Occluder, Occluders, type FadeRule } from '../target/entity-occluders.ts';
import { Pivot } from '../target/pivot.ts';
import { ChosenFade, Peephole, PeepholeFade } from './gpu-peephole.ts';

/** Metres by which a mesh may fall short of its collider. */
const SLACK = 0.5;
/** The near plane is searched in this many rows. */
const ROWS = 4;
const SKIN = 0.05;
/** Seconds in which a wall at the near plane goes. */
const CLEARING_TIME = 0.12;
const REEL_LAG = 0.12;
const RELEASE_LAG = 0.5;
/** Seconds after its mode has gone that it waits for the eye to get clear. */
const PATIENCE = 1;
/** Metres in front of a wall to which the eye is brought, and the least distance that it is brought to. */
const REEL_GAP = 0.25;
const SHORTEST_REEL = 0.4;

const row = new Probe();
const rowStart = new Probe();
const from = new Vec3();
const to = new Vec3();

/** Makes every occluder fade, and none but the floor stop the camera. */
export class Cutaway extends Behaviour implements FadeRule {
  override readonly name = 'cutaway';
  /** Whether a playing mode asks for it, and how much of one that does still shows. */
  asked = false;
  share = 0;
  /** An orthographic view has no other way to see past a wall. */
  forced = false;
  private on = false;
  private waited = 0;
  /** The share of the boom that walls will leave once they count again. */
  private readonly room = new Spring(1);
  private readonly occluders = this.use(Occluders);
  private readonly pivot = this.use(Pivot);
  private readonly boom = this.use(Boom);
  private readonly peephole = new Peephole();
  private readonly loose = new Filter(Trait.THICK | Trait.THIN);

  constructor(rig: Rig) {
    super(rig);
    const { occluders } = this;
    occluders.rule = this;
    occluders.filter.traits |= Trait.THICK | Trait.THIN;
    this.loose.ignores = (it) => !occluders.isLoose(it) || !!occluders.filter.ignores?.(it);
  }

  passes({ shape }: SolidInfo): boolean {
    return this.on && !(shape && this.isLow(shape.min, shape.max));
  }

  /** A mesh that is more than this one solid, such as a whole level's, gets a hole in place of a fade. */
  occluderOf({ solid, point }: Readonly<Hit>): Occluder | null {
    if (!this.on || !solid) return null;
    const { host, state } = this.rig;
    const owner = solid.owner as Entity;
    const isThere = ({ aabb, node }: MeshInstance): boolean =>
      aabb.closestPoint(point, to).distance(point) < SLACK && !isWithin(node, state.followed);
    let entity = owner;
    let meshes = this.standingIn(owner);
    while (meshes.length === 0 && entity.parent && solid.traits & Trait.PHYSICAL)
      meshes = this.standingIn((entity = entity.parent as Entity)).filter(isThere);
    const isVast = ({ aabb, instancingCount }: MeshInstance): boolean =>
      instancingCount > 0 || thicknessOf(aabb.halfExtents) * 2 > BROADEST;
    const whole = this.occluders.isLoose(solid) && !meshes.some(isVast);
    const fade = whole ? new ChosenFade(host, meshes) : new PeepholeFade(host, meshes, this.peephole);
    return new Occluder(owner, entity, fade);
  }

  /**
   * Takes away the walls at a large near plane: at once those that it cuts, and eased those that it is about to.
   * @param corner its bottom left, in the view's axes
   */
  clearNearPlane(state: CameraState, corner: Readonly<Vec3>): void {
    const { position, rotation } = state.pose;
    const { x, y } = from.copy(corner);
    rotation.transformVector(from, from).add(position);
    rotation.transformVector(Vec3.RIGHT, row.direction);
    rotation.transformVector(Vec3.UP, to).mulScalar(-y / ROWS);
    for (let i = 0; i < 2 * ROWS + 1; i++) {
      // The thin rows come first, at the even places.
      const cuts = i <= ROWS;
      row.origin.copy(from).addScaled(to, cuts ? 2 * i : 2 * (i - ROWS) - 1);
      row.radius = Math.max(SKIN, (-y / ROWS) * Number(!cuts));
      row.length = -2 * x;
      this.clearRow(state, cuts);
    }
  }

  override afterDetectors({ snapping, dt }: CameraState): void {
    const held = this.asked || this.forced || this.share > 0;
    // The eye sets out from where a wall was holding it.
    if (this.asked && !this.on && !snapping) this.room.reset(this.room.value * Math.min(1, this.boom.share));
    this.waited = held ? 0 : this.waited + dt;
    this.on = held || (this.on && !snapping && this.waited < PATIENCE && !this.isClear());
  }

  /** As its mode ends, the eye comes in through the faded walls, so that it is on the target's side when they return. */
  override lean(state: CameraState): void {
    const { orbit, pose, surroundings, target } = state;
    const { room, on } = this;
    let goal = this.asked && this.share < 1 ? room.goal : 1;
    if (on && !this.asked && (this.share > 0 || !this.forced)) {
      const { position } = this.pivot;
      target.frame.orientationOf(orbit, pose.rotation).transformVector(boomOf(state, to), to);
      const length = to.length();
      this.on = false;
      const hit = surroundings.sweep(position, to.add(position), 0, surroundings.walls);
      this.on = on;
      if (hit) goal = Math.min(1, Math.max(SHORTEST_REEL, hit.distance - REEL_GAP) / length);
    } else if (room.value > 1 - 1e-9) return;
    const factor = lerp(state.follow(room, goal, on ? REEL_LAG : RELEASE_LAG), 1, this.share);
    orbit.distance *= factor;
    orbit.side *= factor;
    orbit.rise *= factor;
    orbit.lag.mulScalar(factor);
  }

  override finish({ target }: CameraState): void {
    if (this.occluders.list.length > 0) this.peephole.aim(target, this.pivot.chest, this.occluders.eye);
  }

  private clearRow({ surroundings, real, snapping }: CameraState, cuts: boolean): void {
    const { loose } = this;
    let hit: Readonly<Hit> | null;
    while ((hit = surroundings.touch(rowStart.copy(row), loose) ?? surroundings.trace(row, loose))) {
      const it = this.occluders.meet(hit);
      it.most = snapping || cuts ? 0 : Math.max(0, it.shown - real.dt / CLEARING_TIME);
    }
  }

  /** Whether the eye would do where it is if walls counted. */
  private isClear(): boolean {
    const { surroundings, view, lens } = this.rig.state;
    const { position, chest } = this.pivot;
    const { walls, all } = surroundings;
    this.on = false;
    return !(
      surroundings.overlap(view.position, lens.eyeRadius, all) ??
      surroundings.sweep(position, view.position, 0, walls) ??
      surroundings.sweep(chest, view.position, 0, walls)
    );
  }

  /** Whether a world box lies below the target's knees. */
  private isLow(min: Readonly<Vec3>, max: Readonly<Vec3>): boolean {
    const { position, frame } = this.rig.state.target;
    const { x, y, z } = frame.up;
    const top = x * (x > 0 ? max.x : min.x) + y * (y > 0 ? max.y : min.y) + z * (z > 0 ? max.z : min.z);
    return top < position.dot(frame.up) + KNEE;
  }

  /** The meshes on and below an entity, but for its floors. */
  private standingIn(entity: Entity): MeshInstance[] {
    return drawnIn(entity)
      .flatMap((it) => it.meshInstances ?? [])
      .filter(({ aabb }) => !this.isLow(aabb.getMin(), aabb.getMax()));
  }
}
