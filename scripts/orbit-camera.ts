import { type Entity, Ray, Vec3 } from 'playcanvas';
import type { CustomCamera } from '../src/camera/shots/cues.ts';
import type { ShakeOptions } from '../src/camera/shake/shakes.ts';
import { cameraAttributes } from '../src/camera/attributes.ts';
import { anglesOf, CameraRuntime } from '../src/camera/camera-runtime.ts';
import {
  aimRay,
  changeTarget,
  playCamera,
  shakeCamera,
  twistTarget,
  upOf,
} from '../src/camera/entity/commands.ts';
import { putView, takeView, type SavedView } from '../src/camera/entity/saved-view.ts';
import { fathomScript } from '../src/core/fathom-script.ts';
import type { CameraDelegate } from '../src/core/records/camera-delegate.ts';
import { Shoulder } from '../src/camera/follow/shoulder.ts';
import { migrateCamera } from '../src/camera/migrations.ts';
import type { Values } from '../src/core/attributes/declare.ts';
import { ExplicitValues } from '../src/camera/explicit-values.ts';

/**
 * A third-person camera that follows a target, stays out of walls and obeys the player. Fires `cut` (reason) whenever it
 * jumps on purpose: `'snap'`, `'teleport'` (also a new target), `'blocked'` or `'shot'`. Fires `ledge` when the target
 * goes over an edge with more than 1 m below it, `lock` (entity) and `unlock` (entity, reason).
 */
export class OrbitCamera extends fathomScript('OrbitCamera', cameraAttributes, CameraRuntime) {
  static override scriptName = 'fathomOrbitCamera';

  /**
   * Edits the camera's work after each stage, in place of the target's own delegates: its Fathom controller, and
   * the `cameraDelegate` property of any of its scripts. Null goes back to those.
   */
  delegate: CameraDelegate | null = null;

  /** @internal */
  readonly explicit = new ExplicitValues(this);
  private stages: readonly CameraDelegate[] = [];

  /**
   * The view's heading before any crane, in degrees from -180 to 180. Positive is left; 0 looks along -Z. Setting it is
   * `rotateTo`.
   */
  get yaw(): number {
    return this.runtime?.yaw ?? anglesOf(this.entity.getRotation()).yaw;
  }

  set yaw(degrees: number) {
    this.rotateTo(degrees, this.pitch);
  }

  /** The view's pitch in degrees. Negative looks down. Setting it is `rotateTo`. */
  get pitch(): number {
    return this.runtime?.pitch ?? anglesOf(this.entity.getRotation()).pitch;
  }

  set pitch(degrees: number) {
    this.rotateTo(this.yaw, degrees);
  }

  /** The field of view that is drawn, in degrees. The camera component's own `fov` stays as the game set it. */
  get fov(): number {
    const { runtime } = this;
    return runtime?.framesShown ? runtime.state.pose.fov : (this.entity.camera?.fov ?? 0);
  }

  /** False while the player has freed the view, until following has eased back in. */
  get following(): boolean {
    return (this.runtime?.state.goals.following ?? 1) === 1;
  }

  /** How many times `cut` has fired since the script was last enabled. */
  get cuts(): number {
    return this.runtime?.cuts ?? 0;
  }

  /** Whether the view is in the target's eyes, or on its way there. */
  get firstPerson(): boolean {
    return this.runtime?.views.firstPerson ?? false;
  }

  set firstPerson(on: boolean) {
    const views = this.started()?.views;
    if (views) views.firstPerson = on;
  }

  /** Whether the free camera is flying. It works from code even with no control bound to it. */
  get freeCamera(): boolean {
    return this.runtime?.views.freeCamera ?? false;
  }

  set freeCamera(on: boolean) {
    const views = this.started()?.views;
    if (views) views.freeCamera = on;
  }

  /** The entity that the camera is locked on to. */
  get lockTarget(): Entity | null {
    return this.runtime?.lockOn.locked?.host.entity ?? null;
  }

  /**
   * Whether a character should face the locked target, or else the view, instead of the way that it moves. Set, it holds
   * until cleared.
   */
  get strafing(): boolean {
    return this.runtime?.lockOn.strafing ?? false;
  }

  set strafing(on: boolean) {
    const lock = this.started()?.lockOn;
    if (lock) lock.choice.strafes = on;
  }

  /** Which way is up for the target, in world space. */
  getUp(out = new Vec3()): Vec3 {
    return upOf(this.runtime?.target ?? this.target, out);
  }

  /**
   * The world direction that a movement stick means: level, relative to the view and as long as the stick's tilt. `x` is
   * right and `y` away. Call it in every frame: while the stick stays held, no cut, shot or locked view changes the
   * answer.
   */
  getMoveDirection(x: number, y: number, out = new Vec3()): Vec3 {
    return this.started()?.stick.direction(x, y, out) ?? out.set(0, 0, 0);
  }

  /** The same as a yaw in degrees: the heading that pushing the stick away means. */
  getMoveYaw(x: number, y: number): number {
    return this.started()?.stick.read(x, y) ?? this.yaw;
  }

