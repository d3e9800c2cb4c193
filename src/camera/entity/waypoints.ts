import { Vec3, type Entity } from 'playcanvas';
import type { Path } from '../../math/path.ts';
import { isFiniteVector } from '../../math/vector.ts';
import type { Report } from '../../core/report.ts';

/** Keeps a curve running through a list of entities. */
export class Waypoints {
  /** Where they were when the curve was built. */
  private readonly points: Vec3[] = [];

  constructor(
    private readonly curve: Path,
    private readonly report: Report,
  ) {}

  update(waypoints: readonly object[]): void {
    if (!this.read(waypoints as Entity[]) || this.curve.build(this.points)) return;
    this.report('waypoints', 'has two in the same place, so one is skipped', 'Move or remove one of them');
  }

  /** Returns whether any has moved. */
  private read(waypoints: readonly Entity[]): boolean {
    const { points } = this;
    let moved = false;
    let count = 0;
    for (let i = 0; i < waypoints.length; i++) {
      const position = waypoints[i].getPosition();
      if (!isFiniteVector(position)) continue;
      moved ||= count === points.length || !points[count].equals(position);
      (points[count++] ??= new Vec3()).copy(position);
    }
    if (count === points.length) return moved;
    points.length = count;
    return true;
  }
}
