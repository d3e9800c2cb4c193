import { Vec3, type AppBase, type Entity, type RigidBodyComponent } from 'playcanvas';
import { solidsIn, type CollisionWorld } from '../collision/collision-world.ts';
import { Filter, Trait } from '../collision/queries.ts';
import type { Solid } from '../collision/solid.ts';
import { hasAmmoBody } from '../core/engine-internals.ts';
import { Pushed } from '../core/records/forces.ts';
import { FIXED_STEP, type Clock } from '../core/scheduler.ts';
import { flatten } from '../math/vector.ts';
import { TAKE_UP, type Field } from './field.ts';
import type { Zone } from './zone.ts';

/** Metres round a zone in which bodies are watched, so that one is seen before and after it flies through. */
const WATCHED = 4;
/** Metres a second. A body that rises or sinks more slowly is taken to lie on something. */
const RESTING = 0.05;

const filter = new Filter(Trait.PHYSICAL);
filter.ignores = (solid) => !solid.moves;
const min = new Vec3();
const max = new Vec3();
const way = new Vec3();

class Watched extends Pushed {
  time = -1;
}

/** Lets the zones act on dynamic rigidbodies. */
export class Bodies {
  private readonly found: Solid[] = [];
  private readonly watched = new WeakMap<Entity, Watched>();

  constructor(
    private readonly app: AppBase,
    private readonly field: Field,
    private readonly clock: Readonly<Clock>,
  ) {}

  /** Call for each zone in each step. The first to find a body has all the zones act on it. */
  stepNear({ region, settings }: Zone, solids: CollisionWorld): void {
    const margin = WATCHED + settings.blendDistance;
    min.copy(region.min).subScalar(margin);
    max.copy(region.max).addScalar(margin);
    const count = solidsIn(solids, min, max, filter, this.found);
    for (let i = 0; i < count; i++) {
      const entity = this.found[i].body as Entity;
      const { rigidbody } = entity;
      if (rigidbody?.type !== 'dynamic' || !hasAmmoBody(entity)) continue;
      let body = this.watched.get(entity);
      if (!body) this.watched.set(entity, (body = new Watched()));
      if (body.time === this.clock.time) continue;
      body.time = this.clock.time;
      this.read(rigidbody, body);
      for (let j = i; j < count; j++) if (this.found[j].body === entity) reachSoles(body, this.found[j]);
      if (this.field.act(entity, body, null)) launch(rigidbody, body);
      else if (!body.flow.equals(Vec3.ZERO)) blow(rigidbody, body);
    }
  }

  private read(rigidbody: RigidBodyComponent, body: Pushed): void {
    // Older engines have no gravityScale.
    way.copy(this.app.systems.rigidbody?.gravity ?? Vec3.ZERO).mulScalar(-(rigidbody.gravityScale ?? 1));
    body.gravity = way.length();
    body.up.copy(body.gravity > 0 ? way.normalize() : Vec3.UP);
    body.position.copy(rigidbody.entity.getPosition());
    const rose = body.velocity.dot(body.up);
    const rises = body.velocity.copy(rigidbody.linearVelocity).dot(body.up);
    body.grounded = body.gravity > 0 && Math.max(Math.abs(rose), Math.abs(rises)) < RESTING;
    body.halfHeight = 0;
  }
}

function reachSoles(body: Pushed, { shape }: Solid): void {
  const { x, y, z } = body.up;
  way.set(
    x > 0 ? shape.min.x : shape.max.x,
    y > 0 ? shape.min.y : shape.max.y,
    z > 0 ? shape.min.z : shape.max.z,
  );
  body.halfHeight = Math.max(body.halfHeight, -way.sub(body.position).dot(body.up));
}

function launch(rigidbody: RigidBodyComponent, body: Pushed): void {
  const { velocity, up, gravity, flightLeft } = body;
  if (flightLeft > 0) {
    // Physics is up to a step ahead of the entity, from which the arc was aimed.
    rigidbody.teleport(body.position);
    // It damps and falls step by step. These are the metres that come of each metre a second, and of gravity.
    const kept = (1 - Math.min(rigidbody.linearDamping, 0.99)) ** FIXED_STEP;
    let [coasted, fallen] = [0, 0];
    for (let i = Math.round(flightLeft / FIXED_STEP), share = 1, fall = 0; i > 0; i--) {
      coasted += (share *= kept) * FIXED_STEP;
      fallen += (fall = fall * kept + gravity * FIXED_STEP) * FIXED_STEP;
    }
    velocity.mulScalar(flightLeft).addScaled(up, fallen - (gravity * flightLeft ** 2) / 2);
    velocity.divScalar(coasted);
  }
  rigidbody.linearVelocity = velocity;
}

/** A wind speeds a body up along its own way, and does not brake one that is thrown across it. */
function blow(rigidbody: RigidBodyComponent, { velocity, flow, up, lift }: Pushed): void {
  const speed = flatten(way.copy(flow), up).length();
  velocity.addScaled(way, Math.max(0, speed - velocity.dot(way.normalize())) * TAKE_UP);
  rigidbody.linearVelocity = velocity.addScaled(up, lift * FIXED_STEP);
}
