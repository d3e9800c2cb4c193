// Watches a camera's stages from outside, so that a game with no overlay pays nothing for being watchable.
import { Quat, Vec3, type Entity } from 'playcanvas';
import type { Blend } from '../camera/blend.ts';
import type { CameraState, CutReason } from '../camera/state.ts';
import type { CameraVolume } from '../camera/volumes/volume.ts';
import { angleBetween, RAD_TO_DEG } from '../math/scalar.ts';
import { Probe, type Hit } from '../collision/queries.ts';
import type { CameraRuntime } from '../camera/camera-runtime.ts';

type Wish = ReturnType<CameraVolume['wish']>;

/** A list that keeps its items for reuse when it is emptied. */
class Pool<Item> {
  readonly items: Item[] = [];
  count = 0;

  constructor(private readonly make: () => Item) {}

  add(): Item {
    return (this.items[this.count++] ??= this.make());
  }

  list(): Item[] {
    return this.items.slice(0, this.count);
  }
}

/** One question that a stage asked of the level. */
export class Query {
  stage = '';
  readonly probe = new Probe();
  /** What it met, and where. */
  collider: Entity | null = null;
  readonly point = new Vec3();
  distance = 0;
}

/** A wish that a stage made, for itself or for a volume. */
export interface Ask {
  stage: string;
  volume: CameraVolume | null;
  blend: Blend;
  wish: Wish;
}

/** The parts of the state that stages change: as they stand, or after `since`, by how much one stage did. */
export class Effect {
  yaw = 0;
  pitch = 0;
  drift = 0;
  tilt = 0;
  steepest = 0;
  distance = 0;
  side = 0;
  rise = 0;
  fov = 0;
  moved = 0;
  turned = 0;
  private readonly position = new Vec3();
  private readonly rotation = new Quat();

  take({ orbit, wishes, pose }: CameraState): this {
    this.yaw = orbit.yaw;
    this.pitch = orbit.pitch;
    this.drift = wishes.drift;
    this.tilt = wishes.terrainPitch + wishes.passingPitch;
    this.steepest = wishes.steepest;
    this.distance = orbit.distance;
    this.side = orbit.side;
    this.rise = orbit.rise;
    this.fov = orbit.fov + pose.fov;
    this.position.copy(pose.position);
    this.rotation.copy(pose.rotation);
    return this;
  }

  since(before: Effect): void {
    this.yaw = angleBetween(before.yaw, this.yaw);
    this.pitch -= before.pitch;
    this.drift -= before.drift;
    this.tilt -= before.tilt;
    this.steepest -= before.steepest;
    this.distance -= before.distance;
    this.side -= before.side;
    this.rise -= before.rise;
    this.fov -= before.fov;
    this.moved = this.position.distance(before.position);
    const cosine = this.rotation.equals(before.rotation) ? 1 : Math.abs(this.rotation.dot(before.rotation));
    this.turned = 2 * Math.acos(Math.min(1, cosine)) * RAD_TO_DEG;
  }
}

const before = new Effect();

/** What one camera's stages did in its last frame. */
export class CameraTrace {
  /** By stage, in their order. Without a subject, those before the blender are stale. */
  readonly effects = new Map<string, Effect>();
  readonly queries = new Pool(() => new Query());
  readonly asks = new Pool(() => ({}) as Ask);
  /** Where the orbit wanted the eye, and where the constraints left it. */
  readonly wanted = new Vec3();
  readonly eye = new Vec3();
  cut: CutReason | null = null;
  /** The orbit was put in place, as by a cut or a shot, and did not turn there. */
  placed = false;
  /** Empty outside this camera's turn. */
  private stage = '';
  private readonly blends: Blend[];
  private readonly watched = new Set<CameraVolume>();
  private readonly undos: (() => void)[] = [];

  constructor(readonly camera: CameraRuntime) {
    const { state } = camera;
    const { surroundings, wishes } = state;
    const pipeline = camera['pipeline'];
    this.blends = [wishes.yaw, wishes.pitch, wishes.distance, wishes.fov];
    this.wrap(pipeline, 'run', (run) => () => {
      this.queries.count = this.asks.count = 0;
      for (let i = 0; i < state.volumeCount; i++) this.watchVolume(state.volumes[i]);
      this.placed = state.snapping || state.aimed;
      run(state);
      this.stage = '';
      this.cut = state.cut;
    });
    for (const [name, stage] of Object.entries(pipeline.named)) {
      const effect = new Effect();
      this.effects.set(name, effect);
      this.wrap(stage, 'run', (run) => () => {
        this.stage = name;
        before.take(state);
        run(state);
        effect.take(state).since(before);
        this.afterStage(state);
      });
    }
    for (const blend of this.blends) {
      this.wrap(blend, 'add', (add) => (priority) => this.noteWish(blend, add(priority), null));
    }
    this.wrap(surroundings, 'sweep', (sweep) => (filter) => {
      const met = sweep(filter);
      this.noteQuery(surroundings.probe, met ? surroundings.hit : null);
      return met;
    });
    this.wrap(surroundings, 'overlaps', (overlaps) => (point, filter) => {
      const met = overlaps(point, filter);
      if (met) this.noteQuery(surroundings.probe, surroundings.deepest()).probe.length = 0;
      return met;
    });
  }

  stop(): void {
    for (const undo of this.undos.splice(0)) undo();
  }

  private afterStage({ pose, boom, hub }: CameraState): void {
    if (this.stage === 'framing') pose.rotation.transformVector(boom, this.wanted).add(hub.position);
    else if (this.stage === 'afterConstraints') this.eye.copy(pose.position);
  }

  private noteQuery(probe: Probe, hit: Hit | null): Query {
    const query = this.queries.add();
    query.stage = this.stage;
    query.probe.copy(probe);
    query.collider = (hit?.solid?.owner as Entity | undefined) ?? null;
    query.distance = hit ? Math.max(0, hit.distance) : probe.length;
    if (hit) query.point.copy(hit.point);
    return query;
  }

  private noteWish<Made extends Wish>(blend: Blend, wish: Made, volume: CameraVolume | null): Made {
    // Other cameras ask the same volumes.
    if (!this.stage) return wish;
    const { asks } = this;
    const last = asks.items[asks.count - 1];
    const ask = last?.wish === wish ? last : asks.add();
    ask.stage = this.stage;
    ask.blend = blend;
    ask.wish = wish;
    ask.volume = volume;
    return wish;
  }

  private watchVolume(volume: CameraVolume): void {
    if (this.watched.has(volume)) return;
    this.watched.add(volume);
    this.watchWishes(volume);
  }

  /** Apart from `watchVolume`, where the closure would make garbage on every call. */
  private watchWishes(volume: CameraVolume): void {
    this.wrap(volume, 'wish', (wish) => (blend) => this.noteWish(blend, wish(blend), volume));
  }

  /** Replaces a method of one object until `stop`. */
  private wrap<Owner extends object, Name extends keyof Owner>(
    owner: Owner,
    name: Name,
    replace: (original: Owner[Name]) => Owner[Name],
  ): void {
    const original = owner[name];
    const own = Object.hasOwn(owner, name);
    owner[name] = replace((original as () => unknown).bind(owner) as Owner[Name]);
    this.undos.push(() => (own ? (owner[name] = original) : delete owner[name]));
  }
}
