// Cuts a stored level down to what bears on the player's camera, and gives it a player if it has none.
import { readEntity, type StoredEntity } from '../check/stored-scene.ts';
import type { JsonObject } from '../json-object.ts';
import { Refusal, type Level } from './level.ts';
import type { Report } from './report.ts';

export const CONTROLLERS = ['fathomWalkerController', 'fathomDiverController'];
export const CAMERA = 'fathomOrbitCamera';
const SCENERY = /^fathom(Camera|Zoom|Twist|Force|Water|Seabed)/;
/** As in the walker's template. */
const SPARE_CAMERA = { rotation: [-15, 0, 0], camera: { fov: 55, nearClip: 0.1 } };

export interface Cast {
  readonly entities: StoredEntity[];
  readonly character: string;
  readonly camera: string;
  readonly madeUp: Report['madeUp'];
}

const scriptOn = (entity: StoredEntity, ...names: string[]) =>
  entity.scripts.find(({ name }) => names.includes(name));

/** In the order of the hierarchy. */
export function enabledEntities(entities: readonly StoredEntity[]): StoredEntity[] {
  const byId = new Map(entities.map((it) => [it.id, it]));
  const children = new Set(entities.flatMap((it) => it.children));
  const below = (id: string): StoredEntity[] => {
    const entity = byId.get(id);
    byId.delete(id);
    return entity?.enabled ? [entity, ...entity.children.flatMap(below)] : [];
  };
  return entities.filter(({ id }) => !children.has(id)).flatMap(({ id }) => below(id));
}

/** A cutscene is not play, and a shake is no fault. */
function plays({ name, enabled, attributes }: StoredEntity['scripts'][number]): boolean {
  if (!enabled || !SCENERY.test(name) || name === 'fathomCameraShake') return false;
  const { trigger, playOnStart, pausePlayer, onlyOnce } = attributes;
  return name !== 'fathomCameraShot' || (!!trigger && !playOnStart && !pausePlayer && !onlyOnce);
}

function makeUp(name: string, script: string, data: JsonObject): StoredEntity {
  const components = { camera: data.camera, script: { scripts: { [script]: {} } } };
  return readEntity(name, { ...data, name, components });
}

const dataOf = ({ components }: StoredEntity, type: string) => components[type] as JsonObject | undefined;

const isCharacter = ({ scripts }: StoredEntity): boolean =>
  scripts.some(({ name, enabled }) => enabled && CONTROLLERS.includes(name));

/** A character that the game's own script moves. */
const isGamesPlayer = (entity: StoredEntity): boolean =>
  entity.tags.includes('player') ||
  (dataOf(entity, 'collision')?.type === 'capsule' && dataOf(entity, 'rigidbody')?.type === 'kinematic');

/** Gives an entity and those above it, nearest first. */
function lineagesIn(entities: readonly StoredEntity[]): (entity?: StoredEntity) => StoredEntity[] {
  const parents = new Map(entities.flatMap((it) => it.children.map((id) => [id, it])));
  return (entity) => {
    const lineage = new Set(entity && [entity]);
    for (const { id } of lineage) if (parents.has(id)) lineage.add(parents.get(id) as StoredEntity);
    return [...lineage];
  };
}

export function cast(level: Level): Cast {
  const all = enabledEntities(level.entities);
  const lineageOf = lineagesIn(all);
  const ownCamera = all.find(
    (it) => scriptOn(it, CAMERA)?.enabled && it.components.camera && dataOf(it, 'camera')?.enabled !== false,
  );
  const targetId = ownCamera && scriptOn(ownCamera, CAMERA)?.attributes.target;
  const tagged = all.find(({ tags }) => tags.includes('player'));
  const followed = all.find(({ id }) => id === targetId);
  // A camera may follow a part of the character, such as its head.
  const carriers = lineageOf(followed);
  const own =
    [...carriers, tagged].find((it) => it && isCharacter(it)) ??
    (followed ? undefined : all.find(isCharacter));
  // The game's own controller cannot be run, so a default walker stands in for it.
  const replaced = own ? undefined : (carriers.find(isGamesPlayer) ?? followed ?? tagged);
  if (!own && !replaced && level.starts.length === 0)
    throw new Refusal(
      `"${level.name}" has no Fathom character, so there is no place to start`,
      'Give one with --start X,Y,Z',
    );
  const character = own ?? replaced ?? makeUp('Default walker', CONTROLLERS[0], {});
  const camera = ownCamera ?? makeUp('Default camera', CAMERA, SPARE_CAMERA);

  const trim = (entity: StoredEntity): StoredEntity => {
    const { collision, rigidbody, render } = entity.components;
    if (entity === character) {
      const scripts = (own ?? makeUp('', CONTROLLERS[0], {})).scripts.filter(
        ({ name, enabled }) => enabled && CONTROLLERS.includes(name),
      );
      // With something of its own to draw, it is spared the built-in body.
      return {
        ...entity,
        components: { render: { type: 'asset' } },
        scripts: [...scripts, ...entity.scripts.filter(plays)],
      };
    }
    if (entity === camera) {
      const script = scriptOn(entity, CAMERA) as StoredEntity['scripts'][number];
      const target = own && carriers.includes(own) ? targetId : character.id;
      const attributes: JsonObject = { ...script.attributes, target };
      // The scene's pivot suits another body, whose origin may be in its middle.
      if (!own) for (const name of ['pivotOffset', 'autoPivotHeight']) delete attributes[name];
      const scripts = [{ ...script, attributes }];
      return {
        ...entity,
        components: { camera: entity.components.camera },
        scripts: [...scripts, ...entity.scripts.filter(plays)],
      };
    }
    // Other characters and loose bodies will not be where the scene has them.
    const isCompound = (it: StoredEntity): boolean => dataOf(it, 'collision')?.type === 'compound';
    const body = (collision && !rigidbody ? lineageOf(entity).find(isCompound) : undefined) ?? entity;
    const wanders = isCharacter(entity) || dataOf(body, 'rigidbody')?.type === 'dynamic';
    const bare = (it: unknown) => it && { ...it, asset: null, renderAsset: null, materialAssets: [] };
    const components = wanders
      ? {}
      : { collision: bare(collision), rigidbody, render: bare(render ?? entity.components.model) };
    return { ...entity, components, scripts: entity.scripts.filter(plays) };
  };
  const extras = [character, camera].filter((it) => !all.includes(it));
  const enabled = new Set(all);
  return {
    // What is switched off stays, since a script may name it.
    entities: [...level.entities, ...extras].map((it) =>
      enabled.has(it) || extras.includes(it) ? trim(it) : { ...it, components: {}, scripts: [] },
    ),
    character: character.id,
    camera: camera.id,
    madeUp: [...(own ? [] : ['character' as const]), ...(ownCamera ? [] : ['camera' as const])],
  };
}
