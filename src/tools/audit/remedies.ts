// The changes that are worth trying for a place, gentlest first.
import { TAG_FADE } from '../../collision/scene/tags.ts';
import { RAD_TO_DEG } from '../../math/scalar.ts';
import { rounded, roundedAll, sumOf } from './cells.ts';
import type { Trouble } from './jobs.ts';
import type { Change, Named, NewVolume } from './report.ts';

/** Metres round the faults that a volume takes in: aside, below and above. */
const MARGIN = { aside: 1.2, below: 0.6, above: 2.2 };

/** Metres up to which a solid is a prop, such as a pillar or a board, which is the first to fade; and of thickness up to which any can. */
const PROP = { thickness: 2.2, breadth: 4 };
const THICKEST = 12;

/** What counts against taking the look from the player, and against walls that dissolve. */
const COST = { lock: 0.15, fadingWalls: 0.6 };

export interface Remedy {
  readonly change: Change;
  /** The share of the suffering that a designer would rather keep than make this change. */
  readonly cost: number;
}

const costing = (cost: number, changes: Change[]): Remedy[] => changes.map((change) => ({ change, cost }));

/** What a remedy needs to know of the level. */
export interface Surroundings {
  /** The camera's own, in metres. */
  readonly distance: number;
  readonly scale: number;
  /** The second largest of a solid's dimensions. */
  thicknessOf(entity: Named): number;
  /** The longer side of the ground that it covers. */
  breadthOf(entity: Named): number;
  /** A volume's script, and its priority. */
  volumeOn(entity: Named): { script: string; priority: number };
}

/** The upright box round the faults, turned to lie along them. */
function boxRound({ faults }: Trouble, scale: number): Pick<NewVolume, 'position' | 'yaw' | 'halfExtents'> {
  const points = faults.map((it) => it.position);
  const [x, , z] = [0, 1, 2].map((axis) => sumOf(points, (it) => it[axis]) / points.length);
  const turn =
    Math.atan2(
      2 * sumOf(points, (it) => (it[0] - x) * (it[2] - z)),
      sumOf(points, (it) => (it[2] - z) ** 2 - (it[0] - x) ** 2),
    ) / 2;
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const own = [
    points.map((it) => it[0] * cos - it[2] * sin),
    points.map((it) => it[1]),
    points.map((it) => it[0] * sin + it[2] * cos),
  ];
  const min = own.map(
    (values, axis) =>
      values.reduce((a, b) => Math.min(a, b)) - scale * (axis === 1 ? MARGIN.below : MARGIN.aside),
  );
  const max = own.map(
    (values, axis) =>
      values.reduce((a, b) => Math.max(a, b)) + scale * (axis === 1 ? MARGIN.above : MARGIN.aside),
  );
  const [across, y, along] = min.map((it, axis) => (it + max[axis]) / 2);
  return {
    position: roundedAll([across * cos + along * sin, y, along * cos - across * sin]),
    yaw: rounded(turn * RAD_TO_DEG, 0),
    halfExtents: roundedAll(min.map((it, axis) => (max[axis] - it) / 2)),
  };
}

function list(entities: Named[]): string {
  const paths = [...new Set(entities.map(({ path }) => `"${path}"`))].slice(0, 3);
  return (
    paths.join(', ') + (entities.length > paths.length ? ` and ${entities.length - paths.length} more` : '')
  );
}

export function remediesFor(trouble: Trouble, level: Surroundings): Remedy[] {
  const { kind, entities } = trouble;
  if (kind === 'fall' || kind === 'stuck') return [];
  if (kind === 'fight') {
    const value = Math.max(...entities.map((it) => level.volumeOn(it).priority)) + 1;
    return costing(
      0,
      entities.slice(0, 2).map((entity) => ({
        kind: 'priority',
        description: `Raise the priority of "${entity.path}" to ${value}.`,
        setting: { entity, script: level.volumeOn(entity).script, attribute: 'priority', value },
      })),
    );
  }
  const box = boxRound(trouble, level.scale);
  const blendDistance = 2.5 * level.scale;
  const volume = (
    kind: Change['kind'],
    name: string,
    script: string,
    attributes: Record<string, unknown>,
    what: string,
  ): Change => ({
    kind,
    description: `Add a ${script} here that ${what}.`,
    volume: { name, ...box, script: `fathom${script}`, attributes },
  });
  const zoom = (share: number): Change => {
    const maxDistance = rounded(share * level.distance, 1);
    return volume(
      'zoomZone',
      'Zoom zone',
      'ZoomZone',
      { maxDistance, blendDistance },
      `keeps the camera within ${maxDistance} m`,
    );
  };
  const hint = (pitch: number, share: number, lock: boolean): Change => {
    const distance = rounded(share * level.distance, 1);
    const attributes = { aim: 'none', overridePitch: true, pitch, distance, lock, blendDistance };
    return volume(
      'hint',
      'Camera hint',
      'CameraHint',
      attributes,
      `${lock ? 'holds' : 'brings'} the view ${-pitch}° down and ${distance} m away`,
    );
  };
  const tunnel = (lock: boolean): Change =>
    volume(
      'tunnel',
      'Camera tunnel',
      'CameraTunnel',
      { lock },
      `${lock ? 'holds' : 'turns'} the view along the passage`,
    );
  const fade = (suits: (entity: Named) => boolean): Change[] => {
    const loose = entities.filter(suits);
    const description = `Tag ${list(loose)} ${TAG_FADE}, to fade in place of moving the camera.`;
    return loose.length > 0 ? [{ kind: 'tag', description, tag: { name: TAG_FADE, entities: loose } }] : [];
  };
  const isProp = (it: Named): boolean =>
    level.thicknessOf(it) <= PROP.thickness && level.breadthOf(it) <= PROP.breadth;
  const [props, walls] = [fade(isProp), fade((it) => level.thicknessOf(it) <= THICKEST)];
  const byProp = entities.length > 0 && isProp(entities[0]);
  return [
    ...costing(0, [...(byProp ? props : []), zoom(0.42), tunnel(false), hint(-60, 0.6, false)]),
    ...costing(COST.lock, [tunnel(true), hint(-70, 0.6, true), hint(-10, 0.36, true)]),
    ...costing(COST.fadingWalls, walls),
  ];
}
