// What happens to single fish: they strike, are eaten and return, and are ridden.
import { Vec3 } from 'playcanvas';
import { CreatureSearch, type Herd, type Mount } from '../../core/records/creatures.ts';
import { Threats } from './threats.ts';
import { Fish } from '../layout.ts';
import { FishMount } from './mount.ts';
import type { SchoolSettings } from '../attributes.ts';
import type { FishStore, Simulation } from '../simulation.ts';

/** Steps from the start of a lunge to the bite. */
const LUNGE = 14;
/** From a fish's middle to its mouth, as a share of its length. */
const MOUTH = 0.42;
/** Seconds that an eaten fish waits to be out of sight, before it grows back in view; and seconds that takes. */
const LONGEST_WAIT = 60;
const REGROWTH = 3;
/** The GPU answers frames later, so with it a few predators take turns for so many steps, and ask again and again. */
const STALKERS = 4;
const STALKING = 24;

interface Strike {
  readonly predator: number;
  readonly victims: Wildlife;
  readonly prey: number;
  steps: number;
}

export type BiteListener = (predator: number, victims: Wildlife, prey: number, position: Vec3) => void;

const search = new CreatureSearch();
const place = new Vec3();
const heading = new Vec3();
const toPrey = new Vec3();

export class Wildlife implements Herd {
  readonly threats: Threats;
  private readonly mounts: FishMount[] = [];
  private readonly strikes: Strike[] = [];
  /** Eaten fish, and the step from which each may return. */
  private readonly eaten: { index: number; due: number }[] = [];
  /** The step at which each predator is hungry again. */
  private readonly hungryAt = new Map<number, number>();
  private steps = 0;
  private generation = 0;

  /** @param owner the school's entity */
  constructor(
    public simulation: Simulation,
    readonly owner: object,
    private readonly onBite: BiteListener,
  ) {
    this.threats = new Threats(simulation.boids);
  }

  get boids(): FishStore {
    return this.simulation.boids;
  }

  /** The same fish go on in another simulation. */
  moveTo(simulation: Simulation): void {
    this.simulation = simulation;
    this.threats.boids = simulation.boids;
    this.generation = simulation.boids.generation;
    this.strikes.length = 0;
  }

  /** Call after the kernel's step. */
  step(settings: SchoolSettings, schools: readonly { readonly wildlife: Wildlife }[]): void {
    const { boids, mounts, strikes } = this;
    if (this.generation !== boids.generation) {
      this.generation = boids.generation;
      this.eaten.length = strikes.length = 0;
    }
    this.steps++;
    for (let i = mounts.length - 1; i >= 0; i--) if (!mounts[i].step()) mounts.splice(i, 1);
    if (settings.wildlife.strikeDistance > 0 && boids.count > 0) this.stalk(settings, schools);
    for (let i = strikes.length - 1; i >= 0; i--) if (!this.lunge(strikes[i])) strikes.splice(i, 1);
    this.bringBack();
    this.simulation.afterStep(this.isRidden);
  }

  findNearest(found: CreatureSearch): void {
    const skin = (this.boids.settings?.fishLength ?? 0) / 4;
    search.point.copy(found.point);
    search.distance = found.distance + skin;
    // The nearest fish to a rider is its mount, which must not slow the rider down.
    const index = this.boids.findNearest(search);
    if (index >= 0 && !this.isRidden(index)) found.distance = Math.max(0, search.distance - skin);
  }

  findMount(found: CreatureSearch): Mount | null {
    const { boids, simulation } = this;
    const { settings } = boids;
    const longest = settings ? settings.fishLength * (1 + settings.look.sizeVariety) : 0;
    if (!settings || longest < settings.wildlife.rideLength) return null;
    const near: number[] = [];
    simulation.listNear(found.point, found.distance + longest, near);
    let nearest = -1;
    for (const index of near) {
      const length = boids.lengthOf(index);
      if (length < settings.wildlife.rideLength || !this.isFree(index) || !simulation.isKnown(index))
        continue;
      const distance = Math.max(0, boids.read(index, Fish.X, place).distance(found.point) - length * 0.35);
      if (!(distance < found.distance)) continue;
      found.distance = distance;
      nearest = index;
    }
    return nearest < 0 ? null : new FishMount(this.owner, nearest, simulation, this.mounts);
  }

  private readonly isRidden = (index: number): boolean => {
    const { mounts } = this;
    for (let i = 0; i < mounts.length; i++) if (mounts[i].index === index) return mounts[i].held;
    return false;
  };

