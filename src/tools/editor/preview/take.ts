import { Entity, Vec3, type Script, type ScriptType } from 'playcanvas';
import { anglesOf, type CameraRuntime } from '../../../camera/camera-runtime.ts';
import { camerasOf } from '../../../camera/entity/cameras.ts';
import type { ShotSettings } from '../../../camera/shots/attributes.ts';
import { ShotRuntime } from '../../../camera/shots/shot-runtime.ts';
import { Modes } from '../../../camera/modes/modes.ts';
import { Volumes } from '../../../camera/volumes/volumes.ts';
import { Filter, Hit, Probe, Trait } from '../../../collision/queries.ts';
import { idOf } from '../../../core/engine-internals.ts';
import { isWithin } from '../../../core/entities.ts';
import { WaterSample } from '../../../core/records/water-body.ts';
import { waterOf } from '../../../core/records/water.ts';
import { FIXED_STEP } from '../../../core/scheduler.ts';
import { CameraMode, CameraShot, DiverController, OrbitCamera, WalkerController } from '../../../scripts.ts';
import { BACKSTAGE_CAMERA, type LevelCopy } from './level-copy.ts';

/** Where the stand-in is put. */
export interface Mark {
  readonly position: Vec3;
  /** Degrees. */
  readonly heading: number;
  /** From 0 to 1: the share of a timed ride that has passed. */
  readonly progress: number;
}

/** Frames. Some behaviours wait a while before they act, and a diver on the waves never comes to rest. */
const STILL_FRAMES = 150;
const MOST_FRAMES = 720;
/** Metres and degrees in a frame, added up. */
const STILL = 1e-4;
/** Metres above its mark from which a walker looks for a floor, and how far down it looks. */
const STEP_UP = 0.5;
const LONGEST_DROP = 100;
/** As in the walker's template. */
const SPARE_PITCH = -15;
const SPARE_FOV = 55;

const scriptOn = (entity: Entity | undefined, { scriptName }: { scriptName: string }): Script | undefined =>
  entity?.script?.get(scriptName) ?? undefined;

function restart({ script }: Entity): void {
  if (!script?.enabled) return;
  script.enabled = false;
  script.enabled = true;
}

/** Starts the game with the player on a mark, and plays it until the camera comes to rest. */
export class Take {
  /** What the scene lacks, and so was made up. */
  readonly madeUp = new Map<'camera' | 'character' | 'floor', Entity>();
  readonly subject: Entity;
  mark: Mark = { position: new Vec3(), heading: 0, progress: 0 };
  private readonly rig: Entity;
  private readonly shot: Script | undefined;
  private readonly last = { position: new Vec3(), forward: new Vec3(), fov: 0 };
  private frames = 0;
  private stillFrames = 0;

  /** @param id the entity that is previewed */
  constructor(
    private readonly level: LevelCopy,
    id: string,
  ) {
    level.setSolo(id);
    this.shot = scriptOn(level.get(id), CameraShot);
    const chosen = (this.shotSettings ?? (scriptOn(level.get(id), CameraMode) as CameraMode | undefined))
      ?.camera;
    const cameras = camerasOf(level.app);
    this.rig = (cameras.find((it) => it.entity === chosen) ?? cameras[0])?.entity ?? this.makeUpCamera();
    // It may still be following a character that an earlier take made up.
    restart(this.rig);
    this.subject = this.camera.target ?? this.makeUpCharacter();
  }

  get camera(): CameraRuntime {
    return camerasOf(this.level.app).find((it) => it.entity === this.rig) as CameraRuntime;
  }

  get settled(): boolean {
    return this.stillFrames >= STILL_FRAMES || this.frames >= MOST_FRAMES;
  }

  /** Of the shot that is previewed, if it is one. */
  get shotSettings(): ShotSettings | null {
    return (this.shot as CameraShot | undefined)?.runningSettings ?? null;
  }

  /** The shot that has the view, or else the modes and volumes that have a say in it, each with its weight. */
  get influences(): { entity: Entity; weight: number }[] {
    const { cues, pipeline } = this.camera;
    if (cues.current?.entity) return [{ entity: cues.current.entity as Entity, weight: 1 }];
    const { list, count } = pipeline.use(Volumes);
    const modes = pipeline.use(Modes).layers.map(({ entity, weight }) => ({ entity, weight: weight.value }));
    return [...modes, ...list.slice(0, count)].flatMap(({ entity, weight }) =>
      weight > 0 ? { entity: entity as Entity, weight } : [],
    );
  }

