// Plays random levels with our camera, and prints the totals by kind and the first faults. Settings:
//   SEEDS=6 FIRST=0 KINDS=rooms,doors DURATION=15   what to play
//   PLAYER=walker                                   a real walker or diver and a restless stick, not a scripted target
//   AMMO=1  SOURCE=ammo  SET='{"distance":4}'       with physics; sweeping in it; more attributes
//   FAULTS=3 ONLY=notClear,cuts                     how many faults of each kind to list, and of which kinds
//   TRACE=rooms:3 FRAMES=100-130                    one level, or `course:corner` at HZ=60, frame by frame
import { keyed, ROUTES } from '../test/judge/course.mjs';
import { KINDS } from '../test/judge/levels.mjs';
import { describeMeasures, Measures, missedBars, printTable } from '../test/judge/measures.mjs';
import { orbitCamera } from '../test/judge/orbit-driver.mjs';
import { play } from '../test/judge/play.mjs';
import { playWithStick, restlessScenario } from '../test/judge/player.mjs';
import { randomScenario } from '../test/judge/random-scenario.mjs';
import { describeFault, describeState } from '../test/judge/recorder.mjs';
import { verdict } from './measure.mjs';

const { env } = process;
const number = (name, fallback) => Number(env[name] ?? fallback);
const seconds = number('DURATION', 15);
const ammo = env.AMMO === '1' || env.SOURCE === 'ammo';
const settings = { collisionSource: env.SOURCE ?? 'scene', ...JSON.parse(env.SET ?? '{}') };
const round = (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value);

async function playLevel(kind, which, watch) {
  if (env.PLAYER) {
    const scenario = restlessScenario(kind, Number(which), { character: env.PLAYER, seconds });
    return { scenario, ...(await playWithStick(scenario, { ammo, properties: settings, watch })) };
  }
  const absolute = kind === 'course';
  const scenario = absolute
    ? keyed(ROUTES[which], { hz: number('HZ', 60) })
    : randomScenario(kind, Number(which), { seconds });
  return { scenario, ...(await play(scenario, orbitCamera({ absolute, ...settings }), { ammo, watch })) };
}

async function trace(kind, which) {
  const [first, last = first] = (env.FRAMES ?? '1-Infinity').split('-').map(Number);
  const states = [];
  const { scenario, faults, measures } = await playLevel(kind, which, (it) => states.push(it));
  if (scenario.rig) console.log(JSON.stringify(scenario.rig, round));
  for (const state of states.slice(first - 1, last)) {
    const notes = faults
      .filter((it) => it.state === state)
      .map((it) => ` <${it.kind}${it.solid ? ` ${it.solid}` : ''}>`);
    console.log(describeState(state) + notes.join(''));
  }
  const blamed = new Set(faults.filter((it) => it.frame >= first && it.frame <= last).map((it) => it.solid));
  for (const solid of scenario.solids.filter((it) => blamed.has(it.name))) {
    console.log(JSON.stringify({ ...solid, positions: undefined, indices: undefined }, round));
  }
  printTable({ [env.TRACE]: describeMeasures(measures) });
}

async function survey() {
  const totals = {};
  const faults = {};
  for (const kind of env.KINDS?.split(',') ?? KINDS) {
    const runs = [];
    for (let seed = number('FIRST', 0); runs.length < number('SEEDS', 6); seed++) {
      const run = await playLevel(kind, seed);
      runs.push(run.measures);
      const lastFrames = {};
      for (const fault of run.faults) {
        // A fault that lasts is listed once.
        if (lastFrames[fault.kind] !== fault.frame - 1)
          (faults[fault.kind] ??= []).push(`${kind}:${seed} ${describeFault(fault)}`);
        lastFrames[fault.kind] = fault.frame;
      }
    }
    totals[kind] = Measures.total(runs);
  }
  const all = (totals.all = Measures.total(Object.values(totals)));
  printTable(Object.fromEntries(Object.entries(totals).map(([kind, it]) => [kind, describeMeasures(it)])));
  for (const kind of env.ONLY?.split(',') ?? Object.keys(faults).filter((it) => it !== 'pops')) {
    const lines = faults[kind] ?? [];
    const every = Math.ceil(lines.length / number('FAULTS', 3));
    console.log(`\n${kind}: ${lines.length}\n${lines.filter((_, i) => i % every === 0).join('\n')}`);
  }
  const missed = missedBars(all);
  verdict(`Bars missed [${missed.join(', ')}]`, missed.length, { atMost: 0 });
  verdict('Cuts and big moves in 500 frames', all.joltRate, { atMost: 1 });
}

await (env.TRACE ? trace(...env.TRACE.split(':')) : survey());
