// The changes that are worth trying for a place, gentlest first.
import { RAD_TO_DEG } from '../../math/scalar.ts';
import { rounded, roundedAll, sumOf } from './cells.ts';
import type { Trouble } from './jobs.ts';
import type { Change, Named, NewVolume } from './report.ts';

/** Metres round the faults that a volume takes in: aside, below and above. */
const MARGIN = { aside: 1.2, below: 0.6, above: 2.2 };

/** What a remedy needs to know of the level. */
export interface Setting {
  /** The camera's own, in metres. */
  readonly distance: number;
  /** Whether a solid is small enough to fade whole. */
  canFade(entity: Named): boolean;
  /** A volume's script, and its priority. */
  volumeOn(entity: Named): { script: string; priority: number };
}

/** The upright box round the faults, turned to lie along them. */
function boxRound({ faults }: Trouble): Pick<NewVolume, 'position' | 'yaw' | 'halfExtents'> {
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
    (values, axis) => values.reduce((a, b) => Math.min(a, b)) - (axis === 1 ? MARGIN.below : MARGIN.aside),
  );
  const max = own.map(
    (values, axis) => values.reduce((a, b) => Math.max(a, b)) + (axis === 1 ? MARGIN.above : MARGIN.aside),
  );
  const [across, y, along] = min.map((it, axis) => (it + max[axis]) / 2);
  return {
    position: roundedAll([across * cos + along * sin, y, along * cos - across * sin]),
    yaw: rounded(turn * RAD_TO_DEG, 0),
    halfExtents: roundedAll(min.map((it, axis) => (max[axis] - it) / 2)),
  };
}

const list = (entities: Named[]): string =>
  entities
    .slice(0, 3)
    .map(({ path }) => `"${path}"`)
    .join(', ') + (entities.length > 3 ? ` and ${entities.length - 3} more` : '');

export function remediesFor(trouble: Trouble, level: Setting): Change[] {
  const { kind, entities } = trouble;
  if (kind === 'fall' || kind === 'stuck') return [];
  if (kind === 'fight') {
    const value = Math.max(...entities.map((it) => level.volumeOn(it).priority)) + 1;
    return entities.slice(0, 2).map((entity) => ({
      kind: 'priority',
      description: `Raise the priority of "${entity.path}" to ${value}.`,
      setting: { entity, script: level.volumeOn(entity).script, attribute: 'priority', value },
    }));
  }
  const box = boxRound(trouble);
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
      { maxDistance, blendDistance: 2.5 },
      `keeps the camera within ${maxDistance} m`,
    );
  };
  const hint = (pitch: number, share: number, lock: boolean): Change => {
    const distance = rounded(share * level.distance, 1);
    const attributes = { aim: 'none', overridePitch: true, pitch, distance, lock, blendDistance: 2.5 };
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
  const loose = entities.filter((it) => level.canFade(it));
  const tag = (name: string, what: string): Change[] =>
    loose.length > 0
      ? [{ kind: 'tag', description: `Tag ${list(loose)} ${name}, ${what}.`, tag: { name, entities: loose } }]
      : [];
  return [
    zoom(0.4),
    tunnel(false),
    ...tag('fathom-fade', 'to fade in place of moving the camera'),
    hint(-60, 0.6, false),
    tunnel(true),
    hint(-70, 0.6, true),
    hint(-10, 0.36, true),
  ];
}
