import { Vec3, type AppBase, type Entity, type GraphNode, type Mesh, type MeshInstance } from 'playcanvas';
import { checkSize, isPrimitive } from '../collider-rules.ts';
import { SHIFT_ROUNDING, type CollisionWorld } from '../collision-world.ts';
import { TELEPORT_DISTANCE } from '../motion.ts';
import { measureThickness, Solid } from '../solid.ts';
import type { Clock } from '../../core/scheduler.ts';
import { reporterFor } from '../../core/warnings.ts';
import { ColliderCopy, compose, isPlaced, poseCollider, signedScale } from './colliders.ts';
import { readPieces, type MeshPiece } from './pieces.ts';
import { sourcesOf, type Role } from './roles.ts';
import { traitsOf } from './tags.ts';
import { listenToChanges, moveCount } from '../../core/engine-internals.ts';

/** A static solid that was seen to move is followed until it has been still for this many frames. */
const SETTLE_FRAMES = 60;

const scale = new Vec3();
const jump = new Vec3();
const isGrowing = ({ geometry }: MeshPiece): boolean => !geometry.grown;

/** Keeps the solids of one entity in step with it. */
export class Mirror {
  /** Which of its two lists the scene mirror keeps it in, and where. */
  followed = false;
  index = -1;
  private role: Role | null = null;
  private readonly solids: Solid[] = [];
  /** One for each solid, or none for a primitive. */
  private pieces: MeshPiece[] = [];
  private readonly collider = new ColliderCopy();
  private sources: readonly (Mesh | MeshInstance)[] = [];
  private loading = false;
  /** The tree of one of its meshes was not whole when it was read. */
  private growing = false;
  /** The entity's, when it was last placed. */
  private readonly position = new Vec3();
  /** A checksum of its rotation and scale then. */
  private basis = 0;
  /** It went along with the level, so its boxes in the world are a little loose. It is placed afresh in its turn. */
  private carried = false;
  private moveCount = -1;
  private bodyMoveCount = -1;
  private movedInFrame = -Infinity;
  private followedInFrame = 0;
  private movedLate = false;
  private hasVelocity = false;
  /** Its body is kinematic or dynamic. */
  private mobile = false;
  private moves = false;

  constructor(
    readonly entity: Entity,
    private readonly world: CollisionWorld,
    private readonly clock: Readonly<Clock>,
    /** Hears that it may have moved or been reshaped. */
    private readonly onChange?: () => void,
  ) {}

  /** It needs looking at in every frame. */
  get needsFollowing(): boolean {
    // One more frame shows whether a jump was the start of a journey.
    return this.moves || this.loading || this.growing || this.clock.frame <= this.movedInFrame + 1;
  }

  /** Reads everything afresh. */
  rebuild(app: AppBase, role: Role, late: boolean): void {
    const { entity, solids } = this;
    const moved = this.role !== null && this.hasMoved();
    const { body, drawn } = (this.role = role);
    const type = !drawn && entity.collision ? this.collider.take(entity.collision).type : 'mesh';
    const report = reporterFor(entity, drawn ? 'Solid' : 'Collision');
    this.sources = type === 'mesh' ? [...sourcesOf(entity, drawn)] : [];
    const pieces = type === 'mesh' ? readPieces(app, entity, drawn, this.sources, report) : [];
    this.release();
    this.loading = !pieces;
    this.pieces = pieces ?? [];
    this.listen('add');
    this.growing = this.pieces.some(isGrowing);
    const count = isPrimitive(type) && checkSize(this.collider, false, report) ? 1 : this.pieces.length;
    const kept = (solids.length = Math.min(solids.length, count));
    while (solids.length < count) solids.push(new Solid(entity));

    this.mobile = (body.rigidbody?.type ?? 'static') !== 'static';
    this.moves ||= this.mobile;
    solids.forEach((solid, index) => {
      solid.body = body;
      solid.traits = traitsOf(entity);
      solid.group = body.rigidbody?.group ?? 0;
      solid.shape.kind = 'mesh';
      solid.shape.mesh = this.pieces[index]?.geometry ?? null;
    });
    if (moved && kept === count) this.move(late);
    else this.place();
    this.publish();
  }

  /** Builds one more slice of a mesh's tree. Returns false if they are all whole. */
  grow(): boolean {
    const piece = this.growing && this.pieces.find(isGrowing);
    if (piece) piece.geometry.grow();
    return !!piece;
  }

  /** Whether an edit that the engine does not announce calls for `rebuild`. */
  isStale(): boolean {
    const { collision } = this.entity;
    const drawn = this.role?.drawn ?? false;
    if (this.growing && !this.pieces.some(isGrowing)) return true;
    if (!drawn) {
      if (!collision || !this.collider.matches(collision)) return true;
      if (this.collider.type !== 'mesh') return false;
    }
    const sources = sourcesOf(this.entity, drawn);
    if (sources.length !== this.sources.length) return true;
    for (let i = 0; i < sources.length; i++) if (sources[i] !== this.sources[i]) return true;
    return false;
  }

  /** For a still solid: the node below which all has moved, or null if this one has not. */
  findMoved(): GraphNode | null {
    if (!this.role) return null;
    if (this.hasMoved())
      return moveCount(this.role.body) === this.bodyMoveCount ? this.entity : this.role.body;
    if (this.carried) {
      this.place();
      this.publish();
    }
    return null;
  }

