/** What the player asked of the camera in one frame, whatever the device. */
export class LookInput {
  /** Degrees to turn at once: left and up are positive. */
  yaw = 0;
  pitch = 0;
  /** The natural logarithm of the factor by which to multiply the distance: positive moves away. */
  zoom = 0;
  /** The player has hold of the view, as with a resting finger or drag button, even if it does not move. */
  holding = false;
  /** Presses of the stepped controls: +1 for a step left, and for a zoom level further away. */
  yawSteps = 0;
  zoomSteps = 0;
  /** Buttons that went down in this frame. */
  reset = false;
  swapShoulder = false;
  lockOn = false;
  firstPerson = false;
  freeCamera = false;
  /** The lock button is down. */
  lockHeld = false;

  add(other: Readonly<LookInput>): void {
    this.yaw += other.yaw;
    this.pitch += other.pitch;
    this.zoom += other.zoom;
    this.yawSteps += other.yawSteps;
    this.zoomSteps += other.zoomSteps;
    this.holding ||= other.holding;
    this.reset ||= other.reset;
  }

  clear(): void {
    this.yaw = this.pitch = this.zoom = this.yawSteps = this.zoomSteps = 0;
    this.holding = this.reset = this.swapShoulder = false;
    this.lockOn = this.firstPerson = this.freeCamera = this.lockHeld = false;
  }
}
