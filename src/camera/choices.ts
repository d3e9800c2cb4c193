/** What has been chosen for a camera in play. It outlasts the script being disabled or reloaded. */
export class Choices {
  /** The logarithm of the zoom, so that a click feels the same at any distance. */
  zoom = 0;
  /** -1 mirrors the shoulder offset. With none, `spare` is the side that the camera has been moved to. */
  sign = 1;
  spare = 0;
  /** Degrees by which the player has turned the mode on top from its own yaw. */
  turn = 0;
  firstPerson = false;
  strafes = false;
}

const choices = new WeakMap<object, Choices>();

export function choicesOf(camera: object): Choices {
  if (!choices.has(camera)) choices.set(camera, new Choices());
  return choices.get(camera) as Choices;
}
