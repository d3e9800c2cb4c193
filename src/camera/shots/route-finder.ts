import { Vec3 } from 'playcanvas';
import { angleBetween, clamp, wrapAngle } from '../../math/scalar.ts';
import type { CameraState } from '../state.ts';
import type { Route } from './route.ts';
import type { Pivot } from '../target/pivot.ts';
import { DetourSearch } from './detour-search.ts';

/** A route is checked in this many straight pieces. */
const PIECES = 32;
/** In flight, pieces up to this many ahead are looked over again, one a frame. */
const LOOKOUT = 8;
/** An eye with less than this share of the room that its near plane wants is as good as in the wall. */
const LEAST_ROOM = 0.15;
/** Metres that a route keeps from the target, unless one of its ends is nearer. */
const ELBOW_ROOM = 0.6;
/** A view this many degrees off the pivot still counts as watching it. */
const WATCHING = 50;
/** The longer way round is worth trying when the shorter is at least this many degrees. */
const NEARLY_OPPOSITE = 120;
/** What each try at a pan keeps of the last one's bow. */
const BOW_KEPT = [1, 0.5, 0];
const WAYS_COMPARED = 16;
const SEARCH_MARGIN = 1.5;
const ROUNDNESS = [1, 0.5, 0.25, 0.12];

const here = new Vec3();
const there = new Vec3();
const chord = new Vec3();
const offset = new Vec3();

/** Finds a route that touches nothing, and watches it while the level and its ends move. */
export class RouteFinder {
  /** Of the sphere that must fit along the route. */
  private radius = 0;
  private margin = 0;
  private elbowRoom = 0;
  private glance = 0;
  /** What the route keeps its distance from. */
  private bodies: Readonly<Vec3>[] = [];

  constructor(
    private readonly route: Route,
    private readonly pivot: Pivot,
  ) {}

  /** Returns false when there is no clear way. In a change of target, `former` is the pivot that is left. */
  plan(state: CameraState, former: Readonly<Vec3> | null): boolean {
    const { route } = this;
    const { from, to } = route;
    this.radius = 0.9 * Math.min(roomAt(from.position, state), roomAt(to.position, state));
    if (this.radius < LEAST_ROOM * state.lens.radius) return false;
    this.margin = state.settings.collision.margin;
    if (route.stage?.forbids(from.position) || route.stage?.forbids(to.position)) route.stage = null;
    this.bodies = [this.pivot.position, former ?? this.pivot.chest, this.pivot.chest];
    const gaps = [from, to].flatMap((end) => this.bodies.map((it) => it.distance(end.position)));
    this.elbowRoom = state.followed ? Math.min(ELBOW_ROOM, 0.6 * Math.min(...gaps)) : 0;

    const swing = angleBetween(from.bearing.value, to.bearing.value);
    route.corners = state.followed ? [] : [new Vec3().lerp(from.position, to.position, 0.5)];
    this.swingBy(swing, state);
    // Between two targets the view pans, which an arc would bend out of its way.
    route.bend = 0;
    for (const kept of former ? BOW_KEPT : []) {
      route.bow.mulScalar(kept);
      if (this.isClear(state)) return true;
    }
    route.bend = 1;
    if (this.isClear(state)) return true;
    route.corners = [];
    const opposite = Math.abs(swing) > NEARLY_OPPOSITE;
    if (opposite && this.swingBy(swing - 360 * Math.sign(swing), state).isClear(state)) return true;
    if (this.swingBy(swing, state).findDetour(state)) return true;
    if (!former) return false;
    // A cut to another target loses the player, so a tight way is better than none.
    this.radius /= 2;
    this.elbowRoom /= 2;
    this.margin = 0;
    return this.findDetour(state);
  }

