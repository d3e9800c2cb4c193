// Tells the findings of an earlier audit from new ones. Any edit moves the bot's path, so they match by nearness.
import { readFileSync, statSync } from 'node:fs';
import { KINDS, type Finding, type Kind } from '../../audit/report.ts';
import { isObject, objectsIn } from '../../json-object.ts';
import { unreadable } from '../check/build-files.ts';
import { reasonOf } from '../failure.ts';
import { decodeText, parseObject } from '../json.ts';
import { LIMITS, size } from '../limits.ts';

export type Known = Pick<Finding, 'kind' | 'position' | 'severity' | 'radius' | 'entities'>;

export interface Baseline {
  readonly file: string;
  readonly level: unknown;
  readonly findings: Known[];
}

/** Metres by which a finding may move, across and up, if it covers less. A storey is higher. */
const ACROSS = 3;
const UP = 2;
/** One tight place shows as any of these, and is named after the worst. */
const SYMPTOMS: readonly Kind[] = ['crushed', 'hidden', 'cut', 'jolt', 'pump', 'swing'];
/** The severity by which another symptom may exceed the known one. */
const WORSE = 0.25;
const SAVE = 'Give a file saved from "fathom audit --json"';

function readText(file: string): string {
  try {
    if (statSync(file).size <= LIMITS.textBytes) return decodeText(readFileSync(file));
  } catch (error) {
    const problem = reasonOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${reasonOf(error)})`;
    throw unreadable(`The baseline ${file} ${problem}`, SAVE);
  }
  throw unreadable(`The baseline ${file} is over the limit of ${size(LIMITS.textBytes)}`, SAVE);
}

export function readBaseline(file: string): Baseline {
  const json = parseObject(readText(file));
  if (json === 'is empty') {
    throw unreadable(
      `The baseline ${file} is empty`,
      `${SAVE}, and do not send this run's output to the same file`,
    );
  }
  if (typeof json === 'string') throw unreadable(`The baseline ${file} ${json}`, SAVE);
  if (!Array.isArray(json.findings)) throw unreadable(`The baseline ${file} has no list of findings`, SAVE);
  const findings = json.findings.map((it: unknown, index): Known => {
    const { kind, position, severity = 1, radius = 0, entities } = isObject(it) ? it : ({} as Known);
    const fault = (what: string): Error =>
      unreadable(`Finding ${index + 1} of the baseline ${file} ${what}`, SAVE);
    if (!Object.hasOwn(KINDS, String(kind))) throw fault('has no kind that the audit knows');
    if (!Array.isArray(position) || position.length !== 3 || !position.every(Number.isFinite)) {
      throw fault('has a position that is not three numbers');
    }
    if (![severity, radius].every(Number.isFinite))
      throw fault('has a severity or a radius that is not a number');
    return { kind, position, severity, radius, entities: objectsIn(entities) } as unknown as Known;
  });
  return { file, level: json.level, findings };
}

export function checkBaselineIsOf(scene: string, { file, level }: Baseline): void {
  if (typeof level !== 'string' || level.normalize() === scene.normalize()) return;
  throw unreadable(
    `The baseline ${file} is of the scene "${level}", not "${scene}"`,
    'Give --scene, or save a new baseline',
  );
}

export function isSame(known: Known, found: Known): boolean {
  const [x, y, z] = found.position.map((it, axis) => Math.abs(it - known.position[axis]));
  const radius = Math.max(known.radius, found.radius);
  const isNear = Math.hypot(x, z) <= Math.max(ACROSS, radius) && y <= Math.max(UP, radius / 2);
  if (known.kind !== found.kind) {
    const alike = SYMPTOMS.includes(known.kind) && SYMPTOMS.includes(found.kind);
    return isNear && alike && found.severity <= known.severity + WORSE;
  }
  if (found.kind !== 'unreached' || known.entities.length === 0) return isNear;
  // A second trigger beside a known one is new. Copies of a template share a path.
  return found.entities.every(({ id, path }) =>
    known.entities.some((it) => it.id === id || (isNear && it.path === path)),
  );
}
