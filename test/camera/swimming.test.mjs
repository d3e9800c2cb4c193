// The boom behind a diver, whose every turn swings it.
import { DiverController, OrbitCamera } from 'playcanvas-fathom';
import { meshCollider, terrain } from '../collision/meshes.mjs';
import { Dice } from '../judge/dice.mjs';
import { createGame } from '../support/game.mjs';
import { changes, largest } from '../support/numbers.mjs';

async function dive(build) {
  const game = await createGame();
  build(game);
  const body = game.add('Diver');
  const diver = game.attach(body, DiverController);
  const camera = game.add('Camera', { rotation: [-7, 0, 0], camera: { fov: 55 } });
  game.attach(camera, OrbitCamera, { target: body });
  game.run(0.5);
  /** The eye's distance from the diver in each frame. */
  const swim = (seconds, inputAt, hz = 60) => {
    const distances = [];
    game.run(seconds, {
      hz,
      before: (time) => diver.setInput(inputAt(time)),
      after: () => distances.push(camera.getPosition().distance(body.getPosition())),
    });
    return distances;
  };
  return { game, swim };
}

/** How often the distance turns back by a metre. */
function strokesOf(distances) {
  let [strokes, way, extreme] = [0, 0, distances[0]];
  for (const it of distances) {
    if ((it - extreme) * way > 0) extreme = it;
    else if (Math.abs(it - extreme) > 1) [strokes, way, extreme] = [strokes + 1, Math.sign(it - extreme), it];
  }
  return strokes;
}

const canyon = (game) => [-1, 1].forEach((side) => game.box('Wall', [3.2 * side, 0, -60], [1, 30, 70]));

test.each([30, 60, 144])(
  'weaving down a canyon at %i Hz, the boom stays short and moves gently',
  async (hz) => {
    for (const seed of [1, 2, 3]) {
      const rate = new Dice(`weave ${seed}`).range(2.4, 3.2);
      const { swim } = await dive(canyon);
      const distances = swim(12, (time) => ({ swim: 1, steer: Math.cos(rate * time) }), hz);
      expect(strokesOf(distances)).toBeLessThan(8);
      expect(largest(changes(distances).map(Math.abs)) * hz).toBeLessThan(12);
    }
  },
);

test('it has its whole length back soon after the diver stops, or is in open water', async () => {
  for (const [input, seconds] of [
    [{}, 3],
    [{ swim: 1 }, 6],
  ]) {
    const { game, swim } = await dive((game) => game.box('Rock', [0, 0, 3.5], [3, 3, 1]));
    expect(swim(0.1, () => input)[0]).toBeLessThan(3);
    game.app.root.findByName('Rock').destroy();
    expect(swim(seconds, () => input).at(-1)).toBeGreaterThan(5);
  }
});

test.each([22, 28])('a cliff that leans %i degrees over the diver does not pull the eye in', async (lean) => {
  const { swim } = await dive((game) =>
    game.solid(
      'Cliff',
      meshCollider(
        game,
        terrain(8, 4, () => 0),
      ),
      { position: [0, 0, -6], rotation: [90 + lean, 0, 0] },
    ),
  );
  expect(Math.min(...swim(2.2, () => ({ swim: 1 })).slice(30))).toBeGreaterThan(5);
});
