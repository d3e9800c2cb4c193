import { Vec3 } from 'playcanvas';
import { FIXED_STEP } from '../../core/scheduler.ts';
import { ramp } from '../../math/scalar.ts';
import type { Member } from './member.ts';

/** Shares of their two radii by which members may press into each other: usually, and with the right of way. */
const GIVE = 0.1;
const BARGING_GIVE = 0.3;
/** Metres a second with which two part, for each metre that they overlap. */
const STIFFNESS = 8;
/** Metres that any member may go before it is next looked at, as its clips carry it through a long frame. */
const MARGIN = 0.15;
/** Between these cosines, two are so far in each other's way that one must go first. */
const CONVERGING = 0.2;
const CONTENDING = 0.5;
/** Headings with a cosine under this meet head on, and each keeps right by this slant. */
const HEAD_ON = -0.7;
const SIDESTEP = 0.25;
/** No level is built along this, so few members share a place on it. */
const ALONG = new Vec3(0.8, 0.1, 0.59).normalize();
const ACROSS = new Vec3(-0.59, 0, 0.8).normalize();

const apart = new Vec3();
/** From 1, where a member goes first, to -1, where it gives way. V8 would box it as a result. */
const contest = { barging: 0.5 };
const back = new Vec3();
const side = new Vec3();

/**
 * Keeps characters out of each other. In each step a boundary is drawn between any two that are near, and each stays
 * on its own side, so their order never matters. What little they overlap pushes them apart.
 */
export class Crowd {
  /** Sorted along the axis, so that only near ones are compared. */
  private readonly members: Member[] = [];
  /** For each, where it may get to along that and across it. Side by side in memory, they are compared far faster. */
  private spans = new Float64Array(0);
  private joined = 0;
  private time = NaN;

  add(member: Member): void {
    member.rank = this.joined++;
    this.members.push(member);
  }

  remove(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    member.blocks = false;
  }

  /** Call before any member moves in the step that ends at `time`. */
  prepare({ time }: { readonly time: number }): void {
    const { members } = this;
    if (time === this.time) return;
    this.time = time;
    if (this.spans.length < 4 * members.length) this.spans = new Float64Array(8 * members.length);
    const { spans } = this;
    for (let i = 0; i < members.length; i++) this.sortIn(i);
    for (let i = 0; i < members.length; i++) {
      const { start, mover, from, extent } = members[i];
      spans[4 * i] = from;
      spans[4 * i + 1] = from + 2 * (extent + Math.abs(mover.halfAxis.dot(ALONG)));
      spans[4 * i + 2] = start.dot(ACROSS);
      spans[4 * i + 3] = members[i].blocks ? extent + Math.abs(mover.halfAxis.dot(ACROSS)) : -Infinity;
    }
    for (let i = 0; i < members.length; i++) {
      for (let j = i + 1; j < members.length && spans[4 * j] < spans[4 * i + 1]; j++) {
        if (Math.abs(spans[4 * i + 2] - spans[4 * j + 2]) > spans[4 * i + 3] + spans[4 * j + 3]) continue;
        // Two controllers may be taking turns on one entity.
        if (members[i].owner === members[j].owner || !areNear(members[i], members[j])) continue;
        back.copy(apart).mulScalar(-1);
        meet(members[i], members[j]);
        apart.copy(back);
        meet(members[j], members[i]);
      }
    }
  }

  /** The first other member that one would touch on its way by an offset, and the share of that which it can go. */
  sweep(one: Member, offset: Readonly<Vec3>): { other: Member; share: number } | null {
    let first = null;
    for (const other of one.blocks ? this.members : []) {
      if (other === one || !other.blocks) continue;
      const { position, radius, halfAxis } = other.mover;
      const reach = one.mover.radius + radius;
      // Each round goes as far as the gap vouches for.
      for (let share = 0, i = 0; share <= (first?.share ?? 1) && i < 64; i++) {
        apart.sub2(position, one.mover.position).addScaled(offset, -share);
        const gap = shorten(apart, one.mover.halfAxis, halfAxis).length() - reach;
        if (apart.dot(offset) <= 0) break;
        if (gap < 0.01) first = { other, share };
        if (gap < 0.01) break;
        share += (gap * apart.length()) / apart.dot(offset);
      }
    }
    return first;
  }

