import { Vec3 } from 'playcanvas';
import { smoothstep } from '../../math/scalar.ts';
import type { CameraContext, CameraPose } from '../../core/records/camera-delegate.ts';

/** Seconds. An infinite blend would have no progress to work out. */
const LONGEST_BLEND = 1e15;

/** Any object that supplies a point of view. It is shown as it is, with no smoothing or constraint. */
export interface CustomCamera {
  /** Called in each frame that needs it. `pose` is where it left it, or at first the present view, with the camera's own `fov`. */
  pointOfView(pose: CameraPose, context: CameraContext): void;
  /** Seconds that the view takes to get there and to come back, 1 if left out. Zero or less is a cut. */
  readonly blendIn?: number;
  readonly blendOut?: number;
  /** The highest is shown, and among equals the latest. 0 if left out. */
  readonly priority?: number;
  /** Whether the orbit takes on its rotation, so that coming back does not swing. True if left out. */
  readonly handOver?: boolean;
}

function numberOr(value: unknown, fallback: number): number {
  return typeof value === 'number' && !Number.isNaN(value) ? value : fallback;
}

/** A promise that is settled from outside. */
export class Outcome<Value> {
  settled = false;
  private resolve!: (value: Value) => void;
  readonly promise = new Promise<Value>((resolve) => (this.resolve = resolve));

  settle(value: Value): void {
    this.settled = true;
    this.resolve(value);
  }
}

/** What a shot is staged round, such as two people who are talking. */
export interface Stage {
  /** The point that a blend to the shot goes round. */
  readonly centre: Readonly<Vec3>;
  /** Whether a blend may not pass a place. One that starts at such a place goes where it likes. */
  forbids(point: Readonly<Vec3>): boolean;
}

/** One spell of playing a custom camera. */
export class Cue {
  blendIn = 0;
  blendOut = 0;
  priority = 0;
  handOver = true;
  /** From the share of a blend's time to the share of its way. */
  ease = smoothstep;
  stage: Stage | null = null;
  /** It is the target's own eyes: it goes where the target goes, turns with the orbit and hides the body. */
  firstPerson = false;
  /** It opens the scene, so there is nothing to blend from if the camera has shown nothing yet. */
  opening = false;
  /** That of its `CameraShot`, if it is one. */
  entity: object | null = null;
  /** The player asked for it, so its blends take their time, not the game's. */
  realTime = false;
  playing = true;
  /** The blender has yet to consider it. */
  fresh = true;
  /** What it shows has changed at a stroke, so the view blends to it afresh. */
  reframed = false;
  /** It is all that is shown. */
  arrived = false;
  /** Its camera may not be asked again, so the view drifts on from where it last was. */
  gone = false;
  arrival = new Outcome<boolean>();
  readonly departure = new Outcome<void>();

  constructor(readonly camera: CustomCamera) {}

  /** Takes the camera's options. Not done in the frame, where a getter that throws would do harm. */
  readOptions(): void {
    const { blendIn, blendOut, priority, handOver } = this.camera;
    this.blendIn = Math.min(numberOr(blendIn, 1), LONGEST_BLEND);
    this.blendOut = Math.min(numberOr(blendOut, 1), LONGEST_BLEND);
    this.priority = numberOr(priority, 0);
    this.handOver = handOver !== false;
  }
}

/** A change of target that the view travels to. */
export class Switch extends Outcome<boolean> {
  begun = false;
  /** Where the new target was at the call. */
  readonly start = new Vec3(Infinity);

  constructor(
    readonly entity: object,
    readonly seconds: number,
    /** The pivot of the target that it leaves. */
    readonly from: Vec3,
    /** That target, if the eye starts in or against its body, which then must not count as a solid. */
    readonly inside: object | null,
    /** How far the middle of the way is drawn back. */
    readonly bow: Readonly<Vec3> = Vec3.ZERO,
  ) {
    super();
  }
}

/** The custom cameras that are playing, and the promises made about them. */
export class Cues {
  /** What the view shows or is heading for, and what it is leaving; null is the orbit. */
  current: Cue | null = null;
  private leaving: Cue | null = null;
  switching: Switch | null = null;
  /** The curve of the latest change. */
  ease = smoothstep;
  readonly playing: Cue[] = [];

  get count(): number {
    return this.playing.length;
  }

  find(camera: CustomCamera): Cue | undefined {
    return this.playing.find((it) => it.camera === camera);
  }

  /** The view is on its way to or from something that the player asked for. */
  get realTime(): boolean {
    const { current, leaving } = this;
    return current?.playing && current.priority > (leaving?.priority ?? -Infinity)
      ? current.realTime
      : (leaving ?? current)?.realTime === true;
  }

  /** Whether the view is on it, or on its way there or back. */
  shows(cue: Cue): boolean {
    return cue === this.current || cue === this.leaving;
  }

  play(camera: CustomCamera): Cue {
    const { playing } = this;
    const cue = this.find(camera) ?? new Cue(camera);
    cue.readOptions();
    if (playing.includes(cue)) playing.splice(playing.indexOf(cue), 1);
    playing.push(cue);
    if (cue.arrival.settled) cue.arrival = new Outcome();
    cue.fresh = true;
    return cue;
  }

  stop(camera: CustomCamera): Promise<void> {
    const cue = this.find(camera);
    if (cue) {
      this.playing.splice(this.playing.indexOf(cue), 1);
      cue.playing = false;
      cue.arrival.settle(false);
    }
    const shown = [this.current, this.leaving].find((it) => it?.camera === camera && !it.playing);
    return shown?.departure.promise ?? Promise.resolve();
  }

  best(): Cue | null {
    let best: Cue | null = null;
    for (let i = 0; i < this.playing.length; i++) {
      if (!best || this.playing[i].priority >= best.priority) best = this.playing[i];
    }
    return best;
  }

  /** Makes `next` current, and returns the seconds that getting there should take. */
  change(next: Cue | null): number {
    const { current } = this;
    this.releaseLeaver();
    this.leaving = current === next ? null : current;
    this.current = next;
    if (current) current.arrived = false;
    const leaves = current && !current.playing && !next?.fresh;
    this.ease = (leaves ? current : next)?.ease ?? smoothstep;
    return leaves ? current.blendOut : (next?.blendIn ?? 0);
  }

  /** Keeps the promises that this frame has decided. */
  settle(blending: boolean): void {
    for (let i = 0; i < this.playing.length; i++) {
      const cue = this.playing[i];
      cue.fresh = cue.reframed = false;
      cue.arrived = cue === this.current && !blending;
      if (!cue.arrival.settled && (cue.arrived || cue !== this.current)) cue.arrival.settle(cue.arrived);
    }
    if (!blending) this.releaseLeaver();
  }

  endSwitch(arrived: boolean): void {
    this.switching?.settle(arrived);
    this.switching = null;
  }

  /** The camera is going away, and must leave nobody waiting. */
  end(): void {
    for (const cue of [...this.playing]) this.stop(cue.camera);
    this.change(null);
    this.endSwitch(false);
    this.releaseLeaver();
  }

  private releaseLeaver(): void {
    if (this.leaving?.playing === false) this.leaving.departure.settle();
    this.leaving = null;
  }
}
