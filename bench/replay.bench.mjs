// What recording for a replay adds to a frame of the camera, with the overlay hidden.
import { DebugOverlay } from 'playcanvas-fathom';
import { routeThrough, stage, town } from './camera-scenes.mjs';
import { GARBAGE, garbagePerFrame, race, verdict } from './measure.mjs';

const level = town(1000);
const route = routeThrough(level);
const work = {};
for (const key of ['plain', 'recorded'])
  work[key] = await stage(level, route, { fathom: true, volumes: 200 });
const { game } = work.recorded;
game.attach(game.add('Overlay'), DebugOverlay, { visible: false });

const time = race(work, { rounds: 7, warmUp: 3 });
verdict('A recorded frame against a plain one', time.recorded / time.plain, { atMost: 1.5 });
console.log(`Garbage in a plain frame: ${Math.round(await garbagePerFrame(work.plain.run))} B`);
verdict('Garbage in a recorded frame', await garbagePerFrame(work.recorded.run), GARBAGE);
