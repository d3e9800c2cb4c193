import { Quat, Vec3, type Entity } from 'playcanvas';
import type { CameraRuntime } from '../camera/camera-runtime.ts';
import { Reach } from '../camera/follow/reach.ts';
import { Tilt } from '../camera/follow/tilt.ts';
import { Turn } from '../camera/follow/turn.ts';
import type { Stage, Step, StepWatcher } from '../camera/pipeline.ts';
import type { CauseListener, CutReason } from '../camera/state.ts';
import type { Wish, Wishes } from '../camera/wishes.ts';
import { Probe, type Hit, type SolidInfo } from '../collision/queries.ts';
import { angleBetween, RAD_TO_DEG } from '../math/scalar.ts';

/** One question that a behaviour asked of the level. */
export interface Query {
  readonly probe: Probe;
  /** What it met, where, and how far along. */
  readonly collider: Entity | null;
  readonly point: Vec3;
  readonly distance: number;
}

/** What one step of the pipeline did. */
export interface StepRecord {
  readonly step: Step;
  /** In metres, as the behaviour itself put them. If there are any, they stand in for `change`. */
  readonly stated: { what: string; metres: number }[];
  change: Change;
  readonly wishes: { among: Wishes; wish: Wish }[];
  readonly queries: Query[];
  /** If the behaviour named a solid, the queries say nothing of who is to blame. */
  blamed?: Entity | null;
}

type Change = ReturnType<CameraTrace['measure']> & { moved: number; turned: number };

const SOLVING: readonly Stage[] = ['detectors', 'solvers', 'constraints', 'output'];

/** What one camera's behaviours did in its last frame. */
export class CameraTrace implements StepWatcher, CauseListener {
  records: StepRecord[] = [];
  /** Where the constraints left the eye. */
  readonly eye = new Vec3();
  cut: CutReason | null = null;
  /** The orbit was put in place, as by a cut or a shot, and did not turn there. */
  placed = false;
  readonly turn: Turn;
  readonly tilt: Tilt;
  readonly reach: Reach;
  private running: StepRecord | null = null;
  private readonly position = new Vec3();
  private readonly rotation = new Quat();

  constructor(readonly camera: CameraRuntime) {
    const { pipeline, state } = camera;
    this.turn = pipeline.use(Turn);
    this.tilt = pipeline.use(Tilt);
    this.reach = pipeline.use(Reach);
    pipeline.watcher = state.causes = this;
    state.surroundings.onQuery = (probe, hit) => this.noteQuery(probe, hit);
  }

  stop(): void {
    const { pipeline, state } = this.camera;
    pipeline.watcher = state.causes = state.surroundings.onQuery = null;
  }

  runStage(stage: Stage, steps: readonly Step[]): void {
    const { state } = this.camera;
    if (stage === 'input' || stage === 'detectors') {
      this.records = [];
      this.placed = state.snapping || state.aimed;
    }
    for (const step of steps) {
      if (SOLVING.includes(stage) && step.slot !== 'begin') this.record(step);
      else step.run(state);
    }
    if (stage === 'constraints') this.eye.copy(state.pose.position);
    if (stage === 'output') this.cut = state.cut;
  }

  effect(what: string, metres: number): void {
    this.running?.stated.push({ what, metres });
  }

  blame(solid: SolidInfo | null): void {
    if (this.running) this.running.blamed = (solid?.owner as Entity | undefined) ?? null;
  }

  weigh(among: Wishes, from = 0): void {
    this.running?.wishes.push(...among.list.slice(from, among.count).map((wish) => ({ among, wish })));
  }

  /** The numbers that behaviours change. */
  measure() {
    const { orbit, pose } = this.camera.state;
    const { yaw, pitch, lift, distance, side, slant, rise } = orbit;
    const { terrain, passing, steepest } = this.tilt;
    const fov = orbit.fov + pose.fov;
    return {
      yaw,
      pitch: pitch - lift,
      distance,
      side: side + slant * this.camera.state.view.boom.z,
      rise,
      fov,
      steepest,
      drift: this.turn.drift,
      tilt: terrain + passing,
    };
  }

  private record(step: Step): void {
    const { state } = this.camera;
    const { position, rotation } = state.pose;
    const shared = [this.turn.wishes, this.tilt.wishes, this.reach.distances, this.reach.fovs];
    const counts = shared.map((it) => it.count);
    const before = this.measure();
    const change = { ...before, moved: 0, turned: 0 };
    this.position.copy(position);
    this.rotation.copy(rotation);
    this.records.push((this.running = { step, stated: [], change, wishes: [], queries: [] }));
    step.run(state);
    shared.forEach((it, i) => this.weigh(it, counts[i]));
    this.running = null;

    const after = this.measure();
    for (const name of Object.keys(before) as (keyof typeof before)[])
      change[name] = after[name] - before[name];
    change.yaw = angleBetween(before.yaw, after.yaw);
    change.moved = position.distance(this.position);
    const cosine = rotation.equals(this.rotation) ? 1 : Math.abs(rotation.dot(this.rotation));
    change.turned = 2 * Math.acos(Math.min(1, cosine)) * RAD_TO_DEG;
  }

  private noteQuery(probe: Probe, hit: Hit | null): void {
    this.running?.queries.push({
      probe: new Probe().copy(probe),
      collider: (hit?.solid?.owner as Entity | undefined) ?? null,
      point: (hit?.point ?? probe.origin).clone(),
      distance: hit ? Math.max(0, hit.distance) : probe.length,
    });
  }
}
