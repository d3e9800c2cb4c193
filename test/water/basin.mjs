// The page that the sea's picture is read from: a white floor 6 m down, a roof that shades part of it, and a pier.
import * as pc from 'playcanvas';
import { DiverController, WaterVolume } from 'playcanvas-fathom';
import { createApp, propsFor, startByHand } from '../browser/stage.mjs';

const PARTS = [
  'caustics',
  'shafts',
  'motes',
  'colorLoss',
  'window',
  'foam',
  'bubbles',
  'splashes',
  'reflections',
];

window.openBasin = async (deviceType) => {
  const app = await createApp(deviceType);
  const { add, block } = propsFor(app);
  app.scene.ambientLight = new pc.Color(0.3, 0.3, 0.3);
  const sun = add([0, 0, 0], {
    light: {
      castShadows: true,
      shadowResolution: 256,
      shadowBias: 0.5,
      normalOffsetBias: 0.3,
      intensity: 0.5,
    },
  });
  const floor = block([0, -7, 0], [900, 2, 900], [0.8, 0.8, 0.8]);
  const { material } = floor.render;
  const solid = (position, size) => (block(position, size, [0, 0, 0]).render.material = material);
  solid([200, 3, 0], [150, 1, 150]);
  solid([0, -2, 30], [6, 8, 6]);
  const camera = add([0, 0, 0], { camera: { clearColor: new pc.Color(0.5, 0.6, 0.7) } });
  const { play, picture } = startByHand(app);

  /** A water that draws only these parts. */
  const addWater = (parts, properties, position = [0, 0, 0], components) => {
    const look = Object.fromEntries(PARTS.map((it) => [it, parts[it] ?? 0]));
    return add(position, { ...components, script: {} }).script.create(WaterVolume, {
      properties: { look, ...properties },
    });
  };
  /** The pixels, as `[r, g, b]`, from a place and a pitch. */
  const see = (position, pitch) => {
    if (position) camera.setPosition(...position);
    if (position) camera.setEulerAngles(pitch, 0, 0);
    app.update(0);
    const { data } = picture();
    return Array.from({ length: data.length / 4 }, (_, i) => [...data.slice(4 * i, 4 * i + 3)]);
  };
  /** The share of the pixels that differ. */
  const changed = (one, other, by = 2) =>
    one.filter((it, i) => it.some((value, k) => Math.abs(value - other[i][k]) > by)).length / one.length;
  const mean = (pixels) => [0, 1, 2].map((k) => pixels.reduce((sum, it) => sum + it[k], 0) / pixels.length);
  /** What switching one part of a water on does to a picture. */
  const effectOf = (water, part, position, pitch) => {
    water.look[part] = 0;
    const without = see(position, pitch);
    water.look[part] = 1;
    return changed(without, see());
  };
  const addDiver = (position) => add(position, { script: {} }).script.create(DiverController);

  Object.assign(window, {
    pc,
    app,
    add,
    sun,
    material,
    camera,
    play,
    addWater,
    addDiver,
    see,
    changed,
    mean,
    effectOf,
  });
  return app.graphicsDevice.deviceType;
};
