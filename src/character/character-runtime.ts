import { Vec3, type Entity, type Quat } from 'playcanvas';
import type { CastHit } from '../collision/scene/scene-casts.ts';
import { mirrorFor, refreshSolids, solidsFor } from '../collision/scene/scene-solids.ts';
import { isWithin } from '../core/entities.ts';
import type { Host } from '../core/host.ts';
import { perApp } from '../core/per-app.ts';
import { charactersOf } from '../core/records/characters.ts';
import { forcesOf } from '../core/records/forces.ts';
import { Target } from '../core/records/target.ts';
import { FIXED_STEP, schedulerOf, type Clock } from '../core/scheduler.ts';
import { isFiniteVector } from '../math/vector.ts';
import { Crowd } from './crowd/crowd.ts';
import { Member } from './crowd/member.ts';
import { AnimParameters } from './entity/anim-parameters.ts';
import { Landmark } from './entity/landmark.ts';
import { describeBump, findObstacle } from './entity/obstacle.ts';
import type { Possession } from './entity/possession.ts';
import { keepKinematic, pushBodies } from './entity/rigidbodies.ts';
import { TransformSync, type PoseChange } from './entity/transform-sync.ts';
import { TriggerSensor } from './entity/trigger-sensor.ts';
import { FastSolids } from './mover/fast-solids.ts';
import { Impacts } from './impacts.ts';
import { Mover } from './mover/mover.ts';
import type { ScriptedInput } from './scripted-input.ts';

/** The most metres a second of an impulse, and the most metres of a move. */
const LONGEST = 1000;

const crowdOf = perApp(() => new Crowd());

const leap = new Vec3();
const levelShift = new Vec3();

/** What every character controller needs in order to move an entity through the scene. */
export abstract class CharacterRuntime<Settings, Input extends object> {
  readonly target = new Target();
  abstract readonly possession: Possession;
  protected readonly mover: Mover;
  protected readonly member: Member;
  protected readonly forces: ReturnType<typeof forcesOf>;
  protected readonly transform: TransformSync;
  protected readonly triggers: TriggerSensor;
  protected readonly parameters: AnimParameters;
  protected readonly scripted: ScriptedInput<Input>;
  /** The character was put where there may be no room. Solids are only up to date later in the frame. */
  protected mayOverlap = true;
  /** It has had a frame with the entity, so a change of pose is no longer part of setting up. */
  protected started = false;
  /** How far a platform or a parent has carried it in this frame. */
  protected readonly carriedBy = new Vec3();
  private readonly fastSolids: FastSolids;
  private readonly crowd: Crowd;
  private readonly impacts: Impacts;
  private readonly landmark: Landmark;
  private readonly clock: Readonly<Clock>;
  /** The game's moves, which wait for the solids: of the whole level, and of the character within it. */
  private readonly originShift = new Vec3();
  private readonly nudge = new Vec3();
  /** The nudge is its parent's move, so what moves may have gone along and is no obstacle. */
  private carried = false;

  constructor(protected readonly host: Host<Settings>) {
    const { entity, script } = host;
    this.mover = new Mover(solidsFor(host));
    const characters = charactersOf(host.app);
    // The crowd keeps characters apart. Their own colliders would let them wedge in a door.
    this.mover.filter.ignores = ({ owner, body }) =>
      isWithin(owner, entity) || characters.has(body as Entity);
    this.member = new Member(entity, this.mover);
    this.crowd = crowdOf(host.app);
    this.crowd.add(this.member);
    host.onEnd(() => this.crowd.remove(this.member));
    this.fastSolids = new FastSolids(this.mover);
    this.impacts = new Impacts(this.member);
    this.landmark = new Landmark(host.app, entity, this.mover);
    this.clock = schedulerOf(host.app).clock;
    this.forces = forcesOf(host.app);
    this.transform = new TransformSync(entity, host.report);
    this.triggers = new TriggerSensor(host, this.mover);
    this.parameters = new AnimParameters(entity);
    this.scripted = (script as typeof script & { scriptedInput: ScriptedInput<Input> }).scriptedInput;
    this.scripted.clearPresses();
    keepKinematic(host);
  }

  /** Goes to whichever controller has the entity. */
  addImpulse(velocity: Readonly<Vec3>): void {
    if (this.accepts('addImpulse()', velocity)) this.possession.holder.takeImpulse(velocity);
  }

  move(offset: Readonly<Vec3>): CastHit | null {
    return this.accepts('move()', offset) ? this.possession.holder.takeMove(offset) : null;
  }

  takeMove(offset: Readonly<Vec3>): CastHit | null {
    const { mover, impacts, triggers } = this;
    // What the game has just added or destroyed counts at once.
    mirrorFor.running(this.host.app)?.reviewChanges(false);
    this.followLateMove();
    if (this.mayOverlap) this.depenetrate();
    const start = mover.position.clone();
    triggers.beginMove();
    const bump = this.crowd.sweep(this.member, offset);
    const allowed = offset.clone().mulScalar(bump?.share ?? 1);
    this.sweep(allowed, false);
    this.redraw(this.clock.alpha);
    const found =
      findObstacle(mover, impacts, start, allowed) ?? (bump && describeBump(mover, bump.other, start));
    impacts.clear();
    triggers.endMove();
    return found;
  }

