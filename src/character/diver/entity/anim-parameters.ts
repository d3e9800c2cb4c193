import type { Diver } from '../diver.ts';
import type { Host } from '../../../core/host.ts';
import { AnimParameters } from '../../entity/anim-parameters.ts';

/** Tells the game what she does: events on her script, and parameters in her state graph. */
export class DiverSignals {
  private readonly anim: AnimParameters;

  constructor(
    private readonly host: Host<unknown>,
    private readonly diver: Diver,
  ) {
    this.anim = new AnimParameters(host.entity);
  }

  fireEvents(): void {
    const { events } = this.diver;
    for (let event = events.shift(); event; event = events.shift()) {
      if (this.anim.find()) this.anim.trigger(event[0]);
      this.host.fire(...event);
    }
  }

  /** With `active` false, no mode is hers: another controller has the entity. */
  setParameters(active: boolean): void {
    const { anim } = this;
    if (!anim.find()) return;
    const { waterSpeed, mode, modes, boost, flip, effort, spin, settings } = this.diver;
    for (const name in modes) anim.set(name, active && name === mode.name);
    anim.set('boosting', active && boost.active);
    anim.set('flipping', active && flip.active);
    anim.set('boostChain', active ? boost.level : 0);
    anim.set('speed', mode === modes.walking ? modes.walking.groundSpeed : waterSpeed);
    anim.set('effort', effort);
    anim.set('turn', -spin.y / Math.max(settings.steering.turnRate, Math.abs(spin.y), 1));
    anim.set('pitch', spin.x / Math.max(settings.steering.pitchRate, Math.abs(spin.x), 1));
  }
}
