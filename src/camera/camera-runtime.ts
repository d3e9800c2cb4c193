import { PROJECTION_ORTHOGRAPHIC, Quat, Vec3, type Entity } from 'playcanvas';
import { ammoSolidsFor } from '../collision/ammo/ammo-solids.ts';
import type { Solids } from '../collision/queries.ts';
import { solidsFor } from '../collision/scene/scene-solids.ts';
import type { Host } from '../core/host.ts';
import { cameraRecordsOf, type CameraRecord } from '../core/records/cameras.ts';
import type { Clock } from '../core/scheduler.ts';
import { prefersReducedMotion } from '../input/dom/reduced-motion.ts';
import { ReferenceFrame } from '../math/reference-frame.ts';
import { RAD_TO_DEG, wrapAngle } from '../math/scalar.ts';
import { isFiniteRotation } from '../math/vector.ts';
import type { CameraSettings } from './attributes.ts';
import { choicesOf } from './choices.ts';
import { EntityDelegates } from './delegates/entity-delegates.ts';
import { addedBehavioursOf } from './entity/added-behaviours.ts';
import { checkCameraDrivers } from './entity/camera-drivers.ts';
import { rehearse } from './entity/rehearse.ts';
import { LensDriver } from './entity/lens-driver.ts';
import { RestPose } from './entity/rest-pose.ts';
import { Tilt } from './follow/tilt.ts';
import { limitPitch, limitYaw } from './limits.ts';
import { LockOn } from './lock-on/lock-on-runtime.ts';
import { LookDevices } from './look/dom-look.ts';
import { LookInput } from './look/look-input.ts';
import { MoveYaw } from './look/move-yaw.ts';
import { Pipeline } from './pipeline.ts';
import { Shakes } from './shake/shakes.ts';
import { Blender } from './shots/blender.ts';
import { Switch, type Cues } from './shots/cues.ts';
import { CameraState } from './state.ts';
import { Surroundings } from './surroundings.ts';
import { MeshFade } from './target/entity-fade.ts';
import { Occluders } from './target/entity-occluders.ts';
import { TargetTracker } from './target/entity-tracker.ts';
import { Fade } from './target/fade.ts';
import { Motion } from './target/motion.ts';
import { Pivot } from './target/pivot.ts';
import { Views } from './views/views-runtime.ts';
import { byHierarchy, isDestroyed } from '../core/entities.ts';
import type { ExplicitValues } from './explicit-values.ts';
import { PlayerZoom } from './look/player-zoom.ts';
import { Turn } from './follow/turn.ts';
import { PlayerLook } from './look/player-look.ts';
import { OriginShift } from './target/entity-shift.ts';
import { Ground } from './target/ground.ts';

/** Seconds that a target may spend inside a solid, as in a rough landing, before that is worth a warning. */
const BURIED_GRACE = 0.25;
/** Degrees a second. */
const FASTEST_PARENT = 720;

/** The yaw and pitch of a rotation. */
export function anglesOf(
  rotation: Readonly<Quat>,
  frame = new ReferenceFrame(),
): { yaw: number; pitch: number } {
  if (!isFiniteRotation(rotation)) return { yaw: 0, pitch: 0 };
  return { yaw: frame.headingOf(rotation), pitch: frame.pitchOf(rotation.transformVector(Vec3.FORWARD)) };
}

/** The working part of `OrbitCamera`: it feeds the pipeline from the scene and moves the entity. */
export class CameraRuntime implements CameraRecord {
  readonly entity: Entity;
  readonly state: CameraState;
  readonly pipeline: Pipeline;
  readonly lockOn: LockOn;
  readonly views: Views;
  readonly cues: Cues;
  readonly stick: MoveYaw;
  /** What code has asked for since the last frame, on behalf of the player. */
  readonly requests = new LookInput();
  shotPauses = 0;
  cuts = 0;
  framesShown = 0;
  readonly tracker: TargetTracker;
  private readonly devices: LookDevices;
  private readonly lens: LensDriver;
  private readonly rest = new RestPose();
  private readonly origin: OriginShift;
  private readonly fade: MeshFade;
  /** The parent's rotation as the script started. */
  private readonly parentRotation = new Quat();
  private readonly sceneSolids: Solids;
  private ammoSolids: Solids | null = null;
  private behavioursAdded = 0;
  private started = false;
  private ended = false;
  private oriented = false;
  /** With no target, a shot or a shake was moving the entity in the last frame. */
  private busy = false;
  private buriedTime = 0;

