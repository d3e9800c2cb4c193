// The other tests run the sources. A game runs the compacted package, which must do exactly the same.
import { readdirSync, readFileSync } from 'node:fs';
import { Template } from 'playcanvas';
import * as source from 'playcanvas-fathom';
import * as shipped from '../../dist/index.mjs';
import { createGame, PHYSICS } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';

const PLAYERS = ['diver-with-camera.json', 'walker-with-camera.json', 'reef.json'];
const SCENERY = readdirSync('templates').filter((file) => !PLAYERS.includes(file));
const PARSED = JSON.parse(readFileSync('.cache/parsed-scripts.json', 'utf8'));

/** A function for each number and tick of a script, which changes it a little or flips it. */
function editsOf(owner, attributes) {
  return attributes.flatMap(({ name, type, array, schema }) => {
    if (array) return [];
    if (schema) return editsOf(() => owner()[name], schema);
    if (type === 'boolean') return Array(2).fill(() => (owner()[name] = !owner()[name]));
    return type === 'number' ? () => (owner()[name] = owner()[name] * 0.9 + 0.5) : [];
  });
}

/** Plays every template at once while editing each attribute in turn, and lists all that moves. */
async function play({ registerFathom }, player, ammo) {
  const game = await createGame({ ammo });
  const { root } = game.app;
  registerFathom(game.app);
  [player, ...SCENERY].forEach((file, index) => {
    const entity = new Template(
      game.app,
      JSON.parse(readFileSync(`templates/${file}`, 'utf8')),
    ).instantiate();
    entity.translate(0, 0, -2 * index);
    root.addChild(entity);
  });
  const edits = PARSED.flatMap(({ name, attributes }) => {
    const script = root.findScript(name);
    return script ? editsOf(() => script, Object.values(attributes)) : [];
  });
  const [camera, schools] = [root.findScript('fathomOrbitCamera'), root.findScripts('fathomFishSchool')];
  const character = root.findScript('fathomDiverController') ?? root.findScript('fathomWalkerController');
  const isDiver = player !== PLAYERS[1];
  return edits.map((edit, frame) => {
    const [turn, press] = [Math.sin(frame / 20) / 2, frame % 70 > 60];
    character.setInput(isDiver ? { swim: 1, steer: turn, boost: press } : { x: turn, y: 1, jump: press });
    edit();
    game.step();
    const poses = [camera, character].flatMap(({ entity }) => [...entity.getWorldTransform().data]);
    const fish = schools.flatMap((school) => school.getPosition(0).toArray());
    const explained = root.findScript('fathomDebugOverlay').explain();
    return JSON.stringify([poses, fish, explained, takeWarnings()], (_, it) => it?.path ?? it);
  });
}

describe.each(PHYSICS)('%s', (_, ammo) => {
  test.each(PLAYERS)('the package plays %s as the sources do', async (player) => {
    const [expected, actual] = [await play(source, player, ammo), await play(shipped, player, ammo)];
    expect(new Set(expected).size).toBeGreaterThan(200);
    actual.forEach((frame, index) => expect([index, frame]).toEqual([index, expected[index]]));
  });
});
