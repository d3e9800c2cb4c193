import { Vec3 } from 'playcanvas';
import { softLimit } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { Stage } from '../shots/cues.ts';
import type { CameraState } from '../state.ts';
import { Figure } from './composition.ts';

/** Seconds by which the view trails a head, and the most metres, so that a step or a nod does not rock it. */
const LAG = 0.25;
const MOST_LAG = 0.15;
/** Metres. A head that goes further in a frame was put there. */
const LEAP = 3;
/** Two that are nearer than this on the level have no line of their own, and keep the one that they had. */
const SHORTEST = 0.2;
/** Metres that a blend keeps from either head. */
const ELBOW_ROOM = 0.4;

const way = new Vec3();

/** One of the two, as it is and as the view follows it. */
export class Talker {
  readonly actual = new Figure();
  readonly framed = new Figure();
  private readonly springs = [new Spring(Infinity), new Spring(), new Spring()];

  constructor(readonly entity: object) {}

  follow(state: CameraState): void {
    const { eyes, scale } = this.actual;
    const { springs } = this;
    const leapt = way.set(springs[0].goal, springs[1].goal, springs[2].goal).distance(eyes) > LEAP;
    for (let i = 0; i < 3; i++) {
      const goal = i === 0 ? eyes.x : i === 1 ? eyes.y : eyes.z;
      if (leapt) springs[i].reset(goal);
      else springs[i].follow(goal, LAG, state);
    }
    const behind = way.set(springs[0].value, springs[1].value, springs[2].value).sub(eyes).length();
    this.framed.eyes.copy(eyes).addScaled(way, softLimit(behind, MOST_LAG * scale) / (behind || 1));
    this.framed.scale = scale;
  }

  shift({ x, y, z }: Readonly<Vec3>): void {
    [x, y, z].forEach((by, i) => this.springs[i].shift(by));
    this.actual.eyes.add(way.set(x, y, z));
  }
}

/** The line between two who are talking. All their shots keep to one side of it, so each keeps a side of the screen. */
export class Line implements Stage {
  /** 1 is the right, as seen from `first`, and -1 the left. It is 0 until a shot has chosen. */
  side = 0;
  /** The heading from `first` to `second`. */
  axis = 0;
  readonly centre = new Vec3();
  /** The frame for which it is up to date. */
  frame = -1;
  /** Level, and to the right of the line as it really is. */
  private readonly right = new Vec3();

  constructor(
    readonly first: Talker,
    readonly second: Talker,
  ) {}

  talker(entity: object): Talker {
    return entity === this.first.entity ? this.first : this.second;
  }

  follow(state: CameraState): void {
    const { first, second } = this;
    const { frame } = state.target;
    first.follow(state);
    second.follow(state);
    this.centre.lerp(first.framed.eyes, second.framed.eyes, 0.5);
    const { yaw, level } = frame.bearingOf(way.sub2(second.framed.eyes, first.framed.eyes));
    if (level >= SHORTEST) this.axis = yaw;
    this.right.cross(way.sub2(second.actual.eyes, first.actual.eyes), frame.up);
    if (this.right.length() < SHORTEST) frame.direction(this.axis - 90, 0, this.right);
    this.right.normalize();
  }

  /** Metres that a point is to the right of it. */
  offsetOf(point: Readonly<Vec3>): number {
    return way.sub2(point, this.first.actual.eyes).dot(this.right);
  }

  /** Moves a point that is not at least so far onto its side. */
  keep(point: Vec3, metres: number): void {
    point.addScaled(this.right, this.side * Math.max(0, metres - this.offsetOf(point) * this.side));
  }

  forbids(point: Readonly<Vec3>): boolean {
    const { first, second } = this;
    return (
      this.offsetOf(point) * this.side < 0 ||
      point.distance(first.actual.eyes) < ELBOW_ROOM * first.actual.scale ||
      point.distance(second.actual.eyes) < ELBOW_ROOM * second.actual.scale
    );
  }
}
