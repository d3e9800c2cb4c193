import type { GraphNode } from 'playcanvas';
import type { Basis, Report } from './report.ts';

/** A game that feeds an attribute endless nonsense gets no more than this many warnings about it. */
const MOST_FAULTS = 8;
const NUMBERS = /-?\d[\d.e+-]*/g;
const reported = new WeakMap<GraphNode, Map<string, Set<string>>>();

function isNews(entity: GraphNode, topic: string, fault = ''): boolean {
  const topics = reported.get(entity) ?? new Map<string, Set<string>>();
  const faults = topics.get(topic) ?? new Set();
  reported.set(entity, topics.set(topic, faults));
  return faults.size < MOST_FAULTS && faults.size < faults.add(fault).size;
}

function pathOf(entity: GraphNode): string {
  return entity.path || entity.name;
}

/** One mistake in the set-up of `part`, a script or component of the entity at `path`. */
export interface Mistake {
  readonly entity: GraphNode;
  readonly path: string;
  readonly part: string;
  readonly attribute: string;
  readonly problem: string;
  readonly fix: string;
  readonly basis?: Basis;
}

/** Where mistakes go. `fathom check` takes them here, which is how it shares every rule with the game. */
export const mistakes = {
  take({ path, part, attribute, problem, fix }: Mistake): void {
    console.warn(`[Fathom] ${part} on "${path}": ${attribute} ${problem}. ${fix}.`);
  },
};

/** Warns once for each fault in an attribute of `part`, a script or component of the entity. */
export function reporterFor(entity: GraphNode, part: string): Report {
  return (attribute, problem, fix, basis) => {
    // A value that drifts out of range is one fault, not one for each number.
    if (!isNews(entity, `${part}.${attribute}`, problem.replace(NUMBERS, ''))) return;
    mistakes.take({ entity, path: pathOf(entity), part, attribute, problem, fix, basis });
  };
}

/** Logs, once, an exception that must not leave the frame loop. */
export function reportError(entity: GraphNode, during: string, error: unknown): void {
  if (isNews(entity, during)) console.error('%s', `[Fathom] ${during} on "${pathOf(entity)}" threw:`, error);
}