  constructor(readonly host: Host<CameraSettings>) {
    const { entity } = host;
    this.entity = entity;
    this.origin = new OriginShift(entity);
    this.fade = new MeshFade(host);
    this.parentRotation.copy(entity.parent?.getRotation() ?? Quat.IDENTITY);
    this.tracker = new TargetTracker(host);
    this.devices = new LookDevices(host);
    this.sceneSolids = solidsFor(host);
    this.state = new CameraState(
      host.attributes.settings,
      new Surroundings(this.sceneSolids, this.tracker.owns),
    );
    this.lens = new LensDriver(host.app, this.state.lens);
    const pipeline = (this.pipeline = new Pipeline(this.state, host, choicesOf(entity)));
    pipeline.use(EntityDelegates);
    pipeline.use(Occluders);
    this.lockOn = pipeline.use(LockOn);
    this.views = pipeline.use(Views);
    this.cues = pipeline.use(Blender).cues;
    this.stick = new MoveYaw(this.state, this, pipeline.use(Turn), pipeline.use(PlayerLook));
    const cameras = cameraRecordsOf(host.app);
    cameras.push(this);
    cameras.sort((a, b) => byHierarchy(a.entity, b.entity));
    host.each('camera', (clock) => this.frame(clock));
    host.onEnd(() => {
      this.ended = true;
      cameras.splice(cameras.indexOf(this), 1);
      this.cues.end();
      this.fade.release();
      this.lens.restore();
    });
  }

  get target(): Entity | null {
    const { tracker, host } = this;
    const settings = host.attributes.refresh();
    // Searching the scene is left to the camera's own frames, once there are any.
    return this.started && !settings.target ? tracker.entity : tracker.resolve(settings);
  }

  get turnRate(): number {
    const { turnRate } = this.state.orbit;
    return this.stick.steers(turnRate) ? turnRate : 0;
  }

  get pauses(): number {
    return this.shotPauses + Number(this.views.freeCamera);
  }

  get strafing(): boolean {
    return this.lockOn.holdsHeading;
  }

