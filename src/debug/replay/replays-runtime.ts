import type { Entity, Vec3 } from 'playcanvas';
import type { CameraRuntime } from '../../camera/camera-runtime.ts';
import { camerasOf } from '../../camera/entity/cameras.ts';
import { replaceUpdate } from '../../core/engine-internals.ts';
import type { Host } from '../../core/host.ts';
import { FIXED_STEP, schedulerOf, type Clock } from '../../core/scheduler.ts';
import { reportError } from '../../core/warnings.ts';
import { topCamera } from '../cause-log.ts';
import type { Roster } from '../roster.ts';
import { download } from './dom-download.ts';
import { Playback, runPhase } from './entity-playback.ts';
import { Recorder } from './entity-recorder.ts';
import { Comparison, type ReplayComparison } from './figures.ts';
import { AT } from './frame.ts';
import { Ghost } from './ghost.ts';
import { readRecording, type Recording } from './recording.ts';

const NO_CAMERA = ['has no camera that has followed anything', 'Add an OrbitCamera, and play first'] as const;

interface Run {
  readonly recording: Recording;
  readonly resolve: (result: ReplayComparison | null) => void;
  /** Gives the app its own `update` back. */
  readonly thaw: () => void;
  playback: Playback | null;
  /** The next frame, and the seconds by which it is overdue. */
  index: number;
  due: number;
}

/** Records the camera that is on top, and plays recordings back through it. */
export class Replays {
  /** The one that was last saved or played. */
  latest: Recording | null = null;
  /** Of the replay that is running or has ended. */
  comparison: Comparison | null = null;
  /** Why the last call was refused. */
  refusal = '';
  private recorder: Recorder | null = null;
  private run: Run | null = null;
  private readonly ghost = new Ghost();

  /** @param prepare the overlay's own start of a frame */
  constructor(
    private readonly host: Host<unknown>,
    private readonly roster: Roster,
    private readonly prepare: () => void,
  ) {
    host.each('targets', () => this.chooseCamera());
    host.each('afterCamera', (clock) => this.record(clock));
    host.onEnd(() => {
      this.stop();
      this.recorder?.stop();
    });
  }

  get playing(): boolean {
    return this.run !== null;
  }

  save(filename?: string): Recording | null {
    this.refusal = '';
    if (!this.recorder?.count) return this.refuse('saveReplay()', 'The game', ...NO_CAMERA);
    this.latest = this.recorder.save();
    if (filename) download(JSON.stringify(this.latest), filename);
    return this.latest;
  }

  play(given: unknown): Promise<ReplayComparison | null> {
    const recording = readRecording(given);
    this.refusal = '';
    if (typeof recording === 'string') {
      const fix = 'Use a file from "Save the last 30 s", or the result of saveReplay()';
      return Promise.resolve(this.refuse('playReplay()', 'What was given', recording, fix));
    }
    this.stop();
    this.latest = recording;
    this.comparison = null;
    return new Promise((resolve) => {
      this.run = { recording, resolve, thaw: this.freeze(), playback: null, index: recording.leadIn, due: 0 };
    });
  }

  /** Ends a replay, which then gives its figures so far. */
  stop(): void {
    const { run, recorder } = this;
    if (!run) return;
    this.run = null;
    run.thaw();
    run.playback?.end(this.isRunning(recorder?.camera));
    if (run.playback) recorder?.resume();
    run.resolve(this.comparison?.result ?? null);
  }

  draw(viewer: Readonly<Vec3> | null): void {
    const { comparison, recorder, run } = this;
    if (!comparison || !recorder || !viewer) return;
    const coming = run?.recording.frames.slice(run.recording.leadIn);
    this.ghost.draw(this.host.app, viewer, recorder.camera.state.lens, comparison, coming);
  }

  private refuse(call: string, subject: string, problem: string, fix: string): null {
    this.refusal = `${subject} ${problem}. ${fix}.`;
    this.host.report(call, `was refused: ${subject.toLowerCase()} ${problem}`, fix);
    return null;
  }

  private isRunning(camera: CameraRuntime | undefined): boolean {
    return (
      !!camera && camerasOf(this.host.app).includes(camera) && !!(camera.state.followed as Entity)?.enabled
    );
  }

  private chooseCamera(): void {
    const camera = topCamera(this.host.app);
    if (!camera || camera === this.recorder?.camera || this.run?.playback) return;
    this.recorder?.stop();
    this.recorder = new Recorder(camera);
  }

  private record(clock: Readonly<Clock>): void {
    this.recorder?.end(clock);
  }

  /** Takes the place of the app's whole update, so that no script, timer or body moves on. */
  private freeze(): () => void {
    const { app, entity } = this.host;
    let waits = 1;
    return replaceUpdate(app, (dt) => {
      // A replay that is asked for as the game starts needs one frame of it to come back to.
      if (!this.recorder?.count && waits-- > 0) return false;
      try {
        this.advance(app.timeScale > 0 ? dt / app.timeScale : schedulerOf(app).pausedDt);
      } catch (error) {
        reportError(entity, 'A replay', error);
        this.stop();
      }
      return true;
    });
  }

  private advance(seconds: number): void {
    const { host, recorder, run } = this;
    if (!run) return;
    if (!recorder?.count || !this.isRunning(recorder.camera)) {
      if (!run.playback) this.refuse('playReplay()', 'The game', ...NO_CAMERA);
      return this.stop();
    }
    const { recording } = run;
    const { frames } = recording;
    runPhase(host, 'input', [host.app.root]);
    this.prepare();
    if (!run.playback) {
      this.roster.search();
      recorder.paused = true;
      run.playback = new Playback(recorder.camera, this.roster.all, recorder.save(0));
      run.playback.start(recording);
      this.comparison = new Comparison();
    }
    run.due += seconds > 0 && seconds < Infinity ? seconds : FIXED_STEP;
    for (; this.run === run && run.index < frames.length && run.due > 1e-9; run.index++) {
      run.due -= frames[run.index][AT.time + 1];
      this.comparison?.add(frames[run.index], run.playback.play(recording, run.index));
    }
    if (run.index === frames.length) this.stop();
    runPhase(host, 'afterCamera');
    runPhase(host, 'ambience');
  }
}