  private sortIn(index: number): void {
    const { members } = this;
    const member = members[index];
    const { position, radius, halfAxis } = member.mover;
    member.start.copy(position);
    member.extent = radius + member.speed * FIXED_STEP + MARGIN;
    member.from = position.dot(ALONG) - member.extent - Math.abs(halfAxis.dot(ALONG));
    member.touched = member.touching;
    member.count = member.touching = 0;
    member.push.set(0, 0, 0);
    for (; index > 0 && members[index - 1].from > member.from; index--) members[index] = members[index - 1];
    members[index] = member;
  }
}

/** If so, `apart` is the way from one to the other. */
function areNear(one: Member, other: Member): boolean {
  shorten(apart.sub2(other.start, one.start), one.mover.halfAxis, other.mover.halfAxis);
  return apart.lengthSq() < (one.extent + other.extent) ** 2;
}

/** Does `one`'s half of a meeting with a neighbour that is `apart` from it. */
function meet(one: Member, other: Member): void {
  const { up } = one.mover.contacts;
  const radii = one.mover.radius + other.mover.radius;
  const ownTravel = one.extent - one.mover.radius;
  const travel = one.extent + other.extent - radii;
  const rise = one.upright ? apart.dot(up) : 0;
  if (Math.abs(rise) >= radii) return;
  const gap = apart.addScaled(up, -rise).length() - Math.sqrt(radii * radii - rise * rise);
  if (apart.lengthSq() < 1e-10) partFromOnePlace(one, other, up);
  apart.normalize();

  contest.barging = 0;
  if (gap < 0) settleRightOfWay(one, other);
  const { barging } = contest;
  if (gap < 0) {
    const share = (other.mass + 1e-6) / (one.mass + other.mass + 2e-6);
    // Right of way does not extend to being squashed.
    const squash = Math.min(0, gap + radii * BARGING_GIVE);
    const yielded = gap * (share * (1 - Math.abs(barging)) + Math.max(0, -barging));
    one.push.addScaled(apart, STIFFNESS * (yielded + 2 * squash));
    one.touching++;
  }
  const boundary = one.boundaries[one.count];
  if (!boundary) return;
  one.count++;
  boundary.other = other;
  boundary.room =
    ((gap + radii * (GIVE + (BARGING_GIVE - GIVE) * Math.max(0, barging))) * ownTravel) / travel;
  boundary.normal.copy(apart);
  if (one.heading.dot(other.heading) > HEAD_ON || gap > 2 * MARGIN) return;
  side.cross(up, apart);
  // One that is already passing on the left carries on.
  boundary.normal.addScaled(side, one.heading.dot(side) > SIDESTEP / 2 ? -SIDESTEP : SIDESTEP).normalize();
}

/** Turns the way between two capsules' centres into the way between their axes, which are taken as parallel. */
function shorten(way: Vec3, halfAxis: Readonly<Vec3>, otherHalfAxis: Readonly<Vec3>): Vec3 {
  const length = side
    .copy(halfAxis)
    .addScaled(otherHalfAxis, halfAxis.dot(otherHalfAxis) < 0 ? -1 : 1)
    .length();
  if (length === 0) return way;
  return way.addScaled(side, -Math.min(Math.max(way.dot(side) / (length * length), -1), 1));
}

/** Any level way will do, as long as the two agree on it and the next pair differs. */
function partFromOnePlace(one: Member, other: Member, up: Readonly<Vec3>): void {
  const angle = 2.4 * (one.rank + other.rank);
  apart.set(Math.cos(angle), 0.5, Math.sin(angle)).mulScalar(one.rank - other.rank);
  apart.addScaled(up, -apart.dot(up));
}

/** Without this, two who reach a door together would wedge in it. Two who meet head on and alone just block each other. */
function settleRightOfWay(one: Member, other: Member): void {
  if (one.heading.dot(other.heading) < HEAD_ON && one.touched + other.touched <= 2) return;
  const contention = Math.min(one.heading.dot(apart), -other.heading.dot(apart));
  contest.barging =
    ramp(contention, CONVERGING, CONTENDING) * Math.sign(one.mass - other.mass || other.rank - one.rank);
}
