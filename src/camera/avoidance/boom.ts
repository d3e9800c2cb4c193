import { Vec3 } from 'playcanvas';
import { Behaviour } from '../behaviour.ts';
import { Tilt } from '../follow/tilt.ts';
import { PlayerLook } from '../look/player-look.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { Pivot } from '../target/pivot.ts';
import { BoomProbe } from './boom-probe.ts';
import { boomOf } from './framing.ts';
import { Recovery, Room } from './recovery.ts';
import { SideRoom } from './side-room.ts';

/** The spring arm. Walls shorten it: eased in for those about to arrive, at once for the rest, and eased out. */
export class Boom extends Behaviour {
  readonly name = 'boom';
  /** As the orbit asks for it, in the pose's axes, and the share of that which walls leave it. */
  readonly wanted = new Vec3();
  share = 1;
  /** Thin props have occluded the target for too long, and count as walls. */
  propsBlock = false;
  /** How long it may be in the next frame, after the eye had to come in to get round something. */
  longest = Infinity;
  protected readonly after = this.use(SideRoom);
  private readonly pivot = this.use(Pivot);
  private readonly probe = new BoomProbe(this.pivot, this.use(Tilt), this);
  private readonly recovery = new Recovery(this.use(Motion), this.use(PlayerLook));
  readonly length = this.recovery.length;
  private readonly room = new Room();

  override avoid(state: CameraState): void {
    this.extend(state);
    this.probe.survey(state, this.room);
    this.recovery.update(state, this.room);
    this.place(state);
  }

  private extend(state: CameraState): void {
    const { orbit, pose } = state;
    const { room } = this;
    state.target.frame.orientationOf(orbit, pose.rotation);
    pose.fov = orbit.fov;
    const wanted = boomOf(state, this.wanted).length();
    // Zoom goes round the spring, unless a wall is what holds the boom.
    if (this.recovery.allowed >= room.wanted) this.length.shift(wanted - room.wanted);
    room.wanted = wanted;
  }

  private place({ pose, view, causes }: CameraState): void {
    const { length, room } = this;
    this.share = length.value / room.wanted;
    view.boom.copy(this.wanted).mulScalar(this.share);
    pose.rotation.transformVector(view.boom, pose.position).add(this.pivot.position);
    causes?.effect('distance', length.value - room.wanted);
  }
}
