// Runs an audit: the survey, the bot's runs, and a trial of remedies for each place that it finds. The lanes do the playing.
import { cellKey, gapBetween, mapKeyOf, rounded, sideFor, sumOf } from './cells.ts';
import type { Job, Lane, Played, Proof, Run, Survey, Trouble } from './jobs.ts';
import { withPrecedence } from './precedence.ts';
import { KINDS, MAP_CELL, type Finding, type Progress, type Report } from './report.ts';
import { findTroubles, groupBy, hurtOf, secondsOf, worstFirst } from './troubles.ts';

export type { Job, Lane };

/** Runs in one job. */
const BATCH = 40;
/** Remedies are tried for so many of the worst places, with the runs that pass within these metres of each. */
const MOST_TRIED = 40;
const NEARBY = 3;
/** The hurt at which a finding's severity is a half. */
const HALF_SEVERE = 8;

export interface AuditOptions {
  readonly seed: number;
  onProgress?(progress: Progress): void;
}

export async function audit(
  name: string,
  lanes: readonly Lane[],
  { seed, onProgress }: AuditOptions,
): Promise<Report> {
  /** The results are in the order of the jobs, whichever lane did each. */
  async function share<Result>(stage: Progress['stage'], jobs: Job[]): Promise<Result[]> {
    const results: Result[] = [];
    const queue = jobs.entries();
    let done = 0;
    onProgress?.({ stage, done, total: jobs.length });
    const work = async (lane: Lane): Promise<void> => {
      for (const [index, job] of queue) {
        results[index] = (await lane(job)) as Result;
        onProgress?.({ stage, done: ++done, total: jobs.length });
      }
    };
    await Promise.all(lanes.map(work));
    return results;
  }

  const [{ runs, cells, findings, ...rest }] = await share<Survey>('surveying', [{ type: 'survey', seed }]);
  const batches = Array.from({ length: Math.ceil(runs.length / BATCH) }, (_, i) =>
    runs.slice(i * BATCH, (i + 1) * BATCH),
  );
  const played = combine(
    await share<Played>(
      'playing',
      batches.map((runs) => ({ type: 'play', runs })),
    ),
  );
  const troubles = findTroubles(played).sort((a, b) => hurtOf(b.faults) - hurtOf(a.faults));
  const proofs = await share<Proof>(
    'proving',
    troubles.map((trouble, rank) => {
      const tries = rank < MOST_TRIED;
      const [[worst]] = worstFirst(groupBy(trouble.faults, (it) => it.run));
      return {
        type: 'prove',
        trouble,
        runs: tries ? runsNear(trouble, runs, NEARBY * played.scale) : [],
        worst: runs[worst],
        tries,
      };
    }),
  );

  const suffering = groupBy(played.faults, (it) => cellKey(it.position));
  const visits = groupBy([...played.visits], ([key]) => mapKeyOf(key, sideFor(played.scale)));
  return {
    level: name,
    seed,
    ...rest,
    played: rounded(sumOf([...played.visits.values()], Number), 1),
    suffered: rounded(secondsOf(played.faults), 1),
    findings: [...findings, ...withPrecedence(proofs).map((it, i) => describe(troubles[i], it))].sort(
      (a, b) => b.severity - a.severity,
    ),
    cells: cells.map((cell) => {
      const key = cellKey(cell.position);
      const suffered = rounded(secondsOf(suffering.get(key) ?? []));
      return {
        ...cell,
        played: Math.max(suffered, rounded(sumOf(visits.get(key) ?? [], ([, seconds]) => seconds))),
        suffered,
      };
    }),
  };
}

function combine(batches: Played[]): Played {
  const visits = new Map<string, number>();
  for (const [key, seconds] of batches.flatMap((it) => [...it.visits]))
    visits.set(key, (visits.get(key) ?? 0) + seconds);
  return {
    visits,
    scale: batches[0]?.scale ?? 1,
    faults: batches.flatMap(({ faults }, i) => faults.map((it) => ({ ...it, run: it.run + i * BATCH }))),
  };
}

const radiusOf = ({ faults, position }: Trouble): number =>
  faults.reduce((most, it) => Math.max(most, gapBetween(it.position, position)), 1);

function runsNear(trouble: Trouble, runs: readonly Run[], nearby: number): Run[] {
  const own = new Set(trouble.faults.map((it) => it.run));
  const places = [
    ...groupBy(trouble.faults, (it) => cellKey(it.position, Math.min(MAP_CELL, nearby))).values(),
  ].map(([it]) => it.position);
  const reach = radiusOf(trouble) + nearby;
  const isNear = ({ spot }: Run): boolean =>
    gapBetween(spot, trouble.position) < reach && places.some((it) => gapBetween(it, spot) < nearby);
  return runs.filter((run, index) => own.has(index) || isNear(run));
}

function describe(trouble: Trouble, proof: Proof): Finding {
  const { kind, position, faults, played } = trouble;
  const entities = trouble.entities.slice(0, 5);
  const hurt = hurtOf(faults);
  const names = [...new Set(entities.map(({ path }) => `"${path}"`))].slice(0, 2).join(' and ');
  const cause = names && `${kind === 'fight' ? ':' : ', by'} ${names}`;
  const figures =
    kind === 'fall' || kind === 'stuck'
      ? ''
      : `, for ${rounded(secondsOf(faults), 1)} s of the ${rounded(played, 1)} s played here`;
  return {
    kind,
    position,
    severity: rounded(hurt / (hurt + HALF_SEVERE), 3),
    radius: rounded(radiusOf(trouble), 1),
    message: `${KINDS[kind]}${cause}${figures}.`,
    entities,
    ...proof,
  };
}
