// An audit's result, for the terminal.
import type { Report } from '../../audit/report.ts';
import { oneLine, plural } from '../output.ts';
import {
  duration,
  point,
  recipe,
  sentence,
  standIns,
  sufferedShare,
  tenths,
  type Judged,
} from './wording.ts';

const NAMED = 3;

function describeFinding(
  { kind, position, severity, message, entities, fix }: Judged,
  number: number,
): string[] {
  const lines = [sentence(message)];
  if (entities.length > 0) {
    const more = entities.length > NAMED ? `, and ${entities.length - NAMED} more` : '';
    lines.push(
      `Entities: ${entities
        .slice(0, NAMED)
        .map(({ path }) => path)
        .join(', ')}${more}`,
    );
  }
  if (fix) {
    lines.push(`Fix: ${sentence(fix.description)}`);
    if (fix.volume)
      lines.push(
        `  ${recipe(fix)
          .map((it) => it.join(' '))
          .join('; ')}`,
      );
    lines.push(
      `  The camera suffers there for ${tenths(fix.before)} s before, and ${tenths(fix.after)} s after.`,
    );
  }
  const title = `${number}. ${kind} at ${point(position)} (severity ${severity.toFixed(2)})`;
  return [title, ...lines.map((it) => `   ${oneLine(it)}`), ''];
}

/** Findings keep the numbers that the page gives them. `gone` counts those of a baseline that were not found again. */
export function describe(report: Report, findings: Judged[], gone: number | null): string[] {
  const fresh = findings.filter(({ known }) => !known);
  const noun = gone === null ? 'finding' : 'new finding';
  const fixes = fresh.filter(({ fix }) => fix).length;
  const verdict = fresh.length > 0 ? plural(fresh.length, noun) : `No ${noun}s`;
  const play = `The camera suffered for ${sufferedShare(report)} of ${duration(report.played)} of play.`;
  return [
    '',
    ...findings.flatMap((it, index) => (it.known ? [] : describeFinding(it, index + 1))),
    ...(report.madeUp.length > 0 ? [standIns(report)] : []),
    oneLine(`${verdict} in "${report.level}"${fixes > 0 ? `, ${fixes} with a fix` : ''}. ${play}`),
    ...(gone === null
      ? []
      : [`Known from the baseline: ${findings.length - fresh.length}. Gone since then: ${gone}.`]),
  ];
}
