import type { GraphNode } from 'playcanvas';

/** A name that an entity still has after a relaunch, where one made by code has another GUID. */
export function lastingNameOf(node: GraphNode): string {
  const { parent, name } = node;
  if (!parent) return '';
  const namesake = parent.children.filter((it) => it.name === name).indexOf(node);
  return `${lastingNameOf(parent)}/${encodeURIComponent(name)}#${namesake}`;
}

export function findByLastingName(root: GraphNode, lastingName: string): GraphNode | null {
  const step = (node: GraphNode | null, part: string): GraphNode | null => {
    const [name, namesake] = part.split('#');
    return node?.children.filter((it) => encodeURIComponent(it.name) === name)[Number(namesake)] ?? null;
  };
  return lastingName ? lastingName.split('/').slice(1).reduce(step, root) : null;
}
