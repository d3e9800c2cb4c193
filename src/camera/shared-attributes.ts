import {
  choice,
  entity,
  flag,
  group,
  number,
  orderRange,
  vector,
  whole,
  type Group,
  type SettingsOf,
} from '../core/attributes/declare.ts';
import { lookControls } from './look/look-controls.ts';

/** Nearer than this there is no telling which way the camera lies from its pivot. */
export const SHORTEST_DISTANCE = 0.05;

/** The attributes of `OrbitCamera` that are not one behaviour's own, and the groups that behaviours add to. */
export const sharedAttributes = {
  /** The entity to follow. Left empty, it is the Fathom character, or else the entity tagged "player". */
  target: entity(),
  /** Metres from the pivot to the camera. Higher shows more of the level. Setting it undoes the player's zoom. */
  distance: number(5, { min: SHORTEST_DISTANCE, slider: [0.5, 30] }),
  /**
   * Metres, in world axes, from the target to the point that the camera orbits. A higher Y puts the target
   * lower on screen.
   */
  pivotOffset: vector(0, 0.75, 0),
  /** Puts the pivot at a WalkerController's shoulders, whatever the Y of pivotOffset. Setting that Y from code switches this off. */
  autoPivotHeight: flag(true),
  /** Lets the camera turn, zoom and look ahead by itself. Volumes and collision act either way. */
  autoFollow: flag(true),
  /**
   * Scene uses the collision components, with or without physics. Ammo asks Bullet, for shapes that exist only there.
   * That is slower, makes garbage, stops up to 3 cm short, foresees no motion and misses fathom-solid meshes. It takes a
   * compound as one solid, with its root's tags.
   */
  collisionSource: choice('scene', ['scene', 'ammo']),
  /** Calms automatic turning and changes of the field of view. Auto follows the browser's preference. */
  reducedMotion: choice('auto', ['auto', 'on', 'off']),
  /** How the camera trails the target and turns after it. */
  follow: group({
    /** Seconds by which the camera trails the target. Higher is looser; 0 is rigid. */
    lag: number(0.1, { min: 0, slider: [0, 1] }),
    /**
     * Aims where a steered target, such as the diver, is turning to. Off, it is on the leash like any other.
     */
    followHeading: flag(true),
    /** The fastest automatic turning, in degrees a second. Higher is snappier. */
    turnSpeed: number(130, { min: 1, slider: [10, 360] }),
  }),
  /** When the camera looks up and down by itself. */
  pitching: group({
    /**
     * Under a low ceiling the view levels out to keep this many metres of distance. Higher ducks sooner; 0 is
     * off.
     */
    duckDistance: number(1.6, { min: 0, slider: [0, 5] }),
  }).visibleIf('autoFollow'),
  /** Where the target sits on the screen. */
  framing: group({}),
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
    anticipation: number(0.35, { min: 0, max: 0.5 }).visibleIf('enabled'),
    /** Seconds by which the camera trails when room opens again. Higher eases out more slowly. Behind a moving diver it takes up to ten times as long. */
    recovery: number(0.17, { min: 0, slider: [0, 2] }).visibleIf('enabled'),
    /** Metres that the camera likes to keep between its near plane and a wall. Higher stays further off. */
    margin: number(0.05, { min: 0, slider: [0, 0.5] }).visibleIf('enabled'),
    /**
     * A solid this many metres thick or less, in two directions, may cross the view. Higher ignores stouter
     * posts; 0 is none.
     */
    thinSize: number(0.3, { min: 0, slider: [0, 2] }).visibleIf('enabled'),
    /**
     * Rigidbody collision groups that the camera passes through, as the sum of their bits. Adding one ignores
     * it.
     */
    ignoredGroups: whole(0, { min: 0, max: 0xffff, slider: false }).visibleIf('enabled'),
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
  }).visibleIf('controls.enabled'),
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
};

export type SharedSettings = SettingsOf<Group<typeof sharedAttributes>>;
export type LimitSettings = SharedSettings['limits'];
