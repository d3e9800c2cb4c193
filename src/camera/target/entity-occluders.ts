import type { Entity, Vec3 } from 'playcanvas';
import { Filter, Trait, type Hit, type SolidInfo } from '../../collision/queries.ts';
import { findTagged, TAG_FADE } from '../../collision/scene/tags.ts';
import { clamp } from '../../math/scalar.ts';
import { isOnScreen } from '../avoidance/framing.ts';
import { Behaviour, type Rig } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { drawnIn, MeshFade } from './entity-fade.ts';
import { Ground } from './ground.ts';
import { Pivot } from './pivot.ts';

/** Metres. A solid that is broader than this in two dimensions is the level itself. */
export const BROADEST = 25;
/** A solid whose top is less than this far above the target's origin is a floor. */
export const KNEE = 0.4;
const SIGHT_RADIUS = 0.25;
/** Metres from the near plane within which a solid goes altogether, so that it is never seen cut open. */
const NEAR = 0.4;
/** What is left of an occluder. Its square is the opacity, of which the engine's dither draws about the root. */
const TRACE = 0.25;
/** Seconds that a whole fade takes, and for which one lasts after its cause, so that an edge cannot flicker. */
const FADE_TIME = 0.2;
const HOLD = 0.5;

/** An entity that is fading for one camera. */
export class Occluder {
  opacity = 1;
  /** From 0 to 1: how much of it shows, and the most that may in this frame. */
  shown = 1;
  most = 1;
  /** Seconds since it was last in the way. */
  age = 0;
  met = true;

  constructor(
    readonly owner: object,
    /** What is drawn for it. */
    readonly entity: Entity,
    readonly fade: MeshFade,
  ) {}
}

/** What fades more than the tagged solids, as a top-down view does. */
export interface FadeRule {
  passes(solid: SolidInfo): boolean;
  occluderOf(hit: Readonly<Hit>): Occluder | null;
}

/** Lets the camera through the solids that fade, and fades those that hide the target or touch the eye. */
export class Occluders extends Behaviour {
  readonly list: Occluder[] = [];
  /** Sees what may fade, and has not been met in this frame. */
  readonly filter = new Filter(Trait.FADES);
  rule: FadeRule | null = null;
  /** Where the line of sight ends. */
  eye: Readonly<Vec3> = this.rig.state.pose.position;
  private readonly ground = this.use(Ground);
  private readonly pivot = this.use(Pivot);
  private snapped = false;

  constructor(rig: Rig) {
    super(rig);
    const { walls, props, all, owns } = rig.state.surroundings;
    walls.ignores = props.ignores = all.ignores = (it) => owns(it) || this.passes(it);
    this.filter.ignores = (it) => owns(it) || !this.passes(it) || !!this.find(it)?.met;
    rig.host.onEnd(() => this.list.forEach((it) => it.fade.release()));
  }

  /** Whether it can go whole. A floor cannot, and so it stops the camera as any wall does. */
  isLoose({ thickness, shape, owner }: SolidInfo): boolean {
    const low = shape && shape.max.y < this.rig.state.target.position.y + KNEE;
    return thickness <= BROADEST && owner !== this.ground.solid?.owner && !low;
  }

  override finish(state: CameraState): void {
    const { surroundings, lens, followed } = state;
    const { filter, eye } = this;
    const { chest } = this.pivot;
    const watched = followed && isOnScreen(state, chest, eye, 2);
    let hit: Readonly<Hit> | null;
    while (
      (hit =
        surroundings.overlap(eye, lens.radius + NEAR, filter) ??
        (watched ? surroundings.sweep(chest, eye, SIGHT_RADIUS, filter) : null))
    ) {
      this.meet(hit).most = clamp(1 + hit.distance / NEAR, 0, 1);
      state.causes?.effect('from the target', chest.distance(hit.point));
    }
    this.snapped = state.snapping;
  }

  override announce({ real }: CameraState): void {
    const { list } = this;
    const step = this.snapped ? 1 : real.dt / FADE_TIME;
    for (let i = list.length - 1; i >= 0; i--) {
      const it = list[i];
      it.age = it.met ? 0 : it.age + real.dt;
      it.shown = Math.min(it.most, clamp(it.age < HOLD ? TRACE : 1, it.shown - step, it.shown + step));
      it.opacity = it.shown ** 2;
      it.most = 1;
      it.met = false;
      it.fade.apply(it.entity, it);
      if (it.age > HOLD && it.shown === 1) list.splice(i, 1)[0].fade.release();
    }
  }

  /** Fades what was hit, for this frame and a moment after. */
  meet(hit: Readonly<Hit>): Occluder {
    const solid = hit.solid as SolidInfo;
    const owner = solid.owner as Entity;
    let it = this.find(solid);
    if (!it) {
      const drawn = drawnIn(owner).length > 0 ? owner : (findTagged(owner, TAG_FADE) as Entity);
      it = this.rule?.occluderOf(hit) ?? new Occluder(owner, drawn, new MeshFade(this.rig.host));
      this.list.push(it);
    }
    it.met = true;
    return it;
  }

  private passes(solid: SolidInfo): boolean {
    return this.rule?.passes(solid) || ((solid.traits & Trait.FADES) > 0 && this.isLoose(solid));
  }

  private find({ owner }: SolidInfo): Occluder | undefined {
    for (let i = 0; i < this.list.length; i++) if (this.list[i].owner === owner) return this.list[i];
  }
}
