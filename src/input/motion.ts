/** Movement that gathers between frames, and is handed to each frame once. */
export class Motion {
  /** This frame's movement: right and down are positive. */
  x = 0;
  y = 0;
  private pendingX = 0;
  private pendingY = 0;

  add(x: number, y: number): void {
    if (!Number.isFinite(x + y)) return;
    this.pendingX += x;
    this.pendingY += y;
  }

  latch(): void {
    this.x = this.pendingX;
    this.y = this.pendingY;
    this.pendingX = this.pendingY = 0;
  }
}
