import type { BehaviourClass } from '../camera/behaviour.ts';
import type { Step } from '../camera/pipeline.ts';
import { Boom } from '../camera/avoidance/boom.ts';
import { Centring } from '../camera/avoidance/centring.ts';
import { Clearance } from '../camera/avoidance/clearance.ts';
import { Crane } from '../camera/avoidance/crane.ts';
import { Dodge } from '../camera/avoidance/dodge.ts';
import { EyePath } from '../camera/avoidance/eye-path.ts';
import { Reframe } from '../camera/avoidance/reframe.ts';
import { SafetyClamp } from '../camera/avoidance/safety-clamp.ts';
import { SideRoom } from '../camera/avoidance/side-room.ts';
import { Swing } from '../camera/avoidance/swing.ts';
import { Tuck } from '../camera/avoidance/tuck.ts';
import { EntityDelegates } from '../camera/delegates/entity-delegates.ts';
import { Approach } from '../camera/follow/approach.ts';
import { Cliff } from '../camera/follow/cliff.ts';
import { Damping } from '../camera/follow/damping.ts';
import { Duck } from '../camera/follow/duck.ts';
import { FollowMode } from '../camera/follow/follow-mode.ts';
import { Gaits } from '../camera/follow/gaits.ts';
import { GoalSolver } from '../camera/follow/goals.ts';
import { Heading } from '../camera/follow/heading.ts';
import { LeadRoom } from '../camera/follow/lead-room.ts';
import { Leash } from '../camera/follow/leash.ts';
import { LookAhead } from '../camera/follow/look-ahead.ts';
import { Reach } from '../camera/follow/reach.ts';
import { Shoulder } from '../camera/follow/shoulder.ts';
import { Slope } from '../camera/follow/slope.ts';
import { Stoop } from '../camera/follow/stoop.ts';
import { TargetPitch } from '../camera/follow/target-pitch.ts';
import { Tilt } from '../camera/follow/tilt.ts';
import { Turn } from '../camera/follow/turn.ts';
import { WallSwing } from '../camera/follow/wall-swing.ts';
import { LockOn } from '../camera/lock-on/lock-on-runtime.ts';
import { PlayerLook } from '../camera/look/player-look.ts';
import { PlayerZoom } from '../camera/look/player-zoom.ts';
import { Shakes } from '../camera/shake/shakes.ts';
import { Blender } from '../camera/shots/blender.ts';
import { Occluders } from '../camera/target/entity-occluders.ts';
import { Fade } from '../camera/target/fade.ts';
import { Ground } from '../camera/target/ground.ts';
import { Motion } from '../camera/target/motion.ts';
import { Pivot } from '../camera/target/pivot.ts';
import { SustainedRun } from '../camera/target/sustained-run.ts';
import { Views } from '../camera/views/views-runtime.ts';
import { Hints } from '../camera/volumes/hints.ts';
import { VolumeWatcher } from '../camera/volumes/scene-watcher.ts';
import { Tunnels } from '../camera/volumes/tunnels.ts';
import { Volumes } from '../camera/volumes/volumes.ts';
import { ZoomZones } from '../camera/volumes/zoom-zones.ts';

/** The names of the behaviours of every camera and its volumes. They stand here so that only a game with the overlay downloads them. */
const NAMES = new Map<BehaviourClass, string>([
  [Boom, 'boom'],
  [Centring, 'reframe'],
  [Clearance, 'clearance'],
  [Crane, 'crane'],
  [Dodge, 'dodge'],
  [EyePath, 'travel'],
  [Reframe, 'reframe'],
  [SafetyClamp, 'safetyClamp'],
  [SideRoom, 'sideRoom'],
  [Swing, 'swing'],
  [Tuck, 'tuck'],
  [EntityDelegates, 'delegates'],
  [Approach, 'approach'],
  [Cliff, 'cliff'],
  [Damping, 'damping'],
  [Duck, 'duck'],
  [FollowMode, 'followMode'],
  [Gaits, 'gaits'],
  [GoalSolver, 'goals'],
  [Heading, 'heading'],
  [LeadRoom, 'leadRoom'],
  [Leash, 'leash'],
  [LookAhead, 'lookAhead'],
  [Reach, 'reach'],
  [Shoulder, 'shoulder'],
  [Slope, 'slope'],
  [Stoop, 'stoop'],
  [TargetPitch, 'targetPitch'],
  [Tilt, 'tilt'],
  [Turn, 'turn'],
  [WallSwing, 'wallSwing'],
  [LockOn, 'lockOn'],
  [PlayerLook, 'playerLook'],
  [PlayerZoom, 'playerZoom'],
  [Shakes, 'shake'],
  [Blender, 'blender'],
  [Occluders, 'occluders'],
  [Fade, 'fade'],
  [Ground, 'ground'],
  [Motion, 'motion'],
  [Pivot, 'pivot'],
  [SustainedRun, 'sustainedRun'],
  [Views, 'views'],
  [Hints, 'hints'],
  [VolumeWatcher, 'volumeWatcher'],
  [Tunnels, 'tunnels'],
  [Volumes, 'volumes'],
  [ZoomZones, 'zoomZones'],
]);

/** What `explain()` calls a step. */
export const nameOf = ({ behaviour, slot }: Step): string =>
  behaviour.name ?? NAMES.get(behaviour.constructor as BehaviourClass) ?? slot;
