import { Quat, Vec3, type Entity } from 'playcanvas';
import { isFiniteRotation, isFiniteVector } from '../../math/vector.ts';
import type { Report } from '../../core/report.ts';
import { moveCount } from '../../core/engine-internals.ts';

/** Metres. A pose that the game reads and sets again comes back rounded, and has not moved. */
const SAME_PLACE = 1e-4;
const SAME_ROTATION = 1e-5;
/** Put further away than this many metres, a character starts from rest. A smaller change is a nudge. */
const TELEPORT = 2;
/** The cosine of half of 30 degrees. */
const SPUN = 0.966;
const AXES = [Vec3.RIGHT, Vec3.UP, Vec3.BACK];

const axis = new Vec3();

/** What the game did to a character's entity. */
export class PoseChange {
  readonly shift = new Vec3();
  readonly turn = new Quat();
  moved = false;
  turned = false;
  /** Only its parent moved. */
  carried = false;

  get teleported(): boolean {
    return this.shift.length() > TELEPORT;
  }

  /** The turn is too large to pass for steering. */
  get spun(): boolean {
    return Math.abs(this.turn.w) < SPUN;
  }
}

/** Writes a character's pose to its entity, and notices when the game has changed it since. */
export class TransformSync {
  /** The entity's pose in the world, as last written or read. */
  readonly position = new Vec3();
  readonly rotation = new Quat();
  private readonly change = new PoseChange();
  private readonly localPosition = new Vec3();
  private readonly localRotation = new Quat();
  private moveCount = -1;

  constructor(
    private readonly entity: Entity,
    private readonly report: Report,
  ) {}

  /** Whether the entity is further from where it was left than any nudge takes it. If so, `out` is the way. */
  hasLeapt(out: Vec3): boolean {
    const { entity } = this;
    return (
      moveCount(entity) !== this.moveCount &&
      out.sub2(entity.getPosition(), this.position).length() > TELEPORT
    );
  }

  /** Returns null if the entity is where it was left, or else a record that the next call overwrites. */
  read(): PoseChange | null {
    const { entity, change } = this;
    if (moveCount(entity) === this.moveCount) return null;
    if (!isFiniteVector(entity.getPosition()) || !isFiniteRotation(entity.getRotation())) {
      this.report(
        'position or rotation',
        'is not a number, so the last good one is used',
        'Check the code that moves this entity',
      );
      this.write(this.position, this.rotation);
      return null;
    }
    const rotation = entity.getRotation();
    change.turn.invert(this.rotation).mul2(rotation, change.turn);
    const { x, y, z } = change.turn;
    change.turned = x * x + y * y + z * z > SAME_ROTATION ** 2;
    const shift = change.shift.sub2(entity.getPosition(), this.position);
    change.moved = Math.abs(shift.x) + Math.abs(shift.y) + Math.abs(shift.z) > SAME_PLACE;
    if (!change.moved && !change.turned) return null;
    change.carried =
      entity.getLocalPosition().equals(this.localPosition) &&
      entity.getLocalRotation().equals(this.localRotation);
    this.note();
    return change;
  }

  write(position: Readonly<Vec3>, rotation: Readonly<Quat>): void {
    this.entity.setPosition(position);
    this.entity.setRotation(rotation);
    this.note(isTurnedBy(this.entity, rotation) ? rotation : undefined);
  }

  /** The engine makes garbage as it reads a rotation back, so one that is `known` is taken as it is. */
  private note(known?: Readonly<Quat>): void {
    const { entity } = this;
    this.localPosition.copy(entity.getLocalPosition());
    this.localRotation.copy(entity.getLocalRotation());
    // A parent that is scaled to nothing, or is itself not a number, leaves no pose to read back.
    if (isFiniteVector(entity.getPosition())) this.position.copy(entity.getPosition());
    if (known) this.rotation.copy(known);
    else if (isFiniteRotation(entity.getRotation())) this.rotation.copy(entity.getRotation()).normalize();
    this.moveCount = moveCount(entity);
  }
}

/** Whether an entity's axes are those of a rotation. A parent that is stretched or mirrored skews them. */
function isTurnedBy(entity: Entity, rotation: Readonly<Quat>): boolean {
  const { data } = entity.getWorldTransform();
  for (let column = 0; column < AXES.length; column++) {
    const { x, y, z } = rotation.transformVector(AXES[column], axis);
    const along = x * data[4 * column] + y * data[4 * column + 1] + z * data[4 * column + 2];
    const squared = data[4 * column] ** 2 + data[4 * column + 1] ** 2 + data[4 * column + 2] ** 2;
    const aligned = (along * along) / (squared * (x * x + y * y + z * z)) > 1 - SAME_ROTATION ** 2;
    if (!(along > 0 && aligned)) return false;
  }
  return true;
}
