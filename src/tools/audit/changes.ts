import { readEntity, type StoredEntity } from '../check/stored-scene.ts';
import type { Level } from './level.ts';
import type { Change, NewVolume } from './report.ts';

/** A volume and its waypoints, as entities with no parent. */
function entitiesFor(
  { name, position, yaw, halfExtents, script, attributes, waypoints = [] }: NewVolume,
  id: string,
): StoredEntity[] {
  const points = waypoints.map((it, index) =>
    readEntity(`${id} ${index}`, { name: `Waypoint ${index + 1}`, position: it }),
  );
  const listed = points.length > 0 ? { waypoints: points.map((it) => it.id) } : {};
  const components = {
    collision: { type: 'box', halfExtents },
    script: { scripts: { [script]: { attributes: { ...attributes, ...listed } } } },
  };
  return [readEntity(id, { name, position, rotation: [0, yaw, 0], components }), ...points];
}

function changed(entity: StoredEntity, { tag, setting }: Change): StoredEntity {
  if (tag?.entities.some(({ id }) => id === entity.id))
    return { ...entity, tags: [...entity.tags, tag.name] };
  if (setting?.entity.id !== entity.id) return entity;
  const set = (it: StoredEntity['scripts'][number]) => ({
    ...it,
    attributes: { ...it.attributes, [setting.attribute]: setting.value },
  });
  return { ...entity, scripts: entity.scripts.map((it) => (it.name === setting.script ? set(it) : it)) };
}

export function applyChanges(level: Level, changes: readonly Change[]): Level {
  const added = changes.flatMap(({ volume }, index) =>
    volume ? entitiesFor(volume, `added ${level.entities.length + index}`) : [],
  );
  return { ...level, entities: [...level.entities.map((it) => changes.reduce(changed, it)), ...added] };
}
