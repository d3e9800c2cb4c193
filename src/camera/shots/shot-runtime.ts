import type { BoundingBox, Entity } from 'playcanvas';
import type { SolidInfo } from '../../collision/queries.ts';
import { Outcome, type Cue, type CustomCamera } from './cues.ts';
import type { ShotSettings } from './attributes.ts';
import { Shot } from './shot.ts';
import { isFiniteRotation, isFiniteVector } from '../../math/vector.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import type { CameraRuntime } from '../camera-runtime.ts';
import { camerasOf } from '../entity/cameras.ts';
import { Dialogue } from '../dialogue/entity-dialogue.ts';
import { ease } from '../easing.ts';
import { boxOf } from '../entity/mesh-box.ts';
import { clamp } from '../../math/scalar.ts';
import { Waypoints } from '../entity/waypoints.ts';
import { isDestroyed, isWithin } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import type { Clock } from '../../core/scheduler.ts';
import { Starter } from '../entity/starter.ts';
import { Pivot } from '../target/pivot.ts';

/** Resolves the promise of a call to `play`. */
export type Waiter = (arrived: boolean | Promise<boolean>) => void;

/** The working part of `CameraShot`. */
export class ShotRuntime implements CustomCamera {
  blendIn = 0;
  blendOut = 0;
  priority = 0;
  handOver = true;
  readonly shot: Shot;
  private readonly dialogue: Dialogue;
  private readonly waypoints: Waypoints;
  private readonly starter: Starter;
  private readonly cameras: readonly CameraRuntime[];
  /** The latest spell of playing, which may be over. */
  private cue: Cue | null = null;
  private camera: CameraRuntime | null = null;
  /** Calls to `play` that came before any camera was running, and wait for the next frame. */
  private readonly waiting: Waiter[];
  private announced: 'stop' | 'start' | 'arrive' = 'stop';
  private chosen: Entity | null = null;
  private boxes = new WeakMap<Entity, BoundingBox>();
  private heldTime = 0;
  private lookAt: object | null = null;
  private version = -1;
  private firstFrame = true;
  private paused: CameraRuntime | null = null;

  /** What is framed does not hide itself. */
  private readonly isFramed = ({ owner }: SolidInfo): boolean => {
    const { group, lookAt } = this.host.attributes.settings;
    for (let i = 0; i < group.length; i++) if (isWithin(owner, group[i])) return true;
    return isWithin(owner, lookAt) || isWithin(owner, this.camera?.state.followed ?? null);
  };

  /** A route is planned from end to end, so a curve may not overshoot. */
  private readonly ease = (time: number): number => {
    const { easing, blendCurve } = this.host.attributes.settings;
    return clamp(ease(easing, blendCurve, time), 0, 1);
  };

  constructor(private readonly host: Host<ShotSettings>) {
    const { settings } = host.attributes;
    this.waiting = (host.script as unknown as { earlyPlays: Waiter[] }).earlyPlays.splice(0);
    this.cameras = camerasOf(host.app);
    this.shot = new Shot(settings, this.isFramed);
    this.dialogue = new Dialogue(host);
    this.waypoints = new Waypoints(this.shot.rail, host.report);
    this.starter = new Starter(
      host,
      () => this.play(),
      () => settings.hold === 0 && this.stop(),
    );
    host.each('targets', (clock) => this.frame(clock));
    host.onEnd(() => {
      this.abandon();
      this.announce();
    });
  }

  get playing(): boolean {
    return this.waiting.length > 0 || this.cue?.playing === true;
  }

  play(): Promise<boolean> {
    this.refresh();
    const camera = this.findCamera();
    if (!camera) return new Promise((resolve) => this.waiting.push(resolve));
    if (camera !== this.camera) this.abandon();
    if (!this.cue?.playing) {
      this.shot.restart();
      this.dialogue.restart();
      this.boxes = new WeakMap();
    }
    this.heldTime = 0;
    return this.cueOn(camera).arrival.promise;
  }

  private cueOn(camera: CameraRuntime): Cue {
    const cue = (this.cue = (this.camera = camera).cues.play(this));
    cue.entity = this.host.entity;
    cue.ease = this.ease;
    return cue;
  }

  /** Whoever waits for it to arrive goes on waiting. */
  private moveTo(camera: CameraRuntime): void {
    const left = this.cue;
    const arrival = left?.arrival;
    if (left) left.arrival = new Outcome();
    this.camera?.cues.stop(this);
    if (left) left.gone = true;
    const cue = this.cueOn(camera);
    if (arrival && !arrival.settled) cue.arrival = arrival;
  }

  stop(): Promise<void> {
    for (const resolve of this.waiting.splice(0)) resolve(false);
    this.refresh();
    return this.camera?.cues.stop(this) ?? Promise.resolve();
  }

  pointOfView(pose: CameraPose): void {
    const { shot, camera } = this;
    const { entity, attributes } = this.host;
    const { lookAt, lookOffset, group, watchSubject, waypoints } = attributes.settings;
    if (!camera || (this.cue && this.dialogue.compose(pose, camera, this.cue))) return;
    const watched = shot.framer.count;
    shot.position.copy(entity.getPosition());
    shot.rotation.copy(entity.getRotation());
    this.waypoints.update(waypoints);
    shot.framer.clear();
    for (let i = 0; i < group.length; i++) if (group[i].enabled) this.addMember(group[i]);
    shot.framer.framed = shot.framer.count > 0;
    if (lookAt) this.addPoint(lookAt, shot.framer.framed);
    if (watchSubject && camera.state.followed) this.addTarget(camera);
    if (this.cue && (shot.framer.count !== watched || lookAt !== this.lookAt)) this.cue.reframed = true;
    this.lookAt = lookAt;
    for (let i = 0; i < shot.framer.count; i++) shot.framer.points[i].add(lookOffset);
    shot.compose(pose, camera.state);
  }

