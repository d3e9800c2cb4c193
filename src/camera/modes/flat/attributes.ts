import { choice, entities, flag, group } from '../../../core/attributes/declare.ts';
import { autoFlag, autoNumber } from '../automatic.ts';

export const flatFields = {
  /** Orthographic has no perspective. It shows as much at the subject as the distance and the field of view would. */
  projection: choice('auto', ['auto', 'perspective', 'orthographic']),
  /** Metres over the subject that an orthographic view draws even behind the camera. Higher keeps tall things whole. */
  headroom: autoNumber({ min: 0, slider: [0, 100] }),
  /** Whatever hides the subject fades, and only floors move the camera. An orthographic view always does this. */
  fadeOccluders: autoFlag(),
  /**
   * The stick moves the character only left and right, in its plane or on the curve. Off, up and down move it in depth.
   * It does not hold a diver.
   */
  holdDepth: flag(true).visibleIf("preset === 'sideOn'"),
  /** Entities along the way, from the left of the screen to its right. With fewer than two, the view keeps its yaw. */
  waypoints: entities().visibleIf("preset === 'sideOn'"),
};

export const stepFields = {
  /** What the buttons for stepped turns do. */
  steps: group({
    /** Degrees of one stepped turn. Higher swings further. */
    turn: autoNumber({ min: 0, max: 180 }),
  }),
};
