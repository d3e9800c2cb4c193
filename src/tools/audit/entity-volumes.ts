import { BoundingBox, Vec3, type AppBase, type Entity } from 'playcanvas';
import { EntityRegion } from '../../collision/entity-region.ts';
import { Gap } from '../../collision/geometry/gap.ts';
import type { Shape } from '../../collision/geometry/shape.ts';
import { compoundAbove } from '../../collision/scene/colliders.ts';
import { findTagged, TAG_CAMERA_BLOCKER } from '../../collision/scene/tags.ts';
import type { Host } from '../../core/host.ts';
import { Lease } from '../../core/lease.ts';
import type { Stage } from './entity-stage.ts';
import { groupBy } from './troubles.ts';

/** Scripts whose shapes are not for the player to enter. */
const NOT_ENTERED = /^fathom(Fish|Plant|Water|Ambience|CameraBounds|LockOn|Floating)/;

/** Scripts that ask something of the view, and so can fight. */
export const BENDS_VIEW = /^fathom(CameraHint|CameraTunnel|ZoomZone)$/;

const gap = new Gap();

/** A shape that does something when the player is in it: one of Fathom's volumes, or a trigger. */
export class Volume {
  readonly box = new BoundingBox();
  readonly shapes: Shape[];

  constructor(
    app: AppBase,
    readonly entity: Entity,
    /** Fathom's scripts on it, and those that it sets off. A trigger of the game's own has none. */
    readonly scripts: string[],
    readonly isTrigger: boolean,
  ) {
    const lease = new Lease(app);
    const host = Object.assign(lease, {
      entity,
      script: {},
      attributes: { settings: { keepCollider: true } },
      report() {},
    });
    const { shapes, min, max } = new EntityRegion(host as unknown as Host<unknown>);
    this.shapes = [...shapes];
    this.box.setMinMax(min, max);
    lease.end();
  }

  /** Negative inside. */
  distanceTo(point: Readonly<Vec3>): number {
    return this.shapes.reduce(
      (least, shape) => (shape.measure(point, gap), Math.min(least, gap.distance)),
      Infinity,
    );
  }
}

export function volumesOf({ app, stored, body }: Stage): Volume[] {
  const scripts = [...stored.values()].flatMap((it) => it.scripts.filter(({ enabled }) => enabled));
  const areas = new Set(scripts.map(({ attributes }) => attributes.playArea));
  const byTrigger = groupBy(scripts, ({ attributes }) => attributes.trigger);
  return [...stored].flatMap(([node, { id, components, scripts: own }]) => {
    const entity = node as Entity;
    const collision = components.collision as { enabled?: boolean } | undefined;
    if (
      !entity.collision ||
      collision?.enabled === false ||
      components.rigidbody ||
      entity === body ||
      areas.has(id)
    )
      return [];
    if (compoundAbove(entity) || findTagged(entity, TAG_CAMERA_BLOCKER)) return [];
    const setOff = byTrigger.get(id) ?? [];
    const ours = own.filter(({ name }) => name.startsWith('fathom'));
    const names = [...ours.filter(({ name, enabled }) => enabled && !NOT_ENTERED.test(name)), ...setOff].map(
      ({ name }) => name,
    );
    if (names.length === 0 && ours.length > 0) return [];
    const volume = new Volume(app, entity, names, setOff.length > 0 || ours.length === 0);
    return volume.shapes.length > 0 ? volume : [];
  });
}
