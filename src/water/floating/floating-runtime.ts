import type { RigidBodyComponent, RigidBodyComponentSystem } from 'playcanvas';
import { dynamicsWorldOf, physicsStepOf, readBodyPose } from '../../core/engine-internals.ts';
import type { Host } from '../../core/host.ts';
import { waterOf } from '../../core/records/water.ts';
import { reportError } from '../../core/warnings.ts';
import { isFiniteVector } from '../../math/vector.ts';
import type { FloatingBodySettings } from './attributes.ts';
import { Afloat, Buoyancy } from './buoyancy.ts';
import { EntityHull } from './entity-hull.ts';
import type { Hull } from './hull.ts';

/** Metres a second at which a body must meet the water to splash. */
const SPLASH_SPEED = 2;
/** A frame that is longer than a number of steps by this share of one is taken to be that many. */
const STEP_ROUNDING = 0.1;

/** The working part of `FloatingBody`. */
export class FloatingBodyRuntime {
  private readonly body = new Afloat();
  private readonly buoyancy: Buoyancy;
  private readonly shape: EntityHull;
  private wasDry = false;
  private hasFloated = false;
  submerged = 0;

  constructor(private readonly host: Host<FloatingBodySettings>) {
    const { app, entity, attributes } = host;
    this.buoyancy = new Buoyancy(attributes.settings, waterOf(app), this.body);
    this.shape = new EntityHull(app, entity);
  }

  /** Call before physics. Ammo holds a force for all of a frame, so the frame's length must be known. */
  update(dt: number): void {
    try {
      this.host.attributes.refresh();
      const rigidbody = this.findBody();
      const hull = rigidbody && this.shape.update();
      if (rigidbody && hull) this.float(rigidbody, hull, dt);
      else this.submerged = 0;
    } catch (error) {
      reportError(this.host.entity, 'A frame', error);
    }
  }

  private findBody(): RigidBodyComponent | null {
    const { app, entity, report } = this.host;
    const { rigidbody, collision } = entity;
    if (!collision) report('collision', 'is missing, so nothing floats', 'Add a collision component');
    else if (rigidbody?.type !== 'dynamic') {
      // A game may make a floating thing kinematic for a while, as when it is carried.
      if (!this.hasFloated)
        report(
          'rigidbody',
          `is ${rigidbody?.type ?? 'missing'}, so nothing floats`,
          'Give the entity a dynamic rigidbody',
        );
    } else if (!dynamicsWorldOf(app))
      report(
        'rigidbody',
        'needs Ammo, which is not loaded, so nothing floats',
        'Import Ammo in the physics settings',
        'ammo',
      );
    else if (rigidbody.enabled && collision.enabled) return rigidbody;
    return null;
  }

  private float(rigidbody: RigidBodyComponent, hull: Hull, dt: number): void {
    const { body, buoyancy } = this;
    const { app, entity } = this.host;
    const system = app.systems.rigidbody as RigidBodyComponentSystem;
    // Older engines have neither a timeScale nor a gravityScale.
    body.dt = dt * (system.timeScale ?? 1);
    if (!(body.dt > 0) || !readBodyPose(entity, body.position, body.rotation)) return;
    body.lead = physicsStepOf(app);
    body.step = body.lead * Math.max(1, Math.ceil(body.dt / body.lead - STEP_ROUNDING));
    body.gravity = Math.max(0, -system.gravity.y * (rigidbody.gravityScale ?? 1));
    body.velocity.copy(rigidbody.linearVelocity);
    body.spin.copy(rigidbody.angularVelocity);
    const isWet = buoyancy.update(hull);
    const splashes = isWet && this.wasDry && buoyancy.plunge > SPLASH_SPEED;
    this.submerged = buoyancy.submerged;
    this.wasDry = !isWet;
    this.hasFloated = true;
    const { force, torque } = buoyancy.result;
    if (!isWet || !isFiniteVector(force) || !isFiniteVector(torque)) return;
    // These also wake a body that the tide has reached.
    rigidbody.applyForce(force.mulScalar(rigidbody.mass));
    rigidbody.applyTorque(torque.mulScalar(rigidbody.mass));
    if (splashes) this.splash(hull);
  }

  private splash({ volume }: Hull): void {
    const { contact, plunge } = this.buoyancy;
    waterOf(this.host.app).splash?.(contact, Math.cbrt(volume) * Math.sqrt(plunge / SPLASH_SPEED));
    this.host.fire('splash', plunge, contact.clone());
  }
}
