import {
  choice,
  curve,
  entity,
  flag,
  group,
  number,
  orderRange,
  vector,
  whole,
  type SettingsOf,
} from '../core/attributes/declare.ts';
import { lookControls } from './look/look-controls.ts';

/** Nearer than this there is no telling which way the camera lies from its pivot. */
export const SHORTEST_DISTANCE = 0.05;

export const cameraAttributes = group({
  /** The entity to follow. Left empty, it is the Fathom character, or else the entity tagged "player". */
  target: entity(),
  /** Metres from the pivot to the camera. Higher shows more of the level. */
  distance: number(5, { min: SHORTEST_DISTANCE, slider: [0.5, 30] }),
  /**
   * Metres, in world axes, from the target to the point that the camera orbits. A higher Y puts the target
   * lower on screen. Left at 0.75, Y goes to a WalkerController's shoulders.
   */
  pivotOffset: vector(0, 0.75, 0),
  /** Lets the camera turn, zoom and look ahead by itself. Volumes and collision act either way. */
  autoFollow: flag(true),
  /**
   * Scene uses the collision components, with or without physics. Ammo asks Bullet, for shapes that exist
   * only there.
   */
  collisionSource: choice('scene', ['scene', 'ammo']),
  /** Calms automatic turning and changes of the field of view. Auto follows the browser's preference. */
  reducedMotion: choice('auto', ['auto', 'on', 'off']),
  /** How the camera trails the target and turns after it. */
  follow: group({
    /** Seconds by which the camera trails the target. Higher is looser; 0 is rigid. */
    lag: number(0.1, { min: 0, slider: [0, 1] }),
    /** Metres of the boom that drags the view round corners. Higher turns more lazily; 0 is off. */
    leashLength: number(5, { min: 0, slider: [0, 30] }),
    /**
     * Aims where a steered target, such as the diver, is turning to. Off, it is on the leash like any other.
     */
    followHeading: flag(true),
    /** The fastest automatic turning, in degrees a second. Higher is snappier. */
    turnSpeed: number(130, { min: 1, slider: [10, 360] }),
    /**
     * After look input, following returns on a timer that runs while the target moves, as soon as it moves,
     * or only on the reset button.
     */
    resume: choice('timer', ['timer', 'movement', 'reset']),
    /**
     * Seconds of running, or half as many of sprinting, on that timer. Higher leaves the view free for
     * longer.
     */
    resumeDelay: number(1.5, { min: 0, slider: [0, 10] }),
    /**
     * Seconds of travel by which the view looks past a running target. Higher shows more of the way ahead; 0
     * is off.
     */
    lookAhead: number(0.25, { min: 0, slider: [0, 1] }),
    /**
     * Share of the distance by which the camera closes in as the target approaches, and lets out as it
     * leaves. Higher feels freer; 0 is off.
     */
    approachZoom: number(0.1, { min: 0, max: 0.9, slider: [0, 0.5] }),
    /** Seconds by which height trails during a jump. Higher keeps the view steadier; 0 is off. */
    jumpLag: number(1.2, { min: 0, slider: [0, 3] }),
    /**
     * Degrees a second by which the camera swings off a wall that the target runs along. Higher avoids walls
     * more; 0 is off.
     */
    wallSwing: number(0, { min: 0, slider: [0, 120] }),
  }),
  /** When the camera looks up and down by itself. */
  pitching: group({
    /**
     * How much the view pitches with a target that swims, flies or falls. Higher follows more closely; 0 is
     * off.
     */
    subjectShare: number(0.65, { min: 0, max: 1 }),
    /** Degrees of the target's pitch that the view ignores. Higher keeps it steadier. */
    deadZone: number(15, { min: 0, max: 90 }),
    /** How much the view pitches with slopes and stairs. Higher follows more closely; 0 is off. */
    slopeShare: number(0.6, { min: 0, max: 1 }),
    /**
     * Degrees by which the view looks down when the target stands at a cliff. Higher shows more of the drop;
     * 0 is off.
     */
    cliffAngle: number(25, { min: 0, max: 90, slider: [0, 60] }),
    /**
     * Under a low ceiling the view levels out to keep this many metres of distance. Higher ducks sooner; 0 is
     * off.
     */
    duckDistance: number(1.6, { min: 0, slider: [0, 5] }),
  }),
  /** Where the target sits on the screen. */
  framing: group({
    /**
     * Metres by which the camera sits to the right. Higher moves the target left on screen; negative is the
     * other shoulder.
     */
    shoulder: number(0, { slider: [-2, 2] }),
    /**
     * Metres of extra view on the side that the target runs toward. Higher moves it further off centre; 0 is
     * off.
     */
    leadRoom: number(0, { min: 0, slider: [0, 3] }),
  }),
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
  }).checkedBy((gaits, report) => orderRange(gaits, 'runSpeed', 'sprintSpeed', report)),
  /**
   * The shape of the change from one gait's view to the next, over time 0 to 1. A flat line means ease in and
   * out.
   */
  gaitCurve: curve(),
  /** How far the view may turn and zoom. */
  limits: group({
    /** The steepest look down, in degrees. Higher stops sooner. */
    minPitch: number(-85, { min: -90, max: 90 }),
    /** The steepest look up, in degrees. Higher goes further. */
    maxPitch: number(75, { min: -90, max: 90 }),
    /** The furthest turn right, in degrees from -Z. Higher stops sooner. A span of 360 is no limit. */
    minYaw: number(-180, { min: -360, max: 360 }),
    /** The furthest turn left, in degrees from -Z. Higher goes further. */
    maxYaw: number(180, { min: -360, max: 360 }),
    /** The nearest that the player can zoom, in metres. Higher stops sooner. */
    minDistance: number(1, { min: SHORTEST_DISTANCE, slider: [0.1, 30] }),
    /** The farthest that the player can zoom, in metres. Higher goes further. */
    maxDistance: number(20, { min: SHORTEST_DISTANCE, slider: [0.1, 100] }),
  }).checkedBy((limits, report) => {
    orderRange(limits, 'minPitch', 'maxPitch', report);
    orderRange(limits, 'minYaw', 'maxYaw', report);
    orderRange(limits, 'minDistance', 'maxDistance', report);
  }),
  /** How the camera keeps out of solids. */
  collision: group({
    /** Keeps the camera out of solids and the target in sight. Off, it passes through everything. */
    enabled: flag(true),
    /** Seconds ahead that walls are foreseen. Higher eases in earlier and gives up more distance. */
    anticipation: number(0.35, { min: 0, max: 0.5 }),
    /** Seconds by which the camera trails when room opens again. Higher eases out more slowly. */
    recovery: number(0.17, { min: 0, slider: [0, 2] }),
    /** Metres that the camera likes to keep between its near plane and a wall. Higher stays further off. */
    margin: number(0.05, { min: 0, slider: [0, 0.5] }),
    /**
     * A solid this many metres thick or less, in two directions, may cross the view. Higher ignores stouter
     * posts; 0 is none.
     */
    thinSize: number(0.3, { min: 0, slider: [0, 2] }),
    /**
     * Rigidbody collision groups that the camera passes through, as the sum of their bits. Adding one ignores
     * it.
     */
    ignoredGroups: whole(0, { min: 0, max: 0xffff, slider: false }),
    /** Metres from the target at which it starts to fade out. Higher fades sooner; 0 is off. */
    fadeDistance: number(1, { min: 0, slider: [0, 3] }),
  }),
  /** Devices, sensitivity and bindings. */
  controls: lookControls,
  /** What the buttons for stepped turns and zoom levels do. */
  steps: group({
    /** Degrees of one stepped turn. Higher swings further. */
    turn: number(45, { min: 0, max: 180 }),
    /**
     * How many zoom levels there are, with the distance as the middle one. Higher adds nearer and farther
     * ones.
     */
    zoomLevels: whole(3, { min: 1, max: 20, slider: [1, 9] }),
    /** Factor from one zoom level to the next. Higher spreads them out. */
    zoomRatio: number(1.6, { min: 1.01, slider: [1.1, 3] }),
  }),
  /** First person and the free camera. */
  views: group({
    /** Metres from the pivot to the eyes in first person. A higher Y is taller; negative Z is forward. */
    eyeOffset: vector(0, 0, 0),
    /** Field of view in first person, in degrees. Higher is wider; 0 keeps the camera's own. */
    eyeFov: number(0, { min: 0, max: 170, slider: [0, 120] }),
    /** Seconds to go to the eyes and back. Higher is slower; 0 cuts. */
    eyeBlend: number(0.4, { slider: [0, 2] }),
    /** Metres a second that the free camera flies. Higher is faster. */
    flySpeed: number(8, { min: 0, slider: [0.5, 100] }),
  }),
});

export type CameraSettings = SettingsOf<typeof cameraAttributes>;
export type GaitSettings = CameraSettings['gaits'];
export type LimitSettings = CameraSettings['limits'];
export type CollisionSettings = CameraSettings['collision'];