  /** How far the entity is from where it was last placed. */
  measureJump(out: Vec3): Vec3 {
    return this.entity.getWorldTransform().getTranslation(out).sub(this.position);
  }

  hasJumped(): boolean {
    return this.measureJump(jump).length() > TELEPORT_DISTANCE;
  }

  /** Call once the world's tree has been shifted. One that has moved in any other way is left to `follow`. */
  shift(by: Readonly<Vec3>): void {
    const { solids, clock, basis } = this;
    if (!this.hasMoved()) return this.publish();
    if (this.needsFollowing || !this.measureJump(jump).equalsApprox(by, SHIFT_ROUNDING)) return;
    this.noteBasis();
    if (this.basis !== basis) return;
    for (let i = 0; i < solids.length; i++) {
      const { centre, min, max } = solids[i].shape;
      centre.add(jump);
      min.add(jump);
      max.add(jump);
    }
    this.position.add(jump);
    this.noteMoves();
    this.movedInFrame = clock.frame;
    this.carried = true;
  }

  /** Runs twice a frame: after physics, and `late`, after animation and the game's `postUpdate`. */
  follow(late: boolean): void {
    const { solids, world, clock } = this;
    if (this.hasMoved()) {
      const woke = !this.moves;
      this.move(late);
      if (woke) this.publish();
      else for (let i = 0; i < solids.length; i++) this.updateInWorld(solids[i]);
    } else if (this.hasVelocity) {
      // What moved late in the last frame has not had its turn in this one.
      this.hasVelocity = clock.dt === 0 || this.movedInFrame === clock.frame || (this.movedLate && !late);
      for (let i = 0; i < solids.length && !this.hasVelocity; i++) {
        solids[i].motion.stop();
        if (solids[i].leaf >= 0) world.follow(solids[i]);
      }
    } else if (this.moves && !this.mobile && clock.frame > this.movedInFrame + SETTLE_FRAMES) {
      this.moves = false;
      this.publish();
    }
    this.followedInFrame = clock.frame;
  }

  release(): void {
    for (const solid of this.solids) this.world.remove(solid);
    this.listen('delete');
  }

  hasMoved(): boolean {
    return this.countMoves() !== this.moveCount;
  }

  private listen(how: 'add' | 'delete'): void {
    const { onChange } = this;
    if (!onChange) return;
    listenToChanges(this.entity, how, onChange);
    for (const { node } of this.pieces) if (node) listenToChanges(node, how, onChange);
  }

  private countMoves(): number {
    const { pieces } = this;
    let count = moveCount(this.entity);
    if (!this.role?.drawn) return count;
    for (let i = 0; i < pieces.length; i++) count += moveCount(pieces[i].node as GraphNode);
    return count;
  }

  private move(late: boolean): void {
    const { solids, clock } = this;
    // Nobody knows how long it took over a move that was not watched.
    const watched = this.moves && clock.frame <= this.followedInFrame + 1;
    const timed = watched && (this.hasVelocity || this.movedInFrame !== clock.frame);
    // One jump, as in a shift of the world's origin, is no reason to follow it.
    this.moves ||= !this.hasJumped() || clock.frame <= this.movedInFrame + SETTLE_FRAMES;
    if (this.movedInFrame !== clock.frame) for (let i = 0; i < solids.length; i++) solids[i].motion.begin();
    this.place();
    for (let i = 0; i < solids.length; i++) {
      if (timed) solids[i].motion.measure(clock);
      else solids[i].motion.stop();
    }
    this.hasVelocity = timed;
    this.movedInFrame = clock.frame;
    this.movedLate = late;
  }

  private place(): void {
    const { entity, solids, pieces } = this;
    const { body } = this.role as Role;
    const transform = entity.getWorldTransform();
    transform.getTranslation(this.position);
    for (let i = 0; i < pieces.length; i++) {
      const { node, within } = pieces[i];
      const { shape } = solids[i];
      if (node) {
        shape.placeBy(node.getWorldTransform());
      } else {
        poseCollider(shape, entity, body);
        shape.place(signedScale(within ? compose(shape, entity, within) : transform, scale));
      }
    }
    if (solids.length > pieces.length) this.collider.shapePrimitive(solids[0].shape, entity, body);
    this.noteMoves();
    this.noteBasis();
    this.carried = false;
    measureThickness(solids);
  }

  private noteBasis(): void {
    const { data } = this.entity.getWorldTransform();
    let sum = 0;
    for (let i = 0; i < 11; i++) sum = sum * 1.37 + data[i];
    this.basis = sum;
  }

  private noteMoves(): void {
    this.moveCount = this.countMoves();
    this.bodyMoveCount = moveCount((this.role as Role).body);
  }

  private publish(): void {
    for (const solid of this.solids) {
      solid.moves = this.moves;
      this.world.remove(solid);
      this.updateInWorld(solid);
    }
  }

  private updateInWorld(solid: Solid): void {
    const { world } = this;
    if (isPlaced(solid.shape)) return solid.leaf < 0 ? world.put(solid) : world.follow(solid);
    world.remove(solid);
    reporterFor(this.entity, 'Solid')(
      'transform',
      'is not a usable number, so the solid is left out',
      'Check the position, rotation, scale and offsets of it and its parents',
    );
  }
}