  /** Its meshes are measured once a showing, so that a waving arm does not rock the view. */
  private addMember(entity: Entity): void {
    const position = entity.getPosition();
    if (!isFiniteVector(position)) return;
    let box = this.boxes.get(entity);
    if (!box) this.boxes.set(entity, (box = boxOf(entity)));
    this.shot.framer.addBox(position, box);
  }

  private addTarget({ pipeline, state }: CameraRuntime): void {
    if (this.shot.framer.framed) this.addMember(state.followed as Entity);
    this.shot.framer.addPoint().copy(pipeline.use(Pivot).position);
  }

  private addPoint(entity: Entity, whole: boolean): void {
    if (whole) this.addMember(entity);
    else if (isFiniteVector(entity.getPosition())) this.shot.framer.addPoint().copy(entity.getPosition());
  }

  /** Stops, and leaves the view to drift on from where it was. */
  private abandon(): void {
    if (this.cue) this.cue.gone = true;
    for (const resolve of this.waiting.splice(0)) resolve(false);
    this.camera?.cues.stop(this);
  }

  private refresh(): ShotSettings {
    const { attributes } = this.host;
    const settings = attributes.refresh();
    if (attributes.version === this.version) return settings;
    this.version = attributes.version;
    this.blendIn = settings.blendIn;
    this.blendOut = settings.blendOut;
    this.priority = settings.priority;
    this.handOver = settings.handOver;
    this.cue?.readOptions();
    return settings;
  }

  private findCamera(): CameraRuntime | null {
    const { cameras } = this;
    const { camera } = this.host.attributes.settings;
    for (let i = 0; i < cameras.length; i++) if (!camera || cameras[i].entity === camera) return cameras[i];
    return null;
  }

  private frame({ dt }: Readonly<Clock>): void {
    const { hold, playOnStart, camera: chosen } = this.refresh();
    const opening = this.firstFrame;
    this.firstFrame = false;
    const scripted = this.playing;
    if (opening && playOnStart) this.play();
    const camera = this.findCamera();
    this.starter.update(this.cameras, camera);
    if (this.cue?.playing && camera && camera !== this.camera && chosen !== this.chosen) this.moveTo(camera);
    this.chosen = chosen;
    if (this.waiting.length > 0) this.serveWaiting();

    const { cue } = this;
    if (!cue) return;
    if (opening && (playOnStart || !scripted)) cue.opening = true;
    if (!cue.gone && (cue.playing || this.camera?.state.view.away)) this.checkEntity();
    if (cue.playing && cue.arrived && hold > 0 && (this.heldTime += dt) > hold + 1e-6) this.stop();
    this.announce();
  }

  private serveWaiting(): void {
    const waiting = this.waiting.splice(0);
    const outcome = this.findCamera() ? this.play() : false;
    if (!outcome)
      this.host.report(
        'camera',
        'has no running OrbitCamera to play on',
        'Add one, or pick its entity',
        'surroundings',
      );
    for (const resolve of waiting) resolve(outcome);
  }

  private checkEntity(): void {
    const { entity, report } = this.host;
    const camera = this.camera?.entity;
    if (!isFiniteVector(entity.getPosition()) || !isFiniteRotation(entity.getRotation())) {
      report('position or rotation', 'is not a number, so the shot stops', 'Check what moves it');
    } else if (camera && isWithin(entity, camera)) {
      report('entity', 'is the camera or under it, so the shot stops', 'Give the shot an entity of its own');
    } else if (!this.dialogue.speaker || !isDestroyed(this.dialogue.speaker)) return;
    this.abandon();
  }

  /** Until the view is back, or a stick that is held would take its meaning from the shot. */
  private pausePlayer(): void {
    const { cue, camera, host } = this;
    const active = cue !== null && !cue.gone && (cue.playing || camera?.cues.shows(cue) === true);
    const pausing = active && host.attributes.settings.pausePlayer && !this.waitsForPlayer();
    if (this.paused) this.paused.shotPauses--;
    this.paused = pausing ? camera : null;
    if (this.paused) this.paused.shotPauses++;
  }

  /** It is covered by a shot that lasts until the player leaves a trigger, which a pause would never let them do. */
  private waitsForPlayer(): boolean {
    const top = this.camera?.cues.best()?.camera;
    if (!(top instanceof ShotRuntime)) return false;
    const { trigger, hold } = top.host.attributes.settings;
    return trigger !== null && hold === 0;
  }

  private announce(): void {
    const { host } = this;
    this.pausePlayer();
    if (this.announced === 'stop' && this.cue?.playing) host.fire((this.announced = 'start'));
    if (this.announced === 'start' && this.cue?.arrived) host.fire((this.announced = 'arrive'));
    if (this.announced !== 'stop' && !this.cue?.playing) host.fire((this.announced = 'stop'));
  }
}
