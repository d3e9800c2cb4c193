import type { Entity, Script } from 'playcanvas';
import type { CameraDelegate } from '../../core/records/camera-delegate.ts';
import { delegatesOf } from '../../core/records/characters.ts';
import { reportError } from '../../core/warnings.ts';
import { Behaviour, type Rig } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Delegates } from './delegates.ts';

/** What code has set on an `OrbitCamera`. It stays on the script, so it outlasts being disabled. */
interface Delegating {
  readonly delegate: CameraDelegate | null;
  readonly stages: readonly CameraDelegate[];
}

/** Finds the code that edits a camera's frame, and reports its faults. */
export class EntityDelegates extends Behaviour {
  private readonly delegates = this.use(Delegates);
  private faults = 0;

  constructor(rig: Rig) {
    super(rig);
    const { entity, report } = rig.host;
    this.delegates.onFault = (method, thrown) => {
      // Warnings are given once for each name, and each delegate deserves its own.
      const name = this.faults++ === 0 ? `${method}()` : `${method}() (fault ${this.faults})`;
      if (thrown) reportError(entity, `The camera dropped the owner of ${name}, which`, thrown.error);
      else report(name, 'left a value that is not a number, so its owner is dropped', 'Check its maths');
    };
  }

  override input(state: CameraState): void {
    const followed = state.followed as Entity | null;
    const { delegates } = this;
    const { script, app } = this.rig.host;
    const { delegate, stages } = script as unknown as Delegating;
    delegates.clear();
    if (!followed) return;
    for (let i = 0; i < stages.length; i++) delegates.add(stages[i]);
    if (delegate) return delegates.add(delegate);
    delegates.add(delegatesOf(app).get(followed));
    const scripts = followed.script?.scripts as (Script & { cameraDelegate?: CameraDelegate })[] | undefined;
    for (let i = 0; scripts && i < scripts.length; i++) {
      if (scripts[i].cameraDelegate && scripts[i].enabled) delegates.add(scripts[i].cameraDelegate);
    }
  }
}
