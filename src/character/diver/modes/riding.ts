import { Quat, Vec3 } from 'playcanvas';
import { Filter, Hit, Probe, Trait, type Solids } from '../../../collision/queries.ts';
import { CreatureSearch, type Mount } from '../../../core/records/creatures.ts';
import { turnAbout } from '../../../math/vector.ts';
import { Mover } from '../../mover/mover.ts';
import { Boundary } from '../corrections/boundary.ts';
import { LevelOut } from '../corrections/level-out.ts';
import { ObstacleAvoidance } from '../corrections/obstacle-avoidance.ts';
import { followCurrent } from '../corrections/surroundings.ts';
import { Unroll } from '../corrections/unroll.ts';
import type { DiverState, Mode, ModeName } from '../state.ts';
import { followAim, propel, steer } from './movement.ts';
import { isDry, stayUnder } from './surface.ts';

/** The diver's centre lies this many of its radii above the mount's back. */
const SEAT = 0.35;
/** Seconds in which it gets most of the way to the seat. */
const REACH_LAG = 0.2;
/** A mount does not loop. */
const STEEPEST = 55;
/** The share of its speed that a mount keeps when it is not urged on. */
const IDLE = 0.45;
/** Metres a second at which the diver kicks clear, and the seconds for which the mount then does not block it. */
const KICK = 2;
const PARTING_TIME = 0.8;
/** Seconds of swimming after which a diver that got off near a floor is taken not to want to land. */
const ALIGHTING_TIME = 1.5;

const search = new CreatureSearch();
const seat = new Vec3();
const goal = new Vec3();
const banked = new Quat();

/** If grab was pressed, makes the nearest mount within reach the diver's. Returns whether a ride should begin. */
export function grabMount(diver: DiverState): boolean {
  if (!diver.presses.grab) return false;
  search.point.copy(diver.mover.position);
  search.distance = diver.settings.moves.grabDistance;
  const mount = diver.world.creatures.findMount(search);
  diver.mount = mount && !isWalledOff(diver.mover, mount) ? mount : null;
  return diver.mount !== null;
}

/** A static solid lies between the mover and the mount's middle. */
function isWalledOff(mover: Mover, mount: Mount): boolean {
  const filter = new Filter(Trait.PHYSICAL);
  filter.ignores = (solid) => solid.body === mount.colliders || mover.staticFilter.ignores?.(solid) === true;
  return mover.solids.sweep(new Probe().between(mover.position, mount.position), filter, new Hit());
}

/** The diver swims with a mount's handling, and carries the mount along. Both are kept out of solids. */
export class Riding implements Mode {
  private readonly levelOut = new LevelOut();
  private readonly unroll = new Unroll();
  private readonly avoidance = new ObstacleAvoidance();
  private readonly boundary = new Boundary();
  private readonly mountMover: Mover;
  private readonly pose: { position: Vec3; rotation: Quat; velocity: Vec3 };
  /** What is left of the diver's way to the seat, and of the mount's turn to match it, from 1 to 0. */
  private readonly toSeat = new Vec3();
  private readonly firstRotation = new Quat();
  private unsettled = 0;
  private partingTime = 0;

  constructor(solids: Solids) {
    this.mountMover = new Mover(solids);
    this.pose = { position: this.mountMover.position, rotation: new Quat(), velocity: new Vec3() };
  }

  reset(): void {
    this.levelOut.reset();
    this.unroll.reset();
  }

  enter(diver: DiverState): void {
    const { mover, mount } = diver;
    if (!mount) return;
    diver.mountColliders = mount.colliders ?? null;
    this.mountMover.radius = mount.radius;
    this.mountMover.position.copy(mount.position);
    this.firstRotation.copy(mount.rotation);
    this.unsettled = 1;
    mount.rotation.transformVector(Vec3.UP, this.toSeat).mulScalar(mount.radius + SEAT * mover.radius);
    this.toSeat.add(mount.position).sub(mover.position);
    diver.aim.set(mount.rotation);
    diver.flip.cancel();
    diver.events.push(['grab', mount.owner, mount.index]);
    mount.hold();
  }

  leave(diver: DiverState): void {
    const { mount } = diver;
    if (!mount) return;
    diver.mount = null;
    this.partingTime = PARTING_TIME;
    diver.alighting = diver.ground.update(2 * mount.radius).walkable ? ALIGHTING_TIME : 0;
    diver.mover.velocity.addScaled(diver.body.rotation.transformVector(Vec3.UP, seat), KICK);
    diver.events.push(['release', mount.owner, mount.index]);
    mount.release();
  }

  shiftOrigin({ mount }: DiverState, by: Readonly<Vec3>): void {
    this.mountMover.position.add(by);
    mount?.shiftOrigin?.(by);
  }

  /** Call in every step, whatever the mode. */
  ageIgnoredColliders(diver: DiverState, dt: number): void {
    if (diver.mountColliders && !diver.mount && (this.partingTime -= dt) <= 0) diver.mountColliders = null;
  }

  step(diver: DiverState, dt: number): void {
    const { rideSpeed, rideTurnRate } = diver.settings.moves;
    const mayPitch = diver.aim.pitch * Math.sign(diver.timed.pitch) < STEEPEST;
    steer(diver, rideTurnRate, mayPitch ? rideTurnRate : 0, dt);
    this.levelOut.apply(diver, 0, dt);
    this.unroll.apply(diver, dt);
    this.avoidance.apply(diver, dt);
    this.boundary.apply(diver, dt);
    followCurrent(diver);
    followAim(diver, dt);
    propel(diver, rideSpeed, IDLE, dt);
    stayUnder(diver);

    if (this.unsettled === 0) return;
    const share = this.unsettled < 1e-3 ? 1 : 1 - Math.exp(-dt / REACH_LAG);
    diver.mover.push(goal.copy(this.toSeat).mulScalar(share));
    this.toSeat.sub(goal);
    this.unsettled *= 1 - share;
  }

  afterMove(diver: DiverState, dt: number): ModeName | null {
    const { mountMover, pose } = this;
    const { mover, mount } = diver;
    if (!mount || mount.gone || diver.presses.grab || isDry(diver)) return 'swimming';
    pose.rotation.copy(turnAbout(banked.copy(diver.body.rotation), Vec3.BACK, diver.bank));
    if (this.unsettled > 0) pose.rotation.slerp(banked, this.firstRotation, this.unsettled);
    seat.set(0, mount.radius + SEAT * mover.radius, 0);
    goal.add2(mover.position, this.toSeat).sub(pose.rotation.transformVector(seat, seat));

    mountMover.filter.ignores = mover.filter.ignores;
    mountMover.filter.ahead = mover.filter.ahead;
    mountMover.velocity.sub2(goal, mountMover.position).divScalar(dt);
    mountMover.move(dt);
    // What stops the mount stops the diver, which is scraped off if it cannot follow either.
    const shortfall = goal.sub2(mountMover.position, goal).length();
    const parted = shortfall > 1e-4 && !mover.push(goal) && shortfall > mover.radius;
    mountMover.contacts.limitVelocity(mover.velocity);
    pose.velocity.copy(mover.velocity);
    mount.steer(pose);
    return parted ? 'swimming' : null;
  }
}
