import type { CameraContext, CameraDelegate } from '../../core/records/camera-delegate.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Pivot } from '../target/pivot.ts';
import { Context } from './context.ts';
import { GoalsDraft, OrbitDraft, PoseDraft, type Draft } from './drafts.ts';

type Method<Result> = (result: Result, context: CameraContext) => void;

/** Lets the game's own code edit each stage's result. What throws or makes nonsense is reported, and never called again. */
export class Delegates extends Behaviour {
  /** Hears that a delegate was dropped. With no `thrown`, it left a value that is not a number. */
  onFault: (method: string, thrown?: { readonly error: unknown }) => void = () => {};
  /** The first `count` of these edit this frame, in order. */
  private readonly list: CameraDelegate[] = [];
  private count = 0;
  private readonly dropped = new WeakSet<object>();
  private readonly context = new Context(this.rig.state, this.use(Pivot).position);
  private readonly goals = new GoalsDraft();
  private readonly orbit = new OrbitDraft();
  private readonly pose = new PoseDraft();
  /** Degrees that they have added to the orbit. */
  private addedYaw = 0;
  private addedPitch = 0;

  clear(): void {
    this.count = 0;
  }

  add(delegate: CameraDelegate | null | undefined): void {
    if (delegate && typeof delegate === 'object' && !this.dropped.has(delegate))
      this.list[this.count++] = delegate;
  }

  override afterDetectors({ goals }: CameraState): void {
    for (let i = 0; i < this.count; i++) this.call(this.list[i], 'afterDetectors', goals, this.goals);
  }

  override afterSolvers({ orbit, lens }: CameraState): void {
    if (this.count === 0) return;
    const { yaw, pitch } = orbit;
    for (let i = 0; i < this.count; i++) this.call(this.list[i], 'afterSolvers', orbit, this.orbit);
    this.addedYaw = orbit.yaw - yaw;
    this.addedPitch = orbit.pitch - pitch;
    lens.measure(orbit);
  }

  override afterConstraints(state: CameraState): void {
    this.editPose('afterConstraints', state);
  }

  override afterBlender(state: CameraState): void {
    this.editPose('afterBlender', state);
  }

  override afterShake(state: CameraState): void {
    this.editPose('afterShake', state);
  }

  override restore({ orbit }: CameraState): void {
    orbit.yaw -= this.addedYaw;
    orbit.pitch -= this.addedPitch;
    this.addedYaw = this.addedPitch = 0;
  }

  /** Lets a method of `owner` edit `result`, through `draft`. Returns false if the owner is dropped. */
  call<Name extends string, Result>(
    owner: Partial<Record<Name, Method<Result>>>,
    name: Name,
    result: Result,
    draft: Draft<Result> & Result,
  ): boolean {
    if (this.dropped.has(owner)) return false;
    let thrown: { error: unknown } | undefined;
    try {
      const method = owner[name];
      if (!method) return true;
      draft.transfer(result, draft);
      method.call(owner, draft, this.context);
      if (draft.isSane()) {
        draft.transfer(draft, result);
        return true;
      }
    } catch (error) {
      thrown = { error };
    }
    this.dropped.add(owner);
    this.onFault(name, thrown);
    return false;
  }

  private editPose(name: 'afterConstraints' | 'afterBlender' | 'afterShake', { pose }: CameraState): void {
    for (let i = 0; i < this.count; i++) this.call(this.list[i], name, pose, this.pose);
  }
}
