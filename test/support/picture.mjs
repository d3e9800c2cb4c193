import { Color } from 'playcanvas';

/** The scene's fog, light and exposure as they stand. */
export function lookOf({ scene, root }) {
  const { type, density, start, end, color } = scene.fog;
  const lights = root.findComponents('light').map((it) => new Color().copy(it.color));
  return {
    fog: { type, density, start, end, color: color.clone() },
    ambientLight: scene.ambientLight.clone(),
    exposure: scene.exposure,
    lights,
  };
}

/** The same, as the renderer finds them when it starts on a picture. Nothing is drawn. */
export function drawnLook(app) {
  let look;
  const { renderer } = app;
  const own = { update: renderer.update, buildFrameGraph: renderer.buildFrameGraph };
  renderer.update = () => (look = lookOf(app));
  renderer.buildFrameGraph = (graph) => graph.reset();
  app.render();
  Object.assign(renderer, own);
  return look;
}
