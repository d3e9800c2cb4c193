// A walker and its camera in a scanned room, against the same room made of boxes.
import { OrbitCamera, VoxelCollider, WalkerController } from 'playcanvas-fathom';
import { addVoxelAssets, encodeScan } from '../test/scans/voxels.mjs';
import { createGame } from '../test/support/game.mjs';
import { GARBAGE, garbagePerFrame, race, verdict } from './measure.mjs';

const WALLS = [
  [
    [0, -0.5, 0],
    [6, 0.5, 3],
  ],
  [
    [0, 3.7, 0],
    [6, 0.5, 3],
  ],
  ...[-1, 1].flatMap((side) => [
    [
      [5.5 * side, 1.6, 0],
      [0.5, 2, 3],
    ],
    [
      [0, 1.6, 3 * side],
      [6, 2, 0.5],
    ],
    [
      [0, 1.6, 1.6 * side],
      [0.12, 2, 1],
    ],
  ]),
];

async function createRoom(size) {
  const game = await createGame();
  if (size) game.attach(game.add('Scan'), VoxelCollider, { voxels: addVoxelAssets(game, encodeScan(size)) });
  else for (const [position, half] of WALLS) game.box('Wall', position, half);
  const body = game.add('Walker', { position: [-2.5, 0.1, -0.9], render: { type: 'asset' } });
  const walker = game.attach(body, WalkerController, { motion: { worldAxes: true } });
  game.attach(game.add('Camera', { camera: { fov: 55, nearClip: 0.1 } }), OrbitCamera);
  const ways = Array.from({ length: 12 }, (_, i) => ({ x: Math.cos(i * 2.6), y: Math.sin(i * 2.6) }));
  let frames = 0;
  const run = () => {
    // The same lap each time, so that in the end it meets no new chunk.
    if (frames % 360 === 0) body.setPosition(-2.5, 0.1, -0.9);
    if (frames++ % 30 === 0) walker.setInput(ways[((frames - 1) / 30) % ways.length]);
    game.step();
  };
  return { run, calls: 360 };
}

const rooms = { boxes: await createRoom(0), '5 cm': await createRoom(0.05), '10 cm': await createRoom(0.1) };
const times = race(rooms, { rounds: 5, warmUp: 15 });
for (const name of ['5 cm', '10 cm'])
  console.log(
    `Voxels of ${name}: ${(times[name] / 1e6).toFixed(2)} ms a frame, ${(times[name] / times.boxes).toFixed(1)} times boxes`,
  );
const garbageIn = (name) => garbagePerFrame(rooms[name].run, 720);
verdict(
  'Garbage a frame, over that among boxes',
  (await garbageIn('5 cm')) - (await garbageIn('boxes')),
  GARBAGE,
);

const fresh = await createRoom(0.05);
const firstFrames = Array.from({ length: 360 }, () => {
  const start = performance.now();
  fresh.run();
  return performance.now() - start;
});
console.log(
  `The first frame takes ${firstFrames[0].toFixed(0)} ms, and the worst after it ${Math.max(...firstFrames.slice(1)).toFixed(0)}`,
);
