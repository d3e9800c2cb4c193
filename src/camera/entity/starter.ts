import { Vec3, type Entity, type EventHandle } from 'playcanvas';
import { ENTER_MARGIN, LEAVE_MARGIN } from '../../collision/region.ts';
import { Host } from '../../core/host.ts';
import { EntityRegion } from '../../collision/entity-region.ts';

export interface StartSettings {
  trigger: object | null;
  event: string;
  onlyOnce: boolean;
  keepCollider: boolean;
}

/** A longer step than this many metres is a teleport, which passes through nothing. */
export const LONGEST_STEP = 5;
const SHORTEST_STRIDE = 0.05;

const place = new Vec3();

/** Starts something on an app event, or when a target enters a trigger's shape. */
export class Starter {
  private inside = false;
  private used = false;
  private region: EntityRegion | null = null;
  /** The region ends with this, so that picking another trigger lets the old one go. */
  private regionHost: Host<unknown> | null = null;
  private event = '';
  private listener: EventHandle | null = null;
  private target: Entity | null = null;
  private readonly lastPosition = new Vec3();

  constructor(
    private readonly host: Host<StartSettings>,
    private readonly onStart: () => void,
    private readonly onLeave?: () => void,
  ) {
    this.connect(host.attributes.settings);
    host.onEnd(() => {
      this.listener?.off();
      this.regionHost?.end();
    });
  }

  update(target: Entity | null): void {
    const { settings } = this.host.attributes;
    this.connect(settings);
    const { region } = this;
    const present = region !== null && region.entity.enabled && target !== null;
    const inside = present && this.touches(region, target, settings);
    this.target = present ? target : null;
    if (inside === this.inside) return;
    this.inside = inside;
    if (inside) this.start();
    else this.onLeave?.();
  }

  /** Starts it as the trigger would. */
  start(): void {
    if (this.used && this.host.attributes.settings.onlyOnce) return;
    this.used = true;
    this.onStart();
  }

  private connect({ event, trigger }: StartSettings): void {
    const { host } = this;
    if (event !== this.event) {
      this.event = event;
      this.listener?.off();
      this.listener = event ? host.app.on(event, () => this.start()) : null;
    }
    if (trigger === (this.region?.entity ?? null)) return;
    this.regionHost?.end();
    this.regionHost = trigger && new Host<unknown>(host.script, host.attributes, host.report);
    this.region = this.regionHost && new EntityRegion(this.regionHost, trigger as Entity);
  }

  /** Walks back along the target's step, so that a fast one cannot skip a thin shape. */
  private touches(region: EntityRegion, target: Entity, { keepCollider }: StartSettings): boolean {
    const position = target.getPosition();
    const last = this.lastPosition;
    const moved = target === this.target && !this.inside ? position.distance(last) : 0;
    const step = moved < LONGEST_STEP ? moved : 0;
    let touches = false;
    if (region.mayReach(position, LONGEST_STEP)) {
      region.update(keepCollider);
      for (let back = 0; back <= step && !touches;) {
        const distance = region.signedDistance(back > 0 ? place.lerp(position, last, back / step) : position);
        touches = distance <= (this.inside ? LEAVE_MARGIN : back > 0 ? 0 : ENTER_MARGIN);
        back += Math.max(distance, SHORTEST_STRIDE);
      }
    }
    last.copy(position);
    return touches;
  }
}
