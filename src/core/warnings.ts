import type { GraphNode } from 'playcanvas';
import type { Basis, Report } from './report.ts';

const reported = new WeakMap<GraphNode, Set<string>>();

function isNews(entity: GraphNode, key: string): boolean {
  let keys = reported.get(entity);
  if (!keys) reported.set(entity, (keys = new Set()));
  return keys.size < keys.add(key).size;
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

/** Warns once for each attribute of `part`, a script or component of the entity. */
export function reporterFor(entity: GraphNode, part: string): Report {
  return (attribute, problem, fix, basis) => {
    if (!isNews(entity, `${part}.${attribute}`)) return;
    mistakes.take({ entity, path: pathOf(entity), part, attribute, problem, fix, basis });
  };
}

/** Logs, once, an exception that must not leave the frame loop. */
export function reportError(entity: GraphNode, during: string, error: unknown): void {
  if (isNews(entity, during)) console.error('%s', `[Fathom] ${during} on "${pathOf(entity)}" threw:`, error);
}
