import type { Vec3 } from 'playcanvas';
import type { Host } from '../core/host.ts';
import type { Behaviour, BehaviourClass, Rig } from './behaviour.ts';
import * as builtIn from './behaviours.ts';
import type { Choices } from './choices.ts';
import type { CameraState } from './state.ts';

type Slot = Exclude<keyof Behaviour, 'name' | 'shift'>;

/** The slots of each part of a frame, in order. `Behaviour` says what each is for. */
const STAGES = {
  input: ['input'],
  detectors: ['begin', 'detect', 'afterDetectors'],
  solvers: ['control', 'follow', 'suggest', 'zoom', 'compose', 'aim', 'offset', 'afterSolvers'],
  constraints: ['lean', 'makeRoom', 'avoid', 'afterConstraints'],
  output: ['blend', 'afterBlender', 'shake', 'afterShake', 'repel', 'finish'],
  restore: ['restore'],
  prepare: ['prepare'],
  announce: ['announce'],
} satisfies Record<string, Slot[]>;
export type Stage = keyof typeof STAGES;

/** One behaviour's part in one slot. */
export interface Step {
  readonly behaviour: Behaviour;
  readonly slot: Slot;
  run(state: CameraState): void;
}

/** Runs each step for the pipeline, in order to see what it does. */
export interface StepWatcher {
  runStage(stage: Stage, steps: readonly Step[]): void;
}

export class Pipeline implements Rig {
  watcher: StepWatcher | null = null;
  readonly behaviours = new Map<BehaviourClass, Behaviour>();
  private steps: Partial<Record<Stage, Step[]>> = {};

  constructor(
    readonly state: CameraState,
    readonly host: Host<unknown>,
    readonly choices: Choices,
  ) {
    for (const Class of Object.values<BehaviourClass>(builtIn)) this.use(Class);
  }

  use<Made extends Behaviour>(Class: BehaviourClass<Made>): Made {
    if (!this.behaviours.has(Class)) {
      this.behaviours.set(Class, new Class(this));
      this.steps = {};
    }
    return this.behaviours.get(Class) as Made;
  }

  /** Moves every place that is remembered, as the whole world has moved. */
  shift(by: Readonly<Vec3>): void {
    this.state.view.position.add(by);
    for (const behaviour of this.behaviours.values()) behaviour.shift?.(by);
  }

  /** Takes the state from the detectors to `state.pose`. One that is not `shown` stops short of the blender. */
  solve(shown = true): void {
    const { state } = this;
    const { goals, orbit, lens, surroundings } = state;
    surroundings.configure(state.settings.collision);
    surroundings.focus(state.target.position, orbit);
    orbit.side = orbit.rise = orbit.lift = orbit.slant = 0;
    orbit.yawing.clear();
    orbit.pitching.clear();
    orbit.fov = lens.fov;
    if (state.snapping) lens.measure(orbit);
    if (state.followed) {
      goals.heading = orbit.yaw;
      goals.headingWeight = goals.tilt = goals.lock = goals.extraFov = 0;
      goals.following = goals.distanceScale = 1;
      this.run('detectors');
      this.run('solvers');
      this.run('constraints');
    }
    if (shown) this.run('output');
    this.run('restore');
    state.snapping = state.aimed = state.answering = false;
    state.look.clear();
    this.run('prepare');
  }

  run(stage: Stage): void {
    const steps = (this.steps[stage] ??= this.listSteps(stage));
    if (this.watcher) this.watcher.runStage(stage, steps);
    else for (let i = 0; i < steps.length; i++) steps[i].run(this.state);
  }

  private listSteps(stage: Stage): Step[] {
    return STAGES[stage].flatMap((slot: Slot) =>
      [...this.behaviours.values()].flatMap((it) =>
        it[slot] ? { behaviour: it, slot, run: it[slot].bind(it) } : [],
      ),
    );
  }
}
