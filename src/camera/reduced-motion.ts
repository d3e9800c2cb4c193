/** What reduced motion leaves of automatic turning, and of changes to the field of view. */
export const REDUCED_TURNING = 0.5;
export const REDUCED_FOV = 0.25;
