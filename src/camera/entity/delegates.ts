import type { Entity, Script } from 'playcanvas';
import type { Guests } from '../delegates/guests.ts';
import type { CameraDelegate } from '../../core/records/camera-delegate.ts';
import { delegatesOf } from '../../core/records/characters.ts';
import type { Host } from '../../core/host.ts';
import { reportError } from '../../core/warnings.ts';

/** What code has set on an `OrbitCamera`. It stays on the script, so it outlasts being disabled. */
interface Delegating {
  readonly delegate: CameraDelegate | null;
  readonly stages: readonly CameraDelegate[];
}

/** Finds the code that edits a camera's frame, and reports its faults. */
export class Delegates {
  private faults = 0;

  constructor(
    private readonly host: Host<unknown>,
    private readonly guests: Guests,
  ) {
    guests.onFault = (method, thrown) => {
      // Warnings are given once for each name, and each guest deserves its own.
      const name = this.faults++ === 0 ? `${method}()` : `${method}() (fault ${this.faults})`;
      if (thrown) reportError(host.entity, `The camera dropped the owner of ${name}, which`, thrown.error);
      else host.report(name, 'left a value that is not a number, so its owner is dropped', 'Check its maths');
    };
  }

  gather(target: Entity | null): void {
    const { host, guests } = this;
    const { delegate, stages } = host.script as unknown as Delegating;
    guests.count = 0;
    for (let i = 0; i < stages.length; i++) guests.invite(stages[i]);
    if (delegate || !target) return guests.invite(delegate);
    guests.invite(delegatesOf(host.app).get(target));
    const scripts = target.script?.scripts as (Script & { cameraDelegate?: CameraDelegate })[] | undefined;
    for (let i = 0; scripts && i < scripts.length; i++) {
      if (scripts[i].cameraDelegate && scripts[i].enabled) guests.invite(scripts[i].cameraDelegate);
    }
  }
}
