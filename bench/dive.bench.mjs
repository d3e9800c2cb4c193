// The dive, played from end to end. Each second of it is timed beside a frame of Yuka's 1,000 fish.
// A frame is all of `app.update`, so the engine's own work and Ammo's count against Fathom.
import { registerFathom } from 'playcanvas-fathom';
import { Player } from '../test/demo/dive-player.mjs';
import { createGame } from '../test/support/game.mjs';
import { loadLevel } from '../test/support/level.mjs';
import { median, race, verdict } from './measure.mjs';
import { DT, workload, yukaStep } from './yuka.mjs';

const JOURNEYS = 3;
const FRAMES_A_SECOND = 60;

const yukas = [3, 4, 5].map((cells) => yukaStep(workload(1000), cells));
/** Milliseconds for a frame, at Yuka's best cell count. */
function yukaFrame(options) {
  for (const { reset } of yukas) reset();
  return Math.min(...Object.values(race(yukas, options))) / 1e6;
}

/** For each second: where the diver is, and the mean frame in milliseconds, beside Yuka's. */
async function journey() {
  const game = await createGame({ ammo: true, start: false });
  registerFathom(game.app);
  await loadLevel(game.app, 'Dive');
  // The first frame builds the collision world and places the fish, behind the loading screen.
  game.step();
  const player = new Player(game.app);
  const seconds = [];
  let [frames, spent] = [0, 0];
  for (const steps = player.journey(); !steps.next().done;) {
    const start = performance.now();
    game.app.update(DT);
    spent += performance.now() - start;
    if (++frames % FRAMES_A_SECOND > 0) continue;
    const yuka = yukaFrame({ rounds: 3, warmUp: 0 });
    seconds.push({ station: player.station, frame: spent / FRAMES_A_SECOND, yuka });
    spent = 0;
  }
  const fish = game.app.root.findScripts('fathomFishSchool').reduce((sum, { count }) => sum + count, 0);
  game.destroy();
  return { seconds, fish };
}

yukaFrame({ rounds: 1, warmUp: 20 });
const journeys = [];
while (journeys.length < JOURNEYS) journeys.push(await journey());

// The journeys are the same, so the median of each second drops the ones that something else disturbed.
const typical = (index, key) => median(journeys.map(({ seconds }) => seconds[index][key]));
const seconds = journeys[0].seconds.map(({ station }, index) => ({
  station,
  frame: typical(index, 'frame'),
}));
const yuka = median(journeys.flatMap((it) => it.seconds.map((second) => second.yuka)));
const mean = (list) => list.reduce((sum, { frame }) => sum + frame, 0) / list.length;
const worst = (list) => list.reduce((most, it) => (it.frame > most.frame ? it : most));

console.log(
  `${journeys[0].fish} fish, ${seconds.length} s of play. Yuka's 1,000 take ${yuka.toFixed(2)} ms.`,
);
for (const station of new Set(seconds.map((it) => it.station))) {
  const there = seconds.filter((it) => it.station === station);
  const [usual, most] = [mean(there), worst(there).frame].map((it) => it.toFixed(2));
  console.log(`  ${station.padEnd(12)}${usual} ms a frame, ${most} ms in its worst second`);
}
verdict("along the route, times the frame of Yuka's 1,000", mean(seconds) / yuka, { atMost: 1 });
verdict(`in the worst second (${worst(seconds).station}), the same`, worst(seconds).frame / yuka, {
  atMost: 1,
});
