import { Vec3 } from 'playcanvas';
import { Contacts, Filter, Hit, Probe, Trait, type SolidInfo, type Solids } from '../collision/queries.ts';
import type { SharedSettings } from './shared-attributes.ts';

const FOCUS_MARGIN = 1;
const PUSH_ROUNDS = 4;
const PLANE_ROUNDS = 12;
/** A push goes this much further than it must, so that the next query finds no overlap. */
const OVERSHOOT = 0.001;

const push = new Vec3();
const round = new Vec3();

/** How a push out of solids ended. */
class Depenetration {
  clear = true;
  /** How deep the sphere still is, in a gap too narrow for it. */
  depth = 0;
  /** A solid that held the sphere's very centre. */
  enclosing: SolidInfo | null = null;
}

/** The level as the camera sees it. The record that a query returns is overwritten by the next. */
export class Surroundings {
  /** What blocks the boom and hides the target. */
  readonly walls = new Filter(Trait.THICK);
  /** What may cross the view. */
  readonly props = new Filter(Trait.THIN);
  /** What the eye may not enter. */
  readonly all = new Filter(Trait.THICK | Trait.THIN);
  /** What the target can stand on. */
  readonly floors = new Filter(Trait.PHYSICAL);
  /** Hears every sweep, and every overlap that is found. */
  onQuery: ((probe: Probe, hit: Hit | null) => void) | null = null;
  private readonly probe = new Probe();
  private readonly hit = new Hit();
  private readonly contacts = new Contacts(8);
  private readonly pushed = new Depenetration();

  constructor(
    public solids: Solids,
    /** Whether a solid is part of the target or of the camera. */
    readonly owns: (solid: SolidInfo) => boolean,
  ) {
    this.walls.ignores = this.props.ignores = this.all.ignores = this.floors.ignores = owns;
  }

  configure({ enabled, thinSize, ignoredGroups }: SharedSettings['collision']): void {
    const { walls, props, all, floors } = this;
    walls.thinSize = props.thinSize = all.thinSize = floors.thinSize = thinSize;
    walls.ignoredGroups = props.ignoredGroups = all.ignoredGroups = ignoredGroups;
    walls.traits = enabled ? Trait.THICK : 0;
    props.traits = enabled ? Trait.THIN : 0;
    all.traits = walls.traits | props.traits;
  }

  /** Readies the solids that an orbit round a target is likely to ask about. */
  focus(target: Readonly<Vec3>, { distance }: { readonly distance: number }): void {
    this.probe.origin.copy(target);
    this.probe.radius = distance + FOCUS_MARGIN;
    this.solids.focus?.(this.probe);
  }

  /** The first solid on the probe's path. */
  trace(probe: Probe, filter: Filter): Readonly<Hit> | null {
    const hit = filter.traits !== 0 && this.solids.sweep(probe, filter, this.hit) ? this.hit : null;
    this.onQuery?.(probe, hit);
    return hit;
  }

  /** The first solid that a sphere meets along a unit direction. */
  cast(
    origin: Readonly<Vec3>,
    direction: Readonly<Vec3>,
    length: number,
    radius: number,
    filter: Filter,
  ): Readonly<Hit> | null {
    const { probe } = this;
    probe.origin.copy(origin);
    probe.direction.copy(direction);
    probe.length = length;
    probe.radius = radius;
    return this.trace(probe, filter);
  }

  /** The first solid that a sphere meets between two points. A radius of 0 is a line of sight. */
  sweep(from: Readonly<Vec3>, to: Readonly<Vec3>, radius: number, filter: Filter): Readonly<Hit> | null {
    this.probe.radius = radius;
    return this.trace(this.probe.between(from, to), filter);
  }

  /** How far a sphere gets from one point toward another, as a place. */
  advance(from: Readonly<Vec3>, to: Readonly<Vec3>, radius: number, filter: Filter, out: Vec3): Vec3 {
    const { probe } = this;
    const hit = this.sweep(from, to, radius, filter);
    return out.copy(probe.origin).addScaled(probe.direction, hit ? hit.distance : probe.length);
  }

  /** A sphere's deepest contact, whose distance is negative. */
  overlap(point: Readonly<Vec3>, radius: number, filter: Filter): Readonly<Hit> | null {
    this.probe.origin.copy(point);
    this.probe.radius = radius;
    return this.touch(this.probe, filter);
  }

  /** Moves a sphere out of solids, or to the middle of a gap. */
  pushOut(point: Vec3, radius: number, filter: Filter): Readonly<Depenetration> {
    const { pushed } = this;
    pushed.enclosing = null;
    pushed.depth = 0;
    let deepest = this.overlap(point, radius, filter);
    for (let pushes = 0; deepest; pushes++) {
      if (deepest.distance < -radius) pushed.enclosing ??= deepest.solid;
      if (pushes === PUSH_ROUNDS) {
        pushed.depth = -deepest.distance;
        break;
      }
      this.solvePlanes();
      // Half a push settles between two facing walls, where whole ones would bounce from one to the other.
      point.addScaled(push, pushes === PUSH_ROUNDS - 1 && this.contacts.count === 1 ? 0.5 : 1);
      deepest = this.overlap(point, radius, filter);
    }
    pushed.clear = pushed.depth < OVERSHOOT;
    return pushed;
  }

  /** The deepest contact of the probe's sphere, at its origin. */
  touch(probe: Probe, filter: Filter): Readonly<Hit> | null {
    const { contacts } = this;
    probe.length = 0;
    if (filter.traits === 0 || !this.solids.overlap(probe, filter, contacts)) return null;
    const { hits, count } = contacts;
    let deepest = hits[0];
    for (let i = 1; i < count; i++) if (hits[i].distance < deepest.distance) deepest = hits[i];
    this.onQuery?.(probe, deepest);
    return deepest;
  }

  private solvePlanes(): void {
    const { hits, count } = this.contacts;
    push.set(0, 0, 0);
    for (let i = 0; i < (count > 1 ? PLANE_ROUNDS : 1); i++) {
      let touching = 0;
      round.set(0, 0, 0);
      for (let j = 0; j < count; j++) {
        const depth = OVERSHOOT - hits[j].distance - push.dot(hits[j].normal);
        if (depth <= 1e-6) continue;
        round.addScaled(hits[j].normal, depth);
        touching++;
      }
      if (touching === 0) return;
      push.addScaled(round, 1 / touching);
    }
  }
}
