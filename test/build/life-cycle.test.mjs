import { BoxGeometry, EventHandler, Mesh, Vec3 } from 'playcanvas';
import { schedulerOf } from '../../src/core/scheduler.ts';
import { SCRIPTS } from './exports.mjs';
import { createGame, PHYSICS } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';

const play = (game) => game.run(0.1, { after: () => game.app.render() });

/** All that a script could leave behind in an app. */
function holdings({ app }) {
  const { systems, graphicsDevice: device, scene } = app;
  const emitters = { app, device, scene, layers: scene.layers, root: app.root, assets: app.assets, systems };
  for (const system of systems.list) emitters[system.id] = system;
  const listeners = Object.entries(emitters)
    .filter(([, emitter]) => emitter instanceof EventHandler)
    .flatMap(([name, { _callbacks }]) =>
      [..._callbacks].flatMap(([on, all]) => all.map(() => `${name} ${on}`)),
    );
  return {
    work: Object.values(schedulerOf(app).tasks).flat().length,
    listeners: listeners.sort(),
    buffers: device.buffers.size,
    drawn: scene.layers.layerList.flatMap((layer) => layer.meshInstances).length,
    sharedDrawn: scene.layers.layerList.flatMap((layer) => layer.meshInstances).filter(isShared).length,
    entities: app.root.find(() => true).length,
  };
}

/** All the waters of an app share these. */
function isShared({ node }) {
  return /^Fathom(WaterBackdrop|Shafts|Motes)$/.test(node.name);
}

/** The paths of a script's numeric attributes, group fields too. */
function numbersOf(fields, path = []) {
  return Object.entries(fields).flatMap(([name, { type, array, fields: inner }]) => {
    if (inner && !array) return numbersOf(inner, [...path, name]);
    return type === 'number' ? [[...path, name]] : [];
  });
}

/** A scene in which any script has what it needs: a player, a camera, and a shape on its own entity. */
async function furnishedGame(ammo) {
  const game = await createGame({ ammo });
  game.add('Player', { tags: ['player'] });
  game.add('Viewer', { position: [0, 0, 20], camera: {} });
  return game;
}

function addScripted(game, Script) {
  const collision = { type: 'box', halfExtents: new Vec3(5, 5, 5) };
  const entity = game.add('Target', { parent: game.add('Level'), collision, camera: {} });
  game.attach(entity, Script);
  return entity;
}

async function hotReload({ app }, Script) {
  class Reloaded extends Script {
    static scriptName = Script.scriptName;
  }
  const swapped = new Promise((resolve) => app.scripts.once('swap', resolve));
  app.scripts.add(Reloaded);
  await swapped;
  return Reloaded;
}

test.each([
  ['work', ({ app }) => schedulerOf(app).add('camera', app.root, () => {})],
  ['listeners', ({ app }) => app.systems.collision.on('add', () => {})],
  ['buffers', ({ app }) => Mesh.fromGeometry(app.graphicsDevice, new BoxGeometry())],
  ['drawn', (game) => game.add('Stray', { render: { type: 'box' } })],
])('a leak of %s would be seen', async (kind, leak) => {
  const game = await createGame();
  const before = holdings(game);
  leak(game);
  expect(holdings(game)[kind]).not.toEqual(before[kind]);
});

describe.each(SCRIPTS)('%s', (title, Script) => {
  const name = Script.scriptName;

  test.each(PHYSICS)('attached bare to an empty scene %s, it says nothing twice', async (_, ammo) => {
    const game = await createGame({ ammo });
    const script = game.attach(game.add('Bare'), Script);
    play(game);
    script.enabled = false;
    script.enabled = true;
    play(game);
    const warnings = takeWarnings();
    expect(warnings).toEqual([...new Set(warnings)]);
    for (const warning of warnings)
      expect(warning).toMatch(new RegExp(`^\\[Fathom] ${title} on "Bare": .+\\. .+\\.$`));
  });

  test('each number set to NaN warns once, with the entity, the attribute and the fix', async () => {
    const game = await furnishedGame(false);
    const entity = addScripted(game, Script);
    const script = entity.script.get(name);
    game.run(0.1);
    takeWarnings();
    for (const path of numbersOf(script.definition.attributes.fields)) {
      path.slice(0, -1).reduce((owner, key) => owner[key], script)[path.at(-1)] = NaN;
      game.run(0.05);
      const start = `[Fathom] ${title} on "Level/Target": ${path.join('.')} is NaN`;
      expect(takeWarnings().map((it) => it.replace(/, so .* is used\. Set it to .*number.*/, ''))).toEqual([
        start,
      ]);
    }
    expect(entity.getWorldTransform().data.every(Number.isFinite)).toBe(true);
  });

  test.each(PHYSICS)('%s, nothing is left behind', async (_, ammo) => {
    const game = await furnishedGame(ammo);
    game.app.scripts.add(Script);
    const discard = (entity) => {
      entity.parent.destroy();
      play(game);
    };
    // What the app makes once and keeps, such as its scheduler, is not a leak.
    const first = addScripted(game, Script);
    play(game);
    discard(first);
    const empty = holdings(game);
    expect(empty).toMatchObject({ work: 0, drawn: 0, entities: 3 });

    const entity = addScripted(game, Script);
    play(game);
    const running = holdings(game);
    const expectRunningAfter = (change) => {
      change();
      play(game);
      expect(holdings(game)).toEqual(running);
    };
    for (const switched of [entity.script.get(name), entity.script, entity, entity.parent]) {
      switched.enabled = false;
      play(game);
      expect(holdings(game)).toMatchObject({ work: 0, drawn: 0 });
      expectRunningAfter(() => (switched.enabled = true));
    }
    expectRunningAfter(() => {
      const { parent } = entity;
      entity.reparent(game.app.root);
      play(game);
      entity.reparent(parent);
    });
    expectRunningAfter(() => {
      const clone = entity.clone();
      entity.parent.addChild(clone);
      play(game);
      expect(clone.script.get(name).runtime).toBeInstanceOf(Script.definition.Runtime);
      expect(holdings(game).drawn).toBe(2 * running.drawn - running.sharedDrawn);
      clone.destroy();
    });
    const Reloaded = await hotReload(game, Script);
    expect(entity.script.get(name)).toBeInstanceOf(Reloaded);
    expectRunningAfter(() => {});

    discard(entity);
    expect(holdings(game)).toEqual(empty);
    expect(takeWarnings().filter((it) => !it.startsWith(`[Fathom] ${title} on `))).toEqual([]);
  });
});
