import type { CameraState } from '../state.ts';
import { FirstPerson } from './first-person.ts';
import { FreeCamera } from './free-camera.ts';
import { ActionReader, type InputHost } from '../../input/action-reader.ts';
import { inputLayerOf } from '../../input/input-runtime.ts';

const FLY_ACTIONS = ['flyForward', 'flyBack', 'flyLeft', 'flyRight', 'flyUp', 'flyDown'] as const;

/** The two views that the player can switch to: first person and the free camera. */
export class Views {
  private readonly eyes: FirstPerson;
  private inEyes = false;
  private hadSubject = false;
  private flight: FreeCamera | null = null;
  /** Read only in flight, so that its keys are left to the page otherwise. */
  private reader: ActionReader<(typeof FLY_ACTIONS)[number]> | null = null;

  constructor(
    private readonly host: InputHost,
    private readonly state: CameraState,
  ) {
    this.eyes = new FirstPerson(state);
    host.onEnd(() => (this.freeCamera = false));
  }

  get firstPerson(): boolean {
    return this.state.choices.firstPerson;
  }

  set firstPerson(on: boolean) {
    this.state.choices.firstPerson = on;
  }

  get freeCamera(): boolean {
    return this.flight !== null;
  }

  set freeCamera(on: boolean) {
    if (on === this.freeCamera) return;
    const { cues } = this.state;
    if (this.flight) cues.stop(this.flight);
    this.flight = on ? new FreeCamera(this.state) : null;
    if (this.flight) cues.play(this.flight);
    inputLayerOf(this.host.app).pauses += on ? 1 : -1;
  }

  /** Call before the pipeline. While a shot or the free camera has the view, the orbit hears no input. */
  update(hasSubject: boolean): void {
    const { look, cues } = this.state;
    if (look.freeCamera) this.freeCamera = !this.freeCamera;
    if (this.flight) this.fly(this.flight);
    const { current } = cues;
    if (this.flight || (current?.playing && current.arrived && !current.firstPerson)) look.clear();
    if (look.firstPerson) this.firstPerson = !this.firstPerson;
    if (this.inEyes !== (this.firstPerson && hasSubject)) this.switchEyes();
    this.hadSubject = hasSubject;
  }

  private switchEyes(): void {
    const { cues } = this.state;
    this.inEyes = !this.inEyes;
    if (this.inEyes) {
      const cue = cues.play(this.eyes);
      cue.firstPerson = true;
      // A level, or a new subject, starts in the eyes.
      if (!this.hadSubject) cue.blendIn = 0;
    } else {
      cues.find(this.eyes)?.readOptions();
      cues.stop(this.eyes);
    }
  }

  private fly(flight: FreeCamera): void {
    const reader = (this.reader ??= new ActionReader(this.host, FLY_ACTIONS, 'camera'));
    reader.read(this.state.settings.controls);
    const { flyForward, flyBack, flyLeft, flyRight, flyUp, flyDown } = reader.actions;
    flight.thrust.set(
      flyRight.level - flyLeft.level,
      flyUp.level - flyDown.level,
      flyBack.level - flyForward.level,
    );
    flight.turn(this.state.look);
  }
}
