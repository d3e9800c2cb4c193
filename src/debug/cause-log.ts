import type { AppBase, CameraComponent, Entity } from 'playcanvas';
import type { CutReason } from '../camera/state.ts';
import type { CameraRuntime } from '../camera/camera-runtime.ts';
import { camerasOf } from '../camera/entity/cameras.ts';
import { schedulerOf, type Clock } from '../core/scheduler.ts';
import type { Step } from '../camera/pipeline.ts';
import { whileUsed } from '../core/while-used.ts';
import { CameraTrace } from './camera-trace.ts';
import { collidersOf, causesIn, type CameraCause } from './causes.ts';
import { nameOf } from './behaviour-names.ts';

/** Seconds for which a cause that has ended is still listed. */
const HOLD = 3;
const MOST_CUTS = 5;
/** The behaviours that cut when they find no way round. */
const CUTTERS = ['travel', 'blender'];

export interface CameraCut {
  reason: CutReason;
  /** The shot that it cut to or from, or the colliders that were in the way. */
  entities: Entity[];
  /** Seconds ago. */
  age: number;
}

/** Why a camera is doing what it does. */
export interface CameraExplanation {
  camera: Entity;
  /** What has the view, or is being blended to. */
  view: 'orbit' | 'shot' | 'firstPerson' | 'freeCamera' | 'customCamera';
  /** The `CameraShot`'s entity, while `view` is "shot". */
  shot: Entity | null;
  blending: boolean;
  /** From 0, while the player has freed the view, to 1, while it follows. */
  following: number;
  /** From 0 to 1, how far a volume or a lock-on holds the view against the player. */
  lock: number;
  /** `age` is 0 while a cause acts. One that has ended stays for three seconds, as it was at its strongest. */
  causes: (CameraCause & { age: number })[];
  /** The last five, latest first. */
  cuts: CameraCut[];
}

const isSameStep = (a: Step, b: Step): boolean => a.behaviour === b.behaviour && a.slot === b.slot;

const strengthOf = ({ weight, effects }: CameraCause): number =>
  weight ?? Math.max(...effects.map((it) => Math.abs(it.amount)));

/** A cause from when it began to act until it is no longer listed. */
interface Spell {
  readonly step: Step;
  latest: CameraCause;
  strongest: CameraCause;
  age: number;
  acting: boolean;
}

/** The enabled camera with the highest priority. */
export function topCamera(app: AppBase): CameraRuntime | null {
  const cameras = camerasOf(app);
  let best: CameraRuntime | null = null;
  for (let i = 0; i < cameras.length; i++) {
    const lens = cameras[i].entity.camera;
    const rival: CameraComponent | undefined = best?.entity.camera;
    if (lens?.enabled && (!rival || lens.priority > rival.priority)) best = cameras[i];
  }
  return best;
}

/** Traces the camera that is on top, and remembers what it saw for long enough to be read. */
export class CauseLog {
  trace: CameraTrace | null = null;
  private spells: Spell[] = [];
  private cuts: CameraCut[] = [];
  private cutCount = 0;
  private lastShot: Entity | null = null;
  private readonly endings: (() => void)[];

  constructor(private readonly app: AppBase) {
    const scheduler = schedulerOf(app);
    this.endings = [
      scheduler.add('targets', app.root, () => this.chooseCamera()),
      scheduler.add('afterCamera', app.root, (clock) => this.record(clock)),
    ];
  }

  stop(): void {
    for (const end of this.endings) end();
    this.trace?.stop();
  }

  explain(): CameraExplanation | null {
    if (!this.trace) return null;
    const { camera, records } = this.trace;
    const { view, goals } = camera.state;
    const cue = camera.cues.current;
    const shot = (cue?.entity ?? null) as Entity | null;
    const other = cue?.firstPerson ? 'firstPerson' : camera.views.freeCamera ? 'freeCamera' : 'customCamera';
    const placeOf = ({ step }: Spell): number => records.findIndex((it) => isSameStep(it.step, step));
    return {
      camera: camera.entity,
      view: shot ? 'shot' : cue ? other : 'orbit',
      shot,
      blending: view.away && !cue?.arrived,
      following: goals.following,
      lock: goals.lock,
      causes: [...this.spells]
        .sort((a, b) => placeOf(a) - placeOf(b))
        .map(({ latest, strongest, age, acting }) => ({ ...(acting ? latest : strongest), age })),
      cuts: this.cuts.map((it) => ({ ...it })),
    };
  }

  private chooseCamera(): void {
    const best = topCamera(this.app);
    if (best === (this.trace?.camera ?? null)) return;
    this.trace?.stop();
    this.trace = best && new CameraTrace(best);
    this.spells = [];
    this.cuts = [];
    this.cutCount = best?.cuts ?? 0;
  }

  private record({ dt }: Readonly<Clock>): void {
    const { trace } = this;
    if (!trace) return;
    for (const cut of this.cuts) cut.age += dt;
    const shot = (trace.camera.cues.current?.entity ?? null) as Entity | null;
    if (trace.cut && trace.camera.cuts !== this.cutCount) {
      const culprits = {
        shot: [shot ?? this.lastShot].flatMap((it) => it ?? []),
        blocked: [
          ...new Set(trace.records.filter(({ step }) => CUTTERS.includes(nameOf(step))).flatMap(collidersOf)),
        ],
        teleport: [],
        snap: [],
      };
      this.cuts = [{ reason: trace.cut, entities: culprits[trace.cut], age: 0 }, ...this.cuts];
      this.cuts.splice(MOST_CUTS);
    }
    this.cutCount = trace.camera.cuts;
    this.lastShot = shot;
    // Pausing keeps the last frame that moved.
    if (dt > 0) this.remember(trace, dt);
  }

  private remember(trace: CameraTrace, dt: number): void {
    const found = trace.records.flatMap((it) =>
      causesIn(trace, it).map((cause) => ({ cause, step: it.step })),
    );
    const seen = new Set<Spell>();
    for (const { cause, step } of found) {
      const isSame = ({ latest, step: other }: Spell): boolean =>
        isSameStep(other, step) &&
        (latest.weight === null) === (cause.weight === null) &&
        (cause.weight === null || latest.entities[0] === cause.entities[0]);
      let spell = this.spells.find(isSame);
      if (!spell)
        this.spells.push((spell = { step, latest: cause, strongest: cause, age: 0, acting: false }));
      // The boom eases out for a while after its wall has gone.
      if (spell.acting && cause.entities.length === 0) cause.entities = spell.latest.entities;
      if (!spell.acting || strengthOf(cause) >= strengthOf(spell.strongest)) spell.strongest = cause;
      spell.latest = cause;
      seen.add(spell);
    }
    for (const spell of this.spells) {
      spell.acting = seen.has(spell);
      spell.age = spell.acting ? 0 : spell.age + dt;
    }
    this.spells = this.spells.filter((it) => it.age <= HOLD);
  }
}

/** Overlays share one, since a camera has only one watcher. */
export const causeLogFor = whileUsed((app) => new CauseLog(app));
