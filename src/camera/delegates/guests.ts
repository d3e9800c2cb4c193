import type { CameraContext, CameraDelegate } from '../../core/records/camera-delegate.ts';
import type { Draft } from './results.ts';

type Method<Result> = (result: Result, context: CameraContext) => void;

/** Hears that the game's code was dropped. With no `thrown`, it left a value that is not a number. */
export type FaultListener = (method: string, thrown?: { readonly error: unknown }) => void;

/** The game's own code inside the pipeline. What throws or makes nonsense is reported, and never called again. */
export class Guests {
  /** The first `count` of these edit this frame, in order. */
  readonly delegates: CameraDelegate[] = [];
  count = 0;
  onFault: FaultListener = () => {};
  private readonly dropped = new WeakSet<object>();

  constructor(private readonly context: CameraContext) {}

  invite(delegate: CameraDelegate | null | undefined): void {
    if (delegate && typeof delegate === 'object' && !this.dropped.has(delegate))
      this.delegates[this.count++] = delegate;
  }

  /** Lets a method of `guest` edit `result`, through `draft`. Returns false if the guest is dropped. */
  call<Name extends string, Result>(
    guest: Partial<Record<Name, Method<Result>>>,
    name: Name,
    result: Result,
    draft: Draft<Result> & Result,
  ): boolean {
    if (this.dropped.has(guest)) return false;
    let thrown: { error: unknown } | undefined;
    try {
      const method = guest[name];
      if (!method) return true;
      draft.transfer(result, draft);
      method.call(guest, draft, this.context);
      if (draft.isSane()) {
        draft.transfer(draft, result);
        return true;
      }
    } catch (error) {
      thrown = { error };
    }
    this.dropped.add(guest);
    this.onFault(name, thrown);
    return false;
  }
}
