// The walker's calls, made in the orders and the states in which a game makes them.
import { Vec3 } from 'playcanvas';
import { DiverController, WaterVolume } from 'playcanvas-fathom';
import { tap } from '../../support/keys.mjs';
import { createWalker } from './support.mjs';

/** What a promise has resolved to by now. */
const outcomeOf = (promise) => Promise.race([promise, new Promise((it) => setTimeout(it, 0, 'pending'))]);

describe('moveTo', () => {
  test('walks on from a teleport just before it', async () => {
    const { game, entity, walker } = await createWalker();
    game.run(0.1);
    entity.setPosition(-9, 0, 0);
    const walk = walker.moveTo(new Vec3(3, 0, 0));
    game.run(4);
    expect(await outcomeOf(walk)).toBe(true);
  });

  test('walks from where the entity is put after it, before the first frame', async () => {
    const { game, entity, walker } = await createWalker();
    const walk = walker.moveTo(new Vec3(3, 0, 0));
    entity.setPosition(-9, 0, 0);
    game.run(4);
    expect(await outcomeOf(walk)).toBe(true);
  });

  test.each([0, 4])('walks on after it is knocked back, and up at %i m/s', async (rise) => {
    for (const wait of [0.1, 0.5, 0.9]) {
      const { game, walker } = await createWalker();
      const walk = walker.moveTo(new Vec3(4, 0, 0), { speed: 1.5 });
      game.run(wait);
      walker.addImpulse(new Vec3(-12, rise, 0));
      game.run(6);
      expect(await outcomeOf(walk)).toBe(true);
    }
  });

  test('arrives against the way of a fast platform', async () => {
    const { game, walker, play } = await createWalker({ position: [0, 1, 0] });
    const train = game.box('Train', [0, 0.5, 0], [9, 0.5, 2], { type: 'kinematic' });
    const before = (_, dt) => train.translate(8 * dt, 0, 0);
    play({}, 0.3, { before });
    const walk = walker.moveTo(game.add('Seat', { parent: train, position: [-7, 0.5, 0] }));
    game.run(4, { before });
    expect(await outcomeOf(walk)).toBe(true);
  });

  test('gives up in flight over its goal, and in a fall under it', async () => {
    const flier = await createWalker({ position: [0, 8, 0], properties: { flight: { enabled: true } } });
    flier.walker.flying = true;
    const faller = await createWalker({ floor: false });
    for (const { game, walker } of [flier, faller]) {
      const walk = walker.moveTo(new Vec3(5, 0, 0));
      game.run(8);
      expect(await outcomeOf(walk)).toBe(false);
    }
  });
});

describe('a crouch', () => {
  const BOUND = { controls: { crouch: 'KeyX', toggleCrouch: true }, flight: { enabled: true } };
  const addRoof = (game) => game.box('Roof', [0, 1.5, -5], [3, 0.2, 3]);

  test.each([
    ['a teleport', 0.1, ({ entity }) => entity.setPosition(0, 0, -5)],
    ['a start', 0, ({ entity }) => entity.setPosition(0, 0, -5)],
    ['a move', 0.1, ({ walker }) => walker.move(new Vec3(0, 0, -5))],
  ])('that code asks for counts for %s in the same frame', async (_, seconds, go) => {
    const stage = await createWalker();
    const { game, walker, at } = stage;
    const crouched = jest.fn();
    addRoof(game);
    game.run(seconds);
    walker.on('crouch', crouched);
    walker.crouching = true;
    go(stage);
    game.run(0.3, { hz: 144, after: () => expect(at().distance(new Vec3(0, 0, -5))).toBeLessThan(0.01) });
    expect(crouched).toHaveBeenCalledTimes(1);
  });

  test('fits a walker that can crouch into a low place where it is put, as by a saved game', async () => {
    const { game, walker, at, play } = await createWalker({ position: [0, 0, -5], properties: BOUND });
    addRoof(game);
    game.run(0.3);
    expect([walker.crouching, at().y]).toEqual([true, expect.closeTo(0, 2)]);
    play({ y: 1 }, 3);
    expect(walker.crouching).toBe(false);
  });

  test.each([30, 144])('toggles once for each press at %i Hz, but not in a pause or a flight', async (hz) => {
    const { game, walker } = await createWalker({ properties: BOUND });
    const press = () => {
      tap(game.app, 'KeyX');
      game.run(0.1, { hz });
      return walker.crouching;
    };
    game.run(0.1);
    expect([press(), press(), press(), press()]).toEqual([true, false, true, false]);
    tap(game.app, 'KeyX');
    game.step(0);
    walker.flying = true;
    press();
    walker.flying = false;
    game.run(0.5);
    expect(walker.crouching).toBe(false);
  });

  test('that is toggled ends with the option, and one that code holds outlasts the toggle', async () => {
    const { game, walker } = await createWalker({ properties: BOUND });
    game.run(0.1);
    tap(game.app, 'KeyX');
    game.run(0.1);
    expect(walker.crouching).toBe(true);
    walker.controls.toggleCrouch = false;
    game.run(0.1);
    expect(walker.crouching).toBe(false);
    walker.controls.toggleCrouch = walker.crouching = true;
    tap(game.app, 'KeyX');
    game.run(0.1);
    expect(walker.crouching).toBe(true);
  });
});

test('a walker that has begun to swim is neither crouching nor dashing', async () => {
  const { game, entity, walker, play } = await createWalker();
  const sea = game.add('Sea', { position: [0, -1, 0] });
  game.attach(entity, DiverController);
  game.attach(sea, WaterVolume);
  game.run(0.3);
  play({ dash: true, crouch: true }, 0.05);
  expect([walker.crouching, walker.dashing]).toEqual([true, true]);
  sea.setPosition(0, 9, 0);
  game.run(1);
  expect([walker.crouching, walker.dashing]).toEqual([false, false]);
});
