import { Vec3 } from 'playcanvas';
import type { Convex, Gap } from './geometry/gap.ts';

/** What a solid is to those who ask, as bits. Every solid has `THICK` or `THIN`, or neither if see-through. */
export const Trait = {
  /** Stops characters and fish: every solid but a blocker for the camera alone. */
  PHYSICAL: 1,
  /** Stops the camera and hides its target. */
  THICK: 2,
  /** May cross the camera's view, though the camera may not enter it. */
  THIN: 4,
  /** Fades for a camera, where it can, and then does not stop it. */
  FADES: 8,
} as const;

/** One collider, as queries report it. */
export interface SolidInfo {
  /** The entity that it mirrors. The simulation only compares it. */
  readonly owner: object;
  /** The entity with the rigidbody: the owner, or for a part the root of its compound. */
  readonly body: object;
  /** It is kinematic or dynamic, or has been seen to move. */
  readonly moves: boolean;
  /** Its `Trait` bits, and the second largest of its three dimensions. */
  readonly traits: number;
  readonly thickness: number;
  /** With the world box round it. One that Ammo reports has none. */
  readonly shape?: { readonly min: Readonly<Vec3>; readonly max: Readonly<Vec3> };
}

/** Which solids a query sees. */
export class Filter {
  /** A solid is seen if it has any of these `Trait` bits. */
  traits: number;
  /** An untagged solid is thin when two of its three dimensions are at most this many metres. */
  thinSize = 0.3;
  /** Solids in any of these collision groups are not seen. */
  ignoredGroups = 0;
  /** Solids for which this returns true are not seen. It is asked only about those that a query comes near. */
  ignores: ((solid: SolidInfo) => boolean) | null = null;
  /** Sees moving solids where they will be in this many seconds, up to 0.5, if they keep their velocity. */
  ahead = 0;

  constructor(traits: number) {
    this.traits = traits;
  }
}

/** Where a query met a solid. */
export class Hit {
  /** For a sweep, how far it travelled. For a contact or nearest point, the gap: negative when overlapping. */
  distance = 0;
  /** On the solid's surface. */
  readonly point = new Vec3();
  /** Unit length, out of the solid. */
  readonly normal = new Vec3();
  /** Of the solid, at `point`. */
  readonly velocity = new Vec3();
  /** For a sweep that met a mesh: it came at the back of the triangle, going by its corners' order in the world. */
  behind = false;
  solid: SolidInfo | null = null;
}

/** A fixed number of reusable hits. When more are found, the deepest are kept. */
export class Contacts {
  readonly hits: readonly Hit[];
  count = 0;

  constructor(capacity: number) {
    this.hits = Array.from({ length: capacity }, () => new Hit());
  }

  /** The hit to fill with a new contact, or null when all those held are deeper. */
  claim(contact: { readonly distance: number }): Hit | null {
    const { hits } = this;
    if (this.count < hits.length) return hits[this.count++];
    let shallowest: Hit | null = null;
    for (let i = 0; i < hits.length; i++) {
      if (hits[i].distance > (shallowest ? shallowest.distance : contact.distance)) shallowest = hits[i];
    }
    return shallowest;
  }
}

/** The input of a query: a sphere, and the straight path that it takes. */
export class Probe {
  readonly origin = new Vec3();
  /** Unit length. */
  readonly direction = new Vec3(0, 0, -1);
  length = 0;
  /** 0 makes a ray. */
  radius = 0;
  /** Not zero makes a `capsuleProbe` a capsule, whose two sphere centres are `origin` plus and minus this. */
  readonly halfAxis = new Vec3();
  searchAxis: ((shape: Convex, at: Vec3, halfAxis: Vec3, gap: Gap) => void) | null = null;

  copy(other: Probe): this {
    this.origin.copy(other.origin);
    this.direction.copy(other.direction);
    this.halfAxis.copy(other.halfAxis);
    this.searchAxis = other.searchAxis;
    this.length = other.length;
    this.radius = other.radius;
    return this;
  }

  /** A query with any other probe finds nothing. */
  isSane(): boolean {
    const { origin: o, direction: d, halfAxis: h } = this;
    const sum = o.x + o.y + o.z + d.x + d.y + d.z + h.x + h.y + h.z + this.radius;
    return Math.abs(sum) < Infinity && this.length >= 0 && this.radius >= 0;
  }

  /** Aims the path from one point to another. */
  between(from: Readonly<Vec3>, to: Readonly<Vec3>): this {
    // Written out, so that it stays whole in callers that V8 has no room to inline the maths into.
    const { direction } = this;
    const x = to.x - from.x;
    const y = to.y - from.y;
    const z = to.z - from.z;
    const length = (this.length = Math.sqrt(x * x + y * y + z * z));
    const some = length > 1e-9;
    direction.x = some ? x / length : 0;
    direction.y = some ? y / length : 0;
    direction.z = some ? z / length : -1;
    this.origin.copy(from);
    return this;
  }
}

/** The questions that can be asked of the level. Meshes are two-sided shells; all other shapes are filled. */
export interface Solids {
  /**
   * Moves the probe along its path and reports the first touch. A solid that it already overlaps stops it
   * at distance 0 if it heads further in, and lets it slide along or leave.
   */
  sweep(probe: Probe, filter: Filter, hit: Hit): boolean;
  /** Says that many queries will follow within the probe's radius of its origin, which may make them faster. */
  focus?(probe: Probe): void;
  /** Lists what the probe overlaps at its origin. A mesh may give several contacts, as in a corner. */
  overlap(probe: Probe, filter: Filter, contacts: Contacts): boolean;
}
