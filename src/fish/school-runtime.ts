import { Vec3 } from 'playcanvas';
import { LURE } from './wildlife/threats.ts';
import { Fish, World } from './layout.ts';
import type { SchoolSettings } from './attributes.ts';
import type { Boids } from './flocks/boids.ts';
import { Stage } from './gpu/stage.ts';
import { CpuSimulation } from './cpu-simulation.ts';
import type { FishStore, Simulation } from './simulation.ts';
import { forcesOf } from '../core/records/forces.ts';
import { Wildlife } from './wildlife/wildlife.ts';
import { clamp } from '../math/scalar.ts';
import { isFiniteVector } from '../math/vector.ts';
import type { CollisionWorld } from '../collision/collision-world.ts';
import { TELEPORT_DISTANCE } from '../collision/motion.ts';
import type { Host } from '../core/host.ts';
import { FIXED_STEP, type Clock } from '../core/scheduler.ts';
import { solidsFor } from '../collision/scene/scene-solids.ts';
import { drawForces } from './force-drawing.ts';
import { SchoolVolume } from './entity-tank.ts';
import { fishSystemOf, type FishSystem } from './system-runtime.ts';
import { sceneThreatsFor } from './wildlife/scene-threats.ts';
import { waterOf } from '../core/records/water.ts';
import { addHerd } from '../core/records/creatures.ts';
import { Pen } from '../core/pen.ts';

/** Fish swim after a volume that moves at up to this share of their speed. A faster one carries them. */
const KEEP_UP = 0.5;

const moved = new Vec3();
const hostOf = new WeakMap<Wildlife, Host<SchoolSettings>>();

function startSystem(host: Host<SchoolSettings>): FishSystem | null {
  try {
    return fishSystemOf(host.app);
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
  private readonly stage: Stage | null = null;
  private readonly wildlife: Wildlife | null = null;
  /** The entity's, when the fish last followed it. */
  private readonly position = new Vec3();
  private configured = -1;
  /** Bites wait for the end of the steps, where a listener may safely change or destroy any school. */
  private readonly bites: (() => void)[] = [];

  constructor(private readonly host: Host<SchoolSettings>) {
    const { app, attributes } = host;
    this.volume = new SchoolVolume(host);
    this.solids = solidsFor(host);
    const system = startSystem(host);
    if (!system) return;
    const stage = (this.stage = new Stage(host, system, this.volume.tank));
    host.onEnd(() => stage.destroy());
    const wildlife = (this.wildlife = new Wildlife(stage.simulation, host.entity, (...bite) =>
      this.queueBite(...bite),
    ));
    hostOf.set(wildlife, host);
    const sources = sceneThreatsFor(host);
    const pen = new Pen(0);
    host.onEnd(addHerd(app, wildlife));
    host.onEnd(
      system.join({
        wildlife,
        beforeStep: () => {
          const { threats } = wildlife;
          stage.simulation.beforeStep(attributes.settings, waterOf(app), forcesOf(app).field);
          threats.begin();
          threats.noticeNear(sources.current());
          system.warnOfCameras(threats);
        },
        afterStep: () => wildlife.step(attributes.settings, system.members),
      }),
    );

    host.each('solids', (clock) => this.follow(stage, clock));
    host.each('present', (clock) => {
      system.world.heap.floats[World.Alpha] = clock.alpha;
      while (this.bites.length > 0) this.bites.shift()?.();
    });
    host.each('afterCamera', (clock) => {
      // The game may shift its origin as late as `postUpdate`.
      const { x, y, z } = moved.sub2(host.entity.getPosition(), this.position);
      if (x * x + y * y + z * z > TELEPORT_DISTANCE ** 2) this.follow(stage, null);
      this.takeEdits(stage);
      system.prepareToDraw(clock);
      stage.view.draw();
      const { boids } = this;
      if (!boids || !attributes.settings.showForces) return;
      pen.begin();
      drawForces(pen, boids);
      pen.finish();
      pen.draw(app);
    });
  }

  /** The fish, if they are in the CPU kernel. */
  get boids(): Boids | null {
    const simulation = this.stage?.simulation;
    return simulation instanceof CpuSimulation ? simulation.boids : null;
  }

  /** Edits count at once, even before the first frame. */
  get simulation(): Simulation | null {
    const { stage } = this;
    if (stage) this.takeEdits(stage);
    return stage && stage.simulation;
  }

  /** The fish, if `index` is one of them. */
  boidsWith(index: number): FishStore | null {
    const boids = this.simulation?.boids;
    return boids && index >= 0 && index < boids.count && Number.isInteger(index) ? boids : null;
  }

  findNear(point: Vec3, radius: number, out: number[]): void {
    const { simulation } = this;
    if (!simulation?.boids.count || !this.isPlace('findNear', point, radius)) return;
    simulation.listNear(point, radius, out);
    let kept = 0;
    for (let i = 0; i < out.length; i++)
      if (simulation.boids.get(out[i], Fish.Presence) === 1) out[kept++] = out[i];
    out.length = kept;
  }

  provoke(call: 'scare' | 'attract', point: Vec3, radius: number, seconds: number): void {
    if (!this.isPlace(call, point, radius) || !(radius > 0 && seconds > 0)) return;
    this.wildlife?.threats.add(point, radius, call === 'scare' ? 1 : LURE, seconds / FIXED_STEP);
  }

  getHealth(index: number): number {
    return this.boidsWith(index)?.get(index, Fish.Health) ?? 0;
  }

  setHealth(index: number, health: number): void {
    if (Number.isFinite(health)) this.boidsWith(index)?.set(index, Fish.Health, clamp(health, 0, 1));
    else this.host.report('setHealth', `was given ${health}, which is ignored`, 'Pass a number from 0 to 1');
  }

  isEaten(index: number): boolean {
    return (this.boidsWith(index)?.get(index, Fish.Presence) ?? 1) < 1;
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

  private takeEdits(stage: Stage): void {
    const { attributes } = this.host;
    if (attributes.edited || attributes.version !== this.configured) this.follow(stage, null);
  }

  /** Brings the fish in line with the attributes, the volume and the solids. */
  private follow(stage: Stage, clock: Readonly<Clock> | null): void {
    const { attributes } = this.host;
    const settings = attributes.refresh();
    const { simulation } = stage;
    const { boids, avoidance } = simulation;
    const { center } = boids.tank;
    moved.copy(center);
    const resized = this.volume.update(settings);
    const distance = moved.sub2(center, moved).length();
    const jumped = distance > TELEPORT_DISTANCE;
    const swum = clock && !jumped ? settings.speed * KEEP_UP * clock.dt : 0;
    this.position.copy(this.host.entity.getPosition());
    if (jumped && boids.count > 0) this.wildlife?.threats.carry(moved);
    if (distance > swum && boids.count > 0) simulation.carry(moved.mulScalar(1 - swum / distance));
    simulation.survey(this.solids);
    const freed = avoidance.stale || (avoidance.buried && distance > 0);
    if (!resized && !freed && !stage.mustMove && attributes.version === this.configured)
      return simulation.place();
    this.configured = attributes.version;
    stage.configure(settings, this.solids);
    if (stage.simulation !== simulation) this.wildlife?.moveTo(stage.simulation);
    this.volume.check(settings, stage.simulation.avoidance.buried);
  }
}
