import type { CollisionComponent, ContactResult, Entity, EventHandle } from 'playcanvas';
import type { ShakeSettings } from './attributes.ts';
import { camerasOf } from '../entity/cameras.ts';
import type { Host } from '../../core/host.ts';
import type { Clock } from '../../core/scheduler.ts';
import { Starter } from '../entity/starter.ts';
import { hasAmmoBody } from '../../core/engine-internals.ts';
import { Shakes } from './shakes.ts';

/** A blow below this share of `impactSpeed` is a body that rests or rolls. */
const FAINTEST_IMPACT = 0.15;
/** Seconds within which more contacts are the same impact. */
const IMPACT_TIME = 0.12;

/** The working part of `CameraShake`. */
export class ShakeRuntime {
  private readonly starter: Starter;
  private collision: CollisionComponent | undefined;
  private listener: EventHandle | undefined;
  private sinceImpact = Infinity;
  /** Of the shake that the starter is about to start. */
  private strength = 1;
  /** The strengths of calls from an `initialize` that ran before the camera's. */
  private readonly early: number[] = [];

  constructor(private readonly host: Host<ShakeSettings>) {
    this.starter = new Starter(host, () => this.play(this.strength));
    host.each('input', (clock) => this.listen(clock));
    host.each('targets', () => this.frame());
    host.onEnd(() => this.listener?.off());
  }

  play(strength: number): void {
    const { entity, app, attributes, report } = this.host;
    if (!(strength >= 0 && strength < Infinity))
      return report('play()', 'was given a senseless strength', 'Give it 0 or more');
    if (camerasOf(app).length === 0) return void this.early.push(strength);
    const settings = attributes.refresh() as Required<ShakeSettings>;
    const { amplitude, duration, frequency, wobble, curve, innerRadius, outerRadius } = settings;
    // A copy, so that the shake outlives an entity that is destroyed as it explodes.
    const source =
      outerRadius > 0 ? { position: entity.getPosition().clone(), innerRadius, outerRadius } : null;
    for (const { pipeline } of camerasOf(app)) {
      pipeline.use(Shakes).add({
        amplitude: amplitude * strength,
        duration,
        frequency,
        wobble,
        curve,
        source,
        time: 0,
      });
    }
  }

  private frame(): void {
    const cameras = camerasOf(this.host.app);
    if (this.early.length > 0)
      for (const strength of this.early.splice(0)) if (cameras.length > 0) this.play(strength);
    this.starter.update(cameras);
  }

  private listen({ dt }: Readonly<Clock>): void {
    const { entity, attributes, report } = this.host;
    const { onImpact } = attributes.refresh();
    this.sinceImpact += dt;
    if (onImpact && !(entity.collision && hasAmmoBody(entity))) {
      const fix = 'Add collision and rigidbody components, and import Ammo';
      report('onImpact', 'needs a physical body', fix, entity.collision && entity.rigidbody && 'ammo');
    }
    const collision = onImpact ? entity.collision : undefined;
    if (collision === this.collision) return;
    this.collision = collision;
    this.listener?.off();
    // Not `collisionstart`: Bullet may list a contact one step before it pushes.
    this.listener = collision?.on('contact', (result: ContactResult) => this.feel(result));
  }

  private feel({ other, contacts }: ContactResult): void {
    const { entity, attributes } = this.host;
    let impulse = 0;
    for (let i = 0; i < contacts.length; i++) impulse += contacts[i].impulse;
    const strength = (impulse * (lightness(entity) + lightness(other))) / attributes.settings.impactSpeed;
    if (!(strength >= FAINTEST_IMPACT) || this.sinceImpact < IMPACT_TIME) return;
    this.sinceImpact = 0;
    this.strength = Math.min(1, strength);
    this.starter.start();
    this.strength = 1;
  }
}

/** The speed that a unit of impulse gives it. */
function lightness({ rigidbody }: Entity): number {
  return rigidbody?.type === 'dynamic' && rigidbody.mass > 0 ? 1 / rigidbody.mass : 0;
}
