import { Vec3 } from 'playcanvas';
import { angleBetween, ramp } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { TunnelVolume } from './tunnel.ts';
import { Tilt } from '../follow/tilt.ts';
import { Turn } from '../follow/turn.ts';
import { Volumes } from './volumes.ts';

/** Degrees past square-on that the view must go before the tunnel changes its mind. */
const HYSTERESIS = 20;
/** Between these pitches a tunnel becomes a shaft, which has no heading to offer. */
const SHAFT_FROM = 65;
const SHAFT_BY = 85;

const direction = new Vec3();

/** The way along a tunnel that this camera has taken, and the last frame in which it mattered. */
interface Choice {
  way: 1 | -1;
  frame: number;
}

/** Pulls the view along each tunnel, in whichever of its two directions is nearer. */
export class Tunnels extends Behaviour {
  private readonly volumes = this.use(Volumes);
  private readonly turn = this.use(Turn);
  private readonly tilt = this.use(Tilt);
  private readonly choices = new WeakMap<TunnelVolume, Choice>();
  private frame = 0;

  override suggest(state: CameraState): void {
    const { target, orbit } = state;
    this.frame++;
    for (let i = 0; i < this.volumes.count; i++) {
      const tunnel = this.volumes.list[i];
      if (!(tunnel instanceof TunnelVolume) || tunnel.weight === 0) continue;
      tunnel.path.locate(target.position);
      tunnel.path.view(this.chooseWay(state, tunnel), orbit.distance, direction);
      const { yaw: heading, pitch: slope } = target.frame.bearingOf(direction);

      const levelness = 1 - ramp(Math.abs(slope), SHAFT_FROM, SHAFT_BY);
      tunnel.wish(this.turn.wishes, angleBetween(orbit.yaw, heading), levelness);
      tunnel.wish(this.tilt.wishes, this.tilt.elevation + slope, tunnel.settings.slopeShare);
    }
  }

  private chooseWay({ target, orbit, goals, snapping }: CameraState, tunnel: TunnelVolume): 1 | -1 {
    if (tunnel.settings.oneWay) return 1;
    let choice = this.choices.get(tunnel);
    if (!choice) this.choices.set(tunnel, (choice = { way: 1, frame: -1 }));
    const fresh = snapping || choice.frame !== this.frame - 1;
    choice.frame = this.frame;

    // A steered target that turns round takes the view with it, or the player would swim blind.
    const facing =
      target.steered && goals.following > 0 && target.stunt === null ? target.predictedYaw : orbit.yaw;
    const along = target.frame.bearingOf(tunnel.path.view(choice.way, 0, direction)).yaw;
    const off = Math.abs(angleBetween(facing, along));
    if (off > (fresh ? 90 : 90 + HYSTERESIS)) choice.way = choice.way === 1 ? -1 : 1;
    return choice.way;
  }
}
