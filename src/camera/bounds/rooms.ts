import { Vec3 } from 'playcanvas';
import { Gap } from '../../collision/geometry/gap.ts';
import type { Shape } from '../../collision/geometry/shape.ts';
import { ramp, smoothstep } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { CameraState } from '../state.ts';
import type { CameraVolume } from '../volumes/volume.ts';
import type { BoundsSettings } from './attributes.ts';

const HANDOVER_LAG = 0.3;
/** Of two rooms that hold the target, one that would move the view by this many metres has a quarter of the say. */
const RELUCTANCE = 2;

/** One `CameraBounds`, as the behaviour sees it. */
export interface Bounds {
  readonly volume: CameraVolume<BoundsSettings>;
  shapesFor(target: Readonly<Vec3>): readonly Shape[];
}

/** One primitive of some bounds. It outlasts them until it has let go. */
export class Room {
  readonly share = new Spring();
  /** From 0 to 1: how far a wall already keeps the eye in. */
  readonly walled = new Spring();
  /** Metres from the target; infinite once the bounds have gone. */
  distance = Infinity;
  /** From 0 to 1: how far the target is its own, and then what it asks for among the rest. */
  hold = 0;
  claim = 0;
  /** How it would move the eye, and how it would move and scale an orthographic view. */
  readonly move = new Vec3();
  readonly slide = new Vec3();
  fit = 1;

  constructor(
    readonly bounds: Bounds,
    readonly index: number,
    public shape: Shape,
  ) {}

  get settings(): BoundsSettings {
    return this.bounds.volume.settings;
  }
}

const gap = new Gap();

const fadeOver = (distance: number, { blendDistance }: BoundsSettings): number =>
  distance > 0 ? 1 - smoothstep(ramp(distance, 0, blendDistance)) : 1;

/** Decides how much say each room has over one camera. That goes by the target's place, so not by the frame rate. */
export class Rooms {
  /** Those that have a say, or are losing it. */
  readonly list: Room[] = [];

  /** Lists the rooms that hold a target. */
  find(all: readonly Bounds[], target: Readonly<Vec3>): void {
    const { list } = this;
    let nearest = Infinity;
    let held = 0;
    for (let i = 0; i < list.length; i++) list[i].distance = Infinity;
    for (let pass = 0; pass < 2; pass++) {
      for (let i = 0; i < all.length; i++) {
        const { holdOutside, blendDistance } = all[i].volume.settings;
        const shapes = all[i].shapesFor(target);
        for (let j = 0; j < shapes.length; j++) {
          shapes[j].measure(target, gap);
          const distance = Math.max(0, gap.distance);
          if (pass === 0) nearest = holdOutside ? Math.min(nearest, distance) : nearest;
          else this.note(all[i], j, shapes[j], distance <= blendDistance + (holdOutside ? nearest : 0));
        }
      }
    }
    for (let i = 0; i < list.length; i++)
      held = Math.max(held, (list[i].hold = fadeOver(list[i].distance, list[i].settings)));
    for (let i = 0; i < list.length; i++) {
      const { distance, settings, hold } = list[i];
      const outside =
        settings.holdOutside && distance < Infinity ? fadeOver(distance - nearest, settings) : 0;
      list[i].hold = Math.min(1, hold + outside * (1 - held)) * settings.strength;
    }
  }

  /** Eases their shares. Call once each has its `move`. */
  weigh(state: CameraState): void {
    const { list } = this;
    let free = 1;
    let total = 0;
    for (let i = 0; i < list.length; i++) {
      const room = list[i];
      room.claim = room.hold / (1 + (room.move.length() + room.slide.length()) / RELUCTANCE) ** 2;
      free *= 1 - room.hold;
      for (let j = 0; j < list.length; j++)
        if (list[j].settings.priority > room.settings.priority) room.claim *= 1 - list[j].hold;
      total += room.claim;
    }
    for (let i = list.length - 1; i >= 0; i--) {
      const { share, claim, hold } = list[i];
      state.follow(share, total > 0 ? (claim / total) * (1 - free) : 0, HANDOVER_LAG);
      if (hold === 0 && share.value < 1e-6) list.splice(i, 1);
    }
  }

  private note(bounds: Bounds, index: number, shape: Shape, near: boolean): void {
    const { list } = this;
    let room: Room | undefined;
    for (let i = 0; i < list.length; i++)
      if (list[i].bounds === bounds && list[i].index === index) room = list[i];
    if (!room && near) list.push((room = new Room(bounds, index, shape)));
    if (!room) return;
    room.shape = shape;
    room.distance = Math.max(0, gap.distance);
  }
}
