import { Color, Vec3, type AppBase } from 'playcanvas';
import { camerasOf } from '../camera/entity/cameras.ts';
import { drawHeading } from '../character/drawing.ts';
import { censusOf, type EntityRegion, mayReach } from '../collision/entity-region.ts';
import { drawVolume } from '../collision/shape-drawing.ts';
import { Backdrop, copyProjection, Volume } from '../core/drawing.ts';
import type { FathomScript } from '../core/fathom-script.ts';
import { Pen } from '../core/pen.ts';
import { charactersOf } from '../core/records/characters.ts';
import type { Target } from '../core/records/target.ts';
import { drawForces } from '../fish/force-drawing.ts';
import type { SchoolRuntime } from '../fish/school-runtime.ts';
import type { DrawSettings } from './attributes.ts';
import { DRAWINGS } from './drawings.ts';
import type { Listed } from './roster.ts';

const NO_VOLUME = new Volume();

/** Draws what the designer placed, and where the characters are heading. */
export class LevelView {
  private readonly pen = new Pen();
  private eye: Readonly<Vec3> = Vec3.ZERO;
  private range = 0;
  private readonly regions = new WeakMap<object, EntityRegion>();
  private readonly backdrop = new Backdrop();

  constructor(private readonly app: AppBase) {}

  /** Volumes far from `eye` are left out. Null draws them all. */
  draw(settings: DrawSettings, scripts: readonly Listed[], eye: Readonly<Vec3> | null): void {
    const { app, pen } = this;
    this.eye = eye ?? Vec3.ZERO;
    this.range = eye ? settings.range : Infinity;
    const camera = camerasOf(app)[0];
    if (camera) copyProjection(camera.state.lens, this.backdrop.lens);
    pen.begin();
    if (settings.paths) censusOf(app).living.forEach(this.noteRegion);
    if (settings.volumes) censusOf(app).living.forEach(this.addVolume);
    if (settings.heading) charactersOf(app).forEach(this.addHeading);
    for (let i = 0; i < scripts.length; i++) {
      if (settings.paths) this.addPaths(scripts[i]);
      if (settings.fishForces) this.addForces(scripts[i]);
    }
    pen.finish();
    pen.draw(app);
  }

  private readonly noteRegion = (region: EntityRegion): unknown =>
    this.regions.set(region.host.script, region);

  private readonly addVolume = (region: EntityRegion): void => {
    if (!region.entity.enabled || !mayReach(region, this.eye, this.range)) return;
    const { host, shapes } = region;
    const { title } = (host.script as FathomScript<unknown, unknown>).definition;
    const { blendDistance = 0 } = host.attributes.settings as { blendDistance?: number };
    drawVolume(this.pen, shapes, DRAWINGS[title]?.color ?? Color.WHITE, blendDistance);
  };

  private readonly addHeading = (target: Target): void => drawHeading(this.pen, target);

  private addForces(listed: Listed): void {
    const boids = listed.runtimeOf<SchoolRuntime>('FishSchool')?.boids;
    if (boids && !boids.settings?.showForces) drawForces(this.pen, boids);
  }

  private addPaths({ script, title }: Listed): void {
    const drawing = DRAWINGS[title];
    const settings = script.runningSettings;
    if (!settings || !drawing?.draw) return;
    const region = this.regions.get(script);
    const running = region && censusOf(this.app).living.has(region);
    this.backdrop.volume = running ? region : NO_VOLUME;
    drawing.draw(this.pen.use(drawing.color), script.entity, settings, this.backdrop);
  }
}
