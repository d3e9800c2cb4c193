import { Vec3 } from 'playcanvas';
import { FIXED_STEP } from '../../core/scheduler.ts';
import { meet, shorten } from './meeting.ts';
import type { Member } from './member.ts';

/** Metres that any member may go before it is next looked at, as its clips carry it through a long frame. */
const MARGIN = 0.15;
/** No level is built along this, so few members share a place on it. */
const ALONG = new Vec3(0.8, 0.1, 0.59).normalize();
const ACROSS = new Vec3(-0.59, 0, 0.8).normalize();

const apart = new Vec3();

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
    member.fellows = this.members;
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
        if (members[i].owner !== members[j].owner) meet(members[i], members[j]);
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
    member.stalled += FIXED_STEP;
    member.queueStalled += FIXED_STEP;
    member.touched = member.touching;
    member.count = member.touching = 0;
    member.push.set(0, 0, 0);
    for (; index > 0 && members[index - 1].from > member.from; index--) members[index] = members[index - 1];
    members[index] = member;
  }
}
