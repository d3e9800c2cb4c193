import { Vec3 } from 'playcanvas';
import { angleBetween, clamp } from '../../../math/scalar.ts';
import { Spring } from '../../../math/spring.ts';
import { Behaviour } from '../../behaviour.ts';
import type { CameraState } from '../../state.ts';
import { Motion } from '../../target/motion.ts';
import type { Layer } from '../layer.ts';
import { Modes, type Read } from '../modes.ts';
import { ScreenZones } from '../zones.ts';
import { Track, VIEW_SPAN } from './track.ts';

const HEADING_LAG = 0.25;
/** The share of the distance that the target may go toward the camera or away before the camera goes too. */
const DEPTH_SHARE = 0.25;

const sideOn: Read<Layer> = ({ preset }, layer) => (preset === 'sideOn' ? layer : undefined);
const isSideOn: Read = ({ preset }) => preset === 'sideOn' || undefined;

const NONE: readonly object[] = [];
const back = new Vec3();

/** What one side-on mode keeps. */
export class Stretch {
  readonly track = new Track();
  readonly heading = new Spring();
  /** Metres that the target is nearer to the camera than the plane or the curve, and that eased. */
  depth = 0;
  readonly eased = new Spring();
  /** The level way to the eye in the last frame, as long as the mode's share was. */
  readonly toEye = new Vec3();
  known = false;
}

/** Turns a side-on view with its curve, and keeps the eye in its own plane while the target moves in depth. */
export class SideOn extends Behaviour {
  override readonly name = 'sideOn';
  private readonly modes = this.use(Modes);
  private readonly motion = this.use(Motion);
  private readonly zones = this.use(ScreenZones);
  private readonly stretches = new WeakMap<Layer, Stretch>();

  /** The mode that plays, if it is side-on. */
  get layer(): Layer | undefined {
    return this.modes.top(sideOn);
  }

  stretchOf(layer: Layer): Stretch {
    let stretch = this.stretches.get(layer);
    if (!stretch) this.stretches.set(layer, (stretch = new Stretch()));
    return stretch;
  }

  override detect(state: CameraState): void {
    const { layers } = this.modes;
    for (let i = 0; i < layers.length; i++)
      if (isSideOn(layers[i].values, layers[i])) this.steer(state, layers[i]);
  }

  override offset(state: CameraState): void {
    const { orbit, settings, target, dt } = state;
    const { layers } = this.modes;
    if (this.modes.mix(isSideOn).weight === 0) return;
    target.frame.direction(orbit.yaw + 180, 0, back);
    for (let i = 0; i < layers.length; i++) {
      const { share, values } = layers[i];
      if (share === 0) continue;
      const stretch = this.stretchOf(layers[i]);
      const { track } = stretch;
      // Zones have their own play in depth.
      const most = orbit.distance * DEPTH_SHARE * (1 - this.zones.weight);
      const { velocity } = this.motion;
      const speed = (velocity.dot(back) * share + velocity.dot(stretch.toEye)) / 2;
      const moved = state.snapping ? 0 : stretch.depth + speed * dt;
      stretch.toEye.copy(back).mulScalar(share);
      const facing = Math.abs(angleBetween(0, values.yaw ?? 0)) > 90 ? -1 : 1;
      stretch.depth = clamp(track.curve.length > 0 ? track.aside * facing : moved, -most, most);
      // By the same lag as the target is trailed, so that the two cancel.
      const depth = state.follow(stretch.eased, stretch.depth, settings.follow.lag) * share;
      orbit.lag.addScaled(back, -depth);
      state.causes?.effect('distance', -depth);
    }
  }

  private steer(state: CameraState, layer: Layer): void {
    const { position, frame } = state.target;
    const stretch = this.stretchOf(layer);
    const { track, heading } = stretch;
    track.waypoints.update(layer.values.waypoints ?? NONE);
    let goal = 0;
    if (track.curve.length > 0) {
      track.locate(position, frame);
      goal = track.headingAt(track.along, VIEW_SPAN, frame);
    }
    if (!stretch.known) heading.reset(goal);
    stretch.known = true;
    layer.heading = state.follow(heading, heading.goal + angleBetween(heading.goal, goal), HEADING_LAG);
  }
}
