import { Vec3 } from 'playcanvas';
import { LURE } from './alarms.ts';
import { Fish, World } from './layout.ts';
import { Leading } from './leading.ts';
import type { SchoolSettings, SpeciesName } from './attributes.ts';
import { Shoal } from './shoal.ts';
import { changeSpecies } from './species.ts';
import { Wildlife } from './wildlife.ts';
import { clamp } from '../math/scalar.ts';
import { isFiniteVector } from '../math/vector.ts';
import type { Values } from '../core/attributes/declare.ts';
import type { CollisionWorld } from '../collision/collision-world.ts';
import { WaterSample } from '../core/records/water-body.ts';
import { charactersOf } from '../core/records/characters.ts';
import type { Host } from '../core/host.ts';
import { FIXED_STEP, type Clock } from '../core/scheduler.ts';
import { solidsFor } from '../collision/scene/scene-solids.ts';
import { drawForces } from './gpu/force-view.ts';
import { SchoolView } from './gpu/school-view.ts';
import { SchoolVolume } from './entity-tank.ts';
import { seaOf, type Sea } from './sea-runtime.ts';
import { watchTaggedThreats } from './scene-threats.ts';
import { waterOf } from '../core/records/water.ts';
import { addHerd } from '../core/records/creatures.ts';

/** Fish swim after a volume that moves at up to this share of their speed. A faster one carries them. */
const KEEP_UP = 0.5;

const moved = new Vec3();
const water = new WaterSample();
/** The species whose values each script's attributes were last given. It outlasts a spell of being disabled. */
const speciesOf = new WeakMap<object, SpeciesName>();
const hostOf = new WeakMap<Wildlife, Host<SchoolSettings>>();

function openSea(host: Host<SchoolSettings>): Sea | null {
  try {
    return seaOf(host.app);
  } catch (error) {
    host.report(
      'WebAssembly',
      `cannot run here, so there are no fish (${String(error)})`,
      "Add 'wasm-unsafe-eval' to the script-src of the page's Content-Security-Policy",
    );
    return null;
  }
}

export class SchoolRuntime {
  private readonly volume: SchoolVolume;
  private readonly solids: CollisionWorld;
  /** Null where WebAssembly cannot run. */
  private readonly shoal: Shoal | null = null;
  private readonly wildlife: Wildlife | null = null;
  private configured = -1;
  /** Bites wait for the end of the steps, where a listener may safely change or destroy any school. */
  private readonly bites: (() => void)[] = [];

  constructor(private readonly host: Host<SchoolSettings>) {
    const { app, attributes } = host;
    this.applySpecies();
    this.volume = new SchoolVolume(host);
    this.solids = solidsFor(host);
    const sea = openSea(host);
    if (!sea) return;
    const shoal = (this.shoal = new Shoal(sea.world, this.volume.tank));
    host.onEnd(() => shoal.destroy());
    const wildlife = (this.wildlife = new Wildlife(shoal, host.entity, (...bite) => this.queueBite(...bite)));
    hostOf.set(wildlife, host);
    const leading = new Leading(shoal);
    const threats = watchTaggedThreats(host).patrol.found;
    const view = new SchoolView(host, shoal);
    host.onEnd(() => view.destroy());
    host.onEnd(addHerd(app, wildlife));
    host.onEnd(
      sea.join({
        wildlife,
        beforeStep: () => {
          const { alarms } = wildlife;
          this.findSurface(shoal);
          leading.step(attributes.settings);
          alarms.begin();
          charactersOf(app).forEach(alarms.notice);
          for (let i = 0; i < threats.length; i++) if (threats[i].entity.enabled) alarms.notice(threats[i]);
          sea.warnOfCameras(alarms);
        },
        afterStep: () => wildlife.step(attributes.settings, sea.members),
      }),
    );

    host.each('solids', (clock) => this.follow(shoal, clock));
    host.each('present', (clock) => {
      sea.world.heap.floats[World.Alpha] = clock.alpha;
      while (this.bites.length > 0) this.bites.shift()?.();
    });
    host.each('afterCamera', (clock) => {
      this.takeEdits(shoal);
      sea.prepareToDraw(clock);
      view.draw();
      if (attributes.settings.showForces) drawForces(app, shoal);
    });
  }

