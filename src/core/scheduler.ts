import type { AppBase, EventHandle, GraphNode } from 'playcanvas';
import { perApp } from './per-app.ts';
import { reportError } from './warnings.ts';
import { isLastListener, onFrame } from './engine-internals.ts';

/** Seconds in one step of the characters and the fish. */
export const FIXED_STEP = 1 / 60;
/** After a frame of more real seconds the rest of the time is dropped, so that catching up cannot snowball. */
const MAX_CATCH_UP = 0.25;
/** Catching up keeps pace with a `timeScale` up to this. With no limit, a huge one would hang the page. */
const MAX_TIME_SCALE = 100;
/** Frame times never add up exactly; this keeps rounding from moving a step into another frame. */
const ROUNDING = 1e-6;

/** The parts of a frame, in order. The two that end in `Step` run once for each fixed step that is due. */
const PHASES = [
  'input',
  'solids',
  'characterStep',
  'fishStep',
  'present',
  'afterAnimation',
  'targets',
  'camera',
  'afterCamera',
  'ambience',
] as const;
export type Phase = (typeof PHASES)[number];

export class Clock {
  /** Counts frames. */
  frame = 0;
  /** The frame's own seconds: finite, and 0 while paused. */
  dt = 0;
  /** Seconds on the player's own clock, which `timeScale` neither slows nor stops. */
  realDt = 0;
  /** How many fixed steps this frame runs, and which of them, from 0, is running. */
  steps = 0;
  stepIndex = 0;
  /** How far the frame's time lies between the last two fixed steps, from 0 to 1. */
  alpha = 1;
  /** Seconds played: up to the end of the running step, or outside the steps up to the frame's own time. */
  time = 0;
}

export type Work = (clock: Readonly<Clock>) => void;

interface Task {
  work: Work | null;
  readonly entity: GraphNode;
}

/** Runs all of Fathom's work in one order, after the game's own scripts and whatever their order. */
class Scheduler {
  readonly clock = new Clock();
  readonly tasks = Object.fromEntries(PHASES.map((it) => [it, [] as Task[]])) as Record<Phase, Task[]>;
  /** Steps run ahead of the frame's time, so input shows in the frame that read it. This is by how much. */
  private lead = 0;
  private viewing: EventHandle | null = null;
  private stepsTaken = 0;
  /** The length of a frame in which no game time passes. An app that is stepped by hand does not tell. */
  pausedDt = FIXED_STEP;

  constructor(private readonly app: AppBase) {
    const simulate = (dt: number) => this.simulate(dt);
    const early = onFrame(app, 'update', simulate);
    onFrame(app, 'animationUpdate', () => this.run(this.tasks.afterAnimation));
    onFrame(app, 'postUpdate', () => this.queueView());
    app.on('frameupdate', (ms: number) => (this.pausedDt = Math.min(ms / 1000, app.maxDeltaTime)));
    // Physics joins the frame as the app starts, and must come before us.
    app.once('initialize', () => {
      early.off();
      onFrame(app, 'update', simulate);
    });
  }

  /** Adds work, which `entity` is named for if it throws. Returns the function that removes it. */
  add(phase: Phase, entity: GraphNode, work: Work): () => void {
    const task: Task = { work, entity };
    // A list is replaced, never edited, because it may be running.
    this.tasks[phase] = [...this.tasks[phase], task];
    return () => {
      task.work = null;
      this.tasks[phase] = this.tasks[phase].filter((other) => other !== task);
    };
  }

  private simulate(dt: number): void {
    const { clock, tasks } = this;
    clock.frame++;
    clock.dt = dt > 0 && dt < Infinity ? dt : 0;
    const { timeScale } = this.app;
    clock.realDt = timeScale > 0 ? clock.dt / timeScale : this.pausedDt;
    this.lead -= Math.min(clock.dt, MAX_CATCH_UP * (timeScale > 1 ? Math.min(timeScale, MAX_TIME_SCALE) : 1));
    clock.steps = Math.max(0, Math.ceil((-this.lead - ROUNDING) / FIXED_STEP));
    this.lead += clock.steps * FIXED_STEP;
    clock.alpha = Math.min(1, 1 - this.lead / FIXED_STEP);

    this.run(tasks.input);
    this.run(tasks.solids);
    for (clock.stepIndex = 0; clock.stepIndex < clock.steps; clock.stepIndex++) {
      clock.time = ++this.stepsTaken * FIXED_STEP;
      this.run(tasks.characterStep);
      this.run(tasks.fishStep);
    }
    clock.time = this.stepsTaken * FIXED_STEP - this.lead;
    this.run(tasks.present);
  }

  /** A game without scripts moves things in the app's `update` event, so the view must be its last listener. */
  private queueView(): void {
    const { app } = this;
    if (this.viewing && isLastListener(app, 'update', this.viewing)) return;
    this.viewing?.off();
    // Firing an event makes garbage, so it is joined only when the game listens to it already.
    if (this.viewing || app.hasEvent('update')) this.viewing = app.on('update', this.view, this);
    else this.view();
  }

  private view(): void {
    this.run(this.tasks.targets);
    this.run(this.tasks.camera);
    this.run(this.tasks.afterCamera);
    this.run(this.tasks.ambience);
  }

  run(tasks: readonly Task[]): void {
    for (let i = 0; i < tasks.length; i++) {
      try {
        tasks[i].work?.(this.clock);
      } catch (error) {
        reportError(tasks[i].entity, 'A frame', error);
      }
    }
  }
}

export const schedulerOf = perApp((app) => new Scheduler(app));
