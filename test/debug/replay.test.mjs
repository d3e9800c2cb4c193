import { Vec3 } from 'playcanvas';
import {
  CameraMode,
  CameraShot,
  DiverController,
  LockOnTarget,
  WaterVolume,
  ZoomZone,
} from 'playcanvas-fathom';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { createYard, replay, wander } from './replay-support.mjs';
import { addOverlay, drawnIn, nearest, only } from './support.mjs';

/** Metres. */
const AGREES = 0.03;

const modeOf = (properties) => ({
  furnish: ({ game }) => game.attach(game.add('Mode'), CameraMode, properties),
});

/** Water over the walker's head, where its diver takes over. */
function flood({ game, player, zone }) {
  game.attach(player, DiverController);
  game.attach(zone('Pool', [0, 1, -8], [14, 2, 6.5]), WaterVolume, { drawSurface: false });
}

/** What code may do to a camera in play. */
function meddle({ rig, player, more: { mode, shot, foe } }, dice) {
  dice.pick([
    () => (mode.playing ? mode.stop() : mode.play()),
    () => (shot.playing ? shot.stop() : shot.play()),
    () => (rig.lockTarget ? rig.unlock() : rig.lockOn(foe)),
    () => (rig.firstPerson = !rig.firstPerson),
    () => rig.rotateTo(dice.about(180), -20),
    () => rig.snap(),
    () => player.setPosition(0, 0, dice.about(10)),
    () => foe.setPosition(0, 1, dice.about(10)),
  ])();
}

const meddled = {
  furnish: ({ game }) => ({
    mode: game.attach(game.add('Aim'), CameraMode, { preset: 'aim' }),
    shot: game.attach(game.add('Shot', { position: [3, 7, 3] }), CameraShot, { watchSubject: true }),
    foe: game.attach(game.add('Foe', { position: [0, 1, -6] }), LockOnTarget).entity,
  }),
};

test.each([
  ['a walker', {}, 40, 30],
  ['a walker, from the first frame', {}, 5, 5],
  ['a diver', { Controller: DiverController }, 15, 15],
  ['a walker who dives', { furnish: flood }, 15, 15],
  ['a mode that the player has zoomed', modeOf({ preset: 'chase' }), 37, 30],
  ['a camera that code works', meddled, 20, 20],
])(
  'with nothing changed, a replay after a relaunch agrees with the recording: %s',
  async (_, options, played, kept) => {
    const before = await createYard(0, options);
    const eyes = wander(before, 0, played, options === meddled ? (dice) => meddle(before, dice) : undefined);
    const text = JSON.stringify(before.overlay.saveReplay());
    const after = await createYard(0, options);
    let furthest = 0;
    after.game.step();
    const each = () => {
      const eye = after.camera.getPosition();
      furthest = Math.max(furthest, Math.min(...eyes.map((it) => it.distance(eye))));
    };
    const { seconds, apart, recorded, replayed } = await replay(after, text, { each, hz: 2 });
    expect(Math.abs(seconds - kept)).toBeLessThan(0.1);
    expect(apart).toBeLessThan(AGREES);
    expect(furthest).toBeLessThan(AGREES);
    for (const name of Object.keys(recorded)) expect(replayed[name]).toBeCloseTo(recorded[name], 1);
  },
);

test('a recording that starts after a long rest has the way there as its lead-in', async () => {
  const before = await createYard(230);
  wander(before, 230, 12);
  before.controller.setInput({});
  // Longer than the frames that are kept.
  before.game.run(38, { hz: 240 });
  wander(before, 730, 29.5);
  const { apart } = await replay(await createYard(230), before.overlay.saveReplay(), { hz: 2 });
  expect(apart).toBeLessThan(AGREES);
});

test('a replay shows what a change does, in figures and beside the ghost', async () => {
  const yard = await createYard(1);
  const { game, controller, overlay, zone } = yard;
  const wall = game.box('Crusher', [0, 2, 0.7], [2, 2, 0.2]);
  const sides = [-0.7, 0.7].map((x) => game.box('Side', [x, 2, 0], [0.2, 2, 1]));
  const roof = game.box('Lid', [0, 2.1, 0], [1, 0.2, 1]);
  game.run(2);
  const crushedAt = yard.camera.getPosition().clone();
  controller.setInput({ y: 1 });
  game.run(1);
  const recording = overlay.saveReplay();
  for (const it of [wall, roof, ...sides]) it.enabled = false;
  game.attach(zone('New zone', [0, 1, 0], [1, 2, 9]), ZoomZone, { maxDistance: 4 });
  const { recorded, replayed, apart } = await replay(yard, recording);
  expect(recorded.crushed).toBeGreaterThan(1.5);
  expect(recorded.nearest).toBeLessThan(1.3);
  expect(replayed.crushed).toBe(0);
  expect(replayed.nearest).toBeCloseTo(4, 0);
  expect(apart).toBeGreaterThan(2.5);

  Object.assign(overlay, { visible: true, draw: only() });
  game.run(0.5);
  expect(nearest(drawnIn(game), crushedAt.toArray())).toBeLessThan(0.2);
});

