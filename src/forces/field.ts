import { Vec3 } from 'playcanvas';
import type { ForceField, Pushed } from '../core/records/forces.ts';
import type { Target } from '../core/records/target.ts';
import { FIXED_STEP } from '../core/scheduler.ts';
import { clamp } from '../math/scalar.ts';
import { flatten } from '../math/vector.ts';
import type { Zone } from './zone.ts';

/** Metres outside a shape. The first lets in feet that stand on its top; the gap stops events from chattering. */
const ENTER_MARGIN = 0.05;
const LEAVE_MARGIN = 0.1;
/** A longer step than this many metres is a teleport. */
const LONGEST_STEP = 20;
/** The share of the way to a level wind's speed that a body goes in each step. */
export const TAKE_UP = 1 - Math.exp(-FIXED_STEP / 0.25);
/** Metres a second below which a drift has died away. */
const STILL = 0.01;
/** Seconds in which a body takes up an updraught's speed, and the weight from which it does so in full. */
const LIFT_LAG = 0.125;
const FULL_GRIP = 0.25;
/**
 * A push is taken where the body's rise will bring it in so many seconds, up to so many metres away. That damps a hover
 * however steeply the push fades.
 */
const FORESIGHT = 0.1;
const FURTHEST_SIGHT = 1;

const ahead = new Vec3();
const level = new Vec3();

/** Where a body was after its last step. */
class Trail {
  readonly position = new Vec3();
  teleports = 0;
  time = -1;
}

const weightAt = (distance: number, edge: number): number => clamp(1 - distance / edge, 0, 1);

/** Sums what the zones do to each body. */
export class Field implements ForceField {
  readonly zones: Zone[] = [];
  /** The first so many are those near the box that `stirs` was last asked about. */
  private readonly stirring: Zone[] = [];
  private stirringCount = 0;
  private readonly aloft = new WeakSet<Target>();
  private readonly trails = new WeakMap<Pushed, Trail>();

  constructor(private readonly clock: { readonly time: number }) {}

  actOn(entity: object, character: Pushed, target: Target): boolean {
    const launched = this.act(entity, character, target);
    if (launched || character.lift > character.gravity) this.aloft.add(target);
    else if (character.grounded || target.swimming || target.flying) this.aloft.delete(target);
    return launched;
  }

  isAloft(target: Target): boolean {
    return this.aloft.has(target);
  }

  /** @param target is null for a rigidbody */
  act(entity: object, body: Pushed, target: Target | null): boolean {
    const { position, up, flow } = body;
    const last = this.follow(body, target?.teleports ?? 0);
    const reach = body.halfHeight + position.distance(last) + FURTHEST_SIGHT;
    const rise = body.velocity.dot(up);
    ahead.copy(position).addScaled(up, clamp(rise * FORESIGHT, -FURTHEST_SIGHT, FURTHEST_SIGHT));
    flow.set(0, 0, 0);
    let upright = 0;
    let pad: Zone | null = null;
    for (let i = 0; i < this.zones.length; i++) {
      const zone = this.zones[i];
      const { affects, mode, speed, blendDistance } = zone.settings;
      if (!(target ? affects.characters : affects.bodies)) continue;
      if (!zone.nears(position, position, reach + blendDistance)) continue;
      const known = zone.holds(entity);
      const inside =
        zone.distanceToBody(body, position) <= (known ? LEAVE_MARGIN : ENTER_MARGIN) ||
        (!known && zone.wasCrossed(body, last, ENTER_MARGIN));
      if (inside && zone.admit(entity, body.grounded) && mode === 'launch') pad = zone;
      if (mode === 'launch' || speed === 0) continue;
      const weight = weightAt(zone.distanceToBody(body, ahead), blendDistance);
      flow.addScaled(zone.direction, weight * speed);
      upright += weight * zone.direction.dot(up) ** 2;
    }
    last.copy(position);
    takeUpFlow(body, rise, Math.min(1, upright));
    pad?.launch(body);
    pad?.announceLaunch(entity, body.velocity);
    return pad !== null;
  }

  stirs(min: Readonly<Vec3>, max: Readonly<Vec3>): boolean {
    this.stirringCount = 0;
    for (let i = 0; i < this.zones.length; i++) {
      const zone = this.zones[i];
      if (zone.settings.affects.fish && zone.nears(min, max, zone.fishEdge))
        this.stirring[this.stirringCount++] = zone;
    }
    return this.stirringCount > 0;
  }

  carries(point: Readonly<Vec3>, out: Vec3): boolean {
    out.set(0, 0, 0);
    for (let i = 0; i < this.stirringCount; i++) {
      const zone = this.stirring[i];
      if (zone.nears(point, point, zone.fishEdge))
        out.addScaled(zone.current, weightAt(zone.distanceTo(point), zone.fishEdge));
    }
    return !out.equals(Vec3.ZERO);
  }

  /** Returns the place from which a body has travelled in this step. */
  private follow(body: Pushed, teleports: number): Vec3 {
    let trail = this.trails.get(body);
    if (!trail) this.trails.set(body, (trail = new Trail()));
    const unbroken = trail.teleports === teleports && this.clock.time - trail.time < 1.5 * FIXED_STEP;
    if (!unbroken || trail.position.distance(body.position) > LONGEST_STEP)
      trail.position.copy(body.position);
    trail.teleports = teleports;
    trail.time = this.clock.time;
    return trail.position;
  }
}

/** @param upright how far the flow is along up, from 0 to 1. A level wind leaves a jump and a fall as they are. */
function takeUpFlow(body: Pushed, rise: number, upright: number): void {
  const { flow, drift, up } = body;
  flatten(drift.lerp(drift, flow, TAKE_UP), up);
  if (drift.length() < STILL && flatten(level.copy(flow), up).length() < STILL) drift.set(0, 0, 0);
  const rising = flow.dot(up);
  const drag = (Math.min(1, upright / FULL_GRIP) * (rising - rise)) / LIFT_LAG;
  body.lift = rising > 0 ? upright * body.gravity + drag : Math.min(0, drag);
}
