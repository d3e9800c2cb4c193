import { curve, group, number, orderRange, type SettingsOf } from '../../core/attributes/declare.ts';

export const gaitAttributes = {
  /** The view while the target stands, runs and sprints. */
  gaits: group({
    /** Factor on the distance while standing. Higher pulls back. */
    idleDistance: number(1, { min: 0.01, slider: [0.25, 3] }),
    /** Metres to the right while standing. Higher moves the target left on screen. */
    idleSide: number(0, { slider: [-2, 2] }),
    /** Metres up while standing. Higher moves the target down on screen. */
    idleHeight: number(0, { slider: [-2, 2] }),
    /** Degrees added to the field of view while standing. Higher feels faster. */
    idleFov: number(0, { min: -90, max: 90, slider: [-20, 30] }),
    /** Factor on the distance while running. Higher pulls back. */
    runDistance: number(1, { min: 0.01, slider: [0.25, 3] }),
    /** Metres to the right while running. Higher moves the target left on screen. */
    runSide: number(0, { slider: [-2, 2] }),
    /** Metres up while running. Higher moves the target down on screen. */
    runHeight: number(0, { slider: [-2, 2] }),
    /** Degrees added to the field of view while running. Higher feels faster. */
    runFov: number(0, { min: -90, max: 90, slider: [-20, 30] }),
    /** Factor on the distance while sprinting. Higher pulls back. */
    sprintDistance: number(1.1, { min: 0.01, slider: [0.25, 3] }),
    /** Metres to the right while sprinting. Higher moves the target left on screen. */
    sprintSide: number(0, { slider: [-2, 2] }),
    /** Metres up while sprinting. Higher moves the target down on screen. */
    sprintHeight: number(0, { slider: [-2, 2] }),
    /** Degrees added to the field of view while sprinting. Higher feels faster. */
    sprintFov: number(6, { min: -90, max: 90, slider: [-20, 30] }),
    /** Seconds from one gait's view to the next. Higher is gentler. */
    easeTime: number(0.8, { min: 0, slider: [0, 3] }),
    /**
     * Metres a second from which a target that is not a Fathom character counts as running. Higher idles for
     * longer.
     */
    runSpeed: number(0.5, { min: 0.01, slider: [0.1, 20] }),
    /** Metres a second from which such a target counts as sprinting. Higher sprints later. */
    sprintSpeed: number(6.5, { min: 0.01, slider: [0.1, 50] }),
  })
    .checkedBy((gaits, report) => orderRange(gaits, 'runSpeed', 'sprintSpeed', report))
    .visibleIf('autoFollow'),
  /**
   * The shape of the change from one gait's view to the next, over time 0 to 1. A flat line means ease in and
   * out.
   */
  gaitCurve: curve().visibleIf('autoFollow'),
};

export type GaitSettings = SettingsOf<typeof gaitAttributes.gaits>;
