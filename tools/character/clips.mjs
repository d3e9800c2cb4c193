import { Quat, Vec3 } from 'playcanvas';
import { body } from './body.mjs';

const { ARM, CHEST, DRAWN_HEIGHT, FOOT, FOREARM, HEAD, LEFT, SHIN, SOMERSAULT_TIME, THIGH, WalkPose } = body;
const TURN = 2 * Math.PI;
/** The character is 1.8 m tall. */
export const SCALE = 1.8 / DRAWN_HEIGHT;

/** A loop of the built-in stride. `change` gets how far through it is, and returns more fields of the pose. */
function posed(fields, duration, change) {
  const pose = Object.assign(new WalkPose(), fields);
  pose.setPace();
  return {
    duration: duration ?? pose.period,
    poseAt(share) {
      Object.assign(pose, change(share)).pose();
      return pose;
    },
  };
}

/** Travels at `speed` metres a second, with the legs `twist` radians left of ahead. */
function gait(speed, twist = 0, backward = false, crouch = 0) {
  const phaseAt = (share) => ({ phase: (backward ? 1 - share : share) % 1 });
  const velocity = new Vec3(-Math.sin(twist), 0, -Math.cos(twist)).mulScalar(backward ? -speed : speed);
  return { ...posed({ speed: speed / SCALE, twist, backward, crouch }, null, phaseAt), velocity };
}

const airborne = (falling) =>
  posed({ air: 1 }, 1.2, (share) => ({
    falling: falling + 0.08 * Math.sin(TURN * share),
    breath: TURN * share,
  }));

/** A flutter kick. The character lies as DiverController expects: chest at the origin, and head toward -Z. */
function swimPose(share) {
  const [pitch, yaw, roll] = [0, 0, 0].map(() => new Float64Array(FOREARM + LEFT + 1));
  pitch[HEAD] = 0.3;
  roll[CHEST] = 0.08 * Math.sin(TURN * share);
  for (const side of [0, LEFT]) {
    const beat = TURN * share + (side === LEFT ? Math.PI : 0);
    pitch[THIGH + side] = 0.08 + 0.24 * Math.sin(beat);
    pitch[SHIN + side] = -0.35 + 0.3 * Math.sin(beat - 1.4);
    pitch[FOOT + side] = -1 + 0.2 * Math.sin(beat - 2);
    yaw[ARM + side] = (side === LEFT ? -1 : 1) * (0.3 + 0.1 * Math.sin(TURN * share));
    pitch[FOREARM + side] = 0.25 + 0.1 * Math.sin(beat);
  }
  return { pitch, yaw, roll, position: Vec3.ZERO, rotation: Quat.IDENTITY };
}

/** Each has the name of its state. All are loops, and those with a `velocity` travel. */
export const CLIPS = {
  Idle: posed({}, 3, (share) => ({ breath: TURN * share })),
  Walk: gait(1.75),
  Run: gait(4.5),
  Sprint: gait(7.5),
  StrafeRight: gait(4.5, -Math.PI / 2),
  Backpedal: gait(4.5, 0, true),
  StrafeLeft: gait(4.5, Math.PI / 2),
  Crouch: posed({ crouch: 1 }, 3, (share) => ({ breath: TURN * share })),
  CrouchWalk: gait(2, 0, false, 1),
  Dash: posed({ lunge: 1 }, 0.5, (share) => ({ breath: TURN * share })),
  // The second half waits, while the next state fades in.
  AirJump: {
    ...posed({ air: 1, falling: 0.4 }, 2 * SOMERSAULT_TIME, (share) => ({
      somersault: Math.min(1, 2 * share),
    })),
    brisk: true,
  },
  Jump: airborne(0.08),
  Fall: airborne(0.9),
  Swim: { duration: 0.9, poseAt: swimPose },
};
