import type { GraphNode } from 'playcanvas';

const FOOT = /foot|ankle/i;
/** Controls and helpers that rigs export beside their bones. */
const HELPER = /toe|end$|nub|target|pole|ctrl|control|step|roll|twist|(^|[^a-z])ik|ik$|^(mch|org)-|\.\d+$/i;

export interface Legs {
  /** The bone that carries the whole body. */
  readonly hips: GraphNode;
  /** For each leg: its thigh, shin and foot. */
  readonly chains: readonly (readonly GraphNode[])[];
}

/** The bones from a node up to the model, with no twist bones. */
function lineOf(node: GraphNode | null, model: GraphNode): GraphNode[] {
  if (!node || node === model) return [];
  return [...(HELPER.test(node.name) ? [] : [node]), ...lineOf(node.parent, model)];
}

/** Finds a biped's legs by the names of its feet, or returns null. */
export function findLegs(model: GraphNode, named: readonly string[]): Legs | null {
  const isFoot = (node: GraphNode | null): boolean =>
    !!node &&
    (named.length > 0 ? named.includes(node.name) : FOOT.test(node.name) && !HELPER.test(node.name));
  const lines = model
    .find((it) => isFoot(it) && !isFoot(it.parent))
    .map((foot) => [foot, ...lineOf(foot.parent, model)])
    .filter((line) => line.length > 3);
  if (lines.length !== 2 || lines[0].slice(0, 3).some((it) => lines[1].includes(it))) return null;
  // Some rigs hang the spine beside the pelvis, and not from it.
  const carried = [lines[1][0], ...model.find((it) => /head$/i.test(it.name)).slice(0, 1)];
  const hips = lines[0].slice(3).find((bone) => carried.every((it) => it.isDescendantOf(bone)));
  return hips ? { hips, chains: lines.map((line) => line.slice(0, 3).reverse()) } : null;
}
