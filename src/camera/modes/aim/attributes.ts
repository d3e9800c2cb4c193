import { group } from '../../../core/attributes/declare.ts';
import { autoFlag, autoNumber } from '../automatic.ts';

export const aimFields = {
  /** The crosshair, and aim assist for pads and touch screens. */
  aiming: group({
    /**
     * Turns the view so that what is in the middle of the screen stays there while the camera changes place. It holds
     * only a solid, 1.2 m or more beyond the subject, and not in a lock-on. It gives way before the subject leaves the screen.
     */
    holdCrosshair: autoFlag(),
    /** Share by which looking slows over a LockOnTarget. Higher is stickier; 0 is off. Never for a mouse. */
    friction: autoNumber({ min: 0, max: 0.95 }),
    /**
     * Degrees a second by which the view is drawn to a LockOnTarget while the player looks or moves. Higher helps more;
     * 0 is off.
     */
    pull: autoNumber({ min: 0, max: 360 }),
    /** Degrees beyond a target's radius over which both fade away. Higher reaches further. */
    assistAngle: autoNumber({ min: 0.1, max: 45 }),
  }).visibleIf("preset === 'aim' || preset === 'custom'"),
};