  get lockPoint(): Readonly<Vec3> | null {
    return this.lockOn.point;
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

  moveYaw(x: number, y: number): number {
    return this.stick.read(x, y);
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
    if (pitch !== state.orbit.pitch || !this.oriented)
      this.pipeline.use(Tilt).elevation = state.orbit.pitch = pitch;
    state.aimed = this.oriented = true;
  }

  zoom(factor: number): void {
    if (this.areNumbers('zoom()', Math.log(factor))) this.requests.zoom += Math.log(factor);
  }

  undoZoom(): void {
    this.requests.zoom = 0;
    this.pipeline.use(PlayerZoom).reset();
  }

  private areNumbers(call: string, sum: number): boolean {
    if (!Number.isFinite(sum))
      this.host.report(call, 'was given a senseless number, and ignored', 'Check its arguments');
    return Number.isFinite(sum);
  }

  /** Until its first frame, the game may still be turning the entity into place. */
  private adoptRotation(): void {
    if (this.oriented) return;
    const { orbit, target, dt } = this.state;
    const { entity, parentRotation } = this;
    // What a parent has turned in the first frame is its motion, which the view never takes part in. More is its placing.
    const turned =
      2 * Math.acos(Math.min(1, Math.abs(entity.parent?.getRotation().dot(parentRotation) ?? 1)));
    const moved = turned > 1e-3 && turned * RAD_TO_DEG <= FASTEST_PARENT * dt;
    const rotation = moved ? parentRotation.clone().mul(entity.getLocalRotation()) : entity.getRotation();
    this.pipeline.use(Tilt).elevation = Object.assign(orbit, anglesOf(rotation, target.frame)).pitch;
  }

  private frame(clock: Readonly<Clock>): void {
    const { host, state, pipeline } = this;
    const { explicit } = host.script as unknown as { explicit: ExplicitValues };
    explicit.notePivot();
    if (explicit.restoresDistance) pipeline.use(PlayerZoom).reset();
    explicit.endFrame();
    const settings = host.attributes.refresh();
    const { reducedMotion } = settings;
    const added = addedBehavioursOf(host.app);
    while (this.behavioursAdded < added.length) pipeline.use(added[this.behavioursAdded++]);
    if (!this.started) this.inspect();
    this.started = true;
    this.devices.read(settings.controls, clock, state.look);
    state.surroundings.solids = this.chooseSolids(settings);
    state.dt = clock.dt;
    state.real.dt = clock.realDt;
    if (this.origin.find(state)) {
      this.tracker.shift(this.origin.by);
      pipeline.shift(this.origin.by);
    }
    state.reducedMotion = reducedMotion === 'on' || (reducedMotion === 'auto' && prefersReducedMotion());
    this.lens.read(this.entity.camera);
    this.stick.beforeFrame();

    const hadTarget = state.followed !== null;
    state.followed = this.tracker.update(state, clock, pipeline.use(Motion).velocity);
    this.checkSwitch();
    if (state.followed) this.follow();
    else this.wait(hadTarget);
    if (!this.ended) pipeline.run('announce');
  }

  /** If the entity that the view travels to is destroyed on the way, it goes on to whatever is followed instead. */
  private checkSwitch(): void {
    const { cues } = this;
    const { switching } = cues;
    const { followed } = this.state;
    this.tracker.left = switching?.inside ?? null;
    if (!switching || switching.entity === followed) return;
    cues.endSwitch(false);
    if (followed && isDestroyed(switching.entity as Entity))
      cues.switching = new Switch(followed, switching.seconds, switching.from, null);
  }

  /** Waits for the first frame, by when the entity has all its scripts. */
  private inspect(): void {
    const { entity, report } = this.host;
    if (entity.camera?.projection === PROJECTION_ORTHOGRAPHIC && !this.pipeline.use(Occluders).rule) {
      report('camera.projection', 'is orthographic, which walls can cut into', 'Add a CameraMode');
    }
    checkCameraDrivers(entity, report);
  }

  private chooseSolids({ collisionSource }: CameraSettings): Solids {
    if (collisionSource === 'scene') return this.sceneSolids;
    this.ammoSolids ??= ammoSolidsFor(this.host);
    if (this.ammoSolids) return this.ammoSolids;
    const fix = 'Import Ammo, or choose "scene"';
    this.host.report('collisionSource', 'is "ammo", but Ammo is not loaded', fix, 'ammo');
    return this.sceneSolids;
  }

  private follow(): void {
    const { host, state, pipeline } = this;
    const pivot = pipeline.use(Pivot);
    if (!this.entity.camera)
      host.report('camera', 'component is missing', 'Put the script on an entity with one');
    this.adoptRotation();
    this.oriented = true;
    state.look.add(this.requests);
    this.requests.clear();
    pipeline.run('input');
    const snapped = state.snapping;
    if (snapped && this.cues.switching?.begun === false) rehearse(pipeline, this.cues.switching);
    pipeline.solve();
    if (pivot.buriedIn && this.tracker.adoptCarrier(pivot.buriedIn)) {
      state.snap('snap');
      pipeline.solve();
    }
    this.buriedTime = pivot.buriedIn ? this.buriedTime + (snapped ? Infinity : state.dt) : 0;
    if (this.buriedTime > BURIED_GRACE) {
      const problem = 'is inside a solid, so the camera stays outside it';
      host.report('target', problem, 'Move the target into the open', 'surroundings');
    }
    this.origin.mark(state.followed as Entity, (pipeline.use(Ground).solid?.owner ?? null) as Entity | null);
    this.show();
  }

  /** With no target, the entity is left alone unless there is a shot or a shake to show. */
  private wait(hadTarget: boolean): void {
    const { state, pipeline } = this;
    this.requests.clear();
    this.fade.release();
    pipeline.run('input');
    if (hadTarget || !this.busy) this.rest.hold(state, hadTarget ? null : this.entity);
    this.busy = state.view.away || this.cues.count > 0 || pipeline.use(Shakes).count > 0;
    if (!this.busy) {
      state.pose.fov = state.lens.fov;
      return this.lens.write(state.lens);
    }
    this.rest.apply(state);
    pipeline.solve();
    this.show();
  }

  private show(): void {
    const { entity, state } = this;
    const { pose, cut } = state;
    // A delegate may have switched the camera off, which has given back the lens and the target's materials.
    if (this.ended) return;
    this.stick.afterFrame();
    entity.setPosition(pose.position);
    entity.setRotation(pose.rotation);
    this.lens.write(pose);
    this.fade.apply(
      entity.camera?.enabled && state.followed ? this.tracker.entity : null,
      this.pipeline.use(Fade),
    );
    state.cut = null;
    // The first frame jumps from nowhere. The event is last, because a listener may even destroy the camera.
    if (this.framesShown++ === 0 || cut === null) return;
    this.cuts++;
    this.host.fire('cut', cut);
  }
}
