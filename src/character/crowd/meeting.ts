// What two members of a crowd make of each other in one step.
import { Vec3 } from 'playcanvas';
import { flatten } from '../../math/vector.ts';
import type { Member } from './member.ts';

/** Shares of their two radii by which members may press into each other: usually, and with the right of way. */
const GIVE = 0.1;
const BARGING_GIVE = 0.3;
/** Metres a second with which two part, for each metre that they overlap. */
const STIFFNESS = 8;
/** Between these cosines, two are so far in each other's way that one must go first. */
const CONVERGING = 0.2;
const CONTENDING = 0.5;
/** Headings with a cosine under this meet head on, and each keeps right by this slant. */
const HEAD_ON = -0.7;
const SIDESTEP = 0.25;
/** Metres from each other within which they start to. */
const SIDESTEP_GAP = 0.3;

const between = new Vec3();
const side = new Vec3();

/** As one of the two sees it. */
class Meeting {
  /** Toward the other. */
  readonly normal = new Vec3();
  /** Metres: their two radii, and between their surfaces. */
  radii = 0;
  gap = 0;
  /** From 1, where it goes first, to -1, where it gives way. */
  barging = 0;
  /** The cosine between their headings. */
  alignment = 0;
}

const meeting = new Meeting();

export function meet(one: Member, other: Member): void {
  const { x, y, z } = shorten(between.sub2(other.start, one.start), one.mover.halfAxis, other.mover.halfAxis);
  if (x * x + y * y + z * z > (one.extent + other.extent) ** 2) return;
  meeting.radii = one.mover.radius + other.mover.radius;
  meeting.alignment = one.heading.dot(other.heading);
  heed(one, other);
  between.mulScalar(-1);
  heed(other, one);
}

function heed(one: Member, other: Member): void {
  if (!measure(one, other)) return;
  meeting.barging = 0;
  if (meeting.gap < 0) {
    settleRightOfWay(one, other);
    pushApart(one, other);
  }
  drawBoundary(one, other);
  queueBehind(one, other);
}

/** Word that a queue is moving passes back along it, through all who mean to go on. */
function queueBehind(one: Member, other: Member): void {
  if (one.heading.dot(meeting.normal) < 0 || other.heading.equals(Vec3.ZERO)) return;
  one.queueStalled = Math.min(one.queueStalled, other.stalled, other.queueStalled);
}

/** Returns false if the other is wholly above or below one that walks. */
function measure(one: Member, other: Member): boolean {
  const { up } = one.mover.contacts;
  const { normal, radii } = meeting;
  const rise = one.upright ? between.x * up.x + between.y * up.y + between.z * up.z : 0;
  const x = (normal.x = between.x - up.x * rise);
  const y = (normal.y = between.y - up.y * rise);
  const z = (normal.z = between.z - up.z * rise);
  const distance = Math.sqrt(x * x + y * y + z * z);
  meeting.gap = distance - Math.sqrt(radii * radii - rise * rise);
  if (distance < 1e-5) partFromOnePlace(one, other);
  normal.normalize();
  return Math.abs(rise) < radii;
}

/** Any level way will do, as long as the two agree on it and the next pair differs. */
function partFromOnePlace(one: Member, other: Member): void {
  const { up } = one.mover.contacts;
  const angle = 2.4 * (one.rank + other.rank);
  flatten(meeting.normal.set(Math.cos(angle), 0.5, Math.sin(angle)).mulScalar(one.rank - other.rank), up);
}

/** Without this, two who reach a door together would wedge in it. Two who meet head on and alone just block each other. */
function settleRightOfWay(one: Member, other: Member): void {
  if (meeting.alignment < HEAD_ON && one.touched + other.touched <= 2) return;
  const { x, y, z } = meeting.normal;
  const { heading: own } = one;
  const { heading: its } = other;
  const contention = Math.min(own.x * x + own.y * y + own.z * z, -(its.x * x + its.y * y + its.z * z));
  const share = Math.min(Math.max((contention - CONVERGING) / (CONTENDING - CONVERGING), 0), 1);
  meeting.barging = share * Math.sign(one.mass - other.mass || other.rank - one.rank);
}

function pushApart(one: Member, other: Member): void {
  const { normal, gap, radii, barging } = meeting;
  const share = (other.mass + 1e-6) / (one.mass + other.mass + 2e-6);
  const yielded = gap * (share * (1 - Math.abs(barging)) + Math.max(0, -barging));
  // Right of way does not extend to being squashed.
  const speed = STIFFNESS * (yielded + 2 * Math.min(0, gap + radii * BARGING_GIVE));
  one.push.x += normal.x * speed;
  one.push.y += normal.y * speed;
  one.push.z += normal.z * speed;
  one.touching++;
}

/** Each gets a share of the room between them, by how far it may go. */
function drawBoundary(one: Member, other: Member): void {
  const { normal, gap, radii, barging } = meeting;
  const boundary = one.boundaries[one.count];
  if (!boundary) return;
  one.count++;
  const room = gap + radii * (GIVE + (BARGING_GIVE - GIVE) * Math.max(0, barging));
  boundary.other = other;
  boundary.touched = gap < 0;
  boundary.room = (room * (one.extent - one.mover.radius)) / (one.extent + other.extent - radii);
  boundary.normal.copy(normal);
  if (meeting.alignment < HEAD_ON && gap < SIDESTEP_GAP) sidestep(one, boundary.normal);
}

/** One that is already passing on the left carries on. */
function sidestep({ mover, heading }: Member, normal: Vec3): void {
  side.cross(mover.contacts.up, normal);
  normal.addScaled(side, heading.dot(side) > SIDESTEP / 2 ? -SIDESTEP : SIDESTEP).normalize();
}

/** Turns the way between two capsules' centres into the way between their axes, which are taken as parallel. */
export function shorten(way: Vec3, halfAxis: Readonly<Vec3>, otherHalfAxis: Readonly<Vec3>): Vec3 {
  const { x, y, z } = side.copy(halfAxis).addScaled(otherHalfAxis, halfAxis.dot(otherHalfAxis) < 0 ? -1 : 1);
  const along = (way.x * x + way.y * y + way.z * z) / (x * x + y * y + z * z || 1);
  return way.addScaled(side, -Math.min(Math.max(along, -1), 1));
}
