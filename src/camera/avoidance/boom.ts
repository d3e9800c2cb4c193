import { Vec3 } from 'playcanvas';
import type { Filter } from '../../collision/queries.ts';
import { clamp } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import { Tilt } from '../follow/tilt.ts';
import { PlayerLook } from '../look/player-look.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { Pivot } from '../target/pivot.ts';
import { BoomProbe } from './boom-probe.ts';
import { boomOf, inView } from './framing.ts';
import { Recovery } from './recovery.ts';
import { Room } from './room.ts';
import { RoughWall } from './rough-wall.ts';
import { SideRoom } from './side-room.ts';
import { leadOf, Stance } from './stance.ts';

/** How far toward the bottom of the screen a short boom lets the chest get. */
const CHEST_SHARE = 0.6;
/** How far toward any edge a bend takes the pivot, which leaves some for an eye that is catching up. */
const BENT_SHARE = 0.66;

const angles = { yaw: 0, pitch: 0 };

/** The spring arm. Walls shorten it: eased in for those about to arrive, at once for the rest, and eased out. */
export class Boom extends Behaviour {
  /** As the orbit asks for it, in the pose's axes, and the share of that which walls leave it. */
  readonly wanted = new Vec3();
  share = 1;
  /** Metres to the right for each that it goes back, before the crane's slide. */
  slant = 0;
  /** Thin props have occluded the target for too long, and count as walls. */
  propsBlock = false;
  /** How long it may be in the next frame, after the eye had to come in to get round something. */
  longest = Infinity;
  /** Metres that the crane will find room for, so that nothing foreseen need bring it nearer; 0 while it is off. */
  comfort = 0;
  /** The crane all but leaves it alone. */
  straight = true;
  /** Where the crane is taking it. */
  readonly planned = new Stance();
  protected readonly after = this.use(SideRoom);
  private readonly pivot = this.use(Pivot);
  readonly probe = new BoomProbe(this.pivot, this.use(Tilt), this);
  readonly yawRate = this.probe.yawRate;
  private readonly rough = new RoughWall(this.use(Motion), this.use(PlayerLook));
  private readonly recovery = new Recovery(this.rough);
  readonly length = this.recovery.length;
  readonly room = new Room();

  /** The solids that may not come between the eye and the target. */
  get blockers(): Filter {
    const { all, walls } = this.rig.state.surroundings;
    return this.propsBlock ? all : walls;
  }

  override avoid(state: CameraState): void {
    this.orient(state);
    this.extend(state);
    const { lift, slant } = state.orbit;
    this.straight = Math.abs(lift) < 1 && Math.abs(slant) < 0.01;
    if ((this.comfort > 0 && this.share < 1) || lift !== 0 || slant !== 0) this.bend(state);
    this.probe.survey(state, this.room);
    this.rough.watch(state, this.room);
    this.recovery.allow(state, this.room);
    this.recovery.ease(state, this.room);
    this.recovery.limit(state, this.room);
    this.place(state);
  }

  private orient({ orbit, pose, target }: CameraState): void {
    angles.yaw = orbit.yaw;
    angles.pitch = orbit.pitch - orbit.lift;
    target.frame.orientationOf(angles, pose.rotation);
    pose.fov = orbit.fov;
  }

  private extend(state: CameraState): void {
    const { room, length } = this;
    const wanted = boomOf(state, this.wanted).length();
    this.slant = this.wanted.x / this.wanted.z;
    // Zoom goes round the spring, unless a wall is what holds the boom.
    // Zooming in shortens a boom that is still letting out only as far as the new length.
    if (this.recovery.allowed >= room.wanted) length.shift(wanted - clamp(length.value, wanted, room.wanted));
    room.wanted = wanted;
  }

  /** Adds the crane's slants, and lowers a short boom until the chest is on screen. Its length stays. */
  private bend(state: CameraState): void {
    const { wanted, pivot, share } = this;
    const { lens, orbit } = state;
    const across = Math.max(Math.abs(wanted.x), wanted.z * lens.halfWidth * BENT_SHARE);
    const down = Math.max(Math.abs(wanted.y), wanted.z * lens.halfHeight * BENT_SHARE);
    const { y, z } = inView(state, pivot.chest, pivot.position);
    // A framing that leaves the chest out in the open is the designer's.
    const lowest = Math.max(lens.halfHeight * CHEST_SHARE, (wanted.y + y) / (wanted.z + z));
    const highest = lowest * wanted.z + (lowest * z - y) / Math.max(share, 1e-3);
    wanted.x = clamp(wanted.x + wanted.z * orbit.slant, -across, across);
    wanted.y = Math.max(Math.min(wanted.y + wanted.z * leadOf(orbit, lens), highest, down), -down);
    wanted.mulScalar(this.room.wanted / wanted.length());
  }

  private place({ pose, view, causes }: CameraState): void {
    const { length, room } = this;
    this.share = length.value / room.wanted;
    view.boom.copy(this.wanted).mulScalar(this.share);
    pose.rotation.transformVector(view.boom, pose.position).add(this.pivot.position);
    causes?.effect('distance', length.value + view.tuck.length() - room.wanted);
  }
}
