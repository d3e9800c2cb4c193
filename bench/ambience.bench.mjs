import { Color, Vec3 } from 'playcanvas';
import { AmbienceZone, WaterVolume } from 'playcanvas-fathom';
import { createGame } from '../test/support/game.mjs';
import { GARBAGE, garbagePerFrame, race, verdict } from './measure.mjs';

/** A camera that drifts to and fro under water, through a row of overlapping zones. Node plays no sound. */
async function createRow(zoneCount) {
  const game = await createGame();
  // The look is blended round the engine's drawing, which is not what is measured.
  game.app.renderComposition = () => {};
  game.add('Sun', { light: {} });
  game.attach(game.add('Sea', { position: [0, 10, 0] }), WaterVolume);
  const camera = game.add('Camera', { camera: {} });
  for (let i = 0; i < zoneCount; i++) {
    const entity = game.add('Zone', {
      position: [12 * i, 0, 0],
      collision: { halfExtents: new Vec3(4, 4, 4) },
    });
    const look = { visibility: 20 + i, tint: new Color(0.5, 0.6, 0.7), exposure: 0.8 };
    game.attach(entity, AmbienceZone, { ...look, priority: i % 3, medium: i % 2 ? 'water' : 'both' });
  }
  let frames = 0;
  const frame = () => {
    camera.setPosition(24 + 24 * Math.sin(frames++ / 500), 0, 0);
    game.app.update(1 / 60);
    game.app.renderComposition();
  };
  for (let i = 0; i < 30_000; i++) frame();
  return { run: frame, calls: 2000 };
}

const [none, many] = [await createRow(0), await createRow(20)];
const times = race({ none, many });
console.log(`A frame of 20 ambience zones: ${((times.many - times.none) / 1000).toFixed(1)} µs`);
verdict('  Garbage a frame', await garbagePerFrame(many.run), GARBAGE);
