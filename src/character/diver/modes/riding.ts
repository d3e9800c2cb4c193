import { Quat, Vec3 } from 'playcanvas';
import { DEG_TO_RAD } from '../../../math/scalar.ts';
import { CreatureSearch, type Mount } from '../../../core/records/creatures.ts';
import { Filter, Hit, Probe, Trait, type Solids } from '../../../collision/queries.ts';
import { Mover } from '../../mover/mover.ts';
import { Avoid } from '../corrections/obstacle-avoidance.ts';
import { Boundary } from '../corrections/boundary.ts';
import type { Correction } from '../corrections/correction.ts';
import { Current } from '../corrections/current.ts';
import { LevelOut } from '../corrections/level-out.ts';
import { Unroll } from '../corrections/unroll.ts';
import type { Diver, Mode } from '../diver.ts';
import { followAim, propel, steer, type Handling } from './movement.ts';
import { isDry, stayUnder } from './surface.ts';

/** Her centre lies this many of her radii above the mount's back. */
const SEAT = 0.35;
/** Seconds in which she reaches most of the way to the seat. */
const REACH_LAG = 0.2;
/** A mount does not loop. */
const STEEPEST = 55;
/** The share of its speed that a mount keeps when it is not urged on. */
const IDLE = 0.45;
/** Metres a second at which she kicks clear, and the seconds for which the mount then does not block her. */
const KICK = 2;
const PARTING_TIME = 0.8;

const search = new CreatureSearch();
const seat = new Vec3();
const goal = new Vec3();
const lean = new Quat();
const banked = new Quat();

/** She swims with a mount's handling, and carries it under her. Both are kept out of solids. */
export class Riding implements Mode {
  readonly name = 'riding';
  mount: Mount | null = null;
  /** The colliders of the mount that she rides, or has only just left. */
  ignored: object | null = null;
  private partingTime = 0;
  private readonly handling: Handling = { turnRate: 0, pitchRate: 0, speed: 0, idle: IDLE };
  private readonly corrections: readonly Correction[] = [
    new LevelOut(),
    new Unroll(),
    new Avoid(),
    new Boundary(),
    new Current(),
  ];
  private readonly bulk: Mover;
  private readonly pose: { position: Vec3; rotation: Quat; velocity: Vec3 };
  /** What is left of her way to the seat, and of the mount's turn to match her, from 1 to 0. */
  private readonly way = new Vec3();
  private readonly firstRotation = new Quat();
  private unsettled = 0;

  constructor(solids: Solids) {
    this.bulk = new Mover(solids);
    this.pose = { position: this.bulk.position, rotation: new Quat(), velocity: new Vec3() };
  }

  reset(): void {
    for (const correction of this.corrections) correction.reset?.();
  }

  /** Takes the nearest mount within reach, and says whether there was one. */
  grab(diver: Diver): boolean {
    const { mover, aim, world } = diver;
    search.point.copy(mover.position);
    search.distance = diver.settings.moves.grabDistance;
    const mount = world.creatures.findMount(search);
    if (!mount || isWalledOff(diver, mount)) return false;
    this.mount = mount;
    this.ignored = mount.colliders ?? null;
    this.bulk.radius = mount.radius;
    this.bulk.position.copy(mount.position);
    this.firstRotation.copy(mount.rotation);
    this.unsettled = 1;
    mount.rotation.transformVector(Vec3.UP, this.way).mulScalar(mount.radius + SEAT * mover.radius);
    this.way.add(mount.position).sub(mover.position);
    aim.set(mount.rotation);
    diver.flip.cancel();
    diver.enter(this);
    diver.events.push(['grab', mount.owner, mount.index]);
    mount.hold();
    return true;
  }

  letGo(diver: Diver): void {
    const { mount } = this;
    if (!mount) return;
    this.mount = null;
    this.partingTime = PARTING_TIME;
    diver.mover.velocity.addScaled(diver.body.rotation.transformVector(Vec3.UP, seat), KICK);
    diver.enter(diver.modes.swimming);
    diver.events.push(['release', mount.owner, mount.index]);
    mount.release();
  }

  /** Call in every step, whatever her mode. */
  forget(dt: number): void {
    if (this.ignored && !this.mount && (this.partingTime -= dt) <= 0) this.ignored = null;
  }

  step(diver: Diver, dt: number): void {
    const { handling, way } = this;
    const { aim, mover } = diver;
    const { rideSpeed, rideTurnRate } = diver.settings.moves;
    handling.turnRate = rideTurnRate;
    handling.pitchRate = aim.pitch * Math.sign(diver.timed.pitch) < STEEPEST ? rideTurnRate : 0;
    handling.speed = rideSpeed;
    steer(diver, handling, dt);
    for (let i = 0; i < this.corrections.length; i++) this.corrections[i].apply(diver, dt);
    followAim(diver, dt);
    propel(diver, handling, dt);
    stayUnder(diver);

    if (this.unsettled === 0) return;
    const share = this.unsettled < 1e-3 ? 1 : 1 - Math.exp(-dt / REACH_LAG);
    mover.shove(goal.copy(way).mulScalar(share));
    way.sub(goal);
    this.unsettled *= 1 - share;
  }

  review(diver: Diver, dt: number): void {
    const { mount, bulk, pose } = this;
    const { mover } = diver;
    if (!mount || mount.gone || diver.presses.grab || isDry(diver)) return this.letGo(diver);
    lean.z = Math.sin((diver.bank.angle * DEG_TO_RAD) / 2);
    lean.w = Math.cos((diver.bank.angle * DEG_TO_RAD) / 2);
    pose.rotation.copy(banked.mul2(diver.body.rotation, lean));
    if (this.unsettled > 0) pose.rotation.slerp(banked, this.firstRotation, this.unsettled);
    seat.x = seat.z = 0;
    seat.y = mount.radius + SEAT * mover.radius;
    goal.add2(mover.position, this.way).sub(pose.rotation.transformVector(seat, seat));

    bulk.filter.ignores = mover.filter.ignores;
    bulk.filter.ahead = mover.filter.ahead;
    bulk.velocity.sub2(goal, bulk.position).divScalar(dt);
    bulk.move(dt);
    // What stops the mount stops her. If she cannot follow it either, she is scraped off.
    const { x, y, z } = goal.sub2(bulk.position, goal);
    const shortfall = Math.sqrt(x * x + y * y + z * z);
    const parted = shortfall > 1e-4 && !mover.shove(goal) && shortfall > mover.radius;
    bulk.contacts.limitVelocity(mover.velocity);
    pose.velocity.copy(mover.velocity);
    mount.steer(pose);
    if (parted) this.letGo(diver);
  }
}

/** A still solid lies between her and the mount's middle. */
function isWalledOff({ mover, world }: Diver, mount: Mount): boolean {
  const filter = new Filter(Trait.PHYSICAL);
  filter.ignores = (solid) =>
    solid.moves || solid.body === mount.colliders || mover.filter.ignores?.(solid) === true;
  return world.solids.sweep(new Probe().between(mover.position, mount.position), filter, new Hit());
}
