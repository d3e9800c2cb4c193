import { Vec3 } from 'playcanvas';
import { angleBetween, ramp } from '../../math/scalar.ts';
import type { CameraState, Stage } from '../state.ts';
import { TunnelVolume } from './tunnel.ts';

/** Degrees past square-on that the view must go before the tunnel changes its mind. */
const HYSTERESIS = 20;
/** Between these pitches a tunnel becomes a shaft, which has no heading to offer. */
const SHAFT_FROM = 65;
const SHAFT_BY = 85;

const NO_BOOM = { distance: 0 };
const direction = new Vec3();

/** The way along a tunnel that this camera has taken, and the last frame in which it mattered. */
interface Choice {
  way: 1 | -1;
  frame: number;
}

/** Pulls the view along each tunnel, in whichever of its two directions is nearer. */
export class Tunnels implements Stage {
  private readonly choices = new WeakMap<TunnelVolume, Choice>();
  private frame = 0;

  run(state: CameraState): void {
    const { subject, orbit, wishes } = state;
    this.frame++;
    for (let i = 0; i < state.volumeCount; i++) {
      const tunnel = state.volumes[i];
      if (!(tunnel instanceof TunnelVolume) || tunnel.weight === 0) continue;
      tunnel.path.locate(subject.position);
      tunnel.path.view(this.chooseWay(state, tunnel), orbit, direction);
      const { yaw: heading, pitch: slope } = subject.frame.bearingOf(direction);

      const yaw = tunnel.wish(wishes.yaw);
      yaw.value = angleBetween(orbit.yaw, heading);
      yaw.weight *= 1 - ramp(Math.abs(slope), SHAFT_FROM, SHAFT_BY);
      const pitch = tunnel.wish(wishes.pitch);
      pitch.value = state.elevation + slope;
      pitch.weight *= tunnel.settings.slopeShare;
    }
  }

  private chooseWay({ subject, orbit, following, snapping }: CameraState, tunnel: TunnelVolume): 1 | -1 {
    if (tunnel.settings.oneWay) return 1;
    let choice = this.choices.get(tunnel);
    if (!choice) this.choices.set(tunnel, (choice = { way: 1, frame: -1 }));
    const fresh = snapping || choice.frame !== this.frame - 1;
    choice.frame = this.frame;

    // A steered subject that turns round takes the view with it, or the player would swim blind.
    const facing =
      subject.steered && following > 0 && subject.stunt === null ? subject.predictedYaw : orbit.yaw;
    const along = subject.frame.bearingOf(tunnel.path.view(choice.way, NO_BOOM, direction)).yaw;
    const off = Math.abs(angleBetween(facing, along));
    if (off > (fresh ? 90 : 90 + HYSTERESIS)) choice.way = choice.way === 1 ? -1 : 1;
    return choice.way;
  }
}
