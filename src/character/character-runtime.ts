import { solidsFor } from '../collision/scene/scene-solids.ts';
import { isWithin } from '../core/entities.ts';
import type { Host } from '../core/host.ts';
import { Target } from '../core/records/target.ts';
import type { Clock } from '../core/scheduler.ts';
import { AnimParameters } from './entity/anim-parameters.ts';
import { keepKinematic } from './entity/rigidbodies.ts';
import { TransformSync } from './entity/transform-sync.ts';
import { TriggerSensor } from './entity/trigger-sensor.ts';
import { FastSolids } from './mover/fast-solids.ts';
import { Mover } from './mover/mover.ts';
import type { ScriptedInput } from './scripted-input.ts';

/** What every character controller needs in order to move an entity through the scene. */
export abstract class CharacterRuntime<Settings, Input extends object> {
  readonly target = new Target();
  protected readonly mover: Mover;
  protected readonly transform: TransformSync;
  protected readonly triggers: TriggerSensor;
  protected readonly parameters: AnimParameters;
  protected readonly scripted: ScriptedInput<Input>;
  /** The character was put where there may be no room. Solids are only up to date later in the frame. */
  protected mayOverlap = true;
  /** It has had a frame with the entity, so a change of pose is no longer part of setting up. */
  protected started = false;
  private readonly fastSolids: FastSolids;

  constructor(protected readonly host: Host<Settings>) {
    const { entity, script } = host;
    this.mover = new Mover(solidsFor(host));
    this.mover.filter.ignores = ({ owner }) => isWithin(owner, entity);
    this.fastSolids = new FastSolids(this.mover);
    this.transform = new TransformSync(entity, host.report);
    this.triggers = new TriggerSensor(host, this.mover);
    this.parameters = new AnimParameters(entity);
    this.scripted = (script as typeof script & { scriptedInput: ScriptedInput<Input> }).scriptedInput;
    this.scripted.clearPresses();
    keepKinematic(host);
  }

  /** Takes over any change that the game has made to the entity's pose. */
  protected abstract adoptPose(): void;

  /** Moves the character out of solids, and clears `mayOverlap`. */
  protected abstract depenetrate(): void;

  protected beforeStep(clock: Readonly<Clock>): void {
    if (this.mayOverlap || this.mover.embedded) this.depenetrate();
    else if (clock.stepIndex === 0) this.fastSolids.giveWay(clock.dt);
    this.triggers.beginMove();
  }

  protected beforePresent(clock: Readonly<Clock>): void {
    // A listener for one of its events may have moved the entity during the steps.
    if (clock.steps > 0) this.adoptPose();
    if (this.mayOverlap) this.depenetrate();
  }

  /** Fires an event on the script, and sets the anim trigger of the same name. */
  protected fire(event: string, first?: unknown, second?: unknown): void {
    this.parameters.trigger(event);
    this.host.fire(event, first, second);
  }
}
