import type { CameraState } from '../state.ts';
import { FirstPerson } from './first-person.ts';
import { FreeCamera } from './free-camera.ts';
import { ActionReader } from '../../input/action-reader.ts';
import { Behaviour, type Rig } from '../behaviour.ts';
import { Blender } from '../shots/blender.ts';
import { Pivot } from '../target/pivot.ts';

const FLY_ACTIONS = ['flyForward', 'flyBack', 'flyLeft', 'flyRight', 'flyUp', 'flyDown'] as const;

/** The two views that the player can switch to: first person and the free camera. */
export class Views extends Behaviour {
  private readonly cues = this.use(Blender).cues;
  private readonly choice = this.rig.choices;
  private readonly eyes = new FirstPerson(this.rig.state, this.use(Pivot).position);
  private inEyes = false;
  private hadTarget = false;
  private flight: FreeCamera | null = null;
  /** Read only in flight, so that its keys are left to the page otherwise. */
  private reader: ActionReader<(typeof FLY_ACTIONS)[number]> | null = null;

  constructor(rig: Rig) {
    super(rig);
    rig.host.onEnd(() => (this.freeCamera = false));
  }

  get firstPerson(): boolean {
    return this.choice.firstPerson;
  }

  set firstPerson(on: boolean) {
    this.choice.firstPerson = on;
  }

  get freeCamera(): boolean {
    return this.flight !== null;
  }

  set freeCamera(on: boolean) {
    if (on === this.freeCamera) return;
    const { cues } = this;
    if (this.flight) cues.stop(this.flight);
    this.flight = on ? new FreeCamera(this.rig.state) : null;
    if (this.flight) cues.play(this.flight).realTime = true;
  }

  /** While a shot or the free camera has the view, the orbit hears no input. */
  override input({ look, followed, cut }: CameraState): void {
    const { cues } = this;
    const hasTarget = followed !== null;
    if (look.freeCamera) this.freeCamera = !this.freeCamera;
    if (this.flight) this.fly(this.flight);
    const { current } = cues;
    if (this.flight || (current?.playing && current.arrived && !current.firstPerson)) look.clear();
    if (look.firstPerson) this.firstPerson = !this.firstPerson;
    if (this.inEyes !== (this.firstPerson && hasTarget)) this.switchEyes(cut === 'teleport');
    this.hadTarget = hasTarget;
  }

  private switchEyes(cutting: boolean): void {
    const { cues } = this;
    const cue = cues.play(this.eyes);
    cue.firstPerson = cue.realTime = true;
    // A level, a new target or a saved game starts in the eyes, or out of them.
    if (cutting || !this.hadTarget) cue.blendIn = cue.blendOut = 0;
    this.inEyes = !this.inEyes;
    if (!this.inEyes) cues.stop(this.eyes);
  }

  private fly(flight: FreeCamera): void {
    const reader = (this.reader ??= new ActionReader(this.rig.host, FLY_ACTIONS));
    const { controls } = this.rig.state.settings;
    reader.read(controls, controls.devices);
    const { flyForward, flyBack, flyLeft, flyRight, flyUp, flyDown } = reader.actions;
    flight.thrust.set(
      flyRight.level - flyLeft.level,
      flyUp.level - flyDown.level,
      flyBack.level - flyForward.level,
    );
    flight.turn(this.rig.state.look);
  }
}