  /** The fish, if `index` is one of them. Edits count at once, even before the first frame. */
  shoalWith(index: number): Shoal | null {
    const { shoal } = this;
    if (!shoal) return null;
    this.takeEdits(shoal);
    return index >= 0 && index < shoal.count && Number.isInteger(index) ? shoal : null;
  }

  findNear(point: Vec3, radius: number, out: number[]): void {
    const shoal = this.shoalWith(0);
    if (!shoal || !this.isPlace('findNear', point, radius)) return;
    for (let index = 0; index < shoal.count; index++) {
      const near = shoal.getPosition(index, moved).sub(point).lengthSq() <= radius * radius;
      if (near && shoal.get(index, Fish.Presence) === 1) out.push(index);
    }
  }

  provoke(call: 'scare' | 'attract', point: Vec3, radius: number, seconds: number): void {
    if (!this.isPlace(call, point, radius) || !(radius > 0 && seconds > 0)) return;
    this.wildlife?.alarms.add(point, radius, call === 'scare' ? 1 : LURE, seconds / FIXED_STEP);
  }

  getHealth(index: number): number {
    return this.shoalWith(index)?.get(index, Fish.Health) ?? 0;
  }

  setHealth(index: number, health: number): void {
    if (Number.isFinite(health)) this.shoalWith(index)?.set(index, Fish.Health, clamp(health, 0, 1));
    else this.host.report('setHealth', `was given ${health}, which is ignored`, 'Pass a number from 0 to 1');
  }

  isEaten(index: number): boolean {
    return (this.shoalWith(index)?.get(index, Fish.Presence) ?? 1) < 1;
  }

  private isPlace(call: string, point: unknown, radius: number): boolean {
    if (point instanceof Vec3 && isFiniteVector(point) && radius >= 0) return true;
    this.host.report(
      call,
      'was given a senseless place, and is ignored',
      'Pass a finite Vec3 and a radius of 0 or more',
    );
    return false;
  }

  private queueBite(predator: number, victims: Wildlife, prey: number, position: Vec3): void {
    const { host } = this;
    const preyHost = hostOf.get(victims) as Host<SchoolSettings>;
    const bite = { predatorSchool: host.script, predator, preySchool: preyHost.script, prey, position };
    this.bites.push(() => {
      host.fire('bite', bite);
      preyHost.fire('eaten', bite);
    });
  }

  /** Fish keep under the deepest trough. A volume wholly above the water is a tank of its own. */
  private findSurface({ tank, terrain }: Shoal): void {
    const { body } = waterOf(this.host.app).sample(tank.center, water);
    terrain.surface = body ? body.lowest : Infinity;
    if (body && terrain.surface < tank.center.y - tank.worldExtents(moved).y) terrain.surface = Infinity;
    terrain.applyCeiling();
  }

  private takeEdits(shoal: Shoal): void {
    const { attributes } = this.host;
    if (attributes.edited || attributes.version !== this.configured) this.follow(shoal, null);
  }

  /** Returns whether the species had changed, and with it the attributes that were left to it. */
  private applySpecies(): boolean {
    const { attributes, script } = this.host;
    const { species } = attributes.settings;
    const before = speciesOf.get(script) ?? 'sardine';
    if (species === before) return false;
    speciesOf.set(script, species);
    changeSpecies(script as unknown as Values, before, species);
    return true;
  }

  /** Brings the fish in line with the attributes, the volume and the solids. */
  private follow(shoal: Shoal, clock: Readonly<Clock> | null): void {
    const { attributes } = this.host;
    const settings = attributes.refresh();
    if (this.applySpecies()) attributes.refresh();
    const { center } = shoal.tank;
    moved.copy(center);
    const resized = this.volume.update(settings);
    const distance = moved.sub2(center, moved).length();
    const swum = clock ? settings.speed * KEEP_UP * clock.dt : 0;
    if (distance > swum && shoal.count > 0) shoal.carry(moved.mulScalar(1 - swum / distance));
    shoal.terrain.survey(this.solids);
    const freed = shoal.terrain.stale || (shoal.terrain.buried && distance > 0);
    if (!resized && !freed && attributes.version === this.configured) return shoal.place();
    this.configured = attributes.version;
    this.findSurface(shoal);
    shoal.configure(settings);
    this.volume.check(settings, shoal.terrain.buried);
  }
}
