// A script migrates what an earlier version stored each time that it starts. This writes the outcome back, so that the inspector shows what plays.
import { migrateZone } from '../../../ambience/migrations.ts';
import { migrateCamera } from '../../../camera/migrations.ts';
import { migrateSchool } from '../../../fish/migrations.ts';
import { migrateWater } from '../../../water/migrations.ts';
import { isObject, type JsonObject } from '../../json-object.ts';
import { api, type Item } from '../api.ts';
import { attributePath, type Change } from '../edit.ts';
import type { EntityData, StoredScripts } from '../kit.ts';
import { scriptsOf } from '../templates.ts';
import { matches } from '../values.ts';

/** Its name in the Editor's history. */
export const MIGRATION_STEP = "migrate Fathom's values";

export const MIGRATIONS: Record<string, (stored: JsonObject) => JsonObject> = {
  fathomAmbienceZone: migrateZone,
  fathomFishSchool: migrateSchool,
  fathomOrbitCamera: migrateCamera,
  fathomWaterVolume: migrateWater,
};

/** Of a group, a migration gives only the fields that change. */
const leavesOf = (values: JsonObject, prefix = ''): [string, unknown][] =>
  Object.entries(values).flatMap(([name, value]) =>
    isObject(value) ? leavesOf(value, `${prefix}${name}.`) : [[prefix + name, value]],
  );

function changesTo(item: Item, prefix: string, scripts: StoredScripts | null): Change[] {
  return Object.entries(MIGRATIONS).flatMap(([script, migrate]) => {
    const stored = scripts?.[script]?.attributes;
    return leavesOf(stored ? migrate(stored) : {})
      .map(([name, value]) => ({ item, path: prefix + attributePath(script, name), value }))
      .filter(({ path, value }) => !matches(item.get(path), value));
  });
}

/** For the open scene and every template. */
export function migrationChanges(): Change[] {
  const { entities, assets } = api();
  const templates = assets.list().filter((it) => it.get('type') === 'template');
  return [
    ...entities
      .list()
      .flatMap((it) => changesTo(it, '', it.get('components.script.scripts') as StoredScripts | null)),
    ...templates.flatMap((asset) =>
      Object.entries((asset.get('data.entities') ?? {}) as Record<string, EntityData>).flatMap(
        ([id, entity]) => changesTo(asset, `data.entities.${id}.`, scriptsOf(entity)),
      ),
    ),
  ];
}
