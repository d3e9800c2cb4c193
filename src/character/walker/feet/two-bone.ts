import { Quat, Vec3 } from 'playcanvas';
import { RAD_TO_DEG } from '../../../math/scalar.ts';

/** A leg that is bent by less than this sine says nothing of which way its knee goes. */
const STRAIGHT = 0.1;
/** It is never stretched beyond this share of its length, where the knee would snap. */
export const LONGEST = 0.995;

const thigh = new Vec3();
const shin = new Vec3();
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
    const upper = thigh.sub2(this.knee, this.hip).length();
    const lower = shin.sub2(this.ankle, this.knee).length();
    const longest = Math.max((upper + lower) * LONGEST, this.ankle.distance(this.hip));
    const reach = Math.min(wanted.sub2(this.goal, this.hip).length(), longest);
    if (hinge.cross(shin, thigh).length() < STRAIGHT * upper * lower && thigh.dot(shin) > 0)
      hinge.copy(right).addScaled(thigh, -right.dot(thigh) / (upper * upper));
    hinge.normalize();
    const cos = (reach * reach - upper * upper - lower * lower) / (2 * upper * lower);
    const bent = Math.atan2(wanted.cross(shin, thigh).dot(hinge), thigh.dot(shin));
    this.bend.setFromAxisAngle(hinge, (bent - Math.acos(Math.min(Math.max(cos, -1), 1))) * RAD_TO_DEG);
    this.bend.transformVector(shin, shin).add(thigh).normalize();
    this.swing.setFromDirections(shin, wanted.sub2(this.goal, this.hip).normalize());
  }
}
