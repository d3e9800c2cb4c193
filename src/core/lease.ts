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

/** Adds an item to a list. Returns the function that takes it out again. */
export function enlist<Item>(list: Item[], item: Item): () => void {
  list.push(item);
  return () => void list.splice(list.indexOf(item), 1);
}
