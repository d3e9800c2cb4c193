// What a mode adds to a steady frame, with a target that goes round a ring in the open.
import { Quat, Vec3 } from 'playcanvas';
import { CameraBounds, CameraMode, LockOnTarget, OrbitCamera } from 'playcanvas-fathom';
import { createGame } from '../test/support/game.mjs';
import { GARBAGE, garbagePerCall, race, verdict } from './measure.mjs';

const MODES = {
  'No mode': null,
  Aim: { preset: 'aim', aiming: { friction: 0.4, pull: 8 } },
  Chase: { preset: 'chase' },
  'Zones and sway': { zones: { deadWidth: 0.2 }, byPitch: { downDistance: 2 }, handheld: { amount: 1 } },
  'Top-down': { preset: 'topDown' },
  Isometric: { preset: 'isometric' },
  'Side-on': { preset: 'sideOn' },
  'Top-down, bounded': { preset: 'topDown' },
  'Isometric, bounded': { preset: 'isometric' },
};
const ring = Array.from({ length: 720 }, (_, i) => {
  const rotation = new Quat().setFromEulerAngles(0, i / 2, 0);
  return { rotation, position: rotation.transformVector(new Vec3(10, 0, 0)) };
});

const work = {};
for (const [name, properties] of Object.entries(MODES)) {
  const game = await createGame();
  game.box('Floor', [0, -0.5, 0], [90, 0.5, 90]);
  game.attach(game.add('Enemy', { position: [0, 1, -15] }), LockOnTarget);
  const target = game.add('Target');
  const camera = game.add('Camera', { rotation: [-10, 0, 0], camera: {} });
  game.attach(camera, OrbitCamera, { target }).rotate(1);
  if (properties) game.attach(camera, CameraMode, properties).play();
  if (name.endsWith('bounded'))
    game.attach(game.add('Bounds', { collision: { halfExtents: new Vec3(11, 20, 11) } }), CameraBounds);
  let frame = 0;
  const run = () => {
    const { position, rotation } = ring[frame++ % ring.length];
    target.setPosition(position);
    target.setRotation(rotation);
    game.step();
  };
  work[name] = { run, calls: 3000 };
}

const time = race(work, { rounds: 5, warmUp: 5 });
const own = garbagePerCall(work['No mode'].run);
for (const name of Object.keys(MODES).slice(1)) {
  console.log(`${name}: ${(time[name] / time['No mode']).toFixed(2)} times the frame with none`);
  verdict('  Garbage a frame', garbagePerCall(work[name].run) - own, GARBAGE);
}
