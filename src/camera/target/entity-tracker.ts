import { Vec3, type Entity, type GraphNode } from 'playcanvas';
import type { CameraSettings } from '../attributes.ts';
import type { CameraState } from '../state.ts';
import { isFiniteVector } from '../../math/vector.ts';
import type { SolidInfo } from '../../collision/queries.ts';
import type { Target } from '../../core/records/target.ts';
import { charactersOf } from '../../core/records/characters.ts';
import { isDestroyed, isWithin, resolveEntity } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import type { Clock } from '../../core/scheduler.ts';
import { twists } from '../../core/records/twists.ts';
import { EntityEstimate } from './entity-estimate.ts';

/** Frames between searches of the scene for a tagged player, while there is none. */
const SEARCH_INTERVAL = 15;
const HANDOVER_DISTANCE = 2;

/** Finds the entity that a camera follows, and keeps its `Target` current. */
export class TargetTracker {
  entity: Entity | null = null;
  private found: Entity | null = null;
  private framesToSearch = 0;
  private characters = 0;
  private estimate: EntityEstimate | null = null;
  /** The body round a target that is a part of it, such as a head or a driver's seat. */
  private carrier: GraphNode | null = null;
  private mount: GraphNode | null = null;
  private teleports = 0;
  private readonly position = new Vec3();

  constructor(private readonly host: Host<CameraSettings>) {}

  /** The target's colliders, and the camera's, are not obstacles. */
  readonly owns = ({ owner }: SolidInfo): boolean =>
    isWithin(owner, this.entity) ||
    isWithin(owner, this.host.entity) ||
    isWithin(owner, this.carrier) ||
    isWithin(owner, this.mount);

  /** Takes a moving solid that holds the target, and is above it in the hierarchy, for part of it. */
  adoptCarrier(solid: SolidInfo): boolean {
    if (!solid.moves) return false;
    let body = solid.owner as Entity | null;
    while (body && !body.rigidbody) body = body.parent as Entity | null;
    if (!isWithin(this.entity, body)) return false;
    this.carrier = body;
    return true;
  }

  /** Puts the target in the state, and returns its entity. `velocity` is what it had in the last frame. */
  update(state: CameraState, clock: Readonly<Clock>, velocity: Readonly<Vec3>): Entity | null {
    const entity = this.resolve(this.host.attributes.settings);
    if (entity !== this.entity) {
      this.entity = entity;
      this.estimate = null;
      if (entity) state.snap('teleport');
    }
    if (!isWithin(entity, this.carrier)) this.carrier = null;
    if (!entity) return null;
    if (!isFiniteVector(entity.getPosition())) {
      this.host.report(
        'target',
        'has a position that is not a number, so the camera waits',
        'Check what moves it',
      );
      return null;
    }

    const target = this.targetOf(entity, state, clock);
    // One controller may hand over to another, or be switched off while its entity is moved.
    const leapt =
      target === state.target
        ? target.teleports !== this.teleports
        : target.position.distance(this.position) > HANDOVER_DISTANCE + velocity.length() * clock.dt;
    if (leapt) state.snap('teleport');
    this.position.copy(target.position);
    state.target = target;
    this.mount = target.mount as GraphNode | null;
    this.teleports = target.teleports;
    return entity;
  }

  private targetOf(entity: Entity, state: CameraState, clock: Readonly<Clock>): Target {
    const published = charactersOf(this.host.app).get(entity);
    const twist = twists.get(entity);
    if (published) {
      this.estimate = null;
      twist?.apply(published, clock);
      return published;
    }
    this.estimate ??= new EntityEstimate(entity);
    twist?.apply(this.estimate.target, clock);
    if (state.snapping) this.estimate.forget();
    this.estimate.update(clock, this.host.attributes.settings.gaits, state.surroundings);
    return this.estimate.target;
  }

  /** The entity to follow, which `update` has perhaps not seen yet. */
  resolve(settings: CameraSettings): Entity | null {
    const { host } = this;
    const given = settings.target as Entity | null;
    if (given && isWithin(given, host.entity)) {
      host.report(
        'target',
        'is the camera or under it, so it would chase itself',
        'Pick an entity outside it',
      );
      return null;
    }
    if (given) return given;
    if (this.found && (isDestroyed(this.found) || !this.found.enabled)) this.found = null;
    // The first character to start may be a bystander.
    const characters = charactersOf(host.app).size;
    if (characters > this.characters && !this.found?.tags.has('player')) this.found = null;
    this.characters = characters;
    return (this.found ??= this.search());
  }

  private search(): Entity | null {
    const { app, entity: camera, report } = this.host;
    for (const character of charactersOf(app).keys()) {
      if (character.tags.has('player') && !isWithin(character, camera)) return character;
    }
    for (const character of charactersOf(app).keys()) if (!isWithin(character, camera)) return character;
    if (this.framesToSearch-- > 0) return null;
    const tagged = app.root.findByTag('player').find((node) => node.enabled && !isWithin(node, camera));
    if (resolveEntity(tagged) === 'entity') {
      this.framesToSearch = 0;
      return tagged as Entity;
    }
    this.framesToSearch = SEARCH_INTERVAL;
    report(
      'target',
      'is empty, and there is no character to follow',
      'Pick a target, or tag an entity "player"',
      'player',
    );
    return null;
  }
}
