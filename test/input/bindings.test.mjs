import { readFileSync } from 'node:fs';
import { DiverController, OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { initialValue } from '../../src/core/attributes/declare.ts';
import { lookControls } from '../../src/camera/look/look-controls.ts';
import { swimControls } from '../../src/character/diver/attributes.ts';
import { CONTROL_NAMES, parseBinding } from '../../src/input/control-names.ts';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';

function parse(binding) {
  const reports = [];
  const controls = parseBinding(binding, 'swim', (...report) => reports.push(report));
  return { names: controls.map((it) => CONTROL_NAMES[it]), reports };
}

function defaultBindings(controls, rules) {
  const isText = (attribute) => attribute?.type === 'string' && !attribute.options;
  const isBinding = (name) => isText(rules.fields[name]) && !name.endsWith('Label');
  return Object.keys(controls)
    .filter(isBinding)
    .map((name) => parse(controls[name]));
}

test('a binding may use commas and any case, and may be empty', () => {
  expect(parse(' keyw,ArrowUp  PADA KeyW')).toEqual({ names: ['KeyW', 'ArrowUp', 'PadA'], reports: [] });
  expect(parse('shift').names).toEqual(['ShiftLeft', 'ShiftRight']);
  expect(parse('')).toEqual({ names: [], reports: [] });
});

test.each([
  ['W', 'Write KeyW'],
  ['1', 'Write Digit1'],
  ['up', 'Write ArrowUp'],
  ['LeftShift', 'Write ShiftLeft'],
  ['Ctrl', 'Write ControlLeft'],
  ['RT', 'Write PadRT'],
  ['constructor', 'Use names such as KeyW'],
])('the unknown name %s is skipped, with the fix', (name, fix) => {
  const { names, reports } = parse(`${name} Space`);
  expect(names).toEqual(['Space']);
  expect(reports).toEqual([['swim', expect.stringContaining(`"${name}"`), expect.stringContaining(fix)]]);
});

test('the default bindings are known, share no control and leave the camera off the keys of a walker', () => {
  // The free camera borrows the characters' controls, which rest while it flies.
  const fields = Object.entries(lookControls.fields).filter(([name]) => !name.startsWith('fly'));
  const look = defaultBindings(initialValue(lookControls), { fields: Object.fromEntries(fields) });
  const flying = defaultBindings(initialValue(lookControls), lookControls).flatMap((it) => it.names);
  expect(flying).toEqual([...new Set(flying)]);
  const all = [...look, ...defaultBindings(initialValue(swimControls), swimControls)];
  expect(all.flatMap((it) => it.reports)).toEqual([]);
  const names = all.flatMap((it) => it.names);
  expect(names).toEqual([...new Set(names)]);
  const walker = parse('KeyW KeyA KeyS KeyD ArrowDown Shift Space PadA PadLS').names;
  expect(look.flatMap((it) => it.names).filter((name) => walker.includes(name))).toEqual([]);
});

test('every name in the manual is known', () => {
  const section = readFileSync('docs/input.md', 'utf8').split('\n## Bindings')[1].split('\n## ')[0];
  const table = section.split('\n').filter((line) => line.startsWith('|'));
  const { names, reports } = parse(
    table
      .join()
      .match(/(?<=`)\w+(?=`)/g)
      .join(' '),
  );
  expect(reports).toEqual([]);
  expect(names.length).toBeGreaterThan(50);
});

test('with no DOM the scripts run, and a mistyped binding warns once with the entity, attribute and fix', async () => {
  const game = await createGame();
  game.attach(game.add('Diver'), DiverController, { controls: { swim: 'W' } });
  const camera = game.attach(game.add('Camera', { camera: {} }), OrbitCamera);
  game.run(0.2);
  expect(takeWarnings()).toEqual([expect.stringMatching(/"Diver": controls\.swim names "W".*Write KeyW/)]);
  camera.controls.reset = 'Hyperspace';
  game.run(0.2);
  expect(takeWarnings()).toEqual([expect.stringMatching(/"Camera": controls\.reset names "Hyperspace"/)]);
});

describe('two actions on one control', () => {
  async function warningsOf({ walker = {}, diver = {}, camera = {}, other = {} }) {
    const game = await createGame();
    game.add('Floor', { position: [0, -0.5, 0], collision: { type: 'box', halfExtents: [20, 0.5, 20] } });
    const player = game.add('Player');
    const hero = game.attach(player, WalkerController, { controls: walker });
    game.attach(player, DiverController, { controls: diver });
    const second = game.add('Second', { position: [5, 0, 0] });
    game.attach(second, WalkerController, { controls: other });
    const rig = game.attach(game.add('Camera', { camera: {} }), OrbitCamera, {
      target: player,
      controls: camera,
    });
    game.run(0.2);
    return { game, hero, rig, second, warnings: takeWarnings() };
  }

  test.each([
    [
      { walker: { jump: 'KeyW' } },
      /Walker.*"Player": controls\.forward shares KeyW with controls\.jump,.*None/,
    ],
    [{ walker: { jump: 'ShiftLeft' } }, /controls\.sprint shares ShiftLeft with controls\.jump/],
    [
      { walker: { jump: 'keyr PadRS' } },
      /jump shares KeyR and PadRS with controls\.reset of the camera "Camera"/,
    ],
    [{ camera: { firstPerson: 'KeyG' } }, /Diver.*controls\.grab shares KeyG with controls\.firstPerson/],
    [{ camera: { lockOn: 'KeyX' } }, /"Camera": controls\.swapShoulder shares KeyX with controls\.lockOn/],
  ])('%j warns once', async (bindings, message) => {
    expect((await warningsOf(bindings)).warnings).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ['the defaults', {}],
    ['a diver and a walker that take turns', { walker: { jump: 'KeyG' } }],
    ['unbound actions', { walker: { jump: 'None', sprint: 'none' }, camera: { reset: 'None' } }],
    ["another character's camera", { other: { jump: 'KeyR' } }],
    ['controls that are off', { walker: { jump: 'KeyR' }, camera: { enabled: false } }],
  ])('%s do not warn, nor do the flying keys', async (_, bindings) => {
    const { game, rig, warnings } = await warningsOf(bindings);
    rig.freeCamera = true;
    game.run(0.2);
    expect([...warnings, ...takeWarnings()]).toEqual([]);
  });

  test('an edit and a new target are noticed in play', async () => {
    const { game, hero, rig, second } = await warningsOf({ other: { jump: 'KeyR' } });
    hero.controls.descend = 'KeyZ';
    game.run(0.1);
    expect(takeWarnings()).toEqual([expect.stringMatching(/descend shares KeyZ with controls\.lockOn/)]);
    rig.target = second;
    game.run(0.1);
    expect(takeWarnings()).toEqual([expect.stringMatching(/"Second": controls\.jump shares KeyR/)]);
  });
});
