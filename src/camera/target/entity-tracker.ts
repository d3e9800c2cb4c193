import { Vec3, type Entity, type GraphNode } from 'playcanvas';
import type { CameraSettings } from '../attributes.ts';
import type { CameraState } from '../state.ts';
import { isFiniteVector } from '../../math/vector.ts';
import type { SolidInfo } from '../../collision/queries.ts';
import type { Target } from '../../core/records/target.ts';
import { charactersOf } from '../../core/records/characters.ts';
import { byHierarchy, isDestroyed, isWithin, resolveEntity } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import { schedulerOf, type Clock } from '../../core/scheduler.ts';
import { twists } from '../../core/records/twists.ts';
import { EntityEstimate } from './entity-estimate.ts';

/** Frames between searches of the scene for a tagged player, while there is none. */
const SEARCH_INTERVAL = 15;
const HANDOVER_DISTANCE = 2;
/** Seconds that a player who is switched off is waited for. */
const GRACE = 0.5;

const isTagged = ({ tags }: Entity): boolean => tags.has('player');
const isPlayed = ({ script }: Entity): boolean =>
  !!script?.scripts.some(
    (it) => it.enabled && (it as { controls?: { enabled?: boolean } }).controls?.enabled,
  );

/** Finds the entity that a camera follows, and keeps its `Target` current. */
export class TargetTracker {
  entity: Entity | null = null;
  /** An earlier target that the eye is on its way out of. */
  left: object | null = null;
  private found: Entity | null = null;
  private framesToSearch = 0;
  private characters = 0;
  /** The other characters at the time that it chose, and when it last had its choice. */
  private bystanders: (Entity | null)[] = [];
  private lastSeen = 0;
  /** The player whom a bystander stands in for. */
  private absentee: Entity | null = null;
  private readonly clock: Readonly<Clock>;
  estimate: EntityEstimate | null = null;
  /** The body round a target that is a part of it, such as a head or a driver's seat. */
  private carrier: GraphNode | null = null;
  private mount: GraphNode | null = null;
  teleports = 0;
  private shifted = false;
  private everFollowed = false;
  private readonly position = new Vec3();

  constructor(private readonly host: Host<CameraSettings>) {
    this.clock = schedulerOf(host.app).clock;
  }

  /** The target's colliders, the camera's and other characters' own are not obstacles. */
  readonly owns = ({ owner, body }: SolidInfo): boolean => {
    const { entity, host, left, carrier, mount } = this;
    for (let it = owner as GraphNode | null; it; it = it.parent)
      if (it === entity || it === host.entity || it === left || it === carrier || it === mount) return true;
    return charactersOf(host.app).has(body as Entity);
  };

  /** Takes a moving solid that holds the target, and is above it in the hierarchy, for part of it. */
  adoptCarrier(solid: SolidInfo): boolean {
    if (!solid.moves) return false;
    let body = solid.owner as Entity | null;
    while (body && !body.rigidbody) body = body.parent as Entity | null;
    if (!isWithin(this.entity, body)) return false;
    this.carrier = body;
    return true;
  }

  /** The whole world has moved, so the target's next leap is no teleport. */
  shift(by: Readonly<Vec3>): void {
    this.position.add(by);
    this.estimate?.target.position.add(by);
    this.shifted = true;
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
        ? target.teleports !== this.teleports && !this.shifted
        : target.position.distance(this.position) > HANDOVER_DISTANCE + velocity.length() * clock.dt;
    if (leapt) state.snap('teleport');
    this.position.copy(target.position);
    state.target = target;
    this.mount = target.mount as GraphNode | null;
    this.teleports = target.teleports;
    this.shifted = false;
    this.everFollowed = true;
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
    this.estimate.update(clock, (state.settings as CameraSettings).gaits, state.surroundings);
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
    const characters = charactersOf(host.app);
    const { found } = this;
    const gone = found !== null && (isDestroyed(found) || !found.enabled);
    if (!gone) this.lastSeen = this.clock.time;
    const unchanged = characters.size === this.characters;
    if (found && !gone && unchanged) return found;
    const next =
      (characters.size > 0 && (found || !unchanged) && this.bestCharacter(gone ? null : found)) ||
      (gone ? null : found) ||
      this.taggedPlayer();
    // A player who is switched off for a moment, as for a respawn, is waited for. A newcomer takes over at once.
    if (gone && !isDestroyed(found) && this.bystanders.includes(next)) {
      if (this.clock.time - this.lastSeen < GRACE) return null;
      this.absentee ??= found;
    }
    if (next === this.absentee) this.absentee = null;
    this.characters = characters.size;
    if (next) this.bystanders = [...characters.keys()].filter((it) => it !== next && !isTagged(it));
    return (this.found = next);
  }

  /** The first choice never depends on which started first. After it, only a tagged player or one who returns takes over. */
  private bestCharacter(present: Entity | null): Entity | undefined {
    const { app, entity: camera } = this.host;
    if (present && isTagged(present)) return present;
    const all = [...charactersOf(app).keys()].filter((it) => !isWithin(it, camera)).sort(byHierarchy);
    const kept = all.find((it) => it === this.absentee) ?? (this.everFollowed ? present : null);
    return all.find(isTagged) ?? kept ?? all.find(isPlayed) ?? all[0];
  }

  private taggedPlayer(): Entity | null {
    const { app, entity: camera, report } = this.host;
    if (this.framesToSearch-- > 0) return null;
    const other = app.root.findByTag('player').find((node) => node.enabled && !isWithin(node, camera));
    if (resolveEntity(other) === 'entity') {
      this.framesToSearch = 0;
      return other as Entity;
    }
    this.framesToSearch = SEARCH_INTERVAL;
    // A player who has died is ordinary, and a target that is no entity has its own warning.
    if (this.everFollowed || this.host.attributes.properties.script.target) return null;
    report(
      'target',
      'is empty, and there is no character to follow',
      'Pick a target, or tag an entity "player"',
      'player',
    );
    return null;
  }
}
