import { Vec3, type AppBase, type Entity } from 'playcanvas';
import { TELEPORT_DISTANCE } from '../collision/motion.ts';
import { schedulerOf } from '../core/scheduler.ts';
import { whileUsed } from '../core/while-used.ts';

/** Metres by which two jumps may differ and still be the same one. */
const ALIKE = 0.5;

/** One water entity. */
export class Anchor {
  readonly last = new Vec3();
  readonly move = new Vec3();

  constructor(
    readonly entity: Entity,
    readonly onJump: () => void,
  ) {
    this.last.copy(entity.getPosition());
  }
}

/**
 * The point from which all of an app's waves are measured, so that two waters meet with no seam.
 * It goes along when most of the water jumps together, as in a shift of the world's origin.
 */
class WaveOrigin {
  readonly point = new Vec3();
  readonly anchors: Anchor[] = [];
  private readonly endings: (() => void)[];

  constructor(app: AppBase) {
    const phases = ['input', 'targets'] as const;
    this.endings = phases.map((phase) => schedulerOf(app).add(phase, app.root, () => this.update()));
  }

  stop(): void {
    for (const ending of this.endings) ending();
  }

  private update(): void {
    const { anchors } = this;
    let jumped = false;
    for (let i = 0; i < anchors.length; i++) {
      const { entity, last, move } = anchors[i];
      const { x, y, z } = move.sub2(entity.getPosition(), last);
      last.copy(entity.getPosition());
      jumped ||= x * x + y * y + z * z > TELEPORT_DISTANCE ** 2;
    }
    if (jumped) this.followJump();
  }

  private followJump(): void {
    const { anchors } = this;
    const jumped = anchors.filter(({ move }) => move.length() > TELEPORT_DISTANCE);
    const common = jumped.find(
      ({ move }) => 2 * jumped.filter((it) => it.move.distance(move) < ALIKE).length > anchors.length,
    );
    if (common) this.point.add(common.move);
    for (const { onJump } of jumped) onJump();
  }
}

export const waveOriginFor = whileUsed((app) => new WaveOrigin(app));
