import { PROJECTION_ORTHOGRAPHIC, Vec3, type Entity } from 'playcanvas';
import { limitPitch, limitYaw } from './limits.ts';
import { LookInput } from './look/look-input.ts';
import { MoveYaw } from './look/move-yaw.ts';
import { Pipeline } from './pipeline.ts';
import { cameraAttributes, type CameraSettings } from './attributes.ts';
import { CameraState } from './state.ts';
import { Surroundings } from './surroundings.ts';
import { ReferenceFrame } from '../math/reference-frame.ts';
import { wrapAngle } from '../math/scalar.ts';
import { isFiniteRotation } from '../math/vector.ts';
import type { Report } from '../core/report.ts';
import type { Solids } from '../collision/queries.ts';
import type { Host } from '../core/host.ts';
import { LookDevices } from './look/look-devices.ts';
import { prefersReducedMotion } from '../input/dom/reduced-motion.ts';
import type { Clock } from '../core/scheduler.ts';
import { ammoSolidsFor } from '../collision/ammo/ammo-solids.ts';
import { solidsFor } from '../collision/scene/scene-solids.ts';
import { camerasOf } from './entity/cameras.ts';
import { Delegates } from './entity/delegates.ts';
import { LensDriver } from './entity/lens-driver.ts';
import { Locker } from './lock-on/lock-on-runtime.ts';
import { checkCameraDrivers } from './entity/camera-drivers.ts';
import { Parking } from './entity/parking.ts';
import { TargetFade } from './entity/target-fade.ts';
import { TargetTracker } from './entity/target-tracker.ts';
import { Views } from './views/views-runtime.ts';
import { VolumeWatcher } from './volumes/volume-watcher.ts';
import { waterStagesOf } from './entity/water-stages.ts';

/** Seconds that a target may spend inside a solid, as in a rough landing, before that is worth a warning. */
const BURIED_GRACE = 0.25;

/** They outlast a runtime, which ends whenever the script is disabled or reloaded. */
const choices = new WeakMap<Entity, CameraState['choices']>();

/** The working part of `OrbitCamera`: it feeds the pipeline from the scene and moves the entity. */
export class CameraRuntime {
  readonly entity: Entity;
  readonly report: Report;
  readonly state: CameraState;
  readonly locker: Locker;
  readonly views: Views;
  readonly stick: MoveYaw;
  /** What code has asked for since the last frame, on behalf of the player. */
  readonly requests = new LookInput();
  cuts = 0;
  framesShown = 0;
  private readonly pipeline = new Pipeline();
  private readonly tracker: TargetTracker;
  private readonly devices: LookDevices;
  private readonly delegates: Delegates;
  private readonly lens: LensDriver;
  private readonly volumes: VolumeWatcher;
  private readonly parking: Parking;
  private readonly fade = new TargetFade();
  private readonly sceneSolids: Solids;
  private ammoSolids: Solids | null = null;
  private started = false;
  private ended = false;
  private oriented = false;
  private inspected = false;
  private buriedTime = 0;

  constructor(private readonly host: Host<CameraSettings>) {
    this.entity = host.entity;
    this.report = host.report;
    this.parking = new Parking(host.entity);
    this.tracker = new TargetTracker(host);
    this.devices = new LookDevices(host);
    this.volumes = new VolumeWatcher(host);
    this.sceneSolids = solidsFor(host);
    this.state = new CameraState(
      host.attributes.settings,
      new Surroundings(this.sceneSolids, this.tracker.owns),
    );
    choices.set(host.entity, (this.state.choices = choices.get(host.entity) ?? this.state.choices));
    this.lens = new LensDriver(this.state.lens);
    this.delegates = new Delegates(host, this.state.guests);
    this.locker = new Locker(host, this.state);
    this.views = new Views(host, this.state);
    this.stick = new MoveYaw(this.state, this);
    const cameras = camerasOf(host.app);
    cameras.push(this);
    host.each('camera', (clock) => this.frame(clock));
    host.onEnd(() => {
      this.ended = true;
      cameras.splice(cameras.indexOf(this), 1);
      this.state.cues.end();
      this.fade.release();
      this.lens.restore(host.entity.camera);
    });
  }

  /** The yaw and pitch of an entity's rotation. */
  static anglesOf(entity: Entity, frame = new ReferenceFrame()): { yaw: number; pitch: number } {
    const rotation = entity.getRotation();
    if (!isFiniteRotation(rotation)) return { yaw: 0, pitch: 0 };
    return { yaw: frame.headingOf(rotation), pitch: frame.pitchOf(rotation.transformVector(Vec3.FORWARD)) };
  }

  /** The entity that it follows, or will in its next frame. */
  get subject(): Entity | null {
    const { tracker, host } = this;
    const settings = host.attributes.refresh();
    // Searching the scene is left to the camera's own frames, once there are any.
    return this.started && !settings.target ? tracker.entity : tracker.resolve(settings);
  }

  get target(): Entity | null {
    return this.subject;
  }

  get turnRate(): number {
    return this.state.orbit.turnRate * this.state.view.attachment;
  }

  get strafing(): boolean {
    return this.state.lockOn.strafing;
  }

  get lockPoint(): Readonly<Vec3> | null {
    return this.state.lockOn.target?.point ?? null;
  }

  moveYaw(x: number, y: number): number {
    return this.stick.read(x, y);
  }

  get yaw(): number {
    this.adoptRotation();
    const { orbit, settings } = this.state;
    return wrapAngle(limitYaw(orbit.yaw + this.requests.yaw, settings.limits));
  }

