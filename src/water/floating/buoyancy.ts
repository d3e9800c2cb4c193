import { Quat, Vec3 } from 'playcanvas';
import { WaterSample } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import type { FloatingBodySettings } from './attributes.ts';
import type { Cell, Hull, Piece } from './hull.ts';
import { ImplicitStep, Push } from './implicit-step.ts';

/** For each second, the share of its speed through the water that a floating body loses, however slowly it goes. */
const SLOW_DRAG = 0.8;
/** Half the drag coefficient of a blunt body. */
const FAST_DRAG = 0.5;
/** The waves that a bobbing body makes take away this share of what would just stop it from overshooting. */
const BOB_DAMPING = 0.3;

const UNIT_AXES = [Vec3.RIGHT, Vec3.UP, Vec3.BACK];
const sample = new WaterSample();
const push = new Push();
const point = new Vec3();
const slip = new Vec3();
const bodyAxes = UNIT_AXES.map(() => new Vec3());
const pieceAxes = UNIT_AXES.map(() => new Vec3());

/** A rigid body as physics is about to move it. */
export class Afloat {
  /** Of its centre of mass. */
  readonly position = new Vec3();
  readonly rotation = new Quat();
  readonly velocity = new Vec3();
  /** Radians a second. */
  readonly spin = new Vec3();
  /** Metres a second that it gains in each second of a fall. */
  gravity = 0;
  /** Seconds: of the frame, for which physics may hold a force, and by which physics is ahead of the waves. */
  dt = 0;
  step = 0;
  lead = 0;
}

/** Works out what the water does to one body. */
export class Buoyancy {
  /** Its `force` and `torque` are the water's, for each kilogram of the body. */
  readonly result = new ImplicitStep();
  /** The share of its volume that is under water. */
  submerged = 0;
  /** Where on the surface it is wet, and the greatest speed at which any of that goes down. */
  readonly contact = new Vec3();
  plunge = 0;
  /** Metres a second at which the water round the cell in hand rises. */
  private rise = 0;
  /** Seconds by which damping puts the bobbing off. */
  private bobLag = 0;

  constructor(
    private readonly settings: Readonly<FloatingBodySettings>,
    private readonly water: Water,
    private readonly body: Afloat,
  ) {}

  /** Returns false if the body is dry, and there is no force. */
  update(hull: Hull): boolean {
    const { result, body } = this;
    this.submerged = this.plunge = 0;
    if (this.mayBeWet(hull)) this.addWater(hull);
    if (!(this.submerged > 0)) {
      result.reset();
      return false;
    }
    this.contact.divScalar(this.submerged);
    const { density, ballast } = this.settings;
    const { x, y, z } = hull.size;
    const borne = Math.min(1, this.submerged / Math.min(density, 1));
    // Out of the water its weight is where Bullet has it.
    const lowered = (ballast * Math.min(x, y, z) * borne) / 2;
    push.arm.set(0, 0, 0).addScaled(bodyAxes[1], -lowered);
    push.direction.copy(Vec3.UP);
    push.force = -body.gravity;
    push.resistance = push.speed = 0;
    result.add(push);
    result.solve(body);
    result.force.y += body.gravity;
    return true;
  }

  private mayBeWet(hull: Hull): boolean {
    const { bodies } = this.water;
    for (let i = 0; i < bodies.length; i++)
      if (this.body.position.y - hull.radius < bodies[i].level + bodies[i].tide + bodies[i].swell)
        return true;
    return false;
  }

