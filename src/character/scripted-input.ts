import type { Report } from '../core/report.ts';
import { clamp } from '../math/scalar.ts';

/** What the game last gave to `setInput`. The script owns it, so it outlasts being disabled. */
export class ScriptedInput<Input extends object> {
  /** It replaces the devices. */
  active = false;
  private readonly buttons: string[];
  private readonly axes: string[];
  /** A bit for each button. */
  private pressed = 0;
  /** The first one, kept until the script runs and can warn. */
  private mistake: Parameters<Report> | null = null;

  /** @param minima for each axis of `input`, its least value. Every other field is a button. */
  constructor(
    private readonly input: Input,
    private readonly minima: Readonly<Record<string, number>>,
  ) {
    this.axes = Object.keys(minima);
    this.buttons = Object.keys(input).filter((name) => !(name in minima));
  }

  set(given: Partial<Input> | null | undefined): void {
    const { axes, buttons } = this;
    const from = given as Record<string, unknown> | null | undefined;
    const input = this.input as Record<string, number | boolean>;
    this.active = given !== null && given !== undefined;
    for (let i = 0; i < axes.length; i++) input[axes[i]] = this.checkAxis(axes[i], from?.[axes[i]]);
    for (let i = 0; i < buttons.length; i++) {
      const down = Boolean(from?.[buttons[i]]);
      if (down && !input[buttons[i]]) this.pressed |= 1 << i;
      input[buttons[i]] = down;
    }
  }

  /** Whether a button went down since `clearPresses`, even if it is up again. */
  wasPressed(button: keyof Input & string): boolean {
    return this.pressed !== 0 && (this.pressed & (1 << this.buttons.indexOf(button))) !== 0;
  }

  clearPresses(): void {
    this.pressed = 0;
  }

  /** Returns the input, and warns of a value that had to be corrected. */
  read(report: Report): Readonly<Input> {
    if (this.mistake) report(...this.mistake);
    this.mistake = null;
    return this.input;
  }

  private checkAxis(name: string, value: unknown): number {
    const min = this.minima[name];
    if (value === undefined) return 0;
    if (typeof value === 'number' && value >= min && value <= 1) return value;
    const used = typeof value === 'number' && !Number.isNaN(value) ? clamp(value, min, 1) : 0;
    const shown = typeof value === 'number' ? value : `of type ${typeof value}`;
    this.mistake ??= [
      'setInput',
      `got ${name} as ${shown}, so ${used} is used`,
      `Give ${name} a number from ${min} to 1`,
    ];
    return used;
  }
}
