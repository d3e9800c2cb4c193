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
/** A detour may be this many times as long as the straight line, and so many metres more. */
const LONGEST_DETOUR = 2.5;
const DETOUR_GRACE = 4;
/** Bounds on the search, which must fit in one frame. */
const MOST_TRIALS = 10;
const MOST_LINKS = 60;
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
  private elbowRoom = 0;
  private glance = 0;

  constructor(
    private readonly route: Route,
    private readonly pivot: Pivot,
  ) {}

  /** Returns false when there is no clear way. */
  plan(state: CameraState): boolean {
    const { route } = this;
    const { from, to } = route;
    this.radius = 0.9 * Math.min(roomAt(from.position, state), roomAt(to.position, state));
    if (this.radius < LEAST_ROOM * state.lens.radius) return false;
    const { position, chest } = this.pivot;
    const gaps = [from, to].flatMap((end) => [end.position.distance(position), end.position.distance(chest)]);
    this.elbowRoom = state.followed ? Math.min(ELBOW_ROOM, 0.6 * Math.min(...gaps)) : 0;

    const swing = angleBetween(from.bearing.value, to.bearing.value);
    route.corners = state.followed ? [] : [new Vec3().lerp(from.position, to.position, 0.5)];
    if (this.swingBy(swing, state).isClear(state)) return true;
    route.corners = [];
    const opposite = Math.abs(swing) > NEARLY_OPPOSITE;
    if (opposite && this.swingBy(swing - 360 * Math.sign(swing), state).isClear(state)) return true;
    return this.swingBy(swing, state).findDetour(state);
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

  private isClear({ target, surroundings, settings }: CameraState): boolean {
    const { route, elbowRoom } = this;
    route.locate(target.frame, 0, there);
    for (let piece = 1; piece <= PIECES; piece++) {
      here.copy(there);
      const ahead = (route.remaining * piece) / PIECES;
      const share = route.shareIn(ahead);
      route.locate(target.frame, ahead, there);
      if (gapToPiece(this.pivot.position) < elbowRoom || gapToPiece(this.pivot.chest) < elbowRoom)
        return false;
      const margin = settings.collision.margin * 4 * share * (1 - share);
      if (surroundings.sweep(here, there, this.radius + margin, surroundings.all)) return false;
    }
    return true;
  }

  /** Tries corners that both ends can see, and then pairs of them, nearest to the arc first. */
  private findDetour(state: CameraState): boolean {
    const { route } = this;
    const { surroundings } = state;
    const start = route.from.position;
    const end = route.to.position;
    const linked = (a: Vec3, b: Vec3): boolean => !surroundings.sweep(a, b, this.radius, surroundings.all);
    const middle = route.locate(state.target.frame, route.remaining / 2, new Vec3());
    const places = this.scout(middle, state);
    const firsts = places.filter((it) => linked(start, it));
    const lasts = places.filter((it) => linked(end, it));
    const singles = firsts.filter((it) => lasts.includes(it)).map((it) => [it]);
    const longest = start.distance(end) * LONGEST_DETOUR + DETOUR_GRACE;

    const tryAll = (detours: Vec3[][]): boolean => {
      const ranked = detours.flatMap((corners) => {
        const [first, last = first] = corners;
        const length = start.distance(first) + first.distance(last) + last.distance(end);
        const stray = (first.distance(middle) + last.distance(middle)) / 2;
        return length < longest ? { corners, cost: length + stray } : [];
      });
      let trials = 0;
      for (const { corners } of ranked.sort((a, b) => a.cost - b.cost).slice(0, MOST_LINKS)) {
        if (corners.length > 1 && !linked(corners[0], corners[1])) continue;
        route.corners = corners;
        for (route.roundness of ROUNDNESS) if (this.isClear(state)) return true;
        if (++trials === MOST_TRIALS) break;
      }
      return false;
    };
    if (tryAll(singles)) return true;
    const onlyLasts = lasts.filter((it) => !firsts.includes(it));
    if (tryAll(firsts.flatMap((first) => (lasts.includes(first) ? [] : onlyLasts.map((it) => [first, it])))))
      return true;
    return this.searchDetour(state);
  }

  /** The last resort, for winding ways and narrow doors. */
  private searchDetour(state: CameraState): boolean {
    const { route, pivot, elbowRoom } = this;
    const { surroundings, settings, target } = state;
    const { from, to } = route;
    // A little more than `isClear` asks for, which leaves room to round the corners.
    const radius = this.radius + settings.collision.margin * SEARCH_MARGIN;
    const search = new DetourSearch(surroundings, target.frame.up, radius, (a, b) => {
      here.copy(a);
      there.copy(b);
      if (Math.min(gapToPiece(pivot.position), gapToPiece(pivot.chest)) < elbowRoom) return false;
      return !surroundings.sweep(a, b, radius, surroundings.all);
    });
    for (let corners; (corners = search.find(from.foresee(route.remaining, new Vec3()), to.position));) {
      route.corners = corners;
      for (route.roundness of ROUNDNESS) if (this.isClear(state)) return true;
    }
    return false;
  }

  /** Open places, found by feeling outward from where there is known to be room. */
  private scout(middle: Vec3, { target, surroundings, followed }: CameraState): Vec3[] {
    const { from, to } = this.route;
    const { frame } = target;
    const span = from.position.distance(to.position);
    const places = [new Vec3().lerp(from.position, to.position, 0.5)];
    const feel = (origin: Vec3, yaw: number, pitch: number, length: number, shares: number[]): void => {
      const way = frame.direction(yaw, pitch, new Vec3());
      const free = surroundings.cast(origin, way, length, this.radius, surroundings.all)?.distance ?? length;
      for (const share of shares) places.push(origin.clone().addScaled(way, free * share));
    };
    if (followed) {
      const reach = offset.sub2(middle, this.pivot.position).length();
      const [yaw, pitch] = [frame.yawOf(offset), frame.pitchOf(offset)];
      feel(this.pivot.position, yaw, pitch, reach, [0, 0.25, 0.5, 0.8]);
      feel(this.pivot.position, yaw, clamp(pitch + 40, 20, 90), reach + 1, [0.5, 0.9]);
      feel(this.pivot.position, yaw + 180, 10, 2, [0.6]);
    }
    for (const { position, angles } of [from, to]) {
      const across = frame.yawOf(offset.sub2(places[0], position));
      // A camera tends to look down an open way.
      feel(position, angles.y, 0, span + 2, [0.3, 0.55, 0.75, 0.9]);
      for (const turn of [-90, -55, -25, 25, 55, 90])
        feel(position, across + turn, 0, span * 0.8, [0.45, 0.85]);
      for (const pitch of [-35, 35, 65]) feel(position, across, pitch, span * 0.8, [0.45, 0.85]);
    }
    return places;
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
