import { api } from './api.ts';
import type { EntityData, Kit, StoredScripts, TemplateData } from './kit.ts';
import { withDefaults } from './values.ts';

export const rootOf = ({ entities }: TemplateData): EntityData =>
  Object.values(entities).find(({ parent }) => parent === null) as EntityData;

export const scriptsOf = ({ components }: EntityData): StoredScripts =>
  (components?.script?.scripts ?? {}) as StoredScripts;

/** A copy of part of the kit, with the ids of the assets that it names. */
export function withAssetIds<Data>(data: Data, ids: ReadonlyMap<string, number>): Data {
  return JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === 'string' && value.startsWith('asset:') ? ids.get(value.slice('asset:'.length)) : value,
  );
}

/** A copy of a template of the kit as the Editor would store it: with new GUIDs, and a value for everything. */
export function fillTemplate(kit: Kit, template: TemplateData): TemplateData {
  let text = JSON.stringify(template);
  for (const id of Object.keys(template.entities)) text = text.replaceAll(id, crypto.randomUUID());
  const copy: TemplateData = JSON.parse(text);
  for (const entity of Object.values(copy.entities)) {
    for (const [name, data] of Object.entries(entity.components))
      entity.components[name] = { ...api().schema.components.getDefaultData(name), ...data };
    for (const [name, script] of Object.entries(scriptsOf(entity)))
      script.attributes = withDefaults(Object.values(kit.schemas[name] ?? {}), script.attributes);
  }
  return copy;
}
