import { WalkInput } from './input.ts';
import type { Report } from '../../core/report.ts';
import { AxisChecker } from '../scripted-input.ts';

/** What the game last gave to `setInput`. The script owns it, so it outlasts being disabled. */
export class WalkCommand {
  /** It replaces the devices. */
  active = false;
  /** Jump went down since this was last cleared, even if it is up again. */
  jumpPressed = false;
  private readonly input = new WalkInput();
  private readonly axes = new AxisChecker();

  set(given: Partial<WalkInput> | null | undefined): void {
    const { input } = this;
    this.active = given !== null && given !== undefined;
    input.x = this.axes.sane('x', given?.x, -1);
    input.y = this.axes.sane('y', given?.y, -1);
    input.sprint = Boolean(given?.sprint);
    input.descend = Boolean(given?.descend);
    if (given?.jump && !input.jump) this.jumpPressed = true;
    input.jump = Boolean(given?.jump);
  }

  read(out: WalkInput, report: Report): void {
    const { input } = this;
    out.x = input.x;
    out.y = input.y;
    out.sprint = input.sprint;
    out.jump = input.jump;
    out.descend = input.descend;
    this.axes.warn(report);
  }
}
