import { Vec3 } from 'playcanvas';

/** A move that the walker made outside the fixed steps: with a platform, by a clip or at the game's hand. */
export class Displacement {
  readonly shift = new Vec3();
  /** Degrees to the left. */
  turn = 0;
  /** Metres of the shift that were a sudden rise, as at a stair, which a frame should not show at once. */
  jolt = 0;
}