  /** The camera starts behind the player, at the pitch that it has in the scene. What the mark leaves out is the player's own. */
  start(mark: Partial<Mark>): void {
    const { level, subject, rig } = this;
    const { autoFollow } = this.camera.state.settings;
    for (const entity of [subject, rig]) level.place(idOf(entity));
    const own = { position: subject.getPosition().clone(), heading: anglesOf(subject.getRotation()).yaw };
    const { position, heading } = (this.mark = { ...own, progress: 0, ...mark });
    const { yaw, pitch } = this.madeUp.has('camera')
      ? { yaw: 0, pitch: SPARE_PITCH }
      : anglesOf(rig.getRotation());
    subject.setPosition(this.walks(position) ? this.findFloor(position) : position);
    subject.setEulerAngles(0, heading, 0);
    rig.setEulerAngles(pitch, autoFollow ? heading : yaw, 0);
    const shots = level.app.root.find((it) => !!scriptOn(it as Entity, CameraShot)) as Entity[];
    for (const entity of new Set([subject, rig, ...shots])) restart(entity);
    this.frames = this.stillFrames = 0;
  }

  step(): void {
    const { last, shotSettings } = this;
    const cue = this.camera.cues.best();
    if (shotSettings && cue?.camera instanceof ShotRuntime && cue.entity === this.shot?.entity)
      cue.camera.shot.time = this.mark.progress * shotSettings.rail.duration - FIXED_STEP;
    this.level.app.update(FIXED_STEP);
    const { position, rotation, fov } = this.camera.state.pose;
    const forward = rotation.transformVector(Vec3.FORWARD);
    const change =
      position.distance(last.position) + forward.distance(last.forward) + Math.abs(fov - last.fov);
    this.stillFrames = change < STILL ? this.stillFrames + 1 : 0;
    this.frames++;
    last.position.copy(position);
    last.forward = forward;
    last.fov = fov;
  }

  destroy(): void {
    for (const entity of this.madeUp.values()) entity.destroy();
  }

  private walks(position: Readonly<Vec3>): boolean {
    const swims = scriptOn(this.subject, DiverController)?.enabled;
    const wet = waterOf(this.level.app).sample(position, new WaterSample()).depth > 0;
    return !!scriptOn(this.subject, WalkerController)?.enabled && !(swims && wet);
  }

  private findFloor(position: Vec3): Vec3 {
    this.madeUp.get('floor')?.destroy();
    this.madeUp.delete('floor');
    // The solids are read in a frame.
    this.level.app.update(0);
    const [probe, filter, hit] = [new Probe(), new Filter(Trait.PHYSICAL), new Hit()];
    probe.between(
      position.clone().addScaled(Vec3.UP, STEP_UP),
      position.clone().addScaled(Vec3.UP, -LONGEST_DROP),
    );
    filter.ignores = ({ owner }) => isWithin(owner, this.subject);
    const { solids } = this.camera.state.surroundings;
    // A mark that is in a wall is left for the walker to find its way out of.
    if (solids.sweep(probe, filter, hit)) return hit.distance > 0 ? hit.point : position;
    // A quick drag uphill puts the mark under the ground.
    probe.direction.mulScalar(-1);
    if (solids.sweep(probe, filter, hit)) return hit.point;
    const floor = this.makeUp('floor');
    floor.setPosition(position.x, position.y - 0.5, position.z);
    floor.addComponent('collision', { halfExtents: new Vec3(LONGEST_DROP, 0.5, LONGEST_DROP) });
    floor.addComponent('rigidbody');
    return position;
  }

  private makeUp(what: 'camera' | 'character' | 'floor'): Entity {
    const entity = new Entity(what, this.level.app);
    this.level.app.root.addChild(entity);
    this.madeUp.set(what, entity);
    return entity;
  }

  private makeUpCamera(): Entity {
    const entity = this.makeUp('camera');
    entity.addComponent('camera', { fov: SPARE_FOV, ...BACKSTAGE_CAMERA });
    entity.addComponent('script');
    entity.script?.create(OrbitCamera as unknown as typeof ScriptType);
    return entity;
  }

  private makeUpCharacter(): Entity {
    const entity = this.makeUp('character');
    entity.addComponent('script');
    entity.script?.create(WalkerController as unknown as typeof ScriptType);
    return entity;
  }
}