  private addWater({ pieces, inertia, size }: Hull): void {
    const { body, settings } = this;
    for (let k = 0; k < 3; k++) body.rotation.transformVector(UNIT_AXES[k], bodyAxes[k]);
    this.result.begin(body.velocity, body.spin, bodyAxes, inertia);
    this.contact.set(0, 0, 0);
    const draught = Math.min(settings.density, 1) * Math.min(size.x, size.y, size.z);
    // Half of it stays with no drag, or a gliding boat would bob for ever.
    this.bobLag = BOB_DAMPING * (1 + settings.drag) * Math.sqrt(draught / (body.gravity || 1));
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i];
      for (let k = 0; k < 3; k++) body.rotation.transformVector(piece.axes[k], pieceAxes[k]);
      for (let j = 0; j < piece.cells.length; j++) this.addCell(piece, piece.cells[j]);
    }
  }

  private addCell(piece: Piece, cell: Cell): void {
    const { body, settings, result } = this;
    const { arm, direction } = push;
    const { half } = cell;
    point.add2(body.position, body.rotation.transformVector(cell.centre, arm));
    if (!this.water.sample(point, sample).body) return;
    // How far the cell reaches up along each of its axes, and in all.
    const upX = half.x * pieceAxes[0].y;
    const upY = half.y * pieceAxes[1].y;
    const upZ = half.z * pieceAxes[2].y;
    const reach = Math.sqrt(upX * upX + upY * upY + upZ * upZ);
    if (sample.depth < -reach - 0.1) return;
    this.measureRise();
    const wet = Math.min(1, 0.5 + (sample.depth + this.rise * body.lead) / (2 * reach));
    if (!(wet > 0)) return;
    // The record gives no current over the surface, where the middle of a wet cell may be.
    if (sample.depth <= 0 && sample.body) sample.current.copy(sample.body.current);
    sample.current.y += this.rise;

    // The water acts at the middle of the wet part.
    const shift = (wet - 1) / reach;
    const alongX = shift * upX * half.x;
    const alongY = shift * upY * half.y;
    const alongZ = shift * upZ * half.z;
    arm.x += alongX * pieceAxes[0].x + alongY * pieceAxes[1].x + alongZ * pieceAxes[2].x;
    arm.y += alongX * pieceAxes[0].y + alongY * pieceAxes[1].y + alongZ * pieceAxes[2].y;
    arm.z += alongX * pieceAxes[0].z + alongY * pieceAxes[1].z + alongZ * pieceAxes[2].z;
    slip.cross(body.spin, arm).add(body.velocity).sub(sample.current);
    const share = cell.share * wet;
    this.submerged += share;
    this.plunge = Math.max(this.plunge, -slip.y);
    this.contact.x += share * point.x;
    this.contact.y += share * sample.height;
    this.contact.z += share * point.z;

    const displaced = share / settings.density;
    const stiffness = wet < 1 ? (body.gravity * cell.share) / (settings.density * 2 * reach) : 0;
    direction.copy(Vec3.UP);
    push.force = body.gravity * displaced;
    push.resistance = stiffness * (body.step + this.bobLag);
    push.speed = this.rise;
    result.add(push);
    push.force = 0;
    const { current } = sample;
    for (let k = 0; k < 3; k++) {
      const { x, y, z } = direction.copy(pieceAxes[k]);
      const across = Math.abs(slip.x * x + slip.y * y + slip.z * z);
      push.resistance = displaced * settings.drag * (SLOW_DRAG + (FAST_DRAG * across) / piece.size[k]);
      push.speed = current.x * x + current.y * y + current.z * z;
      result.add(push);
    }
  }

  /** Of the water that `sample` found at `point`. Its motion dies away with depth. */
  private measureRise(): void {
    const water = sample.body;
    if (!water) return;
    const { waves, origin, tide, tideRate } = water;
    const { time } = water.clock;
    const depth = Math.max(0, sample.depth);
    let rise = tide * tideRate * Math.cos(tideRate * time) * Math.exp(-depth);
    for (let i = 0; i < waves.length && water.swell > 0; i++) {
      const { amplitude, perX, perZ, rate } = waves[i];
      const phase = perX * (point.x - origin.x) + perZ * (point.z - origin.z) - rate * time;
      rise -= amplitude * rate * Math.cos(phase) * Math.exp(-depth * Math.sqrt(perX * perX + perZ * perZ));
    }
    this.rise = rise;
  }
}
