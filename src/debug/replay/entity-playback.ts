import { Vec3, type Entity } from 'playcanvas';
import type { CameraRuntime } from '../../camera/camera-runtime.ts';
import { Motion } from '../../camera/target/motion.ts';
import { Pivot } from '../../camera/target/pivot.ts';
import type { DiverSettings } from '../../character/diver/attributes.ts';
import { Lease } from '../../core/lease.ts';
import { schedulerOf, type Phase } from '../../core/scheduler.ts';
import type { Listed } from '../roster.ts';
import { Cast } from './entity-cast.ts';
import { Puppet } from './entity-puppet.ts';
import { AT, Flag, has, SLOTS, takeVector, type Frame } from './frame.ts';
import { recallAim, recallMemory, recallWatch, recallZoom } from './memory.ts';
import type { Recording } from './recording.ts';
import { tapInput } from './tap.ts';
import { Witness } from './witness.ts';

/** Metres. */
const SAME_PLACE = 0.002;

const [then, now] = [new Vec3(), new Vec3()];

/** Runs the work of a phase that belongs to these entities, or else all of it. */
export function runPhase({ app }: Lease, phase: Phase, only?: readonly object[]): void {
  const scheduler = schedulerOf(app);
  const tasks = scheduler.tasks[phase];
  scheduler.run(only ? tasks.filter((it) => only.includes(it.entity)) : tasks);
}

/** A stick that is held means afterwards what it did before. */
function holdStick(lease: Lease, { stick }: CameraRuntime): void {
  const { afterFrame, offset, guide } = stick;
  stick.afterFrame = () => {};
  lease.onEnd(() => {
    stick.afterFrame = afterFrame;
    stick.offset = offset;
    stick.guide = guide;
  });
}

/** Feeds recorded frames to a camera, while the rest of the game stands still. */
export class Playback {
  private readonly lease: Lease;
  private readonly puppet: Puppet;
  private readonly cast: Cast;
  private readonly waters: Entity[];
  private witness: Witness;
  private frame: Frame = [];
  private locked: Entity | null = null;
  private isFirst = false;
  /** The camera is held to the recorded view. */
  private isLed = false;
  /** The eye has been where it was recorded in every frame, so no change has told yet. */
  private agrees = true;

  /** @param present the camera's last seconds of play, which bring it back to where it is now */
  constructor(
    private readonly camera: CameraRuntime,
    all: readonly Listed[],
    private readonly present: Recording,
  ) {
    const { app } = camera.host;
    const { state, pipeline, views, cuts } = camera;
    const { target } = state;
    const { estimate, teleports } = camera.tracker;
    const entity = state.followed as Entity;
    const { clock } = schedulerOf(app);
    const { time } = clock;
    const lease = (this.lease = new Lease(app));
    const diver = all.find((it) => it.title === 'DiverController' && it.script.entity === entity);
    this.cast = new Cast(lease, all);
    this.puppet = new Puppet(lease, entity, (diver?.script.runningSettings ?? undefined) as DiverSettings);
    this.waters = all.filter((it) => it.title === 'WaterVolume').map((it) => it.script.entity);
    this.witness = new Witness(camera);
    views.freeCamera = false;
    holdStick(lease, camera);
    lease.onEnd(tapInput(camera, () => this.feed()));
    lease.onEnd(() => {
      // The record of an entity with no controller has seen none of this, and goes on from where it was.
      camera.tracker.estimate = estimate;
      camera.tracker.teleports = teleports;
      state.target = pipeline.use(Motion).lastTarget = pipeline.use(Pivot).lastTarget = target;
      camera.cuts = cuts;
      clock.time = time;
    });
  }

  /** Plays a recording's lead-in, all at once. */
  start(recording: Recording): void {
    this.clear(recording);
    for (let index = 0; index < recording.leadIn; index++) this.step(recording, index);
    this.witness = new Witness(this.camera);
  }

  /** Plays one frame, and returns it with what the camera made of it this time. */
  play(recording: Recording, index: number): Frame {
    this.step(recording, index);
    const seen = new Float64Array(SLOTS);
    seen.set(this.frame);
    seen[AT.flags] &= Flag.FOREIGN;
    this.witness.note(seen);
    this.agrees &&= takeVector(seen, AT.eye, now).distance(takeVector(this.frame, AT.eye, then)) < SAME_PLACE;
    // It jumps from wherever the game was.
    if (index === 0) seen[AT.flags] &= ~Flag.CUT;
    return seen;
  }

