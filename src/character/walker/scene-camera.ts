import { Vec3, type CameraComponent, type Entity } from 'playcanvas';
import type { WalkerSettings } from './attributes.ts';
import type { Walker } from './walker.ts';
import { DEG_TO_RAD, ramp } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import { cameraRecordsOf, type CameraRecord } from '../../core/records/cameras.ts';
import type { Host } from '../../core/host.ts';
import { FIXED_STEP, schedulerOf, type Clock } from '../../core/scheduler.ts';

/**
 * Metres from a locked target at which the walker stops, and starts to slow. Nearer, it would spin with the view.
 */
const AT_TARGET = 1;
const NEAR_TARGET = 1.8;

const toTarget = new Vec3();

const drawsToScreen = (camera: CameraComponent): boolean => !camera.renderTarget;

/** Turns a walker's stick into a way through the world, by the camera that the player sees it through. */
export class CameraRelativeInput {
  /** Degrees: the heading that pushing the stick away means. */
  private yaw = 0;
  /** Degrees a second that the camera is turning by itself, and the time of the frame that `yaw` is from. */
  private turnRate = 0;
  private seenAt = 0;
  /** The camera is the walker's child. Turning to face the way would turn that too, without end. */
  private carriesCamera = false;
  /** The share of the stick's push away that is followed. */
  private advance = 1;
  /** The share of its whole tilt that is. */
  private share = 1;
  private readonly clock: Readonly<Clock>;

  constructor(
    private readonly host: Host<WalkerSettings>,
    private readonly walker: Walker,
  ) {
    this.clock = schedulerOf(host.app).clock;
  }

  /** Call before the steps, while the clock and the camera are as the last frame left them. */
  aim(): void {
    const { walker } = this;
    const { input, frame, settings } = walker;
    const orbit = this.findOrbit();
    this.yaw = this.turnRate = 0;
    this.carriesCamera = false;
    this.advance = this.share = 1;
    this.seenAt = this.clock.time;
    if (!settings.motion.worldAxes) {
      if (orbit) this.yaw = orbit.moveYaw(input.x, input.y);
      else this.readCamera();
      if (orbit) this.share = orbit.stick.share;
      if (orbit && !orbit.strafing) this.turnRate = orbit.turnRate;
    }
    walker.strafeYaw = this.carriesCamera ? walker.yaw : NaN;
    if (orbit?.strafing) {
      const target = orbit.lockPoint;
      walker.strafeYaw = target ? frame.yawOf(toTarget.sub2(target, walker.mover.position)) : this.yaw;
      if (target && !settings.motion.worldAxes) {
        this.advance = ramp(flatten(toTarget, frame.up).length(), AT_TARGET, NEAR_TARGET);
      }
    }
    this.setWish();
  }

  /** Call before each step. A following camera turns on between frames, and so must the walker's way. */
  beforeStep(): void {
    if (this.carriesCamera) this.walker.strafeYaw = this.walker.yaw;
    if (this.turnRate === 0) return;
    const began = this.clock.time - FIXED_STEP;
    this.yaw += this.turnRate * (began - this.seenAt);
    this.seenAt = began;
    this.setWish();
  }

  private setWish(): void {
    const { input, wish, frame } = this.walker;
    const tilt = Math.sqrt(input.x * input.x + input.y * input.y);
    const sin = Math.sin(this.yaw * DEG_TO_RAD) / Math.max(1, tilt);
    const cos = Math.cos(this.yaw * DEG_TO_RAD) / Math.max(1, tilt);
    const away = input.y > 0 ? input.y * this.advance : input.y;
    const x = input.x * cos - away * sin;
    const z = -input.x * sin - away * cos;
    wish.copy(frame.right).mulScalar(x).addScaled(frame.back, z).mulScalar(this.share);
  }

  /** The orbit camera that follows the walker, unless `camera` names another. */
  private findOrbit(): CameraRecord | null {
    const { camera } = this.walker.settings;
    const cameras = cameraRecordsOf(this.host.app);
    for (let i = 0; i < cameras.length; i++) {
      const it = cameras[i];
      if ((!camera || it.entity === camera) && it.target === this.host.entity) return it;
    }
    return null;
  }

  private readCamera(): void {
    const { app, entity, report } = this.host;
    const { settings, frame, input } = this.walker;
    const cameras = app.systems.camera?.cameras;
    const camera =
      (settings.camera as Entity | null) ?? (cameras?.find(drawsToScreen) ?? cameras?.[0])?.entity;
    this.carriesCamera = camera?.isDescendantOf(entity) ?? false;
    if (input.x === 0 && input.y === 0) return;
    if (camera) this.yaw = frame.headingOf(camera.getRotation()) || 0;
    else {
      report(
        'camera',
        "is empty, and the scene has none, so the walker moves along the world's axes",
        'Add a camera, or switch on motion.worldAxes',
      );
    }
  }
}