  /**
   * The ray through the middle of the screen, without shake. It starts level with the pivot, so that it
   * misses what is behind the target; in a shot, at the eye.
   */
  getAimRay(out = new Ray()): Ray {
    return aimRay(this.entity, this.runtime, out);
  }

  /**
   * Sets `target`, and pans there round any walls, backing away by up to ten times its distance to keep one of the two
   * on screen. Resolves to true on arriving, or to false if another target or a shot came first. It cuts with 0 seconds,
   * or where it finds no way.
   */
  switchTarget(entity: Entity, seconds = 1): Promise<boolean> {
    return changeTarget(this, this.started(), entity, seconds);
  }

  /** The player's angles, zoom, shoulder and first person, as plain JSON. It holds no target, lock, mode or twist. */
  saveView(): SavedView {
    return takeView(this, this.started());
  }

  /** Cuts to a view that `saveView` gave. Anything else is refused with a warning, and returns false. */
  restoreView(saved: SavedView): boolean {
    return putView(this, this.started(), saved);
  }

  /** Turns the view by so many degrees, as the player's own input would. */
  rotate(yaw: number, pitch = 0): void {
    this.started()?.rotate(yaw, pitch);
  }

  /** Points the view at once. This is not player input: following and volumes go on from there. */
  rotateTo(yaw: number, pitch = this.pitch): void {
    if (this.runtime) this.runtime.rotateTo(yaw, pitch);
    else if (Number.isFinite(yaw + pitch)) this.entity.setEulerAngles(pitch, yaw, 0);
  }

  /** Multiplies the distance, as the player's own zoom would. Above 1 moves away. */
  zoom(factor: number): void {
    this.started()?.zoom(factor);
  }

  /** Swings behind the target, undoes the player's zoom and resumes following, as the reset button does. */
  resetView(): void {
    const runtime = this.started();
    runtime?.undoZoom();
    if (runtime) runtime.requests.reset = true;
  }

  /** Mirrors the shoulder offset, as the swap button does. With none, it goes left, right and back to the middle. */
  swapShoulder(): void {
    this.started()?.pipeline.use(Shoulder).swap();
  }

  /**
   * Cuts, in the next frame, to where the camera would come to rest. Call it for a teleport of under 4 m, or 2 m for a
   * Fathom character, which is otherwise followed as a move.
   */
  snap(): void {
    this.runtime?.state.snap('snap');
  }

  /**
   * Shakes the view, with any of CameraShake's `amplitude`, `duration`, `frequency`, `wobble` and `curve`. A camera
   * keeps its latest 32 shakes.
   */
  shake(options: ShakeOptions = {}): void {
    const runtime = this.started();
    if (runtime) shakeCamera(runtime, options);
  }

  /** Blends to a custom camera. Resolves to true on arriving, or to false if it was stopped or outranked first. */
  play(camera: CustomCamera): Promise<boolean> {
    const runtime = this.started();
    return runtime ? playCamera(runtime, camera) : Promise.resolve(false);
  }

  /** Blends away from a custom camera. Resolves once the view has left, or has been sent somewhere else. */
  stop(camera: CustomCamera): Promise<void> {
    return this.runtime?.cues.stop(camera) ?? Promise.resolve();
  }

  /** Locks on, in the next frame, to an entity with a `LockOnTarget`, or to the best in view. With none, it strafes. */
  lockOn(entity?: Entity): void {
    const lock = this.started()?.lockOn;
    if (lock) lock.wanted = entity ?? true;
  }

  /** Moves the lock to the next target in a direction on screen, as a flick does. Right and up are positive. */
  switchLock(x: number, y = 0): void {
    if (Number.isFinite(x + y)) this.runtime?.lockOn.wantedFlick.set(-x, y).normalize();
  }

  /** Ends a lock, or strafing. */
  unlock(): void {
    this.runtime?.lockOn.release();
  }

  /** Turns the target's up, and the camera with it, to a world direction over `duration` seconds. 0 cuts. */
  twistTo(up: Vec3, duration = 1.5): void {
    const runtime = this.started();
    if (runtime) twistTarget(runtime, up, duration);
  }

  /** Adds a stage of your own, which runs whoever the delegate is, and before it. */
  addStage(stage: CameraDelegate): void {
    if (!this.stages.includes(stage)) this.stages = [...this.stages, stage];
  }

  /** Takes one out. */
  removeStage(stage: CameraDelegate): void {
    this.stages = this.stages.filter((it) => it !== stage);
  }

  protected override migrate(stored: Readonly<Values>): void {
    // Another script's `initialize` may have set a pivot already.
    if (this.pivotOffset.y === (stored.pivotOffset as number[] | undefined)?.[1])
      Object.assign(this, migrateCamera(stored));
    this.explicit.noteLoaded();
  }

  protected override assigned(name: string): void {
    this.explicit.noteAssignment(name);
    const isNew = name === 'distance' && this.distance !== this.runningSettings?.distance;
    if (isNew && this.explicit.undoesZoom) this.runtime?.undoZoom();
  }

  override swap(old: this): void {
    this.delegate = old.delegate;
    this.stages = old.stages;
    super.swap(old);
  }
}