  private isFree(index: number): boolean {
    return index < this.boids.count && this.boids.get(index, Fish.Presence) === 1 && !this.isRidden(index);
  }

  /** One predator in each step looks for prey before its mouth. */
  private stalk(
    { wildlife, fishLength }: SchoolSettings,
    schools: readonly { readonly wildlife: Wildlife }[],
  ): void {
    const { boids, simulation, steps } = this;
    let waits = false;
    for (let i = 0; i < schools.length; i++) waits ||= schools[i].wildlife.simulation.onGpu;
    const predator =
      (waits ? Math.floor(steps / STALKING) * STALKERS + (steps % STALKERS) : steps) % boids.count;
    if (this.steps < (this.hungryAt.get(predator) ?? 0) || !this.isFree(predator)) return;
    boids.read(predator, Fish.X, place);
    boids.read(predator, Fish.HeadingX, heading);
    if (!simulation.isKnown(predator)) return;
    // A ball that lies mostly ahead, so that no strike starts with an about-turn.
    search.distance = wildlife.strikeDistance * 0.7;
    search.point
      .copy(place)
      .addScaled(heading, boids.lengthOf(predator) * MOUTH + wildlife.strikeDistance * 0.3);
    for (let i = 0; i < schools.length; i++) {
      const victims = schools[i].wildlife;
      if ((victims.boids.settings?.fishLength ?? Infinity) > fishLength / 2) continue;
      const prey = victims.boids.findNearest(search);
      if (prey < 0 || !victims.isFree(prey)) continue;
      victims.boids.read(prey, Fish.X, toPrey);
      if (simulation.avoidance.feelers?.isBlocked(place, toPrey)) continue;
      this.strikes.push({ predator, victims, prey, steps: LUNGE });
      this.hungryAt.set(predator, this.steps + LUNGE + Math.ceil(wildlife.rest / boids.world.stepSeconds));
      return;
    }
  }

  /** Returns false when the strike is over. */
  private lunge(strike: Strike): boolean {
    const { boids } = this;
    const { predator, victims, prey } = strike;
    if (!this.isFree(predator) || !victims.isFree(prey)) return false;
    const mouth = boids.lengthOf(predator) * MOUTH;
    boids.read(predator, Fish.X, place);
    const gap = victims.boids.read(prey, Fish.X, toPrey).sub(place).length() - mouth;
    if (strike.steps === 0) {
      // A solid or the volume's wall may have held it back.
      if (gap < mouth / 2) this.swallow(strike);
      return false;
    }
    // Quickest at the start, as a real strike is.
    const share = 2 / (strike.steps-- + 1);
    boids.read(predator, Fish.HeadingX, heading).lerp(heading, toPrey.normalize(), share).normalize();
    boids.write(predator, Fish.HeadingX, heading);
    boids.set(predator, Fish.Effort, Math.min(2, boids.get(predator, Fish.Effort) + 0.5));
    place.addScaled(toPrey, Math.max(0, gap) * share);
    if (boids.holds(place)) boids.put(predator, place);
    this.simulation.constrain(predator);
    return true;
  }

  private swallow({ predator, victims, prey }: Strike): void {
    const { boids } = victims;
    const { stepSeconds } = boids.world;
    const position = boids.read(prey, Fish.X, new Vec3());
    boids.set(prey, Fish.Presence, 0);
    victims.eaten.push({
      index: prey,
      due: victims.steps + (boids.settings?.wildlife.returnDelay ?? 0) / stepSeconds,
    });
    victims.threats.add(position, this.boids.lengthOf(predator) * 2, 1, 0.6 / stepSeconds);
    this.onBite(predator, victims, prey, position);
  }

  /** An eaten fish has swum on with its flock, so it returns as one of them. */
  private bringBack(): void {
    const { boids, eaten } = this;
    const { world } = boids;
    for (let i = eaten.length - 1; i >= 0; i--) {
      const { index, due } = eaten[i];
      if (index < boids.count && boids.get(index, Fish.Presence) < 1) {
        const waited = (this.steps - due) * world.stepSeconds;
        if (waited < 0) continue;
        boids.read(index, Fish.X, place);
        const grown =
          world.isInView(place) || !this.simulation.isKnown(index) ? (waited - LONGEST_WAIT) / REGROWTH : 1;
        boids.set(index, Fish.Presence, Math.min(1, Math.max(0, grown)));
      } else {
        eaten.splice(i, 1);
      }
    }
  }
}
