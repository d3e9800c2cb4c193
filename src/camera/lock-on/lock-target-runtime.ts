import { LockTarget, type LockTargetSettings } from './lock-target.ts';
import { isFiniteVector } from '../../math/vector.ts';
import { isWithin } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import { addBehaviour } from '../entity/added-behaviours.ts';
import { LockFraming } from './lock-framing.ts';
import type { Lockable } from './lock-on-runtime.ts';
import { lockablesOf, LockPicker } from './scene-picker.ts';

export class LockTargetRuntime implements Lockable {
  readonly target: LockTarget;

  constructor(readonly host: Host<LockTargetSettings>) {
    const { app, entity } = host;
    // A weak spot on a boss is inside the collider of the body above it. A static one may just be the level.
    this.target = new LockTarget(
      host.attributes.settings,
      ({ body, moves }, holding) => isWithin(body, entity) || ((moves || holding) && isWithin(entity, body)),
    );
    addBehaviour(app, LockPicker);
    addBehaviour(app, LockFraming);
    lockablesOf(app).add(this);
    host.each('targets', () => host.attributes.refresh());
    host.onEnd(() => lockablesOf(app).delete(this));
  }

  update(): boolean {
    const { entity, attributes } = this.host;
    const { point } = this.target;
    entity.getRotation().transformVector(attributes.refresh().offset, point).add(entity.getPosition());
    if (isFiniteVector(point)) return true;
    this.host.report('position', 'is not a number, so nothing locks on to it', 'Check what moves it');
    return false;
  }
}
