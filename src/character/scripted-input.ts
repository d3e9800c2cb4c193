import { clamp } from '../math/scalar.ts';
import type { Report } from '../core/report.ts';

/** Makes the numbers given to `setInput` sane, and keeps the first mistake until the script runs and can warn. */
export class AxisChecker {
  private mistake: Parameters<Report> | null = null;

  /** A number from `min` to 1; 0 when it is left out. */
  sane(name: string, value: unknown, min: number): number {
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

  warn(report: Report): void {
    if (this.mistake) report(...this.mistake);
    this.mistake = null;
  }
}
