/** What the player asks of a walker, whatever the device. */
export class WalkInput {
  /** From -1 to 1: to the camera's right, and away from it. */
  x = 0;
  y = 0;
  sprint = false;
  /** In flight, the walker rises while it is held. */
  jump = false;
  /** In flight, it sinks. */
  descend = false;
  /** The walker stays down while it is held. */
  crouch = false;
  dash = false;
}

export function copyInput(from: Readonly<WalkInput>, to: WalkInput): void {
  to.x = from.x;
  to.y = from.y;
  to.sprint = from.sprint;
  to.jump = from.jump;
  to.descend = from.descend;
  to.crouch = from.crouch;
  to.dash = from.dash;
}