  get pitch(): number {
    this.adoptRotation();
    return limitPitch(this.state.orbit.pitch + this.requests.pitch, this.state.settings.limits);
  }

  rotate(yaw: number, pitch: number): void {
    if (!this.areNumbers('rotate()', yaw + pitch)) return;
    this.requests.yaw += yaw;
    this.requests.pitch += pitch;
  }

  rotateTo(yaw: number, pitch: number): void {
    if (!this.areNumbers('rotateTo()', yaw + pitch)) return;
    const { state } = this;
    this.requests.yaw = this.requests.pitch = 0;
    state.orbit.yaw = yaw;
    if (pitch !== state.orbit.pitch || !this.oriented) state.elevation = state.orbit.pitch = pitch;
    state.aimed = this.oriented = true;
  }

  zoom(factor: number): void {
    if (this.areNumbers('zoom()', Math.log(factor))) this.requests.zoom += Math.log(factor);
  }

  private areNumbers(call: string, sum: number): boolean {
    if (!Number.isFinite(sum))
      this.host.report(call, 'was given a senseless number, and ignored', 'Check its arguments');
    return Number.isFinite(sum);
  }

  /** Until its first frame, the game may still be turning the entity into place. */
  private adoptRotation(): void {
    if (this.oriented) return;
    Object.assign(this.state.orbit, CameraRuntime.anglesOf(this.host.entity, this.state.subject.frame));
    this.state.elevation = this.state.orbit.pitch;
  }

  private frame(clock: Readonly<Clock>): void {
    const { host, state, tracker } = this;
    const settings = host.attributes.refresh();
    if (!this.inspected) this.inspect();
    this.devices.read(settings.controls, clock, state.look);
    state.surroundings.solids = this.chooseSolids(settings);
    state.dt = clock.dt;
    state.calm =
      settings.reducedMotion === 'on' || (settings.reducedMotion === 'auto' && prefersReducedMotion());
    this.started = true;
    this.stick.beforeFrame();
    if (!tracker.update(state, clock) || !tracker.entity) return this.frameAlone();
    state.hasSubject = true;

    if (!host.entity.camera)
      host.report('camera', 'component is missing', 'Put the script on an entity with one');
    this.lens.read(host.entity.camera);
    this.adoptRotation();
    this.oriented = true;
    state.look.add(this.requests);
    this.requests.clear();
    state.waterline ??= waterStagesOf(host.app).create?.() ?? null;
    state.pivotIsDefault = settings.pivotOffset.y === (cameraAttributes.fields.pivotOffset.initial as Vec3).y;
    this.views.update(true);
    this.locker.update(tracker.entity);
    state.lockOn.strafing = this.locker.strafing || this.views.firstPerson;
    this.volumes.gather(state, tracker.entity);
    this.delegates.gather(tracker.entity);

    const snapped = state.snapping;
    this.pipeline.run(state);
    if (state.hub.buriedIn && tracker.adoptCarrier(state.hub.buriedIn)) {
      state.snap('snap');
      this.pipeline.run(state);
    }
    this.buriedTime = state.hub.buriedIn ? this.buriedTime + (snapped ? Infinity : clock.dt) : 0;
    if (this.buriedTime > BURIED_GRACE) {
      host.report(
        'target',
        'is inside a solid, so the camera stays outside it',
        'Move the target into the open',
        'surroundings',
      );
    }
    this.show();
  }

  /** Waits for the first frame, by when the entity has all its scripts. */
  private inspect(): void {
    const { entity, report } = this.host;
    this.inspected = true;
    if (entity.camera?.projection === PROJECTION_ORTHOGRAPHIC) {
      report('camera.projection', 'is orthographic, which walls can cut into', 'Choose Perspective');
    }
    checkCameraDrivers(entity, report);
  }

  private frameAlone(): void {
    const { state, views, locker } = this;
    this.requests.clear();
    this.fade.release();
    this.volumes.leaveAll();
    locker.release('removed');
    views.update(false);
    this.lens.read(this.entity.camera);
    if (!this.parking.update(state)) return locker.announce();
    this.pipeline.run(state);
    state.opacity = 1;
    this.show();
  }

  private chooseSolids({ collisionSource }: CameraSettings): Solids {
    if (collisionSource === 'scene') return this.sceneSolids;
    this.ammoSolids ??= ammoSolidsFor(this.host);
    if (this.ammoSolids) return this.ammoSolids;
    this.host.report(
      'collisionSource',
      'is "ammo", but Ammo is not loaded',
      'Import Ammo, or choose "scene"',
      'ammo',
    );
    return this.sceneSolids;
  }

  private show(): void {
    const { host, state } = this;
    const { pose, cut } = state;
    // A delegate may have switched the camera off, which has given back the lens and the target's materials.
    if (this.ended) return;
    this.stick.afterFrame();
    host.entity.setPosition(pose.position);
    host.entity.setRotation(pose.rotation);
    this.lens.write(pose);
    this.fade.apply(host.entity.camera?.enabled ? this.tracker.entity : null, state);
    // The first frame jumps from nowhere.
    const jumped = cut !== null && this.framesShown > 0;
    state.cut = null;
    this.framesShown++;
    // Last, because a listener may do anything, even destroy the camera.
    if (jumped) {
      this.cuts++;
      host.fire('cut', cut);
    }
    if (state.ground.ledge) host.fire('ledge');
    this.locker.announce();
    this.volumes.announce();
  }
}
