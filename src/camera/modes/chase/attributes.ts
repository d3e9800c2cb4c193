import { group } from '../../../core/attributes/declare.ts';
import { autoFlag, autoNumber } from '../automatic.ts';

export const chaseFields = {
  /** How the camera follows a vehicle. The mode's yaw counts from its nose, so a model that faces +Z needs 180. */
  chase: group({
    /** Seconds by which the view trails the vehicle's turning. Higher shows more of its side in a bend. */
    turnLag: autoNumber({ min: 0 }),
    /** How far the view swings from the nose toward the way that the vehicle slides. Higher shows more of a drift; 0 is none. */
    drift: autoNumber({ min: 0, max: 1 }),
    /** The most degrees that speed adds to the field of view. Higher feels faster. */
    widening: autoNumber({ min: 0, max: 90 }),
    /** Metres a second at which half of that is added. Higher suits a faster vehicle. */
    cruiseSpeed: autoNumber({ min: 0.1 }),
    /** Share of the distance by which the camera drops back as the vehicle speeds up, and closes in as it brakes. Higher feels heavier. */
    surge: autoNumber({ min: 0, max: 0.9 }),
    /** Seconds after the player's last look before the view of a moving vehicle swings back behind it. Higher waits longer. */
    recenterDelay: autoNumber({ min: 0 }),
    /** Swings round to show the way once the vehicle has reversed for a second. Off, the view stays behind it. */
    lookBack: autoFlag(),
  }).visibleIf("preset === 'chase'"),
};
