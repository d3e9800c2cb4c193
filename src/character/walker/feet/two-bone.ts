import { Quat, Vec3 } from 'playcanvas';
import { RAD_TO_DEG } from '../../../math/scalar.ts';

/** A leg that is bent by less than this sine says nothing of which way its knee goes. */
const STRAIGHT = 0.1;
/** It is never stretched beyond this share of its length, where the knee would snap. */
export const LONGEST = 0.995;

const thigh = new Vec3();
const shin = new Vec3();
const across = new Vec3();
const hinge = new Vec3();
const wanted = new Vec3();

/** Two-bone IK. The knee stays in the plane that the animation gave it. */
export class TwoBone {
  /** The joints as they are, in the world. */
  readonly hip = new Vec3();
  readonly knee = new Vec3();
  readonly ankle = new Vec3();
  readonly goal = new Vec3();
  /** The turns, in world axes, that take the ankle there: first of the shin, and then of the whole leg. */
  readonly bend = new Quat();
  readonly swing = new Quat();

  /** @param right is the hinge of a straight leg */
  solve(right: Readonly<Vec3>): void {
    thigh.sub2(this.knee, this.hip);
    shin.sub2(this.ankle, this.knee);
    findHinge(right);
    this.bendKnee();
    this.bend.transformVector(shin, shin).add(thigh).normalize();
    this.swing.setFromDirections(shin, wanted.normalize());
  }

  /** By the law of cosines, in squared lengths. */
  private bendKnee(): void {
    const upper = thigh.lengthSq();
    const lower = shin.lengthSq();
    const both = 2 * Math.sqrt(upper * lower);
    const cos = (2 * thigh.dot(shin)) / both;
    const longest = (upper + lower + both) * LONGEST ** 2;
    const reach = wanted.sub2(this.goal, this.hip).lengthSq();
    const straightest = Math.max(cos, (longest - upper - lower) / both);
    const goal = Math.acos(Math.max(-1, Math.min((reach - upper - lower) / both, straightest, 1)));
    const bent = Math.atan2((2 * across.dot(hinge)) / both, cos);
    this.bend.setFromAxisAngle(hinge, (bent - goal) * RAD_TO_DEG);
  }
}

function findHinge(right: Readonly<Vec3>): void {
  hinge.copy(across.cross(shin, thigh));
  const straight = across.lengthSq() < STRAIGHT ** 2 * thigh.lengthSq() * shin.lengthSq();
  if (straight && thigh.dot(shin) > 0) hinge.cross(thigh, right).cross(hinge, thigh);
  hinge.normalize();
}
