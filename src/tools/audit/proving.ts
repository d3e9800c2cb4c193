import { BoundingBox, Vec3, type Entity } from 'playcanvas';
import { Bot } from './bot.ts';
import { gapBetween, rounded } from './cells.ts';
import { applyChanges } from './changes.ts';
import { Stage } from './entity-stage.ts';
import { BENDS_VIEW } from './entity-volumes.ts';
import { overlap } from './geometry.ts';
import type { Fault, Job, Proof, Run, Trouble } from './jobs.ts';
import type { Level } from './level.ts';
import { remediesFor, type Surroundings } from './remedies.ts';
import type { Fix, Replay } from './report.ts';
import { findTroubles, groupBy, hurtOf, secondsOf } from './troubles.ts';

/** A change is offered if it leaves at most this share of the suffering there. Below the second, no firmer one is tried. */
const HELPS = 0.65;
const CURES = 0.3;
/** In such shares: what counts against a change after which the place is still a finding, and by how much a firmer one must be better. */
const STILL_FOUND = 0.5;
const MARGIN = 0.08;
/** Metres round a run's spot, beyond the camera's distance, in which solids can matter. */
const SURROUNDINGS = 20;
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

function surroundingsOf(stage: Stage): Surroundings {
  const stored = new Map([...stage.stored.values()].map((it) => [it.id, it]));
  const solidsOf = groupBy(stage.world.byLeaf, (it) => it && stage.stored.get(it.owner as Entity)?.id);
  return {
    distance: stage.rig.distance,
    scale: stage.scale,
    thicknessOf: ({ id }) => {
      const solids = solidsOf.get(id) ?? [];
      return solids.length > 0 ? Math.max(...solids.map((it) => it?.thickness ?? 0)) : Infinity;
    },
    breadthOf: ({ id }) =>
      Math.max(
        ...(solidsOf.get(id) ?? []).flatMap((it) =>
          it ? [it.shape.max.x - it.shape.min.x, it.shape.max.z - it.shape.min.z] : [],
        ),
      ),
    volumeOn: ({ id }) => {
      const script = stored.get(id)?.scripts.find(({ name, enabled }) => enabled && BENDS_VIEW.test(name));
      return { script: script?.name ?? '', priority: Number(script?.attributes.priority ?? 0) };
    },
  };
}

function replayOf(bot: Bot, run: Run): Replay {
  const replay: Replay = [];
  bot.play([run], replay);
  return replay;
}

/** The level without the solids that are far from these runs, since a stage is built for each remedy. */
export function around(level: Level, home: Stage, runs: readonly Run[]): Level {
  const region = new BoundingBox(new Vec3(runs[0].spot), new Vec3());
  for (const { spot } of runs)
    region.add(new BoundingBox(new Vec3(spot), new Vec3().addScalar(SURROUNDINGS + home.rig.distance)));
  const [near, far] = [new Set<object>(), new Set<object>()];
  const box = new BoundingBox();
  for (const solid of home.world.byLeaf) {
    if (solid) box.setMinMax(solid.shape.min, solid.shape.max);
    if (solid) (overlap(box, region) ? near : far).add(solid.owner);
  }
  const gone = new Set([...far].flatMap((it) => (near.has(it) ? [] : (home.stored.get(it as Entity) ?? []))));
  // A script may name a far solid, as a hint does its focus.
  const named = new Set(
    level.entities.flatMap((it) => it.scripts.flatMap(({ attributes }) => Object.values(attributes).flat())),
  );
  return {
    ...level,
    entities: level.entities.filter(
      (it) => !gone.has(it) || named.has(it.id) || it.children.length + it.scripts.length > 0,
    ),
  };
}

/** Plays a place again with each remedy in turn, and keeps the one that helps most and makes no trouble of its own. */
export function prove(level: Level, home: Stage, job: Extract<Job, { type: 'prove' }>): Proof {
  const { trouble, runs, worst, tries } = job;
  const bot = new Bot(home);
  let proof: Proof = { fix: null, replay: replayOf(bot, worst), replayFixed: null };
  const remedies = tries ? remediesFor(trouble, surroundingsOf(home)) : [];
  if (remedies.length === 0) return proof;
  const part = around(level, home, runs);
  const baseline = bot.play(runs);
  const known = findTroubles(baseline).flatMap((it) => it.faults);
  const before = secondsOf(trouble.faults);
  const isAmong = (faults: Fault[], { position }: Trouble): boolean =>
    faults.some((it) => gapBetween(it.position, position) < SAME_PLACE * home.scale);
  let best = Infinity;
  for (const { change, cost } of remedies) {
    if (cost > best - MARGIN) break;
    onStage(applyChanges(part, [change]), (bot) => {
      const played = bot.play(runs);
      const troubles = findTroubles(played);
      // Whatever the change does in these runs counts, also outside the place.
      const after = Math.max(0, before + secondsOf(played.faults) - secondsOf(baseline.faults));
      const score =
        cost + after / before + (troubles.some((it) => isAmong(trouble.faults, it)) ? STILL_FOUND : 0);
      // Jolts are not traded for something worse, such as losing sight.
      const relief = (hurtOf(baseline.faults) - hurtOf(played.faults)) / hurtOf(trouble.faults);
      if (
        after > HELPS * before ||
        relief < 1 - HELPS ||
        score > best - MARGIN ||
        !troubles.every((it) => isAmong(known, it))
      )
        return;
      best = score;
      const fix: Fix = { ...change, before: rounded(before, 1), after: rounded(after, 1) };
      proof = { ...proof, fix, replayFixed: replayOf(bot, worst) };
    });
    if (best <= CURES) break;
  }
  return proof;
}
