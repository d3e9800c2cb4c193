// A rehearsal lacks things that the game will have, and the warnings about their absence would be untrue.
import { TAG_SOLID } from '../../collision/scene/tags.ts';
import type { Mistake } from '../../core/warnings.ts';
import type { Basis } from '../../core/report.ts';
import { isObject, objectsIn, type JsonObject } from '../json-object.ts';
import type { StoredEntity, StoredScene } from './stored-scene.ts';

export interface Build {
  readonly config: JsonObject;
  readonly scenes: readonly StoredScene[];
}

function hasAmmo({ assets, application_properties: properties }: JsonObject): boolean {
  if (isObject(properties) && properties.use3dPhysics) return true;
  return objectsIn(assets).some(
    ({ type, name, data }) =>
      type === 'wasm' && /^ammo\b/i.test(String((isObject(data) && data.moduleName) || name)),
  );
}

const isPlayer = ({ tags, scripts }: StoredEntity): boolean =>
  tags.includes('player') || scripts.some(({ name }) => /^fathom.*Controller$/.test(name));

const isCamera = ({ scripts }: StoredEntity): boolean =>
  scripts.some(({ name }) => name === 'fathomOrbitCamera');

/** A player who brings a camera does not count: our own templates of those are in nearly every build. */
const isLonePlayer = ({ kind, entities }: StoredScene): boolean =>
  kind === 'template' && entities.some(isPlayer) && !entities.some(isCamera);

function hasSleepingPlayer({ entities }: StoredScene): boolean {
  // Asked only once the camera has found nobody, so whoever is in the scene is switched off, or under what is.
  return entities.some(isPlayer) && entities.some(({ enabled }) => !enabled);
}

const hasMeshSolids = ({ entities }: StoredScene): boolean =>
  entities.some(
    ({ tags, components: { collision } }) =>
      tags.includes(TAG_SOLID) || (isObject(collision) && collision.type === 'mesh'),
  );

/** Whether a mistake found in `scene` should be left out. `dormant` is for entities that start disabled. */
export function excusesFor(
  build: Build,
  scene: StoredScene,
  dormant: boolean,
): (mistake: Mistake) => boolean {
  // Where a template or a disabled entity will be, and among what, is not known.
  const isUnplaced = scene.kind === 'template' || dormant;
  const isUnknown: Record<Basis, boolean> = {
    ammo: hasAmmo(build.config),
    player: isUnplaced || hasSleepingPlayer(scene) || build.scenes.some(isLonePlayer),
    ground: isUnplaced || hasMeshSolids(scene),
    surroundings: isUnplaced,
    // The bones of a model component are in its asset.
    bones: scene.entities.some(({ components }) => components.model),
  };
  return ({ basis }) => basis !== undefined && isUnknown[basis];
}
