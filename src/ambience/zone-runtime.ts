import type { Entity, Script } from 'playcanvas';
import { ENTER_MARGIN, LEAVE_MARGIN } from '../collision/region.ts';
import { isAutomatic } from '../core/attributes/automatic.ts';
import { WaterSample } from '../core/records/water-body.ts';
import { waterOf, type Water } from '../core/records/water.ts';
import type { Host } from '../core/host.ts';
import { Lease } from '../core/lease.ts';
import { schedulerOf, type Clock } from '../core/scheduler.ts';
import { addLoop } from './audio/loop-mixer.ts';
import { SoundAttribute } from './audio/sound-attribute.ts';
import { EntityRegion, signedDistance } from '../collision/entity-region.ts';
import { AmbienceLayer } from '../core/records/ambience.ts';
import { ambienceFor, type Ambience } from './scene-ambience.ts';
import type { AmbienceZoneSettings } from './attributes.ts';
import { setsExposure, setsFog, setsSound, setsTint } from './layer-mix.ts';

/**
 * A zone with no shape is a backdrop, so its priority counts as this much lower. At the defaults that puts it
 * under every shaped zone (0), and under the water (-1) too, unless it is meant for the water alone.
 */
const BACKDROP_DROP = { both: 1.5, air: 1.5, water: 0.5 };

const sample = new WaterSample();
/** Each script's runtime, until it has faded out. */
const inEffect = new WeakMap<Script, AmbienceZoneRuntime>();

/** A zone that changes nothing needs no frames in which to fade out, but its weight still follows the clock. */
const idleFades = new WeakMap<Script, () => number>();

export const weightOf = (script: Script): number =>
  inEffect.get(script)?.layer.weight ?? idleFades.get(script)?.() ?? 0;

/** The working part of `AmbienceZone`. */
export class AmbienceZoneRuntime {
  readonly layer = new AmbienceLayer();
  /** Outlasts the host by as long as the zone takes to fade out. */
  private readonly lease: Lease;
  private readonly ambience: Ambience;
  private readonly region: EntityRegion;
  private readonly sound: SoundAttribute;
  private readonly water: Water;
  /** The weight that the camera's place asks for, and what the fade has made of that so far. */
  private wanted = 0;
  private faded = 0;
  private inside = false;
  private entered: Entity | null = null;
  private running = true;

  constructor(private readonly host: Host<AmbienceZoneSettings>) {
    const { app, entity, script } = host;
    const lease = (this.lease = new Lease(app));
    this.region = new EntityRegion(host, entity, { optional: true });
    this.sound = new SoundAttribute(host);
    this.water = waterOf(app);
    this.ambience = ambienceFor(lease);
    this.ambience.add(lease, this.layer);
    addLoop(lease, this.layer);
    lease.onEnd(schedulerOf(app).add('afterCamera', entity, (clock) => this.update(clock)));
    // A fade must not outlive its scene, or it would tamper with the next one's settings.
    const destroying = script.on('destroy', () => lease.end());
    lease.onEnd(() => destroying.off());
    host.onEnd(() => this.fadeOut());
    const fading = inEffect.get(script);
    if (fading) this.takeOver(fading);
    else this.faded = this.layer.weight = weightOf(script);
    idleFades.delete(script);
    inEffect.set(script, this);
    lease.onEnd(() => inEffect.delete(script));
  }

  /** Switched on again in mid-fade, it turns round where it is. */
  private takeOver(fading: AmbienceZoneRuntime): void {
    this.describe();
    this.faded = fading.faded;
    this.layer.weight = fading.layer.weight;
    fading.lease.end();
  }

  private fadeOut(): void {
    this.running = this.inside = false;
    this.wanted = 0;
    const matters = [setsFog, setsTint, setsExposure, setsSound].some((it) => it(this.layer));
    if (!matters) this.fadeIdly();
    if (this.faded === 0 || !matters) this.lease.end();
    this.setEntered(null);
  }

  private fadeIdly(): void {
    const { app, script, attributes } = this.host;
    const { clock } = schedulerOf(app);
    const [start, from, seconds] = [clock.time, this.layer.weight, attributes.settings.fadeTime];
    if (seconds > 0) idleFades.set(script, () => Math.max(0, from - (clock.time - start) / seconds));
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
    this.layer.weight = this.faded * Number(here);
    if (!this.running && this.faded === 0) this.lease.end();
    // Last, because a listener may do anything.
    this.setEntered(this.inside && here ? viewer : null);
  }

  private describe(): void {
    const { host, layer } = this;
    const settings = host.attributes.refresh();
    layer.visibility = settings.visibility;
    layer.fogColor.copy(settings.fogColor);
    layer.tint.copy(settings.tint);
    layer.exposure = settings.exposure;
    layer.setsTint = !isAutomatic(host.attributes.properties.written('tint'));
    layer.setsExposure = !isAutomatic(host.attributes.properties.written('exposure'));
    layer.sound = this.sound.read(settings.sound);
    layer.volume = settings.volume;
    layer.muffled = settings.muffled;
    layer.priority = settings.priority - (host.entity.collision ? 0 : BACKDROP_DROP[settings.medium]);
  }

  private measure(viewer: Entity | null): void {
    const { region } = this;
    const { blendDistance, strength, keepCollider } = this.host.attributes.settings;
    region.update(keepCollider);
    let distance = Infinity;
    if (viewer) distance = this.host.entity.collision ? signedDistance(region, viewer.getPosition()) : 0;
    this.inside = distance <= (this.entered ? LEAVE_MARGIN : ENTER_MARGIN);
    const out = Math.min(1, Math.max(0, distance) / Math.max(blendDistance, 1e-6));
    this.wanted = strength * (1 - out * out * (3 - 2 * out));
  }

  private isWet(viewer: Entity): boolean {
    return this.water.sample(viewer.getPosition(), sample).depth > 0;
  }

  private setEntered(viewer: Entity | null): void {
    const before = this.entered;
    if (viewer === before) return;
    this.entered = null;
    if (before) this.host.fire('leave', before);
    if (viewer && this.running) this.host.fire('enter', (this.entered = viewer));
  }
}
