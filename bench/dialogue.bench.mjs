// What a dialogue shot costs while it holds, against an ordinary shot.
import { CameraShot, OrbitCamera } from 'playcanvas-fathom';
import { createGame } from '../test/support/game.mjs';
import { GARBAGE, garbagePerFrame, goal, race, verdict } from './measure.mjs';

async function holding(view) {
  const game = await createGame();
  game.box('Floor', [0, -0.5, 0], [20, 0.5, 20]);
  for (const x of [-2, 2]) game.box('Wall', [x, 1.5, 0], [0.2, 1.5, 6]);
  game.attach(game.add('Camera', { camera: {} }), OrbitCamera, { target: game.add('Player') });
  const speaker = view && game.add('Speaker', { position: [0, 0, -2] });
  game.attach(game.add('Shot', { position: [0, 2, 4] }), CameraShot, { speaker, dialogue: { view } }).play();
  game.run(2);
  return { run: () => game.step(), calls: 4000 };
}

const work = {
  plain: await holding(),
  twoShot: await holding('twoShot'),
  shoulder: await holding('overListener'),
};
const time = race(work, { rounds: 5, warmUp: 3 });
const garbage = {};
for (const [name, { run }] of Object.entries(work)) {
  console.log(`${name}: ${(time[name] / 1000).toFixed(1)} µs a frame`);
  garbage[name] = await garbagePerFrame(run);
  goal('  Garbage a frame', garbage[name], GARBAGE);
  if (name !== 'plain') verdict('  Of that, more than a plain shot', garbage[name] - garbage.plain, GARBAGE);
}
