import type { Entity } from 'playcanvas';
import type { Shape } from '../../../collision/geometry/shape.ts';
import { Host } from '../../../core/host.ts';
import { EntityRegion } from '../../../collision/entity-region.ts';

const NOWHERE: readonly Shape[] = [];

/** The shapes of whichever entity is now a character's play area. */
export class PlayArea {
  private region: EntityRegion | null = null;
  /** Lets one region end, and give its collider back, while the script runs on. */
  private scope: Host<unknown> | null = null;

  constructor(private readonly host: Host<unknown>) {
    host.onEnd(() => this.scope?.end());
  }

  /** Call once a frame. */
  shapesOf(entity: Entity | null): readonly Shape[] {
    if (entity !== (this.region?.entity ?? null)) {
      const { script, attributes, report } = this.host;
      this.scope?.end();
      this.scope = new Host(script, attributes, report);
      this.region = entity && new EntityRegion(this.scope, entity);
    }
    if (!this.region?.entity.enabled) return NOWHERE;
    this.region.update(false);
    return this.region.shapes;
  }
}
