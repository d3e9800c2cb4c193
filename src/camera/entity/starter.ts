import { Vec3, type Entity, type EventHandle } from 'playcanvas';
import { Presence } from '../../collision/entity-presence.ts';
import { Host } from '../../core/host.ts';
import { EntityRegion, mayReach } from '../../collision/entity-region.ts';
import type { CameraRuntime } from '../camera-runtime.ts';

export interface StartSettings {
  trigger: object | null;
  event: string;
  onlyOnce?: boolean;
  keepCollider: boolean;
}

/** The scripts that have been started. That outlasts being switched off, as a room of a level is. */
export const used = new WeakSet<object>();

/** Starts something on an app event, or when a target enters a trigger's shape. */
export class Starter {
  private inside = false;
  private region: EntityRegion | null = null;
  /** The region ends with this, so that picking another trigger lets the old one go. */
  private regionHost: Host<unknown> | null = null;
  private event = '';
  private listener: EventHandle | null = null;
  private readonly presences = new WeakMap<CameraRuntime, Presence>();

  constructor(
    private readonly host: Host<StartSettings>,
    private readonly onStart: (byEvent: boolean) => void,
    private readonly onLeave?: () => void,
  ) {
    this.connect(host.attributes.settings);
    host.onEnd(() => {
      this.listener?.off();
      this.regionHost?.end();
    });
  }

  /** Watches the targets of all these cameras, or of only one. */
  update(cameras: readonly CameraRuntime[], only?: CameraRuntime | null): void {
    const { settings } = this.host.attributes;
    this.connect(settings);
    const { region } = this;
    let inside = false;
    for (let i = 0; region?.entity.enabled && i < cameras.length; i++) {
      if (only === undefined || only === cameras[i])
        inside = this.holds(region, cameras[i], settings) || inside;
    }
    if (inside === this.inside) return;
    this.inside = inside;
    if (inside) this.start();
    else this.onLeave?.();
  }

  /** Starts it as the trigger would. */
  start(byEvent = false): void {
    const { script, attributes } = this.host;
    if (used.has(script) && attributes.settings.onlyOnce) return;
    used.add(script);
    this.onStart(byEvent);
  }

  private connect({ event, trigger }: StartSettings): void {
    const { host } = this;
    if (event !== this.event) {
      this.event = event;
      this.listener?.off();
      this.listener = event ? host.app.on(event, () => this.start(true)) : null;
    }
    if (trigger === (this.region?.entity ?? null)) return;
    this.regionHost?.end();
    this.regionHost = trigger && new Host<unknown>(host.script, host.attributes, host.report);
    this.region = this.regionHost && new EntityRegion(this.regionHost, trigger as Entity);
  }

  private holds(region: EntityRegion, camera: CameraRuntime, { keepCollider }: StartSettings): boolean {
    let presence = this.presences.get(camera);
    if (!presence) this.presences.set(camera, (presence = new Presence()));
    const { target } = camera;
    presence.follow(target, target?.getPosition() ?? Vec3.ZERO, camera.state.target);
    if (!target || !mayReach(region, presence.position, presence.reach + 1)) return false;
    region.update(keepCollider);
    return presence.measure(region, this.inside);
  }
}
