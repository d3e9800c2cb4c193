import { Vec3, type Quat } from 'playcanvas';
import { ReferenceFrame } from '../../math/reference-frame.ts';

export type Gait = 'idle' | 'run' | 'sprint';

/** What the camera and the fish know of a character, or of any entity that the camera follows. */
export class Target {
  /** The axes in which this subject's up, yaw and pitch are taken. */
  readonly frame = new ReferenceFrame();
  /** As drawn in this frame. */
  readonly position = new Vec3();
  readonly velocity = new Vec3();
  /** Where it points, in degrees. */
  yaw = 0;
  pitch = 0;
  /** The heading at which its present turn will end. */
  predictedYaw = 0;
  /** The player steers its heading, as with a diver, instead of pushing it about the screen. */
  steered = false;
  /** Half its width, in metres; 0 when unknown. */
  radius = 0;
  /** Metres above `position` at which a camera pivots unless its height was set; 0 leaves it as it is. */
  shoulders = 0;
  /** Metres of body above `position`, if it stands on that and has no `shoulders`. */
  height = 0;
  gait: Gait = 'idle';
  grounded = false;
  /** Meaningful while `grounded`. */
  readonly groundNormal = new Vec3(0, 1, 0);
  /** It is in the air because it went over an edge, with no jump. */
  ledge = false;
  swimming = false;
  flying = false;
  /** The side of the water's surface on which a camera belongs; null leaves that to the camera. */
  submerged: boolean | null = null;
  /** The entity that it rides, whose colliders are no obstacle to a camera. */
  mount: object | null = null;
  /** The move under way, such as a loop; null when there is none. */
  stunt: string | null = null;
  /** Goes up by one each time it is put somewhere instead of travelling there. */
  teleports = 0;
  /** How many things keep it from moving, such as a floor that has yet to load. */
  waits = 0;
  /** Called when `frame` has changed, with the turn that the body should make with it: none for a cut. */
  onTwist: ((turn: Quat) => void) | null = null;
}
