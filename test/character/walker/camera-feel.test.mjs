import { LockOnTarget, OrbitCamera } from 'playcanvas-fathom';
import { View } from '../../judge/view.mjs';
import { createGame } from '../../support/game.mjs';
import { largest, range } from '../../support/numbers.mjs';
import { addExplorer, addWalker } from './support.mjs';

/** A walker and its camera, as the template has them. `play` returns what each frame shows. */
async function createScene(properties = {}) {
  const game = await createGame();
  game.box('Floor', [0, -0.5, 0], [200, 0.5, 200]);
  const { entity, play } = addWalker(game);
  const camera = game.add('Camera', { rotation: [-15, 0, 0], camera: { fov: 55 } });
  const rig = game.attach(camera, OrbitCamera, properties);
  game.run(0.2);
  return {
    game,
    rig,
    entity,
    play(input, seconds, options) {
      const frames = [];
      const after = () => {
        const head = entity.getPosition().clone().addScaled(entity.up, 1.5);
        frames.push(
          Object.assign(new View(camera), {
            distance: head.distance(camera.getPosition()),
            head: head.toArray(),
          }),
        );
      };
      play(input, seconds, { ...options, after });
      return frames;
    },
  };
}

const nearest = (frames) => Math.min(...frames.map((it) => it.distance));

describe.each([
  ['runs', { y: 1 }],
  ['sprints', { y: 1, sprint: true }],
  ['walks', { y: 0.4 }],
])('as the walker %s through a doorway', (_, input) => {
  async function pass(height, properties) {
    const { game, play } = await createScene(properties);
    game.box('Lintel', [0, height + 2, -6], [6, 2, 0.2]);
    return play(input, input.y < 1 ? 10 : 4.5);
  }

  test.each([2.1, 2.6])('%f m high, the camera stoops under the lintel and rises again', async (height) => {
    const frames = await pass(height);
    expect(nearest(frames)).toBeGreaterThan(4.7);
    expect(frames.at(-1).pitch).toBeCloseTo(-15, 0);
    expect(nearest(await pass(height, { pitching: { duckDistance: 0 } }))).toBeLessThan(4.2);
  });
});

test('past the corners of a corridor, the camera does not stay on top of the walker', async () => {
  const { game, entity, play } = await createScene();
  entity.script.fathomWalkerController.motion.worldAxes = true;
  game.box('Wall', [-2, 2, -5], [1, 2, 5]);
  game.box('Wall', [5, 2, -4], [4, 2, 4]);
  game.box('Wall', [0, 2, -12], [4, 2, 2]);
  game.box('Wall', [7, 2, -11], [1, 2, 3]);
  game.box('Wall', [3, 2, -17], [7, 2, 1]);
  play({ y: 1 }, 2.1);
  play({ x: 1 }, 1.1);
  play({ y: 1 }, 1.3);
  const out = play({ x: 1 }, 3);
  expect(out.filter((it) => it.distance < 1.5).length / 60).toBeLessThan(1.2);
});

describe.each([false, true])('locked on to a target with no collider, and sprinting: %s', (sprint) => {
  const TARGET = [0, 1.5, -8];
  async function charge(worldAxes) {
    const { game, entity, rig, play } = await createScene();
    await addExplorer({ game, entity });
    entity.script.fathomWalkerController.motion.worldAxes = worldAxes;
    game.attach(game.add('Foe', { position: TARGET }), LockOnTarget);
    game.step();
    rig.lockOn();
    play({}, 1);
    return play({ y: 1, sprint }, 4);
  }

  test('the walker stops in front of it, and the view does not spin', async () => {
    const frames = await charge(false);
    expect(range(frames.map((it) => it.yaw))).toBeLessThan(30);
    expect(frames.at(-1).head[2]).toBeGreaterThan(-8);
    expect(frames.at(-1).head[2]).toBeLessThan(-6.7);
  });

  test('steered through it by code, the walker leaves it on screen', async () => {
    const frames = await charge(true);
    expect(frames.at(-1).head[2]).toBeLessThan(-15);
    expect(largest(frames.flatMap((it) => it.project(TARGET)))).toBeLessThan(1);
  });
});
