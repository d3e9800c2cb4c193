import { Vec3, type AppBase, type Entity } from 'playcanvas';
import { Hit, Probe } from '../../collision/queries.ts';
import { cameraRecordsOf } from '../../core/records/cameras.ts';
import type { Mover } from '../mover/mover.ts';

/** How far a landmark may go by itself in a frame: this many metres, and these metres a second. */
const SLACK = 1;
const FASTEST = 30;
/** A character that touches nothing looks this many metres down for a solid, once in this many frames. */
const DEPTH = 200;
const LOOK_INTERVAL = 30;
/** Metres. Far from the origin, two entities that are moved alike are rounded differently. */
const ROUNDING = 0.01;

const probe = new Probe();
const hit = new Hit();

/**
 * Tells an origin shift from a teleport, by whether the level went along. A solid that the character has
 * touched or is over stands for the level, or its camera while there is none.
 */
export class Landmark {
  entity: Entity | null = null;
  private readonly position = new Vec3();
  private solid: Entity | null = null;
  private moves = false;
  private framesToLook = 0;

  constructor(
    private readonly app: AppBase,
    private readonly character: Entity,
    private readonly mover: Mover,
  ) {}

  /** Call whenever the character's own pose is noted. */
  note(): void {
    const { hits, count } = this.mover.contacts;
    const found = count > 0 ? hits[0].solid : this.lookDown();
    if (found) this.solid = found.owner as Entity;
    if (!this.solid?.enabled) this.solid = null;
    this.moves = !this.solid || (found ? found.moves : this.moves);
    this.entity = this.solid ?? this.findCamera();
    if (this.entity) this.position.copy(this.entity.getPosition());
  }

  /** Whether the level has moved with a character that was moved by `shift`. If so, `out` is by how much. */
  wentAlong(shift: Readonly<Vec3>, dt: number, out: Vec3): boolean {
    if (!this.entity) return false;
    const apart = out.sub2(this.entity.getPosition(), this.position).distance(shift);
    if (!(apart < Math.min(SLACK + FASTEST * dt, shift.length() / 2))) return false;
    if (this.moves || apart < ROUNDING) out.copy(shift);
    return true;
  }

  private lookDown(): Hit['solid'] {
    if (this.framesToLook-- > 0) return null;
    const { position, contacts, solids, filter } = this.mover;
    this.framesToLook = LOOK_INTERVAL;
    probe.origin.copy(position);
    probe.direction.set(0, 0, 0).sub(contacts.up);
    probe.length = DEPTH;
    return solids.sweep(probe, filter, hit) ? hit.solid : null;
  }

  private findCamera(): Entity | null {
    const cameras = cameraRecordsOf(this.app);
    for (let i = 0; i < cameras.length; i++) {
      const { entity, target } = cameras[i];
      if (target === this.character && !entity.isDescendantOf(target)) return entity;
    }
    return null;
  }
}
