import {
  choice,
  curve,
  entities,
  entity,
  flag,
  group,
  number,
  text,
  vector,
  type SettingsOf,
} from '../../core/attributes/declare.ts';
import { AUTOMATIC, automatic } from '../../core/attributes/automatic.ts';
import { EASINGS } from '../easing.ts';

export const shotAttributes = group({
  /** Seconds that the view takes to get here. Higher is slower; 0 cuts. */
  blendIn: number(1, { slider: [0, 10] }),
  /** Seconds that the view takes to go back. Higher is slower; 0 cuts. */
  blendOut: number(1, { slider: [0, 10] }),
  /**
   * Seconds to stay, once here. Higher stays longer; 0 stays until it is stopped or the subject leaves the
   * trigger.
   */
  hold: number(0, { min: 0, slider: [0, 60] }),
  /** Field of view in degrees. Higher is wider; 0 keeps the camera's own, or in dialogue suits the framing. */
  fov: number(0, { min: 0, max: 170, slider: [0, 120] }),
  /** Plays as the scene starts, with no blend in, and whenever this is enabled later. */
  playOnStart: flag(false),
  /** An entity with a collision shape. The shot plays when the camera's subject enters it. */
  trigger: entity(),
  /** The name of an app event that plays the shot. */
  event: text(),
  /** The trigger and the event work only the first time. */
  onlyOnce: flag(false).visibleIf('trigger || event'),
  /**
   * Takes the controls from Fathom's characters until the shot is over and the view is back, as in a cutscene. Give it a
   * hold, or stop it from code. It stops neither setInput nor a controller of your own.
   */
  pausePlayer: flag(false),
  /** Makes it a dialogue shot, which places itself to frame this entity and the listener. */
  speaker: entity(),
  /** Whom the speaker talks to. Left empty, it is the camera's subject. */
  listener: entity().visibleIf('speaker'),
  /** How the two are framed. */
  dialogue: group({
    /** TwoShot shows both from the side. OverListener looks over the listener's shoulder at the speaker, and OverSpeaker the other way. */
    view: choice('overListener', ['twoShot', 'overListener', 'overSpeaker']),
    /** The side of the line between them, as the listener sees it. Auto takes the clearer. A conversation's first shot decides for all. */
    side: choice('auto', ['auto', 'left', 'right']),
    /** Factor on how much of them shows. Higher stands further back; 0.6 is a close-up. */
    looseness: number(1, { min: 0.3, max: 10, slider: [0.5, 3] }),
    /** Metres from the speaker's origin up to its eyes. Higher aims higher; automatic measures its body. */
    speakerEyes: automatic(number(AUTOMATIC)),
    /** Metres from the listener's origin up to its eyes. Higher aims higher; automatic measures its body. */
    listenerEyes: automatic(number(AUTOMATIC)),
  }).visibleIf('speaker'),
  /** Turns to keep the camera's subject in view. With a group, the subject is framed too. */
  watchSubject: flag(false).visibleIf('!speaker'),
  /** An entity to turn toward. */
  lookAt: entity().visibleIf('!speaker'),
  /** Metres, in world axes, added to whatever is looked at. A higher Y aims higher. */
  lookOffset: vector(0, 0, 0).visibleIf('watchSubject || lookAt || group.length > 0'),
  /** Entities whose meshes must all stay on screen. */
  group: entities().visibleIf('!speaker'),
  /** How the group is kept on screen. */
  framing: group({
    /**
     * Move keeps the shot's rotation and goes as near as it can. Zoom stays put and sets the field of view,
     * as on a rail.
     */
    fit: choice('move', ['move', 'zoom']),
    /** Metres kept on screen round each entity of the group. Higher leaves more room. */
    padding: number(1.5, { min: 0.01, slider: [0.1, 20] }),
  }).visibleIf('group.length > 0'),
  /** Two or more entities, in order, that make a rail for the shot to ride. */
  waypoints: entities().visibleIf('!speaker'),
  /** How the rail is ridden. */
  rail: group({
    /** Time rides from the first waypoint to the last. Nearest stays at the point nearest to the subject. */
    drive: choice('time', ['time', 'nearest']),
    /** Seconds that a timed ride takes. Higher is slower. */
    duration: number(5, { min: 0.01, slider: [0.1, 60] }).visibleIf("drive === 'time'"),
    /** Metres along the rail from the nearest point. Higher runs ahead; negative trails. */
    lead: number(0, { slider: [-20, 20] }).visibleIf("drive === 'nearest'"),
    /** Seconds by which the camera trails the nearest point. Higher is smoother. */
    lag: number(0.4, { min: 0, slider: [0, 2] }).visibleIf("drive === 'nearest'"),
    /** With nothing to look at, faces along the rail. Off, it keeps the rotation of the shot's entity. */
    faceForward: flag(true),
  }).visibleIf('waypoints.length > 1'),
  /** The shape of both blends. EaseOut answers at once and settles slowly; Custom follows the curve below. */
  easing: choice('smooth', EASINGS),
  /** The share of the blend that is done, over time 0 to 1. A flat line means ease in and out. */
  blendCurve: curve().visibleIf("easing === 'custom'"),
  /** Of the shots that are playing, a higher priority is shown, and among equals the latest. */
  priority: number(0, { step: 1 }),
  /**
   * The player gets the camera back facing the way that the shot did. Off, it returns to the view that they
   * had.
   */
  handOver: flag(true),
  /** The entity with the OrbitCamera, if there are several. Left empty, it is the first in the hierarchy. */
  camera: entity(),
  /**
   * Leaves the trigger's collision component on, for the game's own use. Triggers block the game's raycasts.
   */
  keepCollider: flag(false).visibleIf('trigger'),
}).checkedBy((settings, report) => {
  const { waypoints, pausePlayer, trigger, hold, speaker, listener } = settings;
  if (pausePlayer && trigger && hold === 0) {
    report('pausePlayer', 'would keep the player in the trigger for ever, so it is ignored', 'Set a hold');
    settings.pausePlayer = false;
  }
  if (speaker && speaker === listener)
    report('listener', 'is the speaker too, so there is no dialogue', 'Pick the other of the two');
  if (waypoints.length !== 1) return;
  report('waypoints', 'has only one point, so there is no rail', 'Add a second, or remove it');
});

export type ShotSettings = SettingsOf<typeof shotAttributes>;
