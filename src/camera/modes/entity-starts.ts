import type { Entity, EventHandle } from 'playcanvas';
import type { Host } from '../../core/host.ts';
import type { CameraRuntime } from '../camera-runtime.ts';
import { Starter } from '../entity/starter.ts';
import { AnimStates } from './anim-states.ts';
import type { ModeSettings } from './attributes.ts';
import { bindingOf, ModeButton, type Playable } from './dom-button.ts';

/** Plays and stops a mode for its trigger, its events, its button and its states. Each acts only as it changes. */
export class ModeStarts {
  /** The game has played or stopped it, which a start at the first frame must not undo. */
  called = false;
  private readonly starter: Starter;
  private readonly button: ModeButton;
  private readonly states: AnimStates;
  private stopEvent = '';
  private listener: EventHandle | null = null;
  private inState = false;

  constructor(
    private readonly host: Host<ModeSettings>,
    private readonly mode: Playable,
  ) {
    const { settings } = host.attributes;
    this.button = new ModeButton(host, mode);
    this.states = new AnimStates(host.report);
    this.starter = new Starter(
      host,
      (byEvent) =>
        byEvent && mode.playing && settings.stopEvent === settings.event ? mode.stop() : mode.play(),
      () => mode.stop(),
    );
    this.listen();
    host.onEnd(() => this.listener?.off());
  }

  update(cameras: readonly CameraRuntime[], camera: CameraRuntime | null): void {
    const { mode } = this;
    const { settings } = this.host.attributes;
    const { playOnStart, trigger, event, animState } = settings;
    // A level's camera may be yet to come, as with a player who is spawned.
    if (!this.called && (camera ?? settings.camera)) {
      this.called = true;
      if (playOnStart && !trigger && !event && !animState && !bindingOf(settings)) mode.play();
    }
    this.listen();
    this.starter.update(cameras, camera);
    this.button.update(camera);
    const inState = this.states.holds(animState, (camera?.state.followed ?? null) as Entity | null);
    if (inState === this.inState) return;
    this.inState = inState;
    if (inState) mode.play();
    else mode.stop();
  }

  private listen(): void {
    const { event, stopEvent } = this.host.attributes.settings;
    const name = stopEvent === event ? '' : stopEvent;
    if (name === this.stopEvent) return;
    this.stopEvent = name;
    this.listener?.off();
    this.listener = name ? this.host.app.on(name, () => this.mode.stop()) : null;
  }
}
