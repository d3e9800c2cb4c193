import { Vec3 } from 'playcanvas';
import { DiverController, FloatingBody, PlantPatch, WaterVolume } from 'playcanvas-fathom';
import { createGame } from '../test/support/game.mjs';
import { GARBAGE, garbagePerFrame, median, race, verdict } from './measure.mjs';

/** A diver among plants and rocks under a sea, in a sun that casts shadows. */
async function createBed(kind, count) {
  const game = await createGame();
  const { app } = game;
  game.box('Floor', [0, -0.5, 0], [99, 0.5, 99]);
  for (let i = 0; i < 20; i++)
    game.solid('Rock', { type: 'sphere', radius: 2 }, { position: [2 * i - 20, 0, ((7 * i) % 40) - 20] });
  game.add('Sun', { rotation: [30, 0, 0], light: { castShadows: true } });
  game.add('Camera', { position: [0, 3, 9], camera: {} });
  game.attach(game.add('Sea', { position: [0, 12, 0] }), WaterVolume);
  game.attach(game.add('Diver', { position: [0, 3, 0], render: {} }), DiverController);
  const frame = () => app.update(1 / 60);
  frame();
  if (count === 0) return { frame };
  const collision = { halfExtents: new Vec3(25, 3, 25) };
  const patch = game.attach(game.add('Patch', { position: [0, 3, 0], collision }), PlantPatch, {
    kind,
    count,
    castShadows: true,
  });
  const rooting = [];
  while (patch.growing) {
    const start = performance.now();
    frame();
    rooting.push(performance.now() - start);
  }
  return { app, frame, patch, rooting };
}

function drawCalls(app) {
  const { graphicsDevice } = app;
  let calls = 0;
  const { draw } = graphicsDevice;
  graphicsDevice.draw = (_, __, instances) => void (calls += instances >= 50_000);
  app.render();
  graphicsDevice.draw = draw;
  if (calls === 0) throw new Error('The plants were not drawn.');
  return calls;
}

for (const kind of ['seaGrass', 'kelp', 'coral']) {
  const { app, patch, rooting } = await createBed(kind, 50_000);
  verdict(`Draw calls for ${patch.rooted} of ${kind}, with their shadows`, drawCalls(app), { atMost: 4 });
  const [usual, first] = [median(rooting), rooting[0]].map((it) => it.toFixed(1));
  console.log(
    `  They root in ${rooting.length} frames of ${usual} ms; the first, which builds the mesh, takes ${first} ms`,
  );
}

const [none, few, many] = [
  await createBed('seaGrass', 0),
  await createBed('seaGrass', 500),
  await createBed('seaGrass', 50_000),
];
for (const { frame } of [none, few, many]) for (let i = 0; i < 20_000; i++) frame();
const drawing = ({ app, frame }) => ({
  run() {
    frame();
    app.render();
  },
  calls: 10,
});
const times = race({ few: drawing(few), many: drawing(many) }, { rounds: 401, warmUp: 200 });
verdict('A frame of 50,000 plants, against one of 500', times.many / times.few, { atMost: 1.15 });
verdict(
  '  Garbage a frame',
  (await garbagePerFrame(many.frame)) - (await garbagePerFrame(none.frame)),
  GARBAGE,
);

/** Crates on a sea with waves. */
async function createFlotsam(count) {
  const game = await createGame({ ammo: true });
  game.attach(game.add('Sea'), WaterVolume);
  for (let i = 0; i < count; i++)
    game.attach(game.box('Crate', [3 * i, 0, 0], [0.5, 0.5, 0.5], { type: 'dynamic' }), FloatingBody);
  const run = () => game.app.update(1 / 60);
  for (let i = 0; i < 5000; i++) run();
  return { run, calls: 100 };
}

const [calm, crate, crates] = [await createFlotsam(0), await createFlotsam(1), await createFlotsam(20)];
const afloat = race({ calm, crates });
console.log(
  `A floating crate, with its physics: ${((afloat.crates - afloat.calm) / 20_000).toFixed(1)} µs a frame`,
);
verdict('  Garbage a frame', (await garbagePerFrame(crate.run)) - (await garbagePerFrame(calm.run)), GARBAGE);
