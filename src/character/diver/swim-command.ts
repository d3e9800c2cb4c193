import { Presses, SWIM_BUTTONS, SwimInput } from './input.ts';
import type { Report } from '../../core/report.ts';
import { AxisChecker } from '../scripted-input.ts';

/** What the game last gave to `setInput`. The script owns it, so it outlasts being disabled. */
export class SwimCommand {
  /** It replaces the devices. */
  active = false;
  readonly presses = new Presses();
  private readonly input = new SwimInput();
  private readonly axes = new AxisChecker();

  set(given: Partial<SwimInput> | null | undefined): void {
    const { input } = this;
    this.active = given !== null && given !== undefined;
    input.steer = this.axes.sane('steer', given?.steer, -1);
    input.pitch = this.axes.sane('pitch', given?.pitch, -1);
    input.swim = this.axes.sane('swim', given?.swim, 0);
    for (let i = 0; i < SWIM_BUTTONS.length; i++) {
      const button = SWIM_BUTTONS[i];
      const down = Boolean(given?.[button]);
      if (down && !input[button]) this.presses[button] = true;
      input[button] = down;
    }
  }

  read(out: SwimInput, report: Report): void {
    out.steer = this.input.steer;
    out.pitch = this.input.pitch;
    out.swim = this.input.swim;
    out.boost = this.input.boost;
    out.flip = this.input.flip;
    out.grab = this.input.grab;
    this.axes.warn(report);
  }
}
