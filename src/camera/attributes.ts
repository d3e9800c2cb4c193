import { group, type Fields, type Group, type SettingsOf } from '../core/attributes/declare.ts';
import * as builtIn from './behaviours.ts';
import { sharedAttributes } from './shared-attributes.ts';

type Declaring = Extract<(typeof builtIn)[keyof typeof builtIn], { attributes: Fields }>;
type Intersection<Union> = (Union extends unknown ? (it: Union) => void : never) extends (
  it: infer All,
) => void
  ? All
  : never;

/** A group that both have gets the fields of both. */
function merge(fields: Fields, more: Fields = {}): Fields {
  const all = { ...fields };
  for (const [name, added] of Object.entries(more)) {
    const known = all[name];
    all[name] = known?.fields
      ? Object.assign(group({}), added, known, { fields: merge(known.fields, added.fields) })
      : added;
  }
  return all;
}

/** Those of `OrbitCamera`: the shared ones, and each behaviour's own. */
export const cameraAttributes = group(
  Object.values<object & { attributes?: Fields }>(builtIn).reduce<Fields>(
    (all, { attributes }) => merge(all, attributes),
    sharedAttributes,
  ),
) as unknown as Group<typeof sharedAttributes & Intersection<Declaring['attributes']>>;

export type CameraSettings = SettingsOf<typeof cameraAttributes>;
