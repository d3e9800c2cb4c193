/** What the player asks of a walker, whatever the device. */
export class WalkInput {
  /** From -1 to 1: to the camera's right, and away from it. */
  x = 0;
  y = 0;
  sprint = false;
  /** In flight, she rises while it is held. */
  jump = false;
  /** In flight, she sinks. */
  descend = false;
}