  /** Gives the game back. */
  end(isCameraRunning: boolean): void {
    if (isCameraRunning) this.start(this.present);
    this.lease.end();
  }

  /** Ends every shot and mode at once. */
  private clear({ frames: [first], words }: Recording): void {
    const { lease, camera, puppet } = this;
    const { clock } = schedulerOf(lease.app);
    clock.dt = clock.realDt = 0;
    puppet.withdraw();
    runPhase(lease, 'targets');
    this.cast.direct('', true);
    puppet.pose(first, words);
    [this.frame, this.locked, this.isFirst, this.isLed] = [first, null, true, true];
    // One cut starts the blends out, and the next finishes them.
    for (let cut = 0; cut < 2; cut++) runPhase(lease, 'camera', [camera.entity]);
  }

  private step(recording: Recording, index: number): void {
    const { frames, words, leadIn } = recording;
    const { lease, camera } = this;
    const { clock } = schedulerOf(lease.app);
    const frame = (this.frame = frames[index]);
    const playing = frame[AT.words + 4];
    this.isFirst = index === 0;
    this.isLed = index < leadIn || this.isFirst || has(frames[index - 1], Flag.FOREIGN);
    clock.frame++;
    clock.steps = 0;
    [clock.dt, clock.realDt, clock.time] = frame.slice(AT.time);
    this.locked = this.puppet.pose(frame, words);
    runPhase(lease, 'input', this.waters);
    runPhase(lease, 'solids', [lease.app.root]);
    runPhase(lease, 'targets');
    const isReturning = recording === this.present;
    if (this.isLed || playing !== frames[index - 1][AT.words + 4])
      this.cast.direct(words[playing], isReturning);
    if (this.isFirst)
      for (const cue of camera.cues.playing)
        cue.opening = !has(frame, Flag.OPENING) || has(frame, Flag.OPENING_SHOT);
    runPhase(lease, 'camera', [camera.entity]);
  }

  private feed(): void {
    const { camera, frame } = this;
    const { state, pipeline, lockOn } = camera;
    const { look } = state;
    const { choices } = pipeline;
    look.clear();
    look.yaw = frame[AT.look];
    look.pitch = frame[AT.look + 1];
    look.zoom = frame[AT.look + 2];
    look.yawSteps = frame[AT.look + 3];
    look.zoomSteps = frame[AT.look + 4];
    look.holding = has(frame, Flag.HOLDING);
    look.reset = has(frame, Flag.RESET);
    look.swapShoulder = has(frame, Flag.SWAP_SHOULDER);
    look.lockHeld = has(frame, Flag.LOCK_HELD);
    look.firstPerson = has(frame, Flag.SWITCH_VIEW);
    choices.firstPerson = has(frame, Flag.FIRST_PERSON);
    choices.strafes = has(frame, Flag.STRAFES);
    choices.sign = frame[AT.shoulder];
    choices.spare = frame[AT.shoulder + 1];

    // Others are not where they were, so the lock is given and not picked.
    const held = lockOn.locked?.host.entity ?? null;
    look.lockOn = has(frame, Flag.LOCK_ON) && !held && !this.locked;
    if (this.locked && this.locked !== held) lockOn.wanted = this.locked;
    else if (!this.locked && (held || this.isFirst)) lockOn.release();

    if (this.isFirst) {
      state.snap('teleport');
      state.view.known = false;
    } else if (has(frame, Flag.TELEPORTED)) state.snap('teleport');
    else if (has(frame, Flag.SNAPPED)) state.snap('snap');
    if (this.isLed) recallMemory(camera, frame);
    if (this.isLed || this.agrees) recallWatch(camera, frame);
    if (has(frame, Flag.ZOOMED)) recallZoom(camera, frame);
    if (has(frame, Flag.AIMED)) recallAim(camera, frame);
    state.aimed ||= this.isFirst || has(frame, Flag.AIMED);
  }
}
