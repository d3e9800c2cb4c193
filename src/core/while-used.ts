import type { AppBase } from 'playcanvas';
import type { Lease } from './lease.ts';
import { perApp } from './per-app.ts';

export interface Shared<Service> {
  (host: Pick<Lease, 'app' | 'onEnd'>): Service;
  /** The service if it is running, without starting it. */
  running(app: AppBase): Service | null;
}

/** Makes a getter for something of which an app has one, for as long as any host that asked for it runs. */
export function whileUsed<Service extends { stop(): void }>(
  start: (app: AppBase) => Service,
): Shared<Service> {
  const sharingOf = perApp(() => ({ service: null as Service | null, users: 0 }));
  const use: Shared<Service> = (host) => {
    const sharing = sharingOf(host.app);
    const service = (sharing.service ??= start(host.app));
    sharing.users++;
    host.onEnd(() => {
      if (--sharing.users > 0) return;
      sharing.service = null;
      service.stop();
    });
    return service;
  };
  use.running = (app) => sharingOf(app).service;
  return use;
}
