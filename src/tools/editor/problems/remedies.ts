// The fixes that need no judgement. Each knows its mistake by the words of the rule, and has a test that would miss them.
import { api, type EditorEntity } from '../api.ts';
import { attributePath, type Change } from '../edit.ts';
import type { Problem } from './problem.ts';

export interface Remedy {
  /** For its button. */
  readonly text: string;
  readonly changes: readonly Change[];
}

/** What a problem is about. */
interface Subject {
  readonly entity: EditorEntity;
  readonly attribute: string;
  /** The path of another attribute in the same group. */
  pathOf(sibling?: string): string;
}

type Rule = (subject: Subject, match: string[]) => Remedy | false | undefined;

const setting = (text: string, item: EditorEntity, values: Record<string, unknown>): Remedy => ({
  text,
  changes: Object.entries(values).map(([path, value]) => ({ item, path, value })),
});

/** Only where nothing else would change size or place. */
function moveScaleIntoBox({ entity }: Subject): Remedy | false {
  const { collision, render, model } = entity.get('components') as Record<
    string,
    Record<string, unknown> | undefined
  >;
  const scale = entity.get('scale') as number[];
  const isOwn = scale.some((it) => Math.abs(it) !== 1);
  const isPlain = (it: EditorEntity): boolean =>
    it.children.length === 0 && Object.keys(it.get('components') as object).length === 0;
  if (collision?.type !== 'box' || render || model || !isOwn || !entity.children.every(isPlain)) return false;
  const scaled = (triple: unknown): number[] => (triple as number[]).map((it, axis) => it * scale[axis]);
  const { text, changes } = setting('Resize the box', entity, {
    scale: [1, 1, 1],
    'components.collision.halfExtents': scaled(collision.halfExtents).map(Math.abs),
  });
  const children = entity.children.map((item) => ({
    item,
    path: 'position',
    value: scaled(item.get('position')),
  }));
  return { text, changes: [...changes, ...children] };
}

function clearReferences({ entity, pathOf }: Subject): Remedy {
  const value = entity.get(pathOf());
  const kept = Array.isArray(value) ? value.filter((id) => api().entities.get(id)) : null;
  return setting(kept ? 'Remove the slot' : 'Clear it', entity, { [pathOf()]: kept });
}

const RULES: [RegExp, Rule][] = [
  [
    /, so (-?\d+(?:\.\d+)?|"\w+") is used$/,
    ({ entity, pathOf }, [, used]) =>
      entity.has(pathOf()) && setting(`Use ${used}`, entity, { [pathOf()]: JSON.parse(used) }),
  ],
  [
    /above (\w+) .* so the two are swapped$/,
    ({ entity, pathOf }, [, max]) =>
      entity.has(pathOf(max)) &&
      setting('Swap them', entity, {
        [pathOf()]: entity.get(pathOf(max)),
        [pathOf(max)]: entity.get(pathOf()),
      }),
  ],
  [/ refers to an (entity|asset) that is not| has an empty slot/, clearReferences],
  [
    /^collision is missing/,
    ({ entity }) =>
      setting('Add a box', entity, {
        'components.collision': {
          ...api().schema.components.getDefaultData('collision'),
          halfExtents: [3, 3, 3],
        },
      }),
  ],
  [
    /^rigidbody makes the volume a solid/,
    ({ entity }) => setting('Remove it', entity, { 'components.rigidbody': undefined }),
  ],
  [
    /^rigidbody is dynamic/,
    ({ entity }) => setting('Make it kinematic', entity, { 'components.rigidbody.type': 'kinematic' }),
  ],
  [
    /^camera.projection is orthographic/,
    ({ entity }) => setting('Use Perspective', entity, { 'components.camera.projection': 0 }),
  ],
  [/^scale is not 1/, moveScaleIntoBox],
];

/** A rule names a script's trigger in this way: `scale of "Trigger"`. */
export function subjectOf({ id, script = '', attribute: words }: Problem): Subject | undefined {
  const owner = api().entities.get(id ?? '');
  if (!owner) return undefined;
  const [, attribute = words, other] = /^(\S+) of "(.*)"$/s.exec(words) ?? [];
  const referred = Object.values(
    (owner.get(`components.script.scripts.${script}.attributes`) ?? {}) as object,
  )
    .flatMap((it) => (typeof it === 'string' && api().entities.get(it)) || [])
    .filter((it) => it.get('name') === other);
  if (other !== undefined && new Set(referred).size !== 1) return undefined;
  const pathOf = (sibling?: string): string =>
    attributePath(script, sibling ? attribute.replace(/\w+$/, sibling) : attribute);
  return { entity: referred[0] ?? owner, attribute, pathOf };
}

export function remedyFor(problem: Problem): Remedy | undefined {
  const subject = subjectOf(problem);
  for (const [pattern, rule] of RULES) {
    const match = subject && pattern.exec(`${subject.attribute} ${problem.problem}`);
    if (match) return rule(subject, match) || undefined;
  }
  return undefined;
}
