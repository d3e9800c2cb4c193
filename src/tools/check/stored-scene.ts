// The one plain form in which scenes and templates are checked, whether they come from a build or the Editor.
import { isObject, type JsonObject } from '../json-object.ts';

export interface StoredEntity {
  readonly id: string;
  readonly name: string;
  readonly enabled: boolean;
  readonly tags: string[];
  readonly children: string[];
  /** Position, rotation and scale. */
  readonly transform: number[][];
  readonly components: JsonObject;
  /** The scripts that the engine would create, in order. */
  readonly scripts: { name: string; enabled: boolean; attributes: JsonObject }[];
}

export interface StoredScene {
  readonly kind: 'scene' | 'template';
  readonly name: string;
  readonly entities: StoredEntity[];
}

const strings = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);

/** The script system of the oldest exports has a list here, and no order. Fathom cannot be in it. */
function scriptsOf(component: unknown): StoredEntity['scripts'] {
  if (!isObject(component) || !isObject(component.scripts)) return [];
  const { scripts, order } = component;
  return (order ? strings(order) : Object.keys(scripts)).flatMap((name) => {
    const script = scripts[name];
    if (!isObject(script)) return [];
    const attributes = isObject(script.attributes) ? script.attributes : {};
    return { name, enabled: script.enabled !== false && component.enabled !== false, attributes };
  });
}

function transformOf({ position, rotation, scale }: JsonObject): number[][] {
  return [position, rotation, scale].map((triple, index) =>
    [0, 1, 2].map((axis) => (Array.isArray(triple) ? Number(triple[axis]) : index === 2 ? 1 : 0)),
  );
}

export function readEntity(key: string, data: JsonObject, transform = transformOf(data)): StoredEntity {
  const components = isObject(data.components) ? data.components : {};
  return {
    id: String(data.resource_id ?? key),
    name: String(data.name ?? 'Untitled'),
    enabled: data.enabled !== false,
    tags: strings(data.tags),
    children: strings(data.children),
    transform,
    components,
    scripts: scriptsOf(components.script),
  };
}