test.each([
  ['to its end', Infinity],
  ['stopped early', 5],
])('after a replay, %s, the game goes on as if there had been none', async (_, frames) => {
  async function play(interrupt) {
    const yard = await createYard(2, { ammo: true });
    const { game, volumes, rig, player } = yard;
    const crate = game.box('Crate', [20, 400, 20], [0.5, 0.5, 0.5], { type: 'dynamic' });
    const heard = [];
    for (const script of [...volumes, rig])
      for (const name of ['enter', 'leave', 'start', 'stop', 'cut']) script.on(name, () => heard.push(name));
    wander(yard, 2, 8);
    await interrupt?.(yard);
    const eyes = wander(yard, 3, 3);
    const places = [player, crate].map((it) => it.getPosition().clone());
    game.destroy();
    return { eyes, places, heard, cuts: rig.cuts };
  }
  const plain = await play();
  const { eyes, places, ...rest } = await play((yard) => {
    let left = frames;
    return replay(yard, yard.overlay.saveReplay(), { each: () => --left || yard.overlay.stopReplay() });
  });
  expect(plain.heard.length).toBeGreaterThan(0);
  expect(rest).toEqual({ heard: plain.heard, cuts: plain.cuts });
  expect(Math.max(...eyes.map((it, i) => it.distance(plain.eyes[i])))).toBeLessThan(AGREES);
  expect(Math.max(...places.map((it, i) => it.distance(plain.places[i])))).toBeLessThan(AGREES);
});

test('an entity with no controller is replayed, a pause keeps the recording, and a shot that plays once is not used up', async () => {
  const furnish = ({ game, zone }) =>
    game.attach(game.add('Once', { position: [0, 6, 0] }), CameraShot, {
      trigger: zone('Gate', [0, 1, -4], [1, 2, 1]),
      onlyOnce: true,
    });
  const walk = ({ game, player }, seconds) =>
    game.run(seconds, { before: (_, dt) => player.translate(0, 0, -3 * dt) });
  const before = await createYard(3, { Controller: null, furnish });
  walk(before, 3);
  before.game.app.timeScale = 0;
  for (let frame = 0; frame < 2000; frame++) before.game.step(0);
  const recording = before.overlay.saveReplay();
  const after = await createYard(3, { Controller: null, furnish });
  const { apart, seconds } = await replay(after, recording);
  expect([apart < AGREES, Math.round(seconds)]).toEqual([true, 3]);
  walk(after, 4 / 3);
  expect([after.more.playing, after.rig.cuts]).toEqual([true, 0]);
});

test('an overlay that is destroyed in a replay gives the game back', async () => {
  const yard = await createYard(4);
  const { game, overlay, player, controller } = yard;
  wander(yard, 4, 3);
  const place = player.getPosition().clone();
  const { seconds } = await replay(yard, overlay.saveReplay(), { each: () => overlay.entity.destroy() });
  expect([seconds < 0.2, player.getPosition().distance(place)]).toEqual([true, 0]);
  controller.setInput({ x: 1 });
  game.run(0.5);
  expect(player.getPosition().distance(place)).toBeGreaterThan(0.3);
});

test.each([
  ['text', () => 'hello', 'is not a recording'],
  ['nothing', () => undefined, 'is not a recording'],
  ['a scene', () => '{"entities":{}}', 'is not a recording'],
  ['half a file', (it) => JSON.stringify(it).slice(0, 900), 'is not a recording'],
  ['another layout', (it) => ({ ...it, layout: 'time:1' }), 'is a recording from another version of Fathom'],
  ['no frames', (it) => ({ ...it, frames: [] }), 'is a damaged recording'],
  ['a hole', (it) => ({ ...it, frames: [it.frames[0].with(9, null)] }), 'is a damaged recording'],
  ['no words', (it) => ({ ...it, words: [] }), 'is a damaged recording'],
])('%s is refused with one message, and the game goes on', async (_, spoil, problem) => {
  const { game, overlay, controller, player } = await createYard(5);
  game.run(0.1);
  expect(await overlay.playReplay(spoil(overlay.saveReplay()))).toBeNull();
  expect(takeWarnings()).toEqual([
    expect.stringContaining(`${problem}. Use a file from "Save the last 30 s"`),
  ]);
  controller.setInput({ y: 1 });
  game.run(0.5);
  expect(player.getPosition().distance(Vec3.ZERO)).toBeGreaterThan(0.3);
});

test('with no camera, there is nothing to save or to replay through', async () => {
  const yard = await createYard(5);
  yard.game.run(0.1);
  const game = await createGame();
  const overlay = addOverlay(game);
  game.step();
  expect([overlay.saveReplay(), await replay({ game, overlay }, yard.overlay.saveReplay())]).toEqual([
    null,
    null,
  ]);
  expect(takeWarnings()).toEqual(Array(2).fill(expect.stringContaining('Add an OrbitCamera')));
});
