import { Quat, Vec3, type Entity, type GraphNode } from 'playcanvas';
import { bindingOf } from '../../../core/engine-internals.ts';
import type { Host } from '../../../core/host.ts';
import type { Clock } from '../../../core/scheduler.ts';
import { conjugate } from '../../../math/vector.ts';
import type { WalkerSettings } from '../attributes.ts';
import type { WalkerState } from '../state.ts';
import { findLegs } from './entity-legs.ts';
import { BoneEdit } from './entity-pose.ts';
import { Foothold, type Footing } from './foothold.ts';
import { LONGEST, TwoBone } from './two-bone.ts';

/** Seconds in which it fades in on the ground and out in the air, and by which the hips trail. */
const FADE_TIME = 0.12;
const HIP_LAG = 0.06;
/** They trail by this much more for each metre a second, or they would bounce with every step. */
const STRIDE_LAG = 0.25;
/** As shares of the walker's height: an ankle over a flat sole, and the lift from which a foot no longer lies on the slope. */
const ANKLE = 0.05;
const LIFTED = 0.16;
/** Seconds in which a jump from one tread to the next dies down to a third. */
const SEAM_TIME = 0.05;
/** Metres a second. */
const STANDING_SPEED = 0.5;
/** A change of fewer metres is not worth making. */
const NEGLIGIBLE = 5e-4;

const right = new Vec3();
const way = new Vec3();
const tilt = new Quat();
const undo = new Quat();

class Leg {
  readonly bones: BoneEdit[];
  readonly hold = new Foothold();
  readonly ik = new TwoBone();
  /** From 0 to 1: how far its sole is laid on the slope. */
  planted = 0;

  constructor(chain: readonly GraphNode[]) {
    this.bones = chain.map((it) => new BoneEdit(it));
  }
}

/** Foot IK. Clips are made on the flat, so each foot is raised or lowered by the ground under it, and the hips make room. */
export class Feet implements Footing {
  readonly origin = new Vec3();
  readonly forward = new Vec3();
  dt = 0;
  kept = 0;
  standing = false;
  private model: GraphNode | null = null;
  private binding: unknown;
  private names = '';
  private hips: BoneEdit | null = null;
  private legs: Leg[] = [];
  private weight = 0;
  /** Metres that the hips are lowered by. */
  private drop = 0;

  constructor(
    private readonly host: Host<WalkerSettings>,
    readonly walker: WalkerState,
  ) {
    host.onEnd(() => this.restore());
  }

  /** Call before animation. */
  restore(): void {
    this.hips?.restore();
    for (let i = 0; i < 3 * this.legs.length; i++) this.legs[i % 2].bones[i >> 1].restore();
  }

  /** Call after animation, with the entity where it is drawn. */
  plant(model: GraphNode | null, rotation: Readonly<Quat>, clock: Readonly<Clock>): void {
    const { walker } = this;
    const { enabled, bones } = walker.settings.feet;
    // A model that is still loading gets its bones later, and its clips are then bound anew.
    const anim = (model as Entity | null)?.anim;
    const binding = anim && bindingOf(anim);
    if (model !== this.model || bones !== this.names || binding !== this.binding) this.search(model, bones);
    this.binding = binding;
    this.dt = clock.dt;
    this.kept = Math.exp(-clock.dt / SEAM_TIME);
    this.standing = walker.runVelocity.lengthSq() < STANDING_SPEED ** 2;
    const step = (walker.grounded && enabled ? clock.dt : -clock.dt) / FADE_TIME;
    const weight = Math.min(Math.max(this.weight + step, 0), 1);
    if (weight < this.weight) this.drop *= weight / this.weight;
    this.weight = weight;
    if (!this.hips || weight === 0) return;
    this.origin.copy(this.host.entity.getPosition());
    rotation.transformVector(Vec3.FORWARD, this.forward);
    rotation.transformVector(Vec3.RIGHT, right);

    const left = this.legs[0];
    const other = this.legs[1];
    const uneven = Number(this.aim(left)) + Number(this.aim(other)) > 0;
    if (!uneven && this.drop < NEGLIGIBLE) return;
    this.lowerHips();
    this.pose(left);
    this.pose(other);
  }

  private search(model: GraphNode | null, names: string): void {
    const named = names.split(',').flatMap((it) => it.trim() || []);
    const found = model && findLegs(model, named);
    this.model = model;
    this.names = names;
    this.hips = found && new BoneEdit(found.hips);
    this.legs = found?.chains.map((it) => new Leg(it)) ?? [];
    if (found || named.length === 0 || !(model as Entity | null)?.anim) return;
    const fix = 'Name the two foot bones, separated by a comma, or clear it';
    this.host.report('feet.bones', `is "${names}", which are not the feet of two legs`, fix, 'bones');
  }

  /** Sets a leg's goal. Returns whether the ground asks anything of it. */
  private aim(leg: Leg): boolean {
    const { bones, hold, ik } = leg;
    const { frame, settings } = this.walker;
    ik.hip.copy(bones[0].node.getPosition());
    ik.knee.copy(bones[1].node.getPosition());
    ik.ankle.copy(bones[2].node.getPosition());
    hold.update(ik.ankle, this);
    const lift = way.sub2(ik.ankle, this.origin).dot(frame.up) / settings.height;
    leg.planted = this.weight * Math.min(Math.max((LIFTED - lift) / (LIFTED / 2), 0), 1);
    // A sole that lies on a slope holds the ankle higher over the ground straight below.
    const cos = hold.normal.dot(frame.up);
    const raised = Math.min(lift, ANKLE) * settings.height * (1 / cos - 1) * leg.planted;
    ik.goal.copy(ik.ankle).addScaled(hold.shift, this.weight).addScaled(frame.up, raised);
    return hold.shift.lengthSq() > NEGLIGIBLE ** 2 || cos < 0.9999;
  }

  /** By as much as the lower foot needs, to be reached with the knee no straighter than it may be. */
  private lowerHips(): void {
    const { frame, runVelocity } = this.walker;
    const { up } = frame;
    let needed = 0;
    for (let i = 0; i < this.legs.length; i++) {
      const { hip, knee, ankle, goal } = this.legs[i].ik;
      const longest = Math.max(
        (hip.distance(knee) + knee.distance(ankle)) * LONGEST ** 3,
        hip.distance(ankle),
      );
      const height = way.sub2(hip, goal).dot(up);
      const across = way.lengthSq() - height * height;
      needed = Math.max(needed, height - Math.sqrt(Math.max(0, longest * longest - across)));
    }
    const lag = HIP_LAG + STRIDE_LAG * runVelocity.length();
    this.drop += (needed - this.drop) * (1 - Math.exp(-this.dt / lag));
    this.hips?.move(way.copy(up).mulScalar(-this.drop));
  }

  private pose({ bones, hold, ik, planted }: Leg): void {
    const { up } = this.walker.frame;
    way.copy(up).mulScalar(-this.drop);
    ik.hip.add(way);
    ik.knee.add(way);
    ik.ankle.add(way);
    ik.solve(right);
    // A bone that is scaled to nothing has no angles.
    if (Number.isNaN(ik.bend.w + ik.swing.w)) return;
    tilt.setFromDirections(up, way.lerp(up, hold.normal, planted).normalize());
    // From the foot up, so that each turn is taken in the pose as animated.
    bones[2].turn(conjugate(undo.mul2(ik.swing, ik.bend), undo).mul(tilt));
    bones[1].turn(ik.bend);
    bones[0].turn(ik.swing);
  }
}