  /** Whether something has come into the way that lies just ahead. */
  seesTrouble({ target, surroundings }: CameraState): boolean {
    const { route } = this;
    this.glance = (this.glance % LOOKOUT) + 1;
    const ahead = (route.duration * this.glance) / PIECES;
    if (ahead >= route.remaining) return false;
    route.locate(target.frame, ahead, here);
    route.locate(target.frame, ahead + route.duration / PIECES, there);
    return !!surroundings.sweep(here, there, this.radius / 2, surroundings.all);
  }

  /** Whether the eye can make this frame's step. Nearness alone is left to the near plane, so as not to jolt. */
  allows(last: Readonly<Vec3>, next: Readonly<Vec3>, { surroundings, lens }: CameraState): boolean {
    const radius = LEAST_ROOM * lens.radius;
    return (
      !surroundings.sweep(last, next, radius, surroundings.all) &&
      !surroundings.overlap(next, radius, surroundings.all)
    );
  }

  /** Unwraps the far end's angles. A view that watches the target at both ends does so all the way round. */
  private swingBy(swing: number, state: CameraState): this {
    const { from, to } = this.route;
    to.bearing.shift(from.bearing.value + swing - to.bearing.value);
    const before = angleBetween(from.bearing.value, from.angles.y);
    const after = angleBetween(to.bearing.value, to.angles.y);
    const watching = state.followed && Math.max(Math.abs(before), Math.abs(after)) < WATCHING;
    to.angles.y =
      from.angles.y + (watching ? swing + after - before : wrapAngle(to.angles.y - from.angles.y));
    to.angles.z = from.angles.z + wrapAngle(to.angles.z - from.angles.z);
    return this;
  }

  private isClear({ target, surroundings }: CameraState): boolean {
    const { route } = this;
    route.locate(target.frame, 0, there);
    for (let piece = 1; piece <= PIECES; piece++) {
      here.copy(there);
      const ahead = (route.remaining * piece) / PIECES;
      const share = route.shareIn(ahead);
      route.locate(target.frame, ahead, there);
      if (this.brushes()) return false;
      const margin = this.margin * 4 * share * (1 - share);
      if (surroundings.sweep(here, there, this.radius + margin, surroundings.all)) return false;
    }
    return true;
  }

  /** Whether the piece from `here` to `there` comes too near a target, or goes where the shot forbids. */
  private brushes(): boolean {
    return this.route.stage?.forbids(there) || this.bodies.some((it) => gapToPiece(it) < this.elbowRoom);
  }

  /** Takes the shortest of a few ways, since the first that is found may wander. */
  private findDetour(state: CameraState): boolean {
    const { route } = this;
    const { surroundings, target } = state;
    const { from, to } = route;
    // A little more than `isClear` asks for, which leaves room to round the corners.
    const radius = this.radius + this.margin * SEARCH_MARGIN;
    const search = new DetourSearch(surroundings, target.frame.up, radius, (a, b) => {
      here.copy(a);
      there.copy(b);
      return !this.brushes() && !surroundings.sweep(a, b, radius, surroundings.all);
    });
    const start = from.foresee(route.remaining, new Vec3());
    const lengthOf = (corners: Vec3[]): number =>
      [...corners, to.position].reduce((sum, it, i) => sum + it.distance(corners[i - 1] ?? start), 0);
    const ways: Vec3[][] = [];
    for (let way; ways.length < WAYS_COMPARED && (way = search.find(start, to.position));) ways.push(way);
    for (route.corners of ways.sort((a, b) => lengthOf(a) - lengthOf(b))) {
      for (route.roundness of ROUNDNESS) if (this.isClear(state)) return true;
    }
    return false;
  }
}

/** Metres from a point to the nearest solid, up to what the near plane wants. */
function roomAt(point: Readonly<Vec3>, { surroundings, lens }: CameraState): number {
  return lens.radius + (surroundings.overlap(point, lens.radius, surroundings.all)?.distance ?? 0);
}

function gapToPiece(point: Readonly<Vec3>): number {
  chord.sub2(there, here);
  offset.sub2(point, here);
  return offset.addScaled(chord, -clamp(offset.dot(chord) / (chord.lengthSq() || 1), 0, 1)).length();
}
