import { Blender } from './shots/blender.ts';
import { Boom } from './avoidance/boom.ts';
import { Clearance } from './avoidance/clearance.ts';
import { Dodge } from './avoidance/dodge.ts';
import { Framing } from './avoidance/framing.ts';
import { SideRoom } from './avoidance/side-room.ts';
import { Travel } from './avoidance/travel.ts';
import { Commitment } from './follow/commitment.ts';
import { FollowMode } from './follow/follow-mode.ts';
import { GroundDetector } from './follow/ground.ts';
import { Heading } from './follow/heading.ts';
import { HubDetector } from './follow/hub.ts';
import { MotionDetector } from './follow/motion.ts';
import { SubjectPitch } from './follow/subject-pitch.ts';
import { VolumeWeights } from './volumes/volume-weights.ts';
import { Fade } from './fade.ts';
import { LockDetector, LockFraming } from './lock-on/lock-framing.ts';
import { GoalsHook, OrbitHook, PoseHook } from './delegates/hooks.ts';
import { SafetyClamp } from './safety-clamp.ts';
import { Shaker } from './shake/shaker.ts';
import { Approach } from './follow/approach.ts';
import { Cliff } from './follow/cliff.ts';
import { Damping } from './follow/damping.ts';
import { Duck } from './follow/duck.ts';
import { Gaits } from './follow/gaits.ts';
import { GoalSolver } from './follow/goals.ts';
import { Hints } from './volumes/hints.ts';
import { LeadRoom } from './follow/lead-room.ts';
import { Leash } from './follow/leash.ts';
import { LookAhead } from './follow/look-ahead.ts';
import { PlayerLook } from './look/player-look.ts';
import { PlayerZoom } from './look/player-zoom.ts';
import { Reach } from './follow/reach.ts';
import { Shoulder } from './follow/shoulder.ts';
import { Slope } from './follow/slope.ts';
import { Stoop } from './follow/stoop.ts';
import { Tilt } from './follow/tilt.ts';
import { Tunnels } from './volumes/tunnels.ts';
import { Turn } from './follow/turn.ts';
import { WallSwing } from './follow/wall-swing.ts';
import { ZoomZones } from './volumes/zoom-zones.ts';
import type { CameraState, Stage } from './state.ts';

/** The stages, in the order that they run. A new behaviour is one file and one line here. */
function createStages(blender: Blender): Record<string, Stage> {
  return {
    // Detectors find out what is going on.
    ground: new GroundDetector(),
    motion: new MotionDetector(),
    commitment: new Commitment(),
    hub: new HubDetector(),
    volumes: new VolumeWeights(),
    followMode: new FollowMode(),
    heading: new Heading(),
    subjectPitch: new SubjectPitch(),
    lock: new LockDetector(),
    afterDetectors: new GoalsHook(),

    // Solvers decide on the orbit. Most leave a wish, which `reach`, `turn` and `tilt` then grant.
    playerLook: new PlayerLook(),
    playerZoom: new PlayerZoom(),
    gaits: new Gaits(),
    approach: new Approach(),
    leash: new Leash(),
    goals: new GoalSolver(),
    wallSwing: new WallSwing(),
    slope: new Slope(),
    cliff: new Cliff(),
    duck: new Duck(),
    stoop: new Stoop(),
    tunnels: new Tunnels(),
    hints: new Hints(),
    reach: new Reach(),
    zoomZones: new ZoomZones(),
    lockFraming: new LockFraming(),
    turn: new Turn(),
    tilt: new Tilt(),
    damping: new Damping(),
    lookAhead: new LookAhead(),
    leadRoom: new LeadRoom(),
    shoulder: new Shoulder(),
    afterSolvers: new OrbitHook(),
    waterLean: { run: (state) => state.waterline?.lean(state) },

    // Constraints fit the orbit into the level. They move the eye and never turn the view.
    sideRoom: new SideRoom(),
    framing: new Framing(),
    boom: new Boom(),
    dodge: new Dodge(),
    clearance: new Clearance(),
    travel: new Travel(),
    afterConstraints: new PoseHook('afterConstraints'),

    // The rest decide what is shown, and nothing before them sees it.
    blender,
    afterBlender: new PoseHook('afterBlender'),
    shake: new Shaker(),
    afterShake: new PoseHook('afterShake'),
    waterline: { run: (state) => state.waterline?.clear(state) },
    safetyClamp: new SafetyClamp(),
    fade: new Fade(),
  };
}

export class Pipeline {
  private readonly blender = new Blender();
  /** By name, for `DebugOverlay`, which watches each one's `run`. */
  readonly named = createStages(this.blender);
  private readonly stages = Object.values(this.named);

  /** Takes the state through one frame, which leaves the result in `state.pose`. */
  run(state: CameraState): void {
    const { orbit } = state;
    state.wishes.clear();
    state.surroundings.configure(state.settings.collision);
    state.surroundings.focus(state.subject.position, orbit);
    orbit.side = orbit.rise = 0;
    orbit.fov = state.lens.fov;
    if (state.snapping) state.lens.measure(orbit);
    const first = state.hasSubject ? 0 : this.stages.indexOf(this.blender);
    for (let i = first; i < this.stages.length; i++) this.stages[i].run(state);
    orbit.yaw -= orbit.borrowedYaw;
    orbit.pitch -= orbit.borrowedPitch;
    orbit.borrowedYaw = orbit.borrowedPitch = 0;
    state.snapping = state.aimed = false;
    state.look.clear();
    this.blender.handOver(state);
  }
}
