// The open scene, as an audit takes it.
import { cast } from '../../audit/casting.ts';
import { AUDIT_LIMITS, Refusal, type Level } from '../../audit/level.ts';
import { readEntity } from '../../check/stored-scene.ts';
import { focusOf } from '../add/placement.ts';
import { api, selectedEntities } from '../api.ts';
import { calls } from '../calls.ts';

/** Metres back from what the viewport looks at, so that a start is not inside that. */
const CLEAR = 0.5;

/** It has no meshes or start yet. */
export function readScene(): Level {
  const all = api().entities.list();
  if (all.length > AUDIT_LIMITS.entities) {
    const [has, most] = [all.length, AUDIT_LIMITS.entities].map((it) => it.toLocaleString('en'));
    throw new Refusal(`The scene has ${has} entities, over the limit of ${most}`, 'Split it into scenes');
  }
  const entities = all.map((it) => readEntity('', it.json()));
  return { name: 'The scene', entities, colliderMeshes: {}, drawnMeshes: {}, starts: [] };
}

export function hasPlayer(level: Level): boolean {
  try {
    return !!cast(level);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** `last` outranks the viewport, which has since been brought to the findings. */
export function chooseStart(last: number[] | undefined): number[] {
  const selected = selectedEntities().find((it) => it !== api().entities.root)?.viewportEntity;
  if (!selected && last) return last;
  const viewer = calls.viewportCamera();
  const { x, y, z } = selected?.getPosition() ?? focusOf(viewer).addScaled(viewer.forward, -CLEAR);
  return [x, y, z];
}

/** A refusal's advice names the command's option. */
export const inEditorTerms = ({ problem, fix }: Refusal): string =>
  `${problem}. ${fix.replace(/give (one|a|another)\b.* --start \S+/i, 'where there is no character, select an empty entity on the floor')}.`;
