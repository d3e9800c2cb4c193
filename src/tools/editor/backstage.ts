import {
  AppBase,
  AssetRegistry,
  CameraComponentSystem,
  CollisionComponentSystem,
  Entity,
  EventHandler,
  LayerComposition,
  ModelComponentSystem,
  NullGraphicsDevice,
  RenderComponentSystem,
  ResourceLoader,
  RigidBodyComponentSystem,
  Scene,
  ScriptComponentSystem,
  ScriptRegistry,
  type ComponentSystem,
} from 'playcanvas';
import { animateApp } from '../../core/engine-internals.ts';

type SystemClass = new (app: AppBase) => ComponentSystem;

/**
 * An app with no display, in which scripts can run beside the Editor's viewport without its noticing.
 * Start it with `start`, and step it with `update`.
 * @param assets the viewport's, to share what it has loaded
 * @param more systems beyond those that cameras and collision need
 */
export function createBackstage(assets?: AssetRegistry, more: readonly SystemClass[] = []): AppBase {
  const app = Reflect.construct(EventHandler, [], AppBase) as AppBase;
  const canvas = { id: 'fathom-backstage', width: 1920, height: 1080 } as HTMLCanvasElement;
  app.graphicsDevice = new NullGraphicsDevice(canvas);
  app.timeScale = 1;
  app.root = new Entity('Root', app);
  app.assets = assets ?? new AssetRegistry(new ResourceLoader(app));
  app.scripts = new ScriptRegistry(app);
  app.scene = new Scene(app.graphicsDevice);
  app.scene.layers = new LayerComposition();
  animateApp(app, [
    RigidBodyComponentSystem,
    CollisionComponentSystem,
    ModelComponentSystem,
    RenderComponentSystem,
    CameraComponentSystem,
    ScriptComponentSystem,
    ...more,
  ]);
  return app;
}
