// An attribute is declared once, with one of the functions here, under a doc comment that is its tooltip.
// Its type, default, checks and schema, the Editor's files and the manual's tables all come from that.
import { Color, Vec3, type Asset, type Curve, type Entity } from 'playcanvas';
import type { Report } from '../report.ts';

export type Values = Record<string, unknown>;
export type Fields = Readonly<Record<string, Attribute>>;

/** What the code reads: every value is there, and sane. */
export type SettingsOf<Declared> = Declared extends { types: { sane: infer Sane } } ? Sane : never;
/** What a game may write: a group may be given in part. */
export type WrittenOf<Declared> = Declared extends { types: { written: infer Written } } ? Written : never;
type SaneFields<Declared> = { -readonly [Name in keyof Declared]: SettingsOf<Declared[Name]> };
export type WrittenFields<Declared> = { -readonly [Name in keyof Declared]: WrittenOf<Declared[Name]> };

export interface Range {
  /** A value beyond these is reported, and the limit is used. */
  readonly min?: number;
  readonly max?: number;
  /** The ends of the Editor's slider, where they are not the limits. False gives a plain box. The build moves it out of a game's code. */
  readonly slider?: readonly [number, number] | false;
  readonly step?: number;
}

/** The Editor's name for the type. */
type Kind = 'number' | 'boolean' | 'string' | 'vec3' | 'rgba' | 'entity' | 'asset' | 'curve' | 'json';

export class Attribute<Sane = unknown, Written = Sane> implements Range {
  declare readonly types: { sane: Sane; written: Written };
  readonly min: number = -Infinity;
  readonly max: number = Infinity;
  declare readonly slider?: readonly [number, number] | false;
  declare readonly step?: number;
  declare readonly whole?: boolean;
  declare readonly array?: boolean;
  declare readonly options?: readonly string[];
  /** The dropdown's words for options that are not simply capitalised. */
  declare readonly labels?: Readonly<Record<string, string | undefined>>;
  declare readonly assetType?: string;
  declare readonly fields?: Fields;
  /** For one whose default is "automatic": see `automatic`. */
  declare readonly automatic?: {
    valueFor(script: Values): unknown;
    readerFor(script: Values): (held: unknown, asWritten: boolean) => unknown;
  };
  declare title?: string;
  declare condition?: string;
  /** Checks values against each other once each is sane alone, and repairs them in place. */
  reconcile?(settings: Sane, report: Report): void;

  constructor(
    readonly type: Kind,
    readonly initial: unknown,
    details?: Partial<Attribute>,
  ) {
    Object.assign(this, details);
  }

  /**
   * Hides it in the Editor unless the expression holds. A group's field can name only the others in its group.
   * The build drops these calls from the code that a game downloads.
   */
  visibleIf(condition: string): this {
    return Object.assign(this, { condition });
  }

  titled(title: string): this {
    return Object.assign(this, { title });
  }

  /** Adds the rules that relate a group's fields. They report a field by its own name. */
  checkedBy(reconcile: (settings: Sane, report: Report) => void): this {
    return Object.assign(this, { reconcile });
  }
}

export type Group<Declared = Fields> = Attribute<SaneFields<Declared>, Partial<WrittenFields<Declared>>> & {
  readonly fields: Declared;
};

export const number = (initial: number, range?: Range): Attribute<number> =>
  new Attribute('number', initial, range);
export const whole = (initial: number, range?: Range): Attribute<number> =>
  number(initial, { ...range, whole: true } as Range);
export const flag = (initial: boolean): Attribute<boolean> => new Attribute('boolean', initial);
export const text = (initial = ''): Attribute<string> => new Attribute('string', initial);
export const choice = <const Option extends string>(
  initial: NoInfer<Option>,
  options: readonly Option[],
  labels?: { [Name in NoInfer<Option>]?: string },
): Attribute<Option> => new Attribute('string', initial, { options, labels });
export const vector = (x: number, y: number, z: number): Attribute<Vec3> =>
  new Attribute('vec3', new Vec3(x, y, z));
export const color = (r: number, g: number, b: number): Attribute<Color> =>
  new Attribute('rgba', new Color(r, g, b));
/** A live entity or null. The Editor cannot keep one in a group. */
export const entity = (): Attribute<Entity | null> => new Attribute('entity', null);
/** A list from which empty slots and destroyed entities are dropped. */
export const entities = (): Attribute<Entity[]> => new Attribute('entity', [], { array: true });
export const group = <Declared extends Fields>(fields: Declared): Group<Declared> =>
  new Attribute('json', null, { fields }) as Group<Declared>;

// The code that uses one of these three checks it.
export const asset = (assetType?: string): Attribute<Asset | null> =>
  new Attribute('asset', null, { assetType });
export const curve = (): Attribute<Curve | null, Curve | null | undefined> => new Attribute('curve', null);
export const list = <Declared extends Fields>(fields: Declared): Attribute<Partial<SaneFields<Declared>>[]> =>
  new Attribute('json', [], { fields, array: true });

/** The fields of a group; nothing for any other attribute. */
export const fieldsOf = ({ fields, array }: Attribute): Fields | undefined => (array ? undefined : fields);

/** A fresh copy of the default. */
export function initialValue<Sane>(attribute: Attribute<Sane, unknown>): Sane {
  const { initial, array } = attribute;
  const fields = fieldsOf(attribute);
  if (fields)
    return Object.fromEntries(Object.entries(fields).map(([name, it]) => [name, initialValue(it)])) as Sane;
  return (array ? [] : initial instanceof Object ? (initial as Vec3).clone() : initial) as Sane;
}

/** Swaps two settings that should be a minimum and a maximum but are the wrong way round. */
export function orderRange<Name extends string>(
  settings: Record<Name, number>,
  min: Name,
  max: Name,
  report: Report,
): void {
  const low = settings[min];
  const high = settings[max];
  if (low <= high) return;
  report(min, `is ${low}, above ${max} (${high}), so the two are swapped`, `Lower ${min} or raise ${max}`);
  settings[min] = high;
  settings[max] = low;
}
