import { audit } from '../../audit/audit.ts';
import { Refusal, type Level } from '../../audit/level.ts';
import type { Report } from '../../audit/report.ts';
import { Exit, Failure } from '../failure.ts';
import { oneLine, plural, type Outcome, type Output } from '../output.ts';
import { inDist } from '../package-files.ts';
import { checkBaselineIsOf, isSame, readBaseline } from './baseline.ts';
import { describe } from './describe.ts';
import { withLanes } from './lanes.ts';
import { Meter } from './meter.ts';
import type { AuditOptions } from './options.ts';
import { checkWritable, writePage } from './page-file.ts';
import { readLevel } from './read-level.ts';

async function play(level: Level, seed: number, output: Output): Promise<Report> {
  const meter = new Meter(output);
  try {
    return await withLanes(level, (lanes) => {
      output.progress(`Auditing "${level.name}" with seed ${seed}, on ${plural(lanes.length, 'thread')}`);
      return audit(level.name, lanes, { seed, onProgress: (progress) => meter.show(progress) });
    });
  } catch (error) {
    throw error instanceof Refusal ? new Failure(Exit.input, error.problem, error.fix) : error;
  } finally {
    meter.clear();
  }
}

export async function auditBuild(input: string, options: AuditOptions, output: Output): Promise<Outcome> {
  const { out, seed } = options;
  const baseline = options.baseline === undefined ? null : readBaseline(options.baseline);
  if (out !== undefined) checkWritable(out);
  const { level, others } = await readLevel(input, options);
  if (baseline) checkBaselineIsOf(level.name, baseline);

  const report = await play(level, seed, output);
  const findings = report.findings.map((it) => ({
    ...it,
    known: !!baseline?.findings.some((old) => isSame(old, it)),
  }));
  const gone = baseline && baseline.findings.filter((old) => !findings.some((it) => isSame(old, it))).length;
  const { geometry, ...rest } = report;
  if (out !== undefined) writePage(out, inDist('cli/audit-page'), { ...rest, findings }, geometry);

  const notes = [
    out === undefined
      ? 'For a map and replays, add --out audit.html.'
      : `The map and the replays are in ${out}.`,
  ];
  if (options.scene === undefined && others.length > 0) {
    notes.push(`For another scene, add --scene: ${others.map((it) => `"${it}"`).join(', ')}.`);
  }
  const { start, madeUp, played, suffered } = report;
  return {
    exit: findings.some(({ known }) => !known) ? Exit.findings : Exit.ok,
    lines: [...describe(report, findings, gone), ...notes.map(oneLine)],
    json: {
      ...{ level: level.name, seed, start, madeUp, played, suffered },
      findings: findings.map((it) => ({ ...it, replay: undefined, replayFixed: undefined })),
    },
  };
}
