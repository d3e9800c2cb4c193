// React assigns every prop again whenever one changes, with new arrays and objects.
import { readdirSync, readFileSync } from 'node:fs';
import { Color, Template, Vec3 } from 'playcanvas';
import { AmbienceZone, OrbitCamera, registerFathom } from 'playcanvas-fathom';
import { SCRIPTS } from '../build/exports.mjs';
import { createStage } from '../camera/support.mjs';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';

function asProp(value) {
  if (value instanceof Vec3 || value instanceof Color) return value.toArray();
  if (Array.isArray(value)) return value.map(asProp);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, it]) => [name, asProp(it)]));
}

/** Plays a template beside a camera. Returns where everything ends up, and how many of its meshes were made again. */
async function play(file, restating) {
  const game = await createGame();
  registerFathom(game.app);
  const drop = (name) =>
    game.app.root.addChild(
      new Template(game.app, JSON.parse(readFileSync(`templates/${name}`))).instantiate(),
    );
  drop(file);
  if (!game.app.root.findComponent('camera'))
    drop(`${file.startsWith('twist') ? 'diver' : 'walker'}-with-camera.json`);
  const scripts = game.app.root.findComponents('script').flatMap((it) => it.scripts);
  const given = scripts.map((script) =>
    Object.fromEntries(
      Object.keys(script.definition.attributes.fields).map((it) => [it, script.writtenAttribute(it)]),
    ),
  );
  const state = () => scripts.forEach((script, i) => Object.assign(script, asProp(given[i])));
  const meshes = () => game.app.scene.layers.getLayerByName('World').meshInstances.map((it) => it.mesh);
  state();
  game.run(0.1);
  const before = meshes();
  for (const script of scripts) script.setInput?.({ y: 1, swim: 1 });
  scripts.find((it) => it instanceof OrbitCamera).zoom(1.5);
  for (let i = 0; i < 4; i++) {
    game.run(0.1);
    if (restating) state();
  }
  const placeOf = (it) => (it.getPosition?.(0, new Vec3()) ?? it.entity.getPosition()).toArray();
  return { places: scripts.map(placeOf), remade: meshes().filter((it) => !before.includes(it)).length };
}

test.each(readdirSync('templates'))('the same values again change nothing in %s', async (file) => {
  const { places, remade } = await play(file, false);
  // Fish look at their surroundings afresh after any edit, which turns them by a hair.
  const near = places.map((place) => place.map((it) => expect.closeTo(it, 1)));
  expect(await play(file, true)).toEqual({ places: near, remade });
});

test("the same distance undoes the player's zoom when it is set alone, and a new one always", async () => {
  const stage = await createStage({ rig: { autoFollow: false } });
  const after = (values) => {
    stage.rig.resetView();
    stage.stand(0.1);
    stage.rig.zoom(1.4);
    stage.stand(0.1);
    Object.assign(stage.rig, values);
    return stage.stand(1).at(-1).distance;
  };
  expect(after({ distance: 5, autoFollow: false })).toBeCloseTo(7, 2);
  expect(after({ distance: 5 })).toBeCloseTo(5, 2);
  expect(after({ distance: 4, autoFollow: false })).toBeCloseTo(4, 2);
});

test.each(SCRIPTS)('undefined gives each attribute of %s its default', async (_, Script) => {
  const game = await createGame();
  const entity = game.add('Thing', { collision: {}, camera: {} });
  const names = Object.keys(game.attach(entity, Script).definition.attributes.fields);
  const script = entity.script.get(Script);
  const read = () => names.map((it) => [it, asProp(script[it]), asProp(script.runningSettings[it])]);
  game.step();
  const defaults = read();
  for (const name of names) script[name] = undefined;
  game.step();
  expect(read()).toEqual(defaults);
  // Some of them want more of a scene than this.
  takeWarnings();
});

test('an undefined pivotOffset leaves the automatic height on', async () => {
  const game = await createGame();
  const rig = game.attach(game.add('Camera', { camera: {} }), OrbitCamera);
  rig.pivotOffset = undefined;
  expect(rig.autoPivotHeight).toBe(true);
});

test('a list that is no vector or colour warns, and the default is used', async () => {
  const stage = await createStage();
  const zone = stage.game.attach(stage.game.add('Zone'), AmbienceZone, { tint: [1, 'green', 0] });
  stage.rig.pivotOffset = [0, 2];
  stage.game.step();
  expect(zone.runningSettings.tint).toEqual(Color.WHITE);
  expect(takeWarnings().sort()).toEqual([
    expect.stringMatching(/tint is .*Set it to a Color/),
    expect.stringMatching(/pivotOffset is a list.*three finite numbers/),
  ]);
});
