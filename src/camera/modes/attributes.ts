import {
  choice,
  curve,
  entity,
  flag,
  group,
  number,
  text,
  type SettingsOf,
} from '../../core/attributes/declare.ts';
import { EASINGS } from '../easing.ts';
import { SHORTEST_DISTANCE } from '../shared-attributes.ts';
import { aimFields } from './aim/attributes.ts';
import { autoFlag, autoNumber } from './automatic.ts';
import { chaseFields } from './chase/attributes.ts';
import { byPitchFields, handheldFields, zoneFields } from './framing-attributes.ts';
import { flatFields, stepFields } from './flat/attributes.ts';

/** Any of these that has the path of one of `OrbitCamera`'s, other than the distance, is mixed over that. */
export const modeAttributes = group({
  /** The kind of camera. It gives every value below that is left automatic. Custom changes only what you set. */
  preset: choice('custom', ['custom', 'aim', 'topDown', 'isometric', 'sideOn', 'chase']),
  /** Metres from the pivot to the camera. Higher shows more of the level. */
  distance: autoNumber({ min: SHORTEST_DISTANCE }),
  /** Field of view in degrees. Higher is wider. */
  fov: autoNumber({ min: 1, max: 170 }),
  /** The pitch that the view goes to, in degrees. Higher looks up; negative looks down. */
  pitch: autoNumber({ min: -90, max: 90 }),
  /** The heading that the view goes to, in degrees from -Z. Higher turns left. */
  yaw: autoNumber(),
  /** On leaving, the player goes on from the mode's yaw. Off, the view turns back to their own. */
  handOver: flag(false),
  ...flatFields,
  /** Seconds that the view takes to get here. Higher is slower; 0 cuts. */
  blendIn: autoNumber({ min: 0 }),
  /** Seconds that the view takes to go back. Higher is slower; 0 cuts. */
  blendOut: autoNumber({ min: 0 }),
  /** The shape of both blends. EaseOut answers at once and settles slowly; Custom follows the curve below. */
  easing: choice('auto', ['auto', ...EASINGS]),
  /** The share of the blend that is done, over time 0 to 1. A flat line means ease in and out. */
  blendCurve: curve().visibleIf("easing === 'custom'"),
  /** Where modes overlap, a higher priority wins, and among equals the latest. */
  priority: number(0, { step: 1 }),
  /** Plays as soon as it is enabled, unless it has something else to start it. Switch it off to call play() yourself. */
  playOnStart: flag(true).visibleIf('!trigger && !event && !animState'),
  /** An entity with a collision shape. The mode plays while the camera's subject is in it. */
  trigger: entity(),
  /** The name of an app event that plays the mode. */
  event: text(),
  /** The name of an app event that stops it. If that is the same event, it toggles. */
  stopEvent: text(),
  /** States of the subject's anim graph, separated by commas. The mode plays while any layer is in one. */
  animState: text(),
  /** The button that plays the mode. */
  controls: group({
    /** Lets the player work the button. */
    enabled: flag(true),
    /** Controls that play the mode, separated by spaces. Auto is MouseRight PadLT Touch5 for an aim with no other start, and otherwise None. */
    play: text('Auto').visibleIf('enabled'),
    /** One press plays and the next stops. Off, it plays while held. A button on a touch screen always toggles. */
    toggle: flag(false).visibleIf('enabled'),
    /** The text of its button on a touch screen. */
    playLabel: text('Aim').visibleIf('enabled'),
  }),
  /** What the player can do with the view. */
  look: group({
    /** Free turns and pitches. Turn keeps the pitch. Steps turns only by the step buttons. Fixed does neither. */
    freedom: choice('auto', ['auto', 'free', 'turn', 'steps', 'fixed']),
    /** Factor on the speed of looking, on every device. Higher is faster. */
    speed: autoNumber({ min: 0, max: 10 }),
    /** Lets the player zoom. With a distance of the mode's own, that zoom ends with the mode. */
    zoom: autoFlag(),
    /** The character faces the way that the view does. */
    strafe: autoFlag(),
  }),
  ...stepFields,
  /** Where the subject sits on the screen. */
  frame: group({
    /** Metres by which the camera sits to the side. Higher moves the subject further off centre. The swap button mirrors it. */
    shoulder: autoNumber(),
    /** Metres by which the camera rises without turning. Higher moves the subject down on screen. */
    height: autoNumber(),
    /** Factor by which the lens enlarges the picture. Higher is narrower. */
    magnification: autoNumber({ min: 0.1, max: 50 }),
  }),
  /** How the camera trails the subject and turns after it. */
  follow: group({
    /** Seconds by which the camera trails the subject. Higher is looser; 0 is rigid. */
    lag: autoNumber({ min: 0 }),
    /** Seconds by which height trails during a jump. Higher keeps the view steadier; 0 is off. */
    jumpLag: autoNumber({ min: 0 }),
    /** Seconds of travel by which the view looks past a running subject. Higher shows more of the way ahead; 0 is off. */
    lookAhead: autoNumber({ min: 0 }),
  }),
  /** How far the view may pitch. */
  limits: group({
    /** The steepest look down, in degrees. Higher stops sooner. */
    minPitch: autoNumber({ min: -90, max: 90 }),
    /** The steepest look up, in degrees. Higher goes further. */
    maxPitch: autoNumber({ min: -90, max: 90 }),
  }),
  ...aimFields,
  ...chaseFields,
  ...zoneFields,
  ...byPitchFields,
  ...handheldFields,
  /** Lets the camera turn, zoom and look ahead by itself. */
  autoFollow: autoFlag(),
  /** Lets hints, tunnels and zoom zones bend the view. */
  volumes: autoFlag(),
  /** The entity with the OrbitCamera, if there are several. Left empty, it is the one on this entity, or that follows it, or else the first. */
  camera: entity(),
  /** Leaves the trigger's collision component on, for the game's own use. Triggers block the game's raycasts. */
  keepCollider: flag(false).visibleIf('trigger'),
});

export type ModeSettings = SettingsOf<typeof modeAttributes>;
