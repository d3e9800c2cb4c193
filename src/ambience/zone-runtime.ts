import type { Entity, Script } from 'playcanvas';
import { ENTER_MARGIN, LEAVE_MARGIN } from '../collision/region.ts';
import { WaterSample } from '../core/records/water-body.ts';
import type { Water } from '../core/records/water.ts';
import type { Host } from '../core/host.ts';
import { Lease } from '../core/lease.ts';
import { schedulerOf, type Clock } from '../core/scheduler.ts';
import { addLoop } from './audio/loop-mixer.ts';
import { SoundAttribute } from './audio/sound-attribute.ts';
import { EntityRegion } from '../collision/entity-region.ts';
import { waterOf } from '../core/records/water-registry.ts';
import {
  AmbienceWish,
  wantsExposure,
  wantsFog,
  wantsSound,
  wantsTint,
} from '../core/records/ambience-wish.ts';
import { addWish } from './scene-ambience.ts';
import type { AmbienceZoneSettings } from './attributes.ts';

/**
 * A zone with no shape is a backdrop, so its priority counts as this much lower. At the defaults that puts it
 * under every shaped zone (0), and under the water (-1) too, unless it is meant for the water alone.
 */
const BACKDROP_DROP = { both: 1.5, air: 1.5, water: 0.5 };

const sample = new WaterSample();
/** Each script's runtime, until it has faded out. */
const inEffect = new WeakMap<Script, AmbienceZoneRuntime>();

export const weightOf = (script: Script): number => inEffect.get(script)?.wish.weight ?? 0;

/** The working part of `AmbienceZone`. */
export class AmbienceZoneRuntime {
  readonly wish = new AmbienceWish();
  /** Outlasts the host by as long as the zone takes to fade out. */
  private readonly lease: Lease;
  private readonly ambience: ReturnType<typeof addWish>;
  private readonly region: EntityRegion;
  private readonly sound: SoundAttribute;
  private readonly water: Water;
  /** The weight that the camera's place asks for, and what the fade has made of that so far. */
  private wanted = 0;
  private faded = 0;
  private inside = false;
  private visitor: Entity | null = null;
  private running = true;

  constructor(private readonly host: Host<AmbienceZoneSettings>) {
    const { app, entity, script } = host;
    const lease = (this.lease = new Lease(app));
    this.region = new EntityRegion(host, entity, { optional: true });
    this.sound = new SoundAttribute(host);
    this.water = waterOf(app);
    this.ambience = addWish(lease, this.wish);
    addLoop(lease, this.wish);
    lease.onEnd(schedulerOf(app).add('afterCamera', entity, (clock) => this.update(clock)));
    // A fade must not outlive its scene, or it would tamper with the next one's settings.
    const destroying = script.on('destroy', () => lease.end());
    lease.onEnd(() => destroying.off());
    host.onEnd(() => this.fadeOut());
    const fading = inEffect.get(script);
    if (fading) this.takeOver(fading);
    inEffect.set(script, this);
    lease.onEnd(() => inEffect.delete(script));
  }

  /** Switched on again in mid-fade, it turns round where it is. */
  private takeOver(fading: AmbienceZoneRuntime): void {
    this.describe();
    this.faded = fading.faded;
    this.wish.weight = fading.wish.weight;
    fading.lease.end();
  }

  private fadeOut(): void {
    this.running = this.inside = false;
    this.wanted = 0;
    const hasSay = [wantsFog, wantsTint, wantsExposure, wantsSound].some((wants) => wants(this.wish));
    if (this.faded === 0 || !hasSay) this.lease.end();
    this.setVisitor(null);
  }

  private update(clock: Readonly<Clock>): void {
    const { viewer, opening } = this.ambience;
    if (this.running) {
      this.describe();
      this.measure(viewer);
    }
    const { fadeTime, medium } = this.host.attributes.settings;
    if (opening || fadeTime === 0) this.faded = this.wanted;
    else {
      const most = clock.dt / fadeTime;
      this.faded = Math.min(Math.max(this.wanted, this.faded - most), this.faded + most);
    }
    // The surface is a sharp line in the picture, and the water's own fog changes at once there too.
    const here =
      this.faded > 0 && viewer !== null && (medium === 'both' || this.isWet(viewer) === (medium === 'water'));
    this.wish.weight = this.faded * Number(here);
    if (!this.running && this.faded === 0) this.lease.end();
    // Last, because a listener may do anything.
    this.setVisitor(this.inside && here ? viewer : null);
  }

  private describe(): void {
    const { host, wish } = this;
    const settings = host.attributes.refresh();
    wish.visibility = settings.visibility;
    wish.fogColor.copy(settings.fogColor);
    wish.tint.copy(settings.tint);
    wish.exposure = settings.exposure;
    wish.sound = this.sound.read(settings.sound);
    wish.volume = settings.volume;
    wish.muffled = settings.muffled;
    wish.priority = settings.priority - (host.entity.collision ? 0 : BACKDROP_DROP[settings.medium]);
  }

  private measure(viewer: Entity | null): void {
    const { region } = this;
    const { blendDistance, strength, keepCollider } = this.host.attributes.settings;
    region.update(keepCollider);
    let distance = Infinity;
    if (viewer) distance = this.host.entity.collision ? region.signedDistance(viewer.getPosition()) : 0;
    this.inside = distance <= (this.visitor ? LEAVE_MARGIN : ENTER_MARGIN);
    const out = Math.min(1, Math.max(0, distance) / Math.max(blendDistance, 1e-6));
    this.wanted = strength * (1 - out * out * (3 - 2 * out));
  }

  private isWet(viewer: Entity): boolean {
    return this.water.sample(viewer.getPosition(), sample).depth > 0;
  }

  private setVisitor(viewer: Entity | null): void {
    const before = this.visitor;
    if (viewer === before) return;
    this.visitor = null;
    if (before) this.host.fire('leave', before);
    if (viewer && this.running) this.host.fire('enter', (this.visitor = viewer));
  }
}
