/**
 * What a mistake rests on besides the entity's own set-up. `fathom check` runs a scene without its assets or its code,
 * and leaves out a mistake whose basis may be different in the game.
 */
export type Basis = 'ammo' | 'player' | 'ground' | 'surroundings' | 'bones';

/** Takes one mistake in a set-up. `problem` continues the attribute's name; `fix` is an instruction. */
export type Report = (attribute: string, problem: string, fix: string, basis?: Basis) => void;

/** What makes sense as the value of one attribute. */
export type Rule =
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly whole: boolean }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'group'; readonly fields: Readonly<Record<string, Rule>> }
  | { readonly kind: 'flag' | 'text' | 'vector' | 'color' | 'entity' | 'entities' | 'unchecked' };

export type Fields<Settings> = { readonly [Name in keyof Settings]-?: Rule };

/** All that a script's attributes must satisfy. Pure, so a running game and a stored scene can share it. */
export interface SetupRules<Settings> {
  readonly fields: Fields<Settings>;
  /** Checks values against each other once each is sane alone, and repairs `settings` in place. */
  reconcile?(settings: Settings, report: Report): void;
}

export const between = (min: number, max: number): Rule => ({ kind: 'number', min, max, whole: false });
export const atLeast = (min: number): Rule => between(min, Infinity);
export const anyNumber: Rule = { kind: 'number', min: -Infinity, max: Infinity, whole: false };
export const whole = (min: number, max = Infinity): Rule => ({ kind: 'number', min, max, whole: true });
export const choice = (...options: string[]): Rule => ({ kind: 'choice', options });
export const group = <Settings>(fields: Fields<Settings>): Rule => ({ kind: 'group', fields });
export const flag: Rule = { kind: 'flag' };
export const text: Rule = { kind: 'text' };
export const vector: Rule = { kind: 'vector' };
export const color: Rule = { kind: 'color' };
/** A live entity or null. */
export const entity: Rule = { kind: 'entity' };
/** A list from which empty slots and destroyed entities are dropped. */
export const entities: Rule = { kind: 'entities' };
/** Assets and curves, which the code that uses them checks. */
export const unchecked: Rule = { kind: 'unchecked' };

/** Swaps two settings that should be a minimum and a maximum but are the wrong way round. */
export function orderRange<Name extends string>(
  settings: Record<Name, number>,
  min: Name,
  max: Name,
  report: Report,
  groupName?: string,
): void {
  const low = settings[min];
  const high = settings[max];
  if (low <= high) return;
  const attribute = groupName ? `${groupName}.${min}` : min;
  report(
    attribute,
    `is ${low}, above ${max} (${high}), so the two are swapped`,
    `Lower ${min} or raise ${max}`,
  );
  settings[min] = high;
  settings[max] = low;
}
