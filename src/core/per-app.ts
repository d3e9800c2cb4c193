import type { AppBase } from 'playcanvas';

/** Makes a getter for something of which each app has one, created when first asked for. */
export function perApp<Service>(create: (app: AppBase) => Service): (app: AppBase) => Service {
  const services = new WeakMap<AppBase, Service>();
  return (app) => {
    let service = services.get(app);
    if (!service) services.set(app, (service = create(app)));
    return service;
  };
}
