import type { Entity, Script } from 'playcanvas';
import type { Report } from './report.ts';
import type { AttributeReader } from './attributes/reader.ts';
import { Lease } from './lease.ts';
import { playEffects } from './event-effects.ts';
import { schedulerOf, type Phase, type Work } from './scheduler.ts';
import { reportError } from './warnings.ts';

/** What a script lends its working part for one spell of being enabled. Whatever is added ends with it. */
export class Host<Settings> extends Lease {
  readonly entity: Entity;
  /** Ends when the script is destroyed or reloaded, not when it is disabled. */
  readonly life: Lease;

  constructor(
    readonly script: Script,
    readonly attributes: AttributeReader<Settings>,
    /** Warns, once for each fault, with the entity's path. */
    readonly report: Report,
    life?: Lease,
  ) {
    super(script.app);
    this.entity = script.entity;
    this.life = life ?? this;
  }

  /** Runs `work` in a phase of every frame. */
  each(phase: Phase, work: Work): void {
    this.onEnd(schedulerOf(this.app).add(phase, this.entity, work));
  }

  /** Fires an event on the script, and plays its effects. A listener that throws is reported, and does not cut our work short. */
  fire(event: string, first?: unknown, second?: unknown, third?: unknown): void {
    try {
      // A script that stops fires its last `leave`, which must not sound as the scene changes.
      if (this.script.enabled) playEffects(this, event, first, second);
    } catch (error) {
      reportError(this.entity, `Playing the effects of "${event}"`, error);
    }
    try {
      this.script.fire(event, first, second, third);
    } catch (error) {
      reportError(this.entity, `A listener for "${event}"`, error);
    }
  }
}
