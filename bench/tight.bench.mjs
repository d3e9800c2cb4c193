// What the player sees in tight places: real characters, default settings, a restless stick and some look input.
//   SEEDS=12 FIRST=1000   what to play. To look into a fault: PLAYER=walker TRACE=passages:1003 npm run bench levels
import { KINDS } from '../test/judge/levels.mjs';
import { describeMeasures, Measures, missedInTightPlaces, printTable } from '../test/judge/measures.mjs';
import { playWithStick, restlessScenario } from '../test/judge/player.mjs';
import { verdict } from './measure.mjs';

const [seeds, first] = [process.env.SEEDS ?? 12, process.env.FIRST ?? 1000].map(Number);
const ROWS = {
  passages: { kinds: ['passages'], mostCrowded: 0.01 },
  'under 2.6 m': { kinds: ['lowPassages'], mostCrowded: 0.05 },
  'under 2.2 m': { kinds: ['tunnels'] },
  'random levels': { kinds: KINDS, mostCrowded: 0.05 },
  'diver, caves': { kinds: ['caves'], character: 'diver', mostCrowded: 0.05 },
  'passages, crane off': { kinds: ['passages'], properties: { collision: { craneDistance: 0 } } },
};

const totals = {};
for (const [name, { kinds, character, properties }] of Object.entries(ROWS)) {
  const runs = [];
  for (const kind of kinds) {
    for (let seed = first; seed < first + seeds; seed++) {
      const scenario = restlessScenario(kind, seed, { character, seconds: 15 });
      runs.push((await playWithStick(scenario, { properties })).measures);
    }
  }
  totals[name] = Measures.total(runs);
}
printTable(Object.fromEntries(Object.entries(totals).map(([name, it]) => [name, describeMeasures(it)])));
for (const [name, { mostCrowded }] of Object.entries(ROWS).filter(([, it]) => it.mostCrowded)) {
  const missed = missedInTightPlaces(totals[name], mostCrowded);
  verdict(`Bars missed in ${name} [${missed.join(', ')}]`, missed.length, { atMost: 0 });
}
