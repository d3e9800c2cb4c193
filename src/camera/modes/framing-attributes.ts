import { group } from '../../core/attributes/declare.ts';
import { autoNumber } from './automatic.ts';

/** Any more, and the camera's own rule that keeps the subject on screen would move it. */
export const WIDEST_ZONE = 0.7;

export const zoneFields = {
  /** Parts of the screen in which the subject moves freely. Between the two, the camera catches up by its lag. */
  zones: group({
    /** Share of the screen's width that the subject can cross without moving the camera. Higher is lazier. */
    deadWidth: autoNumber({ min: 0, max: WIDEST_ZONE }),
    /** The same for the screen's height. Higher ignores bigger jumps. */
    deadHeight: autoNumber({ min: 0, max: WIDEST_ZONE }),
    /**
     * Share of the screen's width that the subject never leaves, however fast. Higher catches it more gently. At most
     * 0.7 counts.
     */
    softWidth: autoNumber({ min: 0, max: WIDEST_ZONE }),
    /** The same for the screen's height. Higher catches it more gently. */
    softHeight: autoNumber({ min: 0, max: WIDEST_ZONE }),
  }),
};

export const byPitchFields = {
  /** How the distance and the height change, from a level view to the steepest that the limits allow. */
  byPitch: group({
    /** Factor on the distance when looking down. Higher shows more of the ground. */
    downDistance: autoNumber({ min: 0.05, max: 20 }),
    /** Factor on the distance when looking up. Lower keeps the camera off the ground. */
    upDistance: autoNumber({ min: 0.05, max: 20 }),
    /** Metres that the camera rises when looking down. Higher moves the subject down on screen. */
    downHeight: autoNumber(),
    /** Metres that it rises when looking up. Higher shows more of the sky. */
    upHeight: autoNumber(),
  }),
};

export const handheldFields = {
  /** The endless sway of a camera held by hand. Reduced motion stills it. */
  handheld: group({
    /** The most degrees that the view sways. Higher is shakier; 0.5 is a steady hand. */
    amount: autoNumber({ min: 0, max: 20 }),
    /** Sways a second. Higher is more nervous; automatic is 0.4. */
    frequency: autoNumber({ min: 0, max: 20 }),
  }),
};
