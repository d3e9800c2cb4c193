import { DiverController, Seabed, WaterVolume } from 'playcanvas-fathom';
import { createGame } from '../test/support/game.mjs';
import { GARBAGE, garbagePerFrame, race, verdict } from './measure.mjs';

/** A camera that circles at 6 m/s among a seabed's islands, over a diver who circles too. */
async function createSea(strength, height) {
  const game = await createGame({ ammo: false });
  const { app } = game;
  game.attach(game.add('Seabed', { position: [0, -12, 0] }), Seabed);
  game.add('Sun', { rotation: [30, 0, 0], light: { castShadows: true } });
  const camera = game.add('Camera', { camera: {} });
  // The engine's own garbage would drown the sea's.
  const draw = app.renderComposition;
  const sea = { calls: 50, draws: true };
  app.renderComposition = (layers) =>
    sea.draws ? draw.call(app, layers) : app.scene.fire('prerender', camera.camera);
  game.attach(game.add('Sea'), WaterVolume, { look: { strength }, quality: 'high' });
  const diver = game.attach(game.add('Diver', { position: [0, -5, 0], render: {} }), DiverController);
  diver.setInput({ swim: 1, steer: 1 });
  let turn = 0;
  sea.run = () => {
    turn += 6 / 25 / 60;
    camera.setPosition(25 * Math.cos(turn), height, 25 * Math.sin(turn));
    app.update(1 / 60);
    app.render();
  };
  for (let frame = 0; frame < 20_000; frame++) sea.run();
  return sea;
}

for (const [place, height] of [
  ['above water, among shores', 3],
  ['under water', -5],
]) {
  const [plain, full] = [await createSea(0, height), await createSea(1, height)];
  const times = race({ plain, full }, { rounds: 61 });
  verdict(`A drawn frame ${place}, against the plain look`, times.full / times.plain, { atMost: 5 });
  console.log(`  The look adds ${((times.full - times.plain) / 1000).toFixed(0)} µs`);
  plain.draws = full.draws = false;
  const garbage = (await garbagePerFrame(full.run, 2000)) - (await garbagePerFrame(plain.run, 2000));
  verdict('  Garbage a frame', garbage, GARBAGE);
}
