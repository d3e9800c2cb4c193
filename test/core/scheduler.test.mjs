import { Script } from 'playcanvas';
import { FIXED_STEP, schedulerOf } from '../../src/core/scheduler.ts';
import { createGame, PHYSICS } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';

describe.each(PHYSICS)('%s', (_, ammo) => {
  test("phases run in order, after the game's scripts and physics, however they were added", async () => {
    const game = await createGame({ ammo, start: false });
    const seen = [];
    const phases = ['input', 'solids', 'characterStep', 'fishStep', 'present', 'afterAnimation', 'camera'];
    for (const phase of phases.toReversed())
      schedulerOf(game.app).add(phase, game.app.root, () => seen.push(phase));
    game.app.start();
    class Late extends Script {
      static scriptName = 'late';
      update = () => seen.push('update');
      postUpdate = () => seen.push('postUpdate');
    }
    game.attach(game.add('Late'), Late);
    const ball = game.solid('Ball', { type: 'sphere' }, { type: 'dynamic' });
    game.run(0.2);
    let heightSeen;
    schedulerOf(game.app).add('solids', ball, () => (heightSeen = ball.getPosition().y));
    game.app.on('update', () => seen.push('app update'));
    seen.length = 0;
    game.step();
    expect(seen).toEqual(['update', ...phases.slice(0, -1), 'postUpdate', 'app update', 'camera']);
    expect(heightSeen).toBe(ball.getPosition().y);
  });
});

test.each([30, 60, 144, 240])('at %i Hz the interpolated steps keep the time of the frames', async (hz) => {
  const game = await createGame();
  const scheduler = schedulerOf(game.app);
  let steps = 0;
  scheduler.add('characterStep', game.app.root, () => steps++);
  game.run(5, {
    hz,
    after: (time) => expect((steps - 1 + scheduler.clock.alpha) * FIXED_STEP).toBeCloseTo(time, 5),
  });
  expect(steps).toBe(300);
});

test('a long frame catches up only so far, and a paused or senseless one not at all', async () => {
  const game = await createGame();
  const { clock } = schedulerOf(game.app);
  const stepsFor = (dt) => (game.step(dt), clock.steps);
  expect([60, 0, NaN, -1, Infinity, 1 / 60].map(stepsFor)).toEqual([15, 0, 0, 0, 0, 1]);
});

test('work that throws is reported once, and the rest of the frame runs', async () => {
  const game = await createGame();
  const later = jest.fn();
  schedulerOf(game.app).add('camera', game.add('Faulty'), () => {
    throw new Error('boom');
  });
  schedulerOf(game.app).add('camera', game.app.root, later);
  game.run(0.1);
  expect(later).toHaveBeenCalledTimes(6);
  expect(takeWarnings()).toEqual([expect.stringMatching(/Faulty.*boom/)]);
});

test('two apps never meet', async () => {
  const [first, second] = [await createGame(), await createGame()];
  const work = jest.fn();
  schedulerOf(first.app).add('camera', first.app.root, work);
  second.step();
  expect(work).not.toHaveBeenCalled();
});
