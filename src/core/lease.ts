import type { AppBase } from 'playcanvas';

/** A spell during which something uses an app. What it took is given back at the end. */
export class Lease {
  private readonly endings: (() => void)[] = [];

  constructor(readonly app: AppBase) {}

  /** Runs `ending` at the end, last added first. */
  onEnd(ending: () => void): void {
    this.endings.push(ending);
  }

  end(): void {
    while (this.endings.length > 0) this.endings.pop()?.();
  }
}
