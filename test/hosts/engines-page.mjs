// The main scenes, built from the templates on whichever engine the page was bundled with. It runs in Chromium.
import * as pc from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';
import { createApp, propsFor, startByHand } from '../browser/stage.mjs';

// Older engines run their frames from here, past `startByHand`.
window.requestAnimationFrame = () => 0;

const app = await createApp('webgl2');
const { add, block } = propsFor(app);
registerFathom(app);
app.scene.ambientLight.set(0.3, 0.35, 0.4);
add([0, 0, 0], { light: {} }).setEulerAngles(35, 30, 0);
const { play, picture } = startByHand(app);

let templates;
const loaded = {};

function drop(name, ...position) {
  const entity = (loaded[name] ??= new pc.Template(app, templates[name])).instantiate();
  if (position.length > 0) entity.setPosition(...position);
  app.root.addChild(entity);
  return entity;
}

const placeOf = (entity) => entity.getPosition().toArray();
const scriptsIn = (entity) => entity.findComponents('script').flatMap((it) => it.scripts);

function draw() {
  const pixels = btoa(Array.from(picture().data, (it) => String.fromCharCode(it)).join(''));
  return { pixels, png: app.graphicsDevice.canvas.toDataURL().split(',')[1] };
}

function walk(seconds) {
  const level = drop('walker-with-camera');
  const [walker, camera] = level.children;
  block([3, 1, -5], [2, 2, 2], [0.8, 0.4, 0.2]);
  walker.script.fathomWalkerController.setInput({ y: 0.6 });
  play(seconds);
  return { walker, camera };
}

const SCENES = {
  reef() {
    const reef = drop('reef');
    const [diver, camera, sardines] = ['Diver', 'Camera', 'Sardines'].map((it) => reef.findByName(it));
    diver.script.fathomDiverController.setInput({ swim: 0.5 });
    play(1);
    const fish = sardines.script.fathomFishSchool.getPosition(0, new pc.Vec3()).toArray();
    return { numbers: [...placeOf(diver), ...placeOf(camera), ...fish], ...draw() };
  },

  meadow() {
    drop('zoom-zone', 0, 0, -4);
    drop('meadow', 0, 1, -6);
    const { walker, camera } = walk(2);
    return { numbers: [...placeOf(walker), ...placeOf(camera)], ...draw() };
  },

  isometric() {
    drop('isometric-mode');
    const { walker, camera } = walk(1);
    const drawn = draw();
    const { x, y } = camera.camera.worldToScreen(walker.getPosition());
    const picked = camera.camera.screenToWorld(x, y, 10).toArray();
    return { numbers: [...placeOf(camera), x / 100, y / 100, ...picked], ...drawn };
  },

  /** Lists the attributes that lead out of their own copy of a template, and the scripts that did not start. */
  copies() {
    const faults = Object.keys(templates).flatMap((name) => {
      const copies = [drop(name), drop(name, 100, 0, 0)];
      play(0.1);
      const found = copies.flatMap((copy) =>
        scriptsIn(copy).flatMap((script) => [
          ...(script.runningSettings ? [] : [`${name} did not start`]),
          ...Object.keys(script.definition.attributes.fields)
            .filter((key) =>
              [script[key]]
                .flat()
                .some((it) => it instanceof pc.Entity && it !== copy && !it.isDescendantOf(copy)),
            )
            .map((key) => `${name}: ${key}`),
        ]),
      );
      for (const copy of copies) copy.destroy();
      return found;
    });
    return { faults };
  },
};

window.playScene = (name, stored) => {
  templates = stored;
  const before = [...app.root.children];
  const result = SCENES[name]();
  for (const entity of app.root.children.filter((it) => !before.includes(it))) entity.destroy();
  return { version: pc.version, ...result };
};
