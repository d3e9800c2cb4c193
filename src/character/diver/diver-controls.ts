import type { Diver } from './diver.ts';
import type { DiverSettings } from './attributes.ts';
import { SwimInput } from './input.ts';
import type { Host } from '../../core/host.ts';
import { SwimDevices } from './devices.ts';
import type { SwimCommand } from './swim-command.ts';

/** Gives a diver her input, from the player's devices or from `setInput`. */
export class DiverControls {
  readonly input = new SwimInput();
  /** How far through its last step the frame before was drawn. */
  alpha = 1;
  private readonly command: SwimCommand;
  private readonly devices: SwimDevices;

  constructor(private readonly host: Host<DiverSettings>) {
    this.command = (host.script as unknown as { command: SwimCommand }).command;
    this.command.presses.clear();
    this.devices = new SwimDevices(host);
  }

  read({ presses, timed, settings }: Diver): void {
    const { input, command } = this;
    const { boost, flip, grab } = input;
    if (command.active) command.read(input, this.host.report);
    else this.devices.read(settings.controls, input);
    presses.boost ||= command.presses.boost || (input.boost && !boost);
    presses.flip ||= command.presses.flip || (input.flip && !flip);
    presses.grab ||= command.presses.grab || (input.grab && !grab);
    command.presses.clear();
    timed.note(input, this);
  }

  /** Drops the presses that were made while another controller had the entity. */
  forget(): void {
    this.command.presses.clear();
  }
}
