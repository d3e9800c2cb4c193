import { Vec3 } from 'playcanvas';
import { FishSchool, ForceZone, WalkerController } from 'playcanvas-fathom';
import { createGame } from '../test/support/game.mjs';
import { GARBAGE, garbagePerFrame, race, verdict } from './measure.mjs';

/** A walker that hovers on the first of a row of updraughts, in which there may be fish. */
async function createRow(zoneCount, fishCount) {
  const game = await createGame();
  game.box('Floor', [0, -0.5, 0], [9, 0.5, 9]);
  game.attach(game.add('Walker', { render: {} }), WalkerController);
  const collision = { halfExtents: new Vec3(8, 3, 8) };
  if (fishCount > 0)
    game.attach(game.add('School', { position: [0, 5, 0], collision }), FishSchool, { count: fishCount });
  for (let i = 0; i < zoneCount; i++)
    game.attach(game.add('Zone', { position: [30 * i, 3, 0], collision }), ForceZone, {
      mode: 'push',
      speed: 0.5,
    });
  const frame = () => game.app.update(1 / 60);
  for (let i = 0; i < 20_000; i++) frame();
  return { run: frame, calls: 500 };
}

for (const [name, fishCount] of [
  ['20 force zones', 0],
  ['20 force zones, with 200 fish in one', 200],
]) {
  const [none, many] = [await createRow(0, fishCount), await createRow(20, fishCount)];
  const times = race({ none, many });
  console.log(`A frame of ${name}: ${((times.many - times.none) / 1000).toFixed(1)} µs`);
  verdict(
    '  Garbage a frame',
    (await garbagePerFrame(many.run)) - (await garbagePerFrame(none.run)),
    GARBAGE,
  );
}
