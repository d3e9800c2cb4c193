import type { AppBase, Script } from 'playcanvas';

/** Calls `update` in place of the app's own in each frame for which it returns true. Returns the function that stops it. */
export function replaceUpdate(app: AppBase, update: (dt: number) => boolean): () => void {
  const own = app.update;
  let running = true;
  const wrapper = (app.update = (dt) => {
    if (running && update(dt)) app.graphicsDevice.update?.();
    else own.call(app, dt);
  });
  return () => {
    running = false;
    if (app.update === wrapper) app.update = own;
  };
}

/** Keeps a script's events from their listeners, but for the engine's own. Returns the function that stops it. */
export function muteEvents(script: Script): () => void {
  const { fire } = script;
  script.fire = (name, ...args) =>
    /^(state|enable|disable|destroy)$/.test(name) ? fire.call(script, name, ...args) : script;
  return () => void (script.fire = fire);
}
