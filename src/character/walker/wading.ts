import { Quat, Vec3 } from 'playcanvas';
import { WaterSample } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import type { Walker } from './walker.ts';

/** Shares of her height: the depth at which she swims, and her chest, which is a diver's origin. */
const SWIMMING_DEPTH = 0.75;
const CHEST = 0.7;
/** The share of her speed that is left just short of swimming. */
const WADING_SPEED = 0.45;
/** Having stood up, she swims again only this many metres deeper, so that waves cannot switch her to and fro. */
const MARGIN = 0.25;
/** Degrees that her head is up by as she begins to swim. */
const DIVE_PITCH = 55;

const sample = new WaterSample();

/** What water does to a walker: it slows her, until it is deep enough to swim in. */
export class Shore {
  /** The pose, about her chest, in which she is handed to a diver. */
  readonly position = new Vec3();
  readonly rotation = new Quat();
  /** Metres of water over her feet: now, and that she is sure to stand in. */
  private depth = 0;
  private fordable = 0;

  constructor(
    private readonly walker: Walker,
    private readonly water: Water,
  ) {}

  /** Call once a frame. */
  isDeep(): boolean {
    const { walker } = this;
    this.measure();
    const deep = walker.settings.height * SWIMMING_DEPTH;
    this.fordable = Math.min(this.fordable, this.depth + MARGIN);
    walker.freedom = 1 - (1 - WADING_SPEED) * Math.min(1, this.depth / deep) ** 2;
    return this.depth > Math.max(deep, this.fordable);
  }

  /** She has stood up out of the water. */
  arrive(): void {
    this.measure();
    this.fordable = this.depth + MARGIN;
  }

  poseForDive(): void {
    const { mover, frame, settings, yaw } = this.walker;
    this.position.copy(mover.position).addScaled(frame.up, (CHEST - 0.5) * settings.height);
    frame.orientation(yaw, DIVE_PITCH, this.rotation);
  }

  private measure(): void {
    const { water, walker } = this;
    const { position } = walker.mover;
    this.depth =
      water.bodies.length > 0
        ? Math.max(0, water.sample(position, sample).depth + walker.settings.height / 2)
        : 0;
  }
}
