import { Vec3 } from 'playcanvas';
import { isFiniteRotation, isFiniteVector } from '../math/vector.ts';
import { WaterBody, WaterSample } from '../core/records/water-body.ts';
import type { WaterSettings } from './attributes.ts';
import { AmbienceLayer, type AmbienceBlender, type Muffler } from '../core/records/ambience.ts';
import type { Host } from '../core/host.ts';
import { schedulerOf } from '../core/scheduler.ts';
import { EntityRegion } from '../collision/entity-region.ts';
import { WaterCrossings } from './entity-crossings.ts';
import { Anchor, waveOriginFor } from './entity-origin.ts';
import { outline } from './entity-outline.ts';
import { WaterView } from './gpu/water-view.ts';
import { waterOf } from '../core/records/water.ts';
import { enlist } from '../core/lease.ts';
import { solidsFor } from '../collision/scene/scene-solids.ts';
import { seaViewFor, type SeaView } from './gpu/sea-view.ts';
import { Look } from './look/look.ts';
import { qualityFor } from './gpu/quality.ts';

const sample = new WaterSample();
const column = new Vec3();

/** The working part of `WaterVolume`. */
export class WaterRuntime {
  private readonly body: WaterBody;
  private readonly region: EntityRegion;
  private readonly layer = new AmbienceLayer();
  private readonly crossings: WaterCrossings;
  private readonly view: WaterView;
  private readonly look: Look;
  private readonly sea: SeaView;
  private asksSolids = false;
  private version = -1;

  constructor(
    private readonly host: Host<WaterSettings>,
    private readonly ambience: AmbienceBlender,
    private readonly muffler: Muffler,
  ) {
    const { app, entity } = host;
    const origin = waveOriginFor(host);
    const body = (this.body = new WaterBody(schedulerOf(app).clock, origin.point));
    this.region = new EntityRegion(host, entity, { optional: true });
    ambience.add(host, this.layer);
    this.crossings = new WaterCrossings(host, body);
    this.layer.aim = (eye) => this.aimLayer(eye);
    const look = (this.look = new Look(body));
    const sea = (this.sea = seaViewFor(host));
    sea.ambience = ambience;
    host.onEnd(enlist(sea.looks, look));
    host.onEnd(enlist(qualityFor(host).wishes, look));
    this.view = new WaterView(host, look);
    this.shape(host.attributes.settings);
    outline(body, entity, this.region, () => {});
    host.onEnd(enlist(waterOf(app).bodies, body));
    host.onEnd(enlist(origin.anchors, new Anchor(entity, () => this.update())));
    host.each('input', () => this.update());
    host.each('afterCamera', () => this.show());
  }

  heightAt(point: Readonly<Vec3>): number {
    if (!this.body.covers(column.set(point.x, Infinity, point.z))) return -Infinity;
    this.body.measure(point, sample);
    return sample.height;
  }

  splash(point: Readonly<Vec3>, size: number): void {
    if (point instanceof Vec3 && isFiniteVector(point) && Number.isFinite(size))
      this.sea.wakes.splash(column.set(point.x, this.body.level, point.z), size);
    else
      this.host.report(
        'splash()',
        'needs a point and a size, so nothing is drawn',
        'Give it a Vec3 and metres',
      );
  }

  private update(): void {
    const { host, body, region } = this;
    const settings = host.attributes.refresh();
    if (this.version !== host.attributes.version) this.shape(settings);
    this.version = host.attributes.version;
    region.update(settings.keepCollider);
    outline(body, host.entity, region, host.report);
    const rotation = host.entity.getRotation();
    if (isFiniteRotation(rotation)) rotation.transformVector(settings.current, body.current);
  }

  private shape(settings: WaterSettings): void {
    const { waves, tide, drawSurface, surface } = settings;
    const { body, look } = this;
    look.read(settings);
    if (look.foam + look.shafts > 0 && !this.asksSolids) {
      this.asksSolids = true;
      this.sea.solids = solidsFor(this.host);
    }
    body.setWaves(waves);
    body.tide = tide.height / 2;
    body.tideRate = (2 * Math.PI) / tide.period;
    body.facetSize = drawSurface ? surface.facetSize : 0;
  }

  private show(): void {
    const { viewer } = this.ambience;
    this.look.brightness = this.sea.daylight.brightness ** this.look.dimming;
    this.layer.weight = 0;
    if (viewer) this.aimLayer(viewer.getPosition());
    if (this.layer.weight > 0) this.muffler.muffle(this.host.attributes.settings.underwater.muffle);
    this.view.draw();
    // Last, because a listener may do anything.
    this.crossings.update(viewer);
  }

  private aimLayer(eye: Readonly<Vec3>): void {
    const { layer, body } = this;
    const { underwater } = this.host.attributes.settings;
    layer.weight = 0;
    if (!underwater.enabled || !body.covers(eye)) return;
    body.measure(eye, sample);
    if (sample.depth > 0) layer.weight = 1;
    const deep = Math.min(1, Math.max(0, body.level - eye.y) / underwater.deepAt);
    const { color, deepColor } = underwater;
    layer.fogColor.r = color.r + (deepColor.r - color.r) * deep;
    layer.fogColor.g = color.g + (deepColor.g - color.g) * deep;
    layer.fogColor.b = color.b + (deepColor.b - color.b) * deep;
    const light = this.look.brightness * this.sea.daylight.white;
    if (light !== 1) layer.fogColor.linear().mulScalar(light).gamma();
    layer.visibility = underwater.visibility;
    layer.priority = underwater.priority;
    const { r, g, b } = layer.tint.copy(underwater.tint);
    layer.setsTint = r !== 1 || g !== 1 || b !== 1;
  }
}
