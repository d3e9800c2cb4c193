import { Vec3 } from 'playcanvas';
import { Contacts, Filter, Hit, Probe, Trait, type SolidInfo, type Solids } from '../collision/queries.ts';
import type { CollisionSettings } from './attributes.ts';

const FOCUS_MARGIN = 1;
const PUSH_ROUNDS = 4;
const PLANE_ROUNDS = 12;
/** A push goes this much further than it must, so that the next query finds no overlap. */
const OVERSHOOT = 0.001;

const push = new Vec3();
const round = new Vec3();

/** The level as the camera sees it: its solids, the filters that pick among them and the common queries. */
export class Surroundings {
  /** What blocks the boom and hides the subject. */
  readonly walls = new Filter(Trait.THICK);
  /** What may cross the view. */
  readonly props = new Filter(Trait.THIN);
  /** What the eye may not enter. */
  readonly all = new Filter(Trait.THICK | Trait.THIN);
  /** What the subject can stand on. */
  readonly floors = new Filter(Trait.PHYSICAL);

  /** Set up by the caller of `sweep`, `overlaps` or `pushOut`. */
  readonly probe = new Probe();
  readonly hit = new Hit();
  readonly contacts = new Contacts(8);
  /** After `pushOut`: how deep the sphere still is in a gap too narrow for it. */
  squeeze = 0;
  /** After `pushOut`: a solid that held the sphere's very centre. */
  enclosing: SolidInfo | null = null;

  private readonly filters = [this.walls, this.props, this.all, this.floors];

  constructor(
    public solids: Solids,
    ignores: (solid: SolidInfo) => boolean,
  ) {
    for (const filter of this.filters) filter.ignores = ignores;
  }

  configure({ enabled, thinSize, ignoredGroups }: CollisionSettings): void {
    for (const filter of this.filters) filter.thinSize = thinSize;
    this.walls.ignoredGroups = this.props.ignoredGroups = this.all.ignoredGroups = ignoredGroups;
    this.walls.traits = enabled ? Trait.THICK : 0;
    this.props.traits = enabled ? Trait.THIN : 0;
    this.all.traits = this.walls.traits | this.props.traits;
  }

  /** Readies the solids that a camera so far from a subject is likely to ask about. */
  focus(subject: Readonly<Vec3>, orbit: { readonly distance: number }): void {
    this.probe.origin.copy(subject);
    this.probe.radius = orbit.distance + FOCUS_MARGIN;
    this.solids.focus?.(this.probe);
  }

  /** Sweeps `probe`. When nothing is met, `hit.distance` is the whole length. */
  sweep(filter: Filter): boolean {
    if (filter.traits !== 0 && this.solids.sweep(this.probe, filter, this.hit)) return true;
    this.hit.distance = this.probe.length;
    return false;
  }

  /** Whether a solid lies on the line between two points. */
  separates(from: Readonly<Vec3>, to: Readonly<Vec3>, filter: Filter): boolean {
    this.probe.between(from, to).radius = 0;
    return this.sweep(filter);
  }

  /** Whether a sphere of `probe.radius` at `point` touches a solid. */
  overlaps(point: Readonly<Vec3>, filter: Filter): boolean {
    this.probe.origin.copy(point);
    return filter.traits !== 0 && this.solids.overlap(this.probe, filter, this.contacts);
  }

  /** Of the contacts that `overlaps` found. */
  deepest(): Hit {
    const { hits, count } = this.contacts;
    let deepest = hits[0];
    for (let i = 1; i < count; i++) if (hits[i].distance < deepest.distance) deepest = hits[i];
    return deepest;
  }

  /** Moves a sphere of `probe.radius` out of solids, or to the middle of a gap. Returns whether it is clear. */
  pushOut(point: Vec3, filter: Filter): boolean {
    this.enclosing = null;
    this.squeeze = 0;
    for (let pushes = 0; this.overlaps(point, filter); pushes++) {
      const deepest = this.deepest();
      if (deepest.distance < -this.probe.radius) this.enclosing ??= deepest.solid;
      if (pushes === PUSH_ROUNDS) {
        this.squeeze = -deepest.distance;
        return this.squeeze < OVERSHOOT;
      }
      this.solvePlanes();
      // Half a push settles between two facing walls, where whole ones would bounce from one to the other.
      point.addScaled(push, pushes === PUSH_ROUNDS - 1 && this.contacts.count === 1 ? 0.5 : 1);
    }
    return true;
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
