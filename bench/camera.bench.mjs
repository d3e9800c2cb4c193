// What the camera costs in a frame: `app.update` with Fathom's scripts, less `app.update` of the same scene and
// the same moving target without them. The engine's physics step is paused in both, once its tree has settled.
import { hills, rays, routeThrough, stage, sweeps, town } from './camera-scenes.mjs';
import { GARBAGE, garbagePerFrame, goal, race, verdict } from './measure.mjs';

const [small, large, terrain] = [town(1000), town(10_000), hills()];
const [streets, slopes] = [routeThrough(small), routeThrough(terrain)];
const SCENES = {
  small: ['1,000 colliders, 200 volumes', small, streets, 200],
  large: ['10,000 colliders, 200 volumes', large, streets, 200],
  terrain: ['A terrain of 50,562 triangles', terrain, slopes, 0],
};
const work = {};
for (const [key, [, level, route, volumes]] of Object.entries(SCENES)) {
  work[key] = await stage(level, route, { fathom: true, volumes });
  work[`${key} bare`] = await stage(level, route, { fathom: false });
}
work.ray = rays(work['small bare'].game, streets);
work.sweep = sweeps(work['terrain bare'].game, slopes);

const time = race(work, { rounds: 7, warmUp: 3 });
const cost = (key) => time[key] - time[`${key} bare`];
const micro = (nanoseconds) => `${(nanoseconds / 1000).toFixed(1)} µs`;
console.log(
  `A 6 m raycastFirst that hits: ${micro(time.ray)}. A 6 m sphere sweep that hits the terrain: ${micro(time.sweep)}.`,
);
for (const [key, [label]] of Object.entries(SCENES)) {
  console.log(`${label}: ${micro(cost(key))} a frame, over the engine's ${micro(time[`${key} bare`])}`);
  verdict('  Garbage a frame', await garbagePerFrame(work[key].run), GARBAGE);
}
verdict('1,000 colliders, in raycasts', cost('small') / time.ray, { atMost: 10 });
goal('1,000 colliders, in raycasts', cost('small') / time.ray, { atMost: 6 });
verdict('10,000 colliders, in raycasts', cost('large') / time.ray, { atMost: 20 });
verdict('10,000 colliders against 1,000', cost('large') / cost('small'), { atMost: 2 });
verdict('The terrain, in sweeps', cost('terrain') / time.sweep, { atMost: 1 });
