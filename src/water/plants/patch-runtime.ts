import { BoundingBox, Mat4, Vec3 } from 'playcanvas';
import type { Host } from '../../core/host.ts';
import { perApp } from '../../core/per-app.ts';
import { cameraRecordsOf } from '../../core/records/cameras.ts';
import { charactersOf } from '../../core/records/characters.ts';
import { forcesOf } from '../../core/records/forces.ts';
import { WaterSample } from '../../core/records/water-body.ts';
import { schedulerOf, type Clock } from '../../core/scheduler.ts';
import { qualityFor, type Quality } from '../gpu/quality.ts';
import type { PlantPatchSettings } from './attributes.ts';
import { Bed } from './bed.ts';
import { EntitySite } from './entity-site.ts';
import { Footprint } from './footprint.ts';
import { PatchView } from './gpu/patch-view.ts';
import { KINDS } from './kinds.ts';
import { Sowing } from './sowing.ts';
import { Stirring } from './stirring.ts';

/** How often an app's patches together look for ground in one frame. */
const SOUNDINGS_PER_FRAME = 500;
/** Seconds that a bare patch waits for its ground to load before it says so. */
const PATIENCE = 3;
/** The settings that decide where the plants stand and how large they are. */
const LAYOUT = ['kind', 'model', 'count', 'height', 'clumping', 'seed', 'maxSlope'] as const;
const ADVICE = {
  none: [
    'there is no solid under the shape',
    'Give the ground a collision component and a rigidbody, or the tag fathom-solid',
  ],
  slope: ['the ground is too steep', 'Raise maxSlope'],
  buried: ['the top of the shape is inside a solid', 'Raise the shape'],
  habitat: [
    'the ground is on the wrong side of the water',
    'Set kind to grass on land, and to another under water',
  ],
};

const sample = new WaterSample();
const point = new Vec3();
const wind = new Vec3();
const pose = new Mat4();
/** The beds that share the frame's soundings. */
const growingIn = perApp(() => new Set<Bed>());

/** The working part of `PlantPatch`. */
export class PlantPatchRuntime {
  readonly bed = new Bed();
  private readonly site: EntitySite;
  private readonly stirring: Stirring;
  private readonly view: PatchView;
  private readonly quality: Quality;
  /** Of the plants, in the world. */
  private readonly bounds = new BoundingBox();
  private sowing: Sowing | null = null;
  private layout: unknown[] = [];
  private version = -1;
  private bareFor = 0;

  constructor(private readonly host: Host<PlantPatchSettings>) {
    const { app, attributes } = host;
    this.site = new EntitySite(host);
    this.stirring = new Stirring(
      attributes.settings,
      schedulerOf(app).clock,
      this.site.position,
      this.bounds,
      cameraRecordsOf(app),
    );
    this.view = new PatchView(host, this.site, this.bed, this.stirring);
    this.quality = qualityFor(host);
    host.onEnd(() => growingIn(app).delete(this.bed));
    host.each('afterCamera', (clock) => this.update(clock));
  }

  get growing(): boolean {
    return this.version < 0 || this.bed.growing;
  }

  private update(clock: Readonly<Clock>): void {
    const { site, bed, view } = this;
    if (!view.usable) return;
    const settings = this.host.attributes.refresh();
    const groundChanged = site.update(settings.keepCollider, clock.frame);
    const isDisturbed = this.layoutChanged() || groundChanged;
    if (isDisturbed) bed.disturb(settings.count);
    if (isDisturbed || (site.moved && bed.growing))
      this.sowing = new Sowing(settings, new Footprint(site.shapes), site);
    const grows = isDisturbed || bed.growing;
    if (grows) this.grow();
    if (grows || site.moved) this.measureBounds();
    if (bed.rooted > 0) this.stir();
    this.bareFor = bed.rooted > 0 || bed.count === 0 ? 0 : this.bareFor + clock.dt;
    if (this.bareFor > PATIENCE) this.explainBareness();
    // The plants are in no order, so the first of them are an even share.
    view.draw(bed.rooted > 0 ? Math.min(bed.sown, Math.ceil(bed.count * this.quality.level)) : 0, grows);
  }

  private layoutChanged(): boolean {
    const { settings, version } = this.host.attributes;
    if (version === this.version) return false;
    this.version = version;
    const before = this.layout;
    this.layout = LAYOUT.map((name) => settings[name]);
    // The plants of another kind must not stand in until their turn comes.
    if (settings.kind !== before[0]) this.bed.disturb(0);
    return this.layout.some((it, index) => it !== before[index]);
  }

  private grow(): void {
    const { bed } = this;
    const growing = growingIn(this.host.app).add(bed);
    bed.grow(this.sowing as Sowing, Math.ceil(SOUNDINGS_PER_FRAME / growing.size));
    if (!bed.growing) growing.delete(bed);
  }

  private measureBounds(): void {
    const { bounds } = this;
    const { position, rotation } = this.site;
    bounds.setFromTransformedAabb(this.bed.bounds, pose.setTRS(position, rotation, Vec3.ONE));
    bounds.halfExtents.addScalar(this.host.attributes.settings.height);
  }

  /** The whole patch answers to the water and the wind at its heart. */
  private stir(): void {
    const { site, stirring } = this;
    const { app, attributes } = this.host;
    const { kind, height } = attributes.settings;
    site.rotation.transformVector(this.bed.heart, point).add(site.position).y += 0.1;
    site.water.sample(point, sample);
    stirring.water = sample.depth > 0 ? sample.body : null;
    stirring.depth = stirring.water ? Math.max(0, stirring.water.level - point.y - height) : 0;
    stirring.current.copy(sample.current);
    const { field } = forcesOf(app);
    if (field?.stirs(point, point) && field.carries(point, wind)) stirring.current.add(wind);
    stirring.sway(KINDS[kind].aquatic);
    charactersOf(app).forEach(stirring.part);
  }

  private explainBareness(): void {
    const [cause, fix] = ADVICE[this.sowing?.refusal ?? 'none'];
    this.host.report('count', `is not met: nothing has rooted, since ${cause}`, fix, 'ground');
    this.bareFor = -Infinity;
  }
}
