import { AUTOMATIC } from '../../core/attributes/automatic.ts';
import { fieldsOf, type Fields, type Values } from '../../core/attributes/declare.ts';
import type { CameraSettings } from '../attributes.ts';
import { modeAttributes, type ModeSettings } from './attributes.ts';

type Named<Value> = [Value] extends ['auto' | 'on' | 'off']
  ? boolean
  : [Value] extends [Values]
    ? { readonly [Name in keyof Value]?: Named<Value[Name]> }
    : Exclude<Value, 'auto'>;

/** Any of a mode's attributes, and any number, flag or choice of `OrbitCamera`'s. */
export type Preset = Named<ModeSettings> & Named<Omit<CameraSettings, 'target' | 'reducedMotion'>>;

/** What a mode names. It has every group of the mode's attributes; a value that it leaves alone is undefined. */
export type ModeValues = Preset & {
  readonly [Name in keyof ModeSettings as ModeSettings[Name] extends Values ? Name : never]: Named<
    ModeSettings[Name]
  >;
};

function lay(fields: Fields, settings: Values, preset: Values = {}): Values {
  const values = { ...preset };
  for (const name in fields) {
    const { automatic, options } = fields[name];
    const inner = fieldsOf(fields[name]);
    const value = settings[name];
    if (inner) values[name] = lay(inner, value as Values, preset[name] as Values);
    else if (automatic ? value === AUTOMATIC : options && value === 'auto') values[name] = preset[name];
    else values[name] = options?.join() === 'auto,on,off' ? value === 'on' : value;
  }
  return values;
}

/** A mode's attributes, with its preset's value for each that is automatic. */
export function valuesOf(settings: ModeSettings, preset: Preset): ModeValues {
  return lay(modeAttributes.fields, settings, preset) as ModeValues;
}
