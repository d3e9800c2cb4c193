import type { Quat, Vec3 } from 'playcanvas';
import { WaterSample } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import type { Walker } from './walker.ts';

/** Shares of the height: the depth at which the walker swims, and its chest, which is a diver's origin. */
const SWIMMING_DEPTH = 0.75;
const CHEST = 0.7;
/** The share of the speed that is left just short of swimming. */
const WADING_SPEED = 0.45;
/** Having stood up, it swims again only this many metres deeper, so that waves cannot switch it to and fro. */
const MARGIN = 0.25;
/** Degrees that the head is up by as it begins to swim. */
const DIVE_PITCH = 55;

const sample = new WaterSample();

/** Slows a walker in water, until that is deep enough to swim in. */
export class Wading {
  /** Metres of water over the feet: now, and that the walker is sure to stand in. */
  private depth = 0;
  private fordable = 0;

  constructor(
    private readonly walker: Walker,
    private readonly water: Water,
  ) {}

  /** Call once a frame. Returns whether the water is deep enough to swim in. */
  update(): boolean {
    const { walker } = this;
    this.measure();
    const deep = walker.settings.height * SWIMMING_DEPTH;
    this.fordable = Math.min(this.fordable, this.depth + MARGIN);
    walker.speedScale = 1 - (1 - WADING_SPEED) * Math.min(1, this.depth / deep) ** 2;
    return this.depth > Math.max(deep, this.fordable);
  }

  /** The walker has stood up out of the water. */
  standUp(): void {
    this.measure();
    this.fordable = this.depth + MARGIN;
  }

  /** The pose, about the chest, in which the entity is handed to a diver. */
  getDivePose(position: Vec3, rotation: Quat): void {
    const { mover, frame, settings, crouch, yaw } = this.walker;
    position.copy(mover.position).addScaled(frame.up, CHEST * settings.height - crouch.height / 2);
    frame.orientation(yaw, DIVE_PITCH, rotation);
  }

  private measure(): void {
    const { water, walker } = this;
    const { position } = walker.mover;
    this.depth =
      water.bodies.length > 0
        ? Math.max(0, water.sample(position, sample).depth + walker.crouch.height / 2)
        : 0;
  }
}
