import { Entity, Vec3 } from 'playcanvas';
import { isWithin } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import { charactersOf } from '../../core/records/characters.ts';
import { isFiniteVector } from '../../math/vector.ts';
import { Errand } from './errand.ts';
import type { Walker } from './walker.ts';

export interface MoveToOptions {
  /** Metres a second, up to `sprintSpeed`. The default is `runSpeed`. */
  speed?: number;
  /** Metres from the goal that count as there. The default is 0.05, or an arm's length from another character. */
  within?: number;
}

/** Metres: from a point, and between two characters. */
const NEAR_POINT = 0.05;
const NEAR_CHARACTER = 0.5;

/** Keeps the promise of `moveTo`, and follows a goal that is an entity. */
export class ErrandRuntime {
  private errand: Errand | null = null;
  private followed: Entity | null = null;
  private resolve: ((arrived: boolean) => void) | null = null;

  constructor(
    private readonly host: Host<unknown>,
    private readonly walker: Walker,
  ) {
    host.onEnd(() => this.end(false));
  }

  get active(): boolean {
    return this.errand !== null;
  }

  begin(goal: Readonly<Vec3> | Entity | null, options: MoveToOptions | null): Promise<boolean> {
    const { host, walker } = this;
    this.end(false);
    if (goal === null) return Promise.resolve(false);
    const entity = goal instanceof Entity ? goal : null;
    const other = entity && charactersOf(host.app).get(entity);
    const speed = options?.speed ?? walker.settings.runSpeed;
    const within = options?.within ?? (other ? other.radius + walker.settings.radius + NEAR_CHARACTER : 0);
    if (!entity && !(goal instanceof Vec3 && isFiniteVector(goal)))
      return this.refuse('was given no point or entity', 'Give it a Vec3 or an Entity, or null to stop');
    if (!(speed > 0 && within >= 0))
      return this.refuse(
        'was given a senseless option',
        'Give speed a number above 0, and within one of 0 or more',
      );

    const errand = (this.errand = new Errand(walker));
    errand.speed = speed;
    errand.within = Math.max(within, NEAR_POINT);
    if (goal instanceof Vec3) errand.goal.copy(goal);
    this.followed = entity;
    return new Promise((resolve) => (this.resolve = resolve));
  }

  /** Call before each step, and with no time before the first of a frame. */
  steer(dt: number): void {
    const { errand, followed } = this;
    if (!errand) return;
    if (followed && !followed.parent) return this.end(false);
    if (followed) errand.goal.copy(followed.getPosition());
    errand.steer(dt);
    if (this.touches(followed)) this.end(true);
    else if (errand.arrived !== null) this.end(errand.arrived);
  }

  shiftOrigin(by: Readonly<Vec3>): void {
    this.errand?.shiftOrigin(by);
  }

  carry(by: Readonly<Vec3>): void {
    this.errand?.carry(by);
  }

  end(arrived: boolean): void {
    this.resolve?.(arrived);
    this.errand = this.followed = this.resolve = null;
  }

  /** The middle of a solid goal cannot be reached. */
  private touches(entity: Entity | null): boolean {
    const { hits, count, up, walkableCos } = this.walker.mover.contacts;
    for (let i = 0; entity && i < count; i++) {
      const { solid, normal } = hits[i];
      if (solid && normal.dot(up) < walkableCos && isWithin(solid.owner, entity)) return true;
    }
    return false;
  }

  private refuse(problem: string, fix: string): Promise<boolean> {
    this.host.report('moveTo()', `${problem}, and ignored`, fix);
    return Promise.resolve(false);
  }
}
