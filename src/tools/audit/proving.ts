import type { Entity } from 'playcanvas';
import { BROADEST } from '../../camera/target/entity-occluders.ts';
import { Bot } from './bot.ts';
import { gapBetween, rounded } from './cells.ts';
import { applyChanges } from './changes.ts';
import { Stage } from './entity-stage.ts';
import type { Job, Played, Proof, Run } from './jobs.ts';
import type { Level } from './level.ts';
import { remediesFor, type Setting } from './remedies.ts';
import type { Fix, Replay } from './report.ts';
import { findTroubles, secondsOf } from './troubles.ts';

/** A change is offered if it leaves at most this share of the suffering there. Below the second, no firmer one is tried. */
const HELPS = 0.65;
const CURES = 0.25;
/** Metres from the old faults beyond which a trouble is a new one. */
const SAME_PLACE = 3;

function onStage<Result>(level: Level, work: (bot: Bot, stage: Stage) => Result): Result {
  const stage = new Stage(level);
  try {
    return work(new Bot(stage), stage);
  } finally {
    stage.destroy();
  }
}

function settingOf(stage: Stage): Setting {
  const stored = (id: string) => [...stage.stored].find(([, it]) => it.id === id);
  return {
    distance: stage.rig.distance,
    canFade: ({ id }) => {
      const solids = stage.world.byLeaf.filter((it) => it?.owner === (stored(id)?.[0] as Entity));
      return solids.length > 0 && solids.every((it) => (it?.thickness ?? Infinity) < BROADEST / 2);
    },
    volumeOn: ({ id }) => {
      const script = stored(id)?.[1].scripts.find(({ name }) => /Hint|Tunnel|Zoom/.test(name));
      return { script: script?.name ?? '', priority: Number(script?.attributes.priority ?? 0) };
    },
  };
}

function replayOf(bot: Bot, run: Run): Replay {
  const replay: Replay = [];
  bot.play([run], replay);
  return replay;
}

/** Plays a place again with each remedy in turn, and keeps the one that helps most and makes no trouble of its own. */
export function prove(
  level: Level,
  home: Stage,
  { trouble, runs, worst, tries }: Extract<Job, { type: 'prove' }>,
): Proof {
  const bot = new Bot(home);
  let proof: Proof = { fix: null, replay: replayOf(bot, worst), replayFixed: null };
  const remedies = tries ? remediesFor(trouble, settingOf(home)) : [];
  if (remedies.length === 0) return proof;
  const baseline = bot.play(runs);
  const known = findTroubles(baseline).flatMap((it) => it.faults);
  const before = secondsOf(trouble.faults);
  const isNew = ({ position }: { position: number[] }): boolean =>
    known.every((it) => gapBetween(it.position, position) > SAME_PLACE);
  // Whatever the change does in these runs counts, also outside the place.
  const left = (played: Played): number =>
    Math.max(0, before + secondsOf(played.faults) - secondsOf(baseline.faults));
  for (const change of remedies) {
    onStage(applyChanges(level, [change]), (bot) => {
      const played = bot.play(runs);
      const after = left(played);
      if (
        after > Math.min(HELPS * before, 0.8 * (proof.fix?.after ?? Infinity)) ||
        findTroubles(played).some(isNew)
      )
        return;
      const fix: Fix = { ...change, before: rounded(before, 1), after: rounded(after, 1) };
      proof = { ...proof, fix, replayFixed: replayOf(bot, worst) };
    });
    if (proof.fix && proof.fix.after <= CURES * before) break;
  }
  return proof;
}