  private accepts(call: string, vector: unknown): boolean {
    const sane = vector instanceof Vec3 && isFiniteVector(vector) && vector.length() <= LONGEST;
    if (!sane)
      this.host.report(
        call,
        'was given a senseless vector, and ignored',
        `Give it a Vec3 no longer than ${LONGEST}`,
      );
    return sane;
  }

  /** Call after each move of its own, while the mover's contacts are those of it. */
  protected afterMove(mass: number, blocked: boolean): void {
    if (blocked) this.impacts.note();
    pushBodies(this.mover, mass);
  }

  protected announceImpact(): void {
    const { impacts } = this;
    impacts.noteBump();
    const { owner, normal, speed } = impacts;
    if (!owner) return;
    impacts.clear();
    // With no anim trigger, since one of this name usually means a wound.
    this.host.fire('hit', owner, normal.clone(), speed);
  }

  /** Puts the entity where the character is, so far between its last two steps. */
  protected abstract redraw(alpha: number): void;

  /** Takes over any change that the game has made to the entity's pose. */
  protected abstract adoptPose(): void;

  /** Moves the character out of solids, and clears `mayOverlap`. */
  protected abstract depenetrate(): void;

  /** Moves all that it knows of the world, which the game has moved by `by`. */
  protected abstract shiftOrigin(by: Readonly<Vec3>): void;

  /** Moves the character as far as solids allow, and keeps its velocity. */
  protected abstract sweep(by: Readonly<Vec3>, carried: boolean): void;

  /** Keeps a move until the solids are up to date. Returns false for one that puts the character somewhere anew. */
  protected queueMove(change: PoseChange): boolean {
    const { shift, teleported } = change;
    if (!this.started || this.mayOverlap) return false;
    if (teleported) {
      if (!this.landmark.wentAlong(shift, this.clock.dt, levelShift)) return false;
      this.originShift.add(levelShift);
      this.nudge.add(leap.sub2(shift, levelShift));
      // A camera that was left behind must still cut. One that went along knows better.
      this.target.teleports++;
    } else if (change.moved) this.nudge.add(shift);
    this.carried = change.carried && !teleported;
    return true;
  }

  protected followOriginShift(): void {
    const { originShift } = this;
    if (originShift.equals(Vec3.ZERO)) return;
    this.shiftOrigin(originShift);
    this.target.position.add(originShift);
    originShift.set(0, 0, 0);
    this.landmark.note();
  }

  protected followNudge(): void {
    const { nudge, triggers } = this;
    if (nudge.equals(Vec3.ZERO)) return;
    triggers.beginMove();
    this.sweep(nudge, this.carried);
    this.impacts.clear();
    if (this.carried) this.carriedBy.add(nudge);
    nudge.set(0, 0, 0);
    triggers.endMove();
  }

  /** Follows a move that the game made after the solids were read. Returns whether there was one to draw. */
  protected followLateMove(): boolean {
    this.adoptPose();
    const shifted = !this.originShift.equals(Vec3.ZERO);
    if (!shifted && this.nudge.equals(Vec3.ZERO)) return false;
    if (shifted && this.landmark.entity) refreshSolids(this.host.app, this.landmark.entity);
    this.followOriginShift();
    this.followNudge();
    return true;
  }

  /** Call before the cameras, which would see an origin shift made in `postUpdate` a frame before the character. */
  protected followLateShift(): void {
    if (this.transform.hasLeapt(leap) && this.landmark.wentAlong(leap, this.clock.dt, levelShift))
      this.followLateMove();
  }

  /** Puts the entity where the target is. */
  protected draw(rotation: Readonly<Quat>): void {
    this.transform.write(this.target.position, rotation);
    this.landmark.note();
  }

  protected beforeStep(clock: Readonly<Clock>): void {
    this.crowd.prepare(clock);
    if (this.mayOverlap || this.mover.embedded) this.depenetrate();
    else if (clock.stepIndex === 0) this.fastSolids.giveWay(clock.dt, this.carriedBy);
    this.impacts.pass(FIXED_STEP);
    this.triggers.beginMove();
  }

  protected beforePresent(clock: Readonly<Clock>): void {
    // A listener for one of its events may have moved the entity during the steps.
    if (clock.steps > 0) this.followLateMove();
    if (this.mayOverlap) this.depenetrate();
    this.carriedBy.set(0, 0, 0);
  }

  /** Fires an event on the script, and sets the anim trigger of the same name. */
  protected fire(event: string, first?: unknown, second?: unknown): void {
    this.parameters.trigger(event);
    this.host.fire(event, first, second);
  }
}
