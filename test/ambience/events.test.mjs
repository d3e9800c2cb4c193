import { Asset, Vec3 } from 'playcanvas';
import { AmbienceZone, FishSchool } from 'playcanvas-fathom';
import { createDiver } from '../character/diver/support.mjs';
import { takeWarnings } from '../support/warnings.mjs';

/** Returns the places at which a new child of this name bursts. */
function addBurst(game, parent, name) {
  const child = game.add(name, { parent, particlesystem: { autoPlay: false, loop: false } });
  const bursts = [];
  jest.spyOn(child.particlesystem, 'play').mockImplementation(() => bursts.push(child.getPosition().clone()));
  return bursts;
}

test('the diver strokes at once and in time with its effort, and not at rest; tapping is no faster', async () => {
  const { game, diver } = await createDiver();
  let strokes = 0;
  diver.on('stroke', () => strokes++);
  const strokesIn = (seconds, input) => {
    diver.setInput({});
    game.run(2);
    strokes = 0;
    game.run(seconds, { before: (time) => diver.setInput(input(time)) });
    return strokes;
  };
  expect(strokesIn(5, () => ({}))).toBe(0);
  expect(strokesIn(0.05, () => ({ swim: 1 }))).toBe(1);
  expect(strokesIn(7.9, () => ({ swim: 1 }))).toBe(10);
  expect(strokesIn(7.9, () => ({ swim: 0.4 }))).toBe(6);
  expect(strokesIn(7.9, () => ({ boost: true }))).toBe(16);
  expect(strokesIn(7.9, (time) => ({ swim: Math.round(time * 10) % 2 }))).toBeLessThanOrEqual(10);
});

test("a child named after an event bursts, and the diver's steps know their ground", async () => {
  const { game, entity, diver } = await createDiver({ position: [0, 2, 0] });
  game.box('Seabed', [0, -1, 0], [99, 1, 99], { parent: game.add('Beach', { tags: ['sand'] }) });
  const bursts = ['boost', 'step', 'step:sand', 'flip'].map((name) => addBurst(game, entity, name));
  let steps = 0;
  diver.on('step', () => steps++);
  diver.setInput({ boost: true });
  game.run(0.1);
  diver.setInput({ swim: 1, pitch: -0.6 });
  game.run(6);
  expect(steps).toBeGreaterThan(3);
  expect(bursts.map((it) => it.length)).toEqual([1, 0, steps, 0]);
});

test('a bite bursts where it happened', async () => {
  const { game } = await createDiver({ position: [0, 99, 0] });
  const addSchool = (properties) =>
    game.attach(
      game.add('School', { collision: { halfExtents: new Vec3(6, 3, 6) } }),
      FishSchool,
      properties,
    );
  const hunters = addSchool({ species: 'grouper', count: 2 });
  addSchool({ species: 'snapper', count: 200 });
  const bursts = addBurst(game, hunters.entity, 'bite');
  const places = [];
  hunters.on('bite', ({ position }) => places.push(position.clone()));
  for (let second = 0; second < 120 && places.length === 0; second++) game.run(1);
  expect(bursts[0].distance(places[0])).toBeLessThan(1e-4);
});

test('leaving a zone bursts, but its destruction does not', async () => {
  const { game } = await createDiver();
  const camera = game.add('Camera', { camera: {} });
  const { entity } = game.attach(game.add('Zone', { collision: {} }), AmbienceZone);
  const bursts = addBurst(game, entity, 'leave');
  for (const x of [0, 9, 0]) game.run(0.1, { before: () => camera.setPosition(x, 0, 0) });
  entity.destroy();
  expect(bursts).toHaveLength(1);
});

test('an effect that fails is reported, and the event still reaches its listeners', async () => {
  const { game, entity, diver } = await createDiver();
  addBurst(game, entity, 'boost');
  entity.findByName('boost').particlesystem.play.mockImplementation(() => {
    throw new Error('No particles');
  });
  const heard = jest.fn();
  diver.on('boost', heard);
  diver.setInput({ boost: true });
  game.run(0.1);
  expect(heard).toHaveBeenCalledTimes(1);
  expect(takeWarnings()).toEqual([expect.stringMatching(/Playing the effects of "boost".*No particles/s)]);
});

test('a slot with no asset warns once, when its event comes', async () => {
  const { game, entity, diver } = await createDiver({ sound: {} });
  entity.sound.addSlot('stroke');
  diver.setInput({ swim: 1 });
  game.run(3);
  expect(takeWarnings()).toEqual([
    expect.stringMatching(/"Diver": sound slot "stroke" has no audio asset. Pick/),
  ]);
});

test('the first event loads a sound that is not preloaded', async () => {
  const { game, entity, diver } = await createDiver({ sound: {} });
  const load = jest.spyOn(game.app.loader, 'load').mockImplementation(() => {});
  const asset = new Asset('Stroke', 'audio', { url: 'stroke.wav' });
  game.app.assets.add(asset);
  entity.sound.addSlot('stroke', { asset: asset.id });
  game.run(1);
  expect(load).not.toHaveBeenCalled();
  diver.setInput({ swim: 1 });
  game.run(3);
  expect(load.mock.calls.map(([url]) => url)).toEqual(['stroke.wav']);
});
